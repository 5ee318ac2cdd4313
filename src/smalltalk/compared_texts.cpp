#include "smalltalk/compared_texts.h"

#include "core/error.h"
#include "smalltalk/formula.h"
#include "smalltalk/formula/grammar.h"
#include "smalltalk/objects.h"

#include <QRegularExpression>

namespace pinwatch::smalltalk {
namespace {

using MatchEffect = ComparedText::Effect;

/// What a part of the code is known to stand for.
struct KnownPart {
    QString name;               ///< Of the slot or variable whose values it has
    QList<Value> texts;         ///< The fixed texts and Booleans that it may be, or hold
    std::optional<Value> fixed; ///< If the variables alone settle it
    QList<ComparedText> found;  ///< With their effects on this part

    bool is(bool truth) const { return fixed && *fixed == Value(truth); }
};

QList<Value> textsInConstant(const Value &constant)
{
    if (isAmong(constant, stringTypes))
        return {contentOf(constant).text()};
    if (constant.isBoolean())
        return {constant};
    QList<Value> texts;
    for (const Value &item : constant.isArray() ? constant.array() : Array())
        texts += textsInConstant(item);
    return texts;
}

KnownPart fixedPart(const Value &constant)
{
    return {.texts = textsInConstant(constant), .fixed = constant};
}

QList<ComparedText> withUnknownEffect(QList<ComparedText> found)
{
    for (ComparedText &each : found)
        each.effect = MatchEffect::Unknown;
    return found;
}

QList<ComparedText> withOppositeEffect(QList<ComparedText> found)
{
    for (ComparedText &each : found) {
        if (each.effect != MatchEffect::Unknown)
            each.effect = each.effect == MatchEffect::MakesTrue ? MatchEffect::MakesFalse : MatchEffect::MakesTrue;
    }
    return found;
}

/// The answer to a simple question about fixed values, such as `variant = 'A'`.
std::optional<Value> settledAnswer(const KnownPart &receiver, const QString &selector,
                                   const QList<KnownPart> &arguments)
{
    static const QStringList questions =
        QStringLiteral("= ~= == ~~ < <= > >= not isNil notNil isEmpty notEmpty includes: beginsWith:").split(' ');
    if (!questions.contains(selector) || !receiver.fixed || (!arguments.isEmpty() && !arguments.first().fixed))
        return std::nullopt;
    try {
        const Names names{.constants = {{"a", *receiver.fixed}, {"b", arguments.value(0).fixed.value_or(Value())}}};
        return Program("a " + selector + (arguments.isEmpty() ? "" : " b"), names).run({}, {});
    } catch (const Error &) {
        return std::nullopt;
    }
}

/// `decisive` is the truth of one side that makes the other irrelevant.
KnownPart connectedParts(const KnownPart &left, const KnownPart &right, bool decisive)
{
    if (left.is(decisive) || right.is(decisive))
        return fixedPart(decisive);
    return left.is(!decisive) ? right : KnownPart{.found = left.found + right.found};
}

KnownPart chosenPart(const KnownPart &condition, const KnownPart &ifTrue, const KnownPart &ifFalse)
{
    if (condition.fixed)
        return condition.is(true) ? ifTrue : ifFalse;
    return {.texts = ifTrue.texts + ifFalse.texts,
            .found = withUnknownEffect(condition.found) + ifTrue.found + ifFalse.found};
}

/// Empty for a message that asks for the very text.
QString regexOfQuestion(const QString &selector, const QString &text)
{
    QString escaped = QRegularExpression::escape(text);
    if (selector == u"beginsWith:" || selector == u"startsWith:")
        return "\\A" + escaped;
    if (selector == u"endsWith:")
        return escaped + "\\z";
    if (selector == u"match:")
        return "(?s)" + QRegularExpression::anchoredPattern(escaped.replace("\\*", ".*").replace("\\#", "."));
    if (selector == u"matchesRegex:")
        return QRegularExpression::anchoredPattern(text);
    return selector == u"includesSubstring:" ? escaped : QString();
}

class ComparisonFinder {
public:
    ComparisonFinder(const Names &names, bool readsQuantities) : m_names(names), m_readsQuantities(readsQuantities) {}

    QList<ComparedText> findIn(const Syntax &code)
    {
        const QList<ComparedText> found = visit(code).found;
        return m_hasReturn ? withUnknownEffect(found) : found;
    }

private:
    /// `item` is what the first parameter stands for, if it is a block.
    KnownPart visit(const Syntax &syntax, const KnownPart &item = {})
    {
        if (syntax.kind == Syntax::Kind::Literal)
            return fixedPart(syntax.literal);
        if (syntax.kind == Syntax::Kind::Variable)
            return variable(syntax.names.front().text);
        if (syntax.kind == Syntax::Kind::Block)
            declare(syntax, item);
        m_hasReturn = m_hasReturn || syntax.kind == Syntax::Kind::Return;
        KnownPart last;
        KnownPart all;
        QList<ComparedText> earlier;
        for (const Syntax &part : syntax.parts) {
            earlier = all.found;
            last = visit(part);
            all.texts += last.texts;
            all.found += withUnknownEffect(last.found);
        }
        for (const MessageSyntax &message : syntax.messages)
            last = answerOf(last, message);
        if (syntax.kind == Syntax::Kind::Assignment)
            assign(syntax.names.front().text, last);
        if (syntax.kind != Syntax::Kind::Chain && syntax.kind != Syntax::Kind::Block)
            return syntax.kind == Syntax::Kind::Braces ? all : KnownPart{.found = all.found};
        last.found = earlier + last.found;
        return last;
    }

    void declare(const Syntax &block, const KnownPart &item)
    {
        for (const Word &name : block.names)
            m_temporaries.insert(name.text, std::nullopt);
        if (block.parameterCount > 0)
            assign(block.names.front().text, item);
    }

    /// A temporary that is assigned twice could be either.
    void assign(const QString &name, const KnownPart &value)
    {
        if (const auto held = m_temporaries.find(name); held != m_temporaries.end())
            *held = held->has_value() ? KnownPart() : KnownPart{value.name, value.texts};
    }

    KnownPart variable(const QString &name) const
    {
        if (m_temporaries.contains(name))
            return m_temporaries[name].value_or(KnownPart());
        const Value &constant = m_names.constants[name];
        if (m_names.slots.contains(name) || !m_names.constants.contains(name) ||
            (m_readsQuantities && isMeasured(constant)))
            return {name};
        return {name, textsInConstant(constant), constant};
    }

    static bool isMeasured(const Value &constant)
    {
        const std::optional<Quantity> quantity = quantityIn(constant);
        return quantity && isKnownUnit(quantity->unit);
    }

    KnownPart answerOf(const KnownPart &receiver, const MessageSyntax &message)
    {
        static const QStringList loops =
            QStringLiteral("allSatisfy: anySatisfy: noneSatisfy: count: select: reject: detect: detect:ifNone: "
                           "collect: do:")
                .split(' ');
        const QString &selector = message.selector.text;
        if (m_names.prefixes.contains(receiver.name) && m_names.slots.contains(selector))
            return {selector};
        QList<KnownPart> arguments;
        for (const Syntax &each : message.arguments)
            arguments.append(visit(each, loops.contains(selector) ? receiver : KnownPart()));
        if (const std::optional<Value> answer = settledAnswer(receiver, selector, arguments))
            return fixedPart(*answer);
        const KnownPart first = arguments.value(0);
        if (selector == u"not")
            return {.found = withOppositeEffect(receiver.found)};
        if (selector == u"and:" || selector == u"&" || selector == u"or:" || selector == u"|")
            return connectedParts(receiver, first, selector == u"or:" || selector == u"|");
        if (selector == u"ifTrue:" || selector == u"ifTrue:ifFalse:")
            return chosenPart(receiver, first, arguments.value(1));
        if (selector == u"ifFalse:" || selector == u"ifFalse:ifTrue:")
            return chosenPart(receiver, arguments.value(1), first);

        KnownPart answer{.found = withUnknownEffect(receiver.found) + comparisonsOf(receiver, selector, first)};
        for (const KnownPart &each : std::as_const(arguments)) {
            answer.found += selector == u"allSatisfy:" || selector == u"anySatisfy:" ? each.found
                            : selector == u"noneSatisfy:"                            ? withOppositeEffect(each.found)
                                                                                     : withUnknownEffect(each.found);
        }
        if (selector == u"first" || selector == u"last" || selector == u"at:")
            answer.name = receiver.name;
        return answer;
    }

    QList<ComparedText> comparisonsOf(const KnownPart &receiver, const QString &selector,
                                      const KnownPart &argument) const
    {
        const auto asking = [&](const KnownPart &subject, const KnownPart &other) {
            QList<ComparedText> found;
            for (const Value &each : m_names.slots.contains(subject.name) ? other.texts : QList<Value>())
                found.append({subject.name, each, each.isText() ? regexOfQuestion(selector, each.text()) : QString()});
            return found;
        };
        if (selector == u"=" || selector == u"==" || selector == u"includes:")
            return asking(receiver, argument) + asking(argument, receiver);
        if (selector == u"~=" || selector == u"~~")
            return withOppositeEffect(asking(receiver, argument) + asking(argument, receiver));
        if (selector == u"occurrencesOf:" || selector == u"indexOf:")
            return withUnknownEffect(asking(receiver, argument));
        if (selector == u"match:")
            return asking(argument, receiver);
        const bool asksForPattern = !regexOfQuestion(selector, "any").isEmpty();
        return asksForPattern ? asking(receiver, argument) : QList<ComparedText>();
    }

    const Names &m_names;
    bool m_readsQuantities; ///< In a formula, a variable that holds "5 V" is a number
    bool m_hasReturn = false;
    QHash<QString, std::optional<KnownPart>> m_temporaries; ///< Nothing until it is assigned
};

} // namespace

QList<ComparedText> comparedTexts(const QString &code, const Names &names)
{
    try {
        QList<Problem> problems;
        return ComparisonFinder(names, isFormula(code))
            .findIn(isFormula(code) ? formula::parse(code, names, problems).syntax : parse(code, problems));
    } catch (const Problem &) {
        return {};
    }
}

} // namespace pinwatch::smalltalk
