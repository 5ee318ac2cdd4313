#include "smalltalk/compared_texts.h"

#include "smalltalk/formula.h"
#include "smalltalk/formula/grammar.h"
#include "smalltalk/objects.h"

#include <QScopedValueRollback>

namespace pinwatch::smalltalk {
namespace {

QStringList textsInConstant(const Value &constant)
{
    if (isAmong(constant, stringTypes))
        return {contentOf(constant).text()};
    QStringList texts;
    for (const Value &item : constant.isArray() ? constant.array() : Array())
        texts += textsInConstant(item);
    return texts;
}

class ComparisonFinder {
public:
    /// What a part of the code is known to stand for.
    struct Operand {
        QString name; ///< Unless it is a temporary
        QStringList texts;
    };

    ComparisonFinder(const Names &names, bool readsQuantities) : m_names(names), m_readsQuantities(readsQuantities) {}

    QList<ComparedText> found;

    Operand visit(const Syntax &syntax)
    {
        if (syntax.kind == Syntax::Kind::Literal)
            return {.texts = textsInConstant(syntax.literal)};
        if (syntax.kind == Syntax::Kind::Variable)
            return variable(syntax.names.front().text);
        const QScopedValueRollback outside(m_temporaries);
        for (const Word &name : syntax.kind == Syntax::Kind::Block ? syntax.names : std::vector<Word>())
            m_temporaries.append(name.text);
        Operand last;
        QStringList textsOfParts;
        for (const Syntax &part : syntax.parts) {
            last = visit(part);
            textsOfParts += last.texts;
        }
        if (syntax.kind == Syntax::Kind::Braces)
            return {.texts = textsOfParts};
        for (const MessageSyntax &message : syntax.messages)
            last = answerOf(last, message);
        return syntax.kind == Syntax::Kind::Chain ? last : Operand();
    }

private:
    Operand variable(const QString &name) const
    {
        if (m_temporaries.contains(name))
            return {};
        if (m_names.slots.contains(name) || (m_readsQuantities && isMeasured(m_names.constants[name])))
            return {name};
        return {name, textsInConstant(m_names.constants[name])};
    }

    static bool isMeasured(const Value &constant)
    {
        const std::optional<Quantity> quantity = quantityIn(constant);
        return quantity && isKnownUnit(quantity->unit);
    }

    Operand answerOf(const Operand &receiver, const MessageSyntax &message)
    {
        static const QStringList questions{"=", "~=", "==", "~~", "includes:"};
        if (m_names.prefixes.contains(receiver.name) && m_names.slots.contains(message.selector.text))
            return {message.selector.text};
        for (const Syntax &each : message.arguments) {
            const Operand argument = visit(each);
            if (questions.contains(message.selector.text)) {
                note(receiver, argument);
                note(argument, receiver);
            }
        }
        return {};
    }

    void note(const Operand &subject, const Operand &other)
    {
        for (const QString &text : m_names.slots.contains(subject.name) ? other.texts : QStringList())
            found.append({subject.name, text});
    }

    const Names &m_names;
    bool m_readsQuantities; ///< In a formula, a variable that holds "5 V" is a number
    QStringList m_temporaries;
};

} // namespace

QList<ComparedText> comparedTexts(const QString &code, const Names &names)
{
    try {
        QList<Problem> problems;
        ComparisonFinder finder(names, isFormula(code));
        finder.visit(isFormula(code) ? formula::parse(code, names, problems).syntax : parse(code, problems));
        return finder.found;
    } catch (const Problem &) {
        return {};
    }
}

} // namespace pinwatch::smalltalk
