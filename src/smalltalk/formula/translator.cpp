#include "smalltalk/formula/translator.h"

#include "core/arithmetic.h"
#include "core/text.h"
#include "core/tr.h"
#include "smalltalk/formula/own_conversions.h"
#include "smalltalk/formula/temperatures.h"
#include "smalltalk/numbers.h"

#include <algorithm>

namespace pinwatch::smalltalk::formula {
namespace {

[[noreturn]] void refuseTerm(const Term &term, const QString &message)
{
    throw Problem{Severity::Error, term.offset, term.end - term.offset, message};
}

/// What was known about a term's form does not hold for a result that is made of it.
void becomeResult(Term &term, Dimension dimension)
{
    term.dimension = std::move(dimension);
    term.number = NAN;
    term.quantity.reset();
    term.lastPart.reset();
    term.endsInMargin = false;
}

/// abs(t - 80) and -(t - 80) are differences for certain.
Dimension withoutSign(Dimension dimension)
{
    dimension.subtractedIn.clear();
    return dimension;
}

Dimension ofTruth()
{
    return {.kind = Dimension::Kind::None, .isFixed = false};
}

QString selectorOfSign(const QString &sign)
{
    static const QHash<QString, QString> others{{"==", "="},        {"!=", "~="},    {"<>", "~="},
                                                {"^", "raisedTo:"}, {"and", "and:"}, {"or", "or:"}};
    return others.value(sign, sign);
}

std::vector<Term *> addressesOf(std::span<Term> terms)
{
    std::vector<Term *> addresses;
    addresses.reserve(terms.size());
    for (Term &term : terms)
        addresses.push_back(&term);
    return addresses;
}

/// Makes the quicker `x between: 1 and: 2` of `1 <= x` and `x <= 2`, if that is what the two are.
bool joinAsInterval(Syntax &lower, Syntax &upper)
{
    const auto isOneMessage = [](const Syntax &each) {
        return each.messages.size() == 1 && each.messages.front().selector.text == u"<=";
    };
    if (!isOneMessage(lower) || !isOneMessage(upper))
        return false;
    const Value low = lower.parts.front().literal;
    const Value high = upper.messages.front().arguments.front().literal;
    Syntax middle = std::move(lower.messages.front().arguments.front());
    if (!fitsDouble(low) || !fitsDouble(high) || middle.kind != Syntax::Kind::Variable) {
        lower.messages.front().arguments.front() = std::move(middle);
        return false;
    }
    send(middle, "between:and:", literalSyntax(low), literalSyntax(high));
    lower = std::move(middle);
    return true;
}

} // namespace

Term Translator::name(const Word &word) const
{
    Term term{.syntax = variableSyntax(word), .dimension = {.kind = Dimension::Kind::Unknown, .isFixed = false}};
    if (m_names.slots.contains(word.text)) {
        if (const auto unit = m_names.units.constFind(word.text); unit != m_names.units.cend())
            term.dimension = {unit->isEmpty() ? Dimension::Kind::None : Dimension::Kind::Stated, *unit, false};
    } else if (const Value &value = m_names.constants[word.text]; !value.isNil()) {
        term.dimension = {};
        term.number = value.isNumber() ? value.toDouble() : NAN;
        term.quantity = quantityIn(value);
        // "3 phases" is a text.
        if (term.quantity && !m_names.units.values().contains(term.quantity->unit) && !isKnownUnit(term.quantity->unit))
            term.quantity.reset();
    }
    return term;
}

void Translator::negate(Term &term) const
{
    readAsNumber(term);
    if (term.isNumberLiteral())
        term.syntax.literal = multiply(term.syntax.literal, -1);
    else
        send(term.syntax, "negated");
    becomeResult(term, withoutSign(term.dimension));
}

void Translator::calculate(Term &left, const Word &sign, Term &right)
{
    readAsNumber(left);
    readAsNumber(right);
    const bool isSum = sign.text == u"+";
    const bool isDifference = sign.text == u"-";
    std::optional<Quantity> lastPart;
    if ((isSum || isDifference) && right.isNumberLiteral() && right.dimension.isStated())
        lastPart = Quantity{right.syntax.literal, right.dimension.unit};
    const bool wasBare = left.dimension.isBare();
    const double number = plainResult(left.plainNumber(), sign.text, right.plainNumber());
    const bool shiftsToKelvin = (isSum || isDifference) && (isIcePoint(left) || isIcePoint(right));
    const Dimension result = isSum               ? m_units.sum(left, right, sign)
                             : isDifference      ? m_units.difference(left, right, sign)
                             : sign.text == u"^" ? m_units.power(left, right, sign)
                                                 : m_units.product(left, right, sign);
    const bool endsInMargin = isDifference && left.endsInMargin;
    send(left.syntax, selectorOfSign(sign.text), std::move(right.syntax));
    becomeResult(left, result);
    left.number = number;
    left.dimension.isShiftedToKelvin |= shiftsToKelvin && isOfTemperature(left);
    left.endsInMargin = endsInMargin;
    if (wasBare || !result.holdsBareNumber)
        left.lastPart = lastPart;
    left.end = right.end;
}

void Translator::connect(Term &left, const Word &sign, Term &right) const
{
    send(left.syntax, selectorOfSign(sign.text), blockSyntax(std::move(right.syntax)));
    becomeResult(left, ofTruth());
    left.end = right.end;
}

void Translator::invert(Term &term) const
{
    send(term.syntax, "not");
    becomeResult(term, ofTruth());
}

/// Gives a term that has the same value once `term` has been worked out, so that this happens only once.
Term Translator::keepForLater(Term &term)
{
    term.lastPart.reset();
    term.endsInMargin = false;
    if (term.syntax.kind == Syntax::Kind::Literal || term.syntax.kind == Syntax::Kind::Variable)
        return term;
    // No name in a formula can have a backtick.
    const Word &kept = m_temporaries.emplace_back(Word{fill("`middle of chain %1`", m_temporaries.size())});
    Syntax assignment{.kind = Syntax::Kind::Assignment, .names = {kept}};
    assignment.parts.push_back(std::move(term.syntax));
    term.syntax = std::move(assignment);
    return {variableSyntax(kept), term.dimension, term.offset, term.end};
}

Syntax Translator::relation(Term &left, const Word &sign, Term &right)
{
    const QString selector = selectorOfSign(sign.text);
    if (selector != u"=" && selector != u"~=") {
        readAsNumber(left);
        readAsNumber(right);
    }
    m_units.align(left, right, sign);
    send(left.syntax, selector, std::move(right.syntax));
    return std::move(left.syntax);
}

Syntax Translator::membership(Term &item, const Word &sign, Comparisons &chain)
{
    Term &first = chain.choices.front();
    const bool isVariable = first.syntax.kind == Syntax::Kind::Variable && first.dimension.isBare();
    const Value &held = isVariable ? m_names.constants[first.syntax.names.front().text] : Value();
    if (chain.isInList && isVariable && !held.isArray())
        refuseTerm(first, Tr::tr("this variable is no list"));
    const bool isList = chain.isInList || (chain.choices.size() == 1 && held.isArray());

    std::vector<Term *> all = addressesOf(chain.choices);
    all.insert(all.begin(), &item);
    m_units.align(all, sign);
    Syntax list{.kind = Syntax::Kind::Braces};
    Array literals;
    for (Term &choice : chain.choices) {
        if (choice.syntax.kind == Syntax::Kind::Literal)
            literals.push_back(choice.syntax.literal);
        list.parts.push_back(std::move(choice.syntax));
    }
    Syntax test = isList                                 ? std::move(list.parts.front())
                  : literals.size() == list.parts.size() ? literalSyntax(literals)
                                                         : std::move(list);
    send(test, "includes:", std::move(item.syntax));
    if (sign.text != u"in")
        send(test, "not");
    return test;
}

Term Translator::compare(Comparisons &chain)
{
    std::vector<Term> &operands = chain.operands;
    for (std::size_t i = 1; i < operands.size(); ++i)
        settleTemperatures(operands[i - 1], operands[i]);
    Term result{.dimension = ofTruth(), .offset = operands.front().offset};
    Term left = std::move(operands.front());
    for (std::size_t i = 0; i < chain.signs.size(); ++i) {
        Term next = i + 1 < chain.signs.size() ? keepForLater(operands[i + 1]) : Term();
        Syntax link = i + 1 < operands.size() ? relation(left, chain.signs[i], operands[i + 1])
                                              : membership(left, chain.signs[i], chain);
        if (i == 0)
            result.syntax = std::move(link);
        else if (i > 1 || !joinAsInterval(result.syntax, link))
            send(result.syntax, "and:", blockSyntax(std::move(link)));
        left = std::move(next);
    }
    return result;
}

Term Translator::choose(const Word &name, std::vector<Term> &arguments)
{
    if (arguments[1].quantity && arguments[2].quantity)
        readAsNumber(arguments[1]);
    Term result{std::move(arguments[0].syntax), m_units.align(arguments[1], arguments[2], name)};
    send(result.syntax, "ifTrue:ifFalse:", blockSyntax(std::move(arguments[1].syntax)),
         blockSyntax(std::move(arguments[2].syntax)));
    return result;
}

Term Translator::extremeOf(const FormulaFunction &function, const Word &name, std::vector<Term> &arguments)
{
    const Dimension common = m_units.align(addressesOf(arguments), name);
    Term result{std::move(arguments.front().syntax), common};
    for (Term &other : std::span(arguments).subspan(1))
        send(result.syntax, function.selector, std::move(other.syntax));
    return result;
}

Term Translator::summary(const Word &function, Term &signal) const
{
    if (!m_names.prefixes.contains(function.text))
        throw Problem{Severity::Error, function.offset, function.end - function.offset,
                      fill(Tr::tr("%1 works only on the signals of an analysis"), function.text)};
    if (signal.syntax.kind != Syntax::Kind::Variable)
        refuseTerm(signal, fill(Tr::tr("%1 takes the name of a signal; store what it is to work on with a calculation "
                                       "first"),
                                function.text));
    const Word name = signal.syntax.names.front();
    if (m_names.slots.contains(name.text)) {
        signal.syntax = variableSyntax(function);
        appendMessage(signal.syntax, {name});
    } else if (m_names.constants.contains(name.text)) {
        refuseTerm(signal, fill(Tr::tr("%1 takes a signal, but \"%2\" is a variable"), function.text, name.text));
    }
    return {std::move(signal.syntax), signal.dimension};
}

Term Translator::call(const FormulaFunction &function, const Word &name, std::vector<Term> &arguments)
{
    if (function.isOfAnalysis())
        return summary(name, arguments.front());
    if (function.name == u"if")
        return choose(name, arguments);
    std::ranges::for_each(arguments, readAsNumber);
    if (function.argumentCount == FormulaFunction::anyNumber)
        return extremeOf(function, name, arguments);
    Term &first = arguments.front();
    if (function.name == u"bit") {
        Term &position = arguments.back();
        const Dimension dimension = m_units.withoutUnit({&first, &position}, name);
        if (!position.isNumberLiteral())
            send(position.syntax, "+", literalSyntax(1));
        else if (position.syntax.literal.toDouble() >= 0)
            position.syntax.literal = add(position.syntax.literal, 1);
        else
            refuseTerm(position, Tr::tr("bits are counted from 0"));
        send(first.syntax, function.selector, std::move(position.syntax));
        return {std::move(first.syntax), dimension};
    }
    const bool takesAngle = function.name == u"sin" || function.name == u"cos" || function.name == u"tan";
    const Dimension dimension = function.name == u"abs" ? withoutSign(first.dimension)
                                : takesAngle            ? m_units.ofAngle(first, name)
                                                        : m_units.ofFunction(first, name);
    send(first.syntax, function.selector);
    return {std::move(first.syntax), dimension};
}

Syntax Translator::finish(Term &term)
{
    m_units.checkResult(term);
    Syntax whole = blockSyntax(std::move(term.syntax));
    whole.names = m_temporaries;
    return whole;
}

} // namespace pinwatch::smalltalk::formula
