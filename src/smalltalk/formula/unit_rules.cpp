#include "smalltalk/formula/unit_rules.h"

#include "core/text.h"
#include "core/tr.h"

#include <algorithm>
#include <array>

namespace pinwatch::smalltalk::formula {
namespace {

bool isWritten(const Term &term)
{
    return term.dimension.isStated() && term.dimension.isFixed;
}

bool isOfTemperature(const Term &term)
{
    return term.dimension.isStated() && isTemperatureUnit(term.dimension.unit);
}

/// As opposed to a difference of temperatures.
bool isLevel(const Term &term)
{
    return isOfTemperature(term) && differenceUnit(term.dimension.unit) != term.dimension.unit;
}

bool isInKelvin(const Term &term)
{
    return isLevel(term) && conversionBetween(term.dimension.unit, "K").offset == 0;
}

/// t - 5 K is a little below t, whereas t - 293 K is how far t is from room temperature.
bool isStepInKelvin(const Term &term)
{
    constexpr double coldest = 150;
    return isWritten(term) && isInKelvin(term) &&
           !(term.isNumberLiteral() &&
             conversionBetween(term.dimension.unit, "K")(term.syntax.literal).toDouble() >= coldest);
}

void readAsStep(Term &term)
{
    term.dimension.unit = differenceUnit(term.dimension.unit);
}

/// Converts the number at the end of a sum anew, as a step in `unit`.
void restateLastPart(Term &term, const QString &unit)
{
    term.syntax.messages.back().arguments.front().literal =
        conversionBetween(differenceUnit(term.lastPart->unit), unit)(term.lastPart->number);
}

void settleBeside(Term &term, const Term &other)
{
    if (!term.mayBeTemperature || !isLevel(other) || other.dimension.isFixed)
        return;
    term.mayBeTemperature = false;
    term.dimension.unit = levelUnit(term.dimension.unit);
    if (term.lastPart)
        restateLastPart(term, term.dimension.unit);
}

/// The one whose unit the others get: a signal's, if there is any.
const Term &leadOf(std::span<Term *const> terms)
{
    const auto rank = [](const Term *term) {
        switch (term->dimension.kind) {
        case Dimension::Kind::Stated: return term->dimension.isFixed ? 1 : 4;
        case Dimension::Kind::Unknown: return 3;
        case Dimension::Kind::None: return 2;
        case Dimension::Kind::Bare: break;
        }
        return 0;
    };
    return **std::ranges::max_element(terms, {}, rank);
}

/// In 5 % * x, the percentage is a plain factor.
bool readAsShare(Term &percentage, const Term &whole)
{
    if (!isWritten(percentage) || percentage.dimension.unit != u"%" ||
        (whole.isNumberLiteral() && whole.dimension.isBare()))
        return false;
    constexpr int hundred = 100;
    applyConversion(percentage.syntax, {.factor = 1.0 / hundred});
    percentage.dimension = {};
    return true;
}

} // namespace

void readAsNumber(Term &term)
{
    if (const std::optional<Quantity> quantity = std::exchange(term.quantity, std::nullopt)) {
        term.syntax = literalSyntax(quantity->number);
        term.dimension = {.kind = Dimension::Kind::Stated, .unit = quantity->unit};
    }
}

void settleTemperatures(Term &one, Term &other)
{
    settleBeside(one, other);
    settleBeside(other, one);
}

Dimension UnitRules::align(Term &left, Term &right, const Word &sign)
{
    return align(std::array{&left, &right}, sign);
}

Dimension UnitRules::align(std::span<Term *const> terms, const Word &sign)
{
    if (std::ranges::any_of(terms, [](const Term *term) { return term->dimension.isStated(); })) {
        for (Term *term : terms)
            readAsNumber(*term);
    }
    if (const auto level = std::ranges::find_if(terms, [](Term *term) { return !isWritten(*term) && isLevel(*term); });
        level != terms.end()) {
        for (Term *term : terms)
            settleBeside(*term, **level);
    }
    const Term &lead = leadOf(terms);
    Dimension common = lead.dimension;
    for (Term *term : terms) {
        if (term != &lead)
            bringInto(lead, *term, sign);
        const Dimension &own = term->dimension;
        const bool isZero = term->isNumberLiteral() && term->syntax.literal.toDouble() == 0;
        common.holdsBareNumber |= isWritten(lead) && (own.holdsBareNumber || (own.isBare() && !isZero));
        common.isShare |= common.isBare() && own.isShare;
        if (!common.isStated() && common.unconverted.isEmpty())
            common.unconverted = own.unconverted;
    }
    return common;
}

void UnitRules::bringInto(const Term &lead, Term &term, const Word &sign)
{
    const Dimension &own = term.dimension;
    if (lead.dimension.kind == Dimension::Kind::None && own.isStated())
        return report(
            sign, fill(Tr::tr("%1 is in %2, but %3 has no unit"), quoted(term), own.unit, quoted(lead)) +
                      (own.unit == u"%" ? Tr::tr("; compare a ratio with a plain number, such as 0.05") : QString()));
    if (!lead.dimension.isStated())
        return;
    if (own.isStated())
        convert(term, lead, sign);
    else if (!own.unconverted.isEmpty())
        report(sign,
               fill(Tr::tr("%1 is in %2, but %3 has no unit, so that %4 cannot be converted; write a plain number "
                           "in its place"),
                    quoted(lead), lead.dimension.unit, quoted(term), own.unconverted));
    else if (own.isShare && lead.dimension.unit == u"%")
        report(sign, fill(Tr::tr("%1 is in %, so the percentage in %2 could mean two things; write a plain factor"),
                          quoted(lead), quoted(term)));
}

void UnitRules::convert(Term &term, const Term &lead, const Word &sign)
{
    const QString &from = term.dimension.unit;
    const QString &to = lead.dimension.unit;
    const Conversion conversion = conversionBetween(from, to);
    if (!conversion.fits()) {
        const bool mayBeOperator = isWritten(term) && conversion.fit == Conversion::Fit::Unsure && from.contains('/');
        report(sign, fill(Tr::tr("%1 does not fit %2: %3"), quoted(term), quoted(lead),
                          misfitText(levelUnit(from), levelUnit(to))) +
                         (mayBeOperator ? Tr::tr("; to divide, put blanks around the /") : QString()));
    } else if (!term.dimension.holdsBareNumber) {
        applyConversion(term.syntax, conversion);
    } else if (term.lastPart) {
        // In target + 2 km/h, the target is in the signal's unit already.
        restateLastPart(term, to);
    } else if (conversion.changesNumbers()) {
        report(sign, fill(Tr::tr("a number without a unit in %1 could be in %2 or in %3; give it one"), quoted(term),
                          from, to));
    }
}

/// A temperature that is raised or lowered by a step keeps its own scale.
Dimension UnitRules::shifted(Term &temperature, Term &step, const Word &sign)
{
    convert(step, temperature, sign);
    Dimension result = temperature.dimension;
    result.isFixed = result.isFixed && step.dimension.isFixed;
    return result;
}

Dimension UnitRules::sum(Term &left, Term &right, const Word &sign)
{
    const bool isRightTheTemperature =
        isLevel(right) && (!isWritten(right) || (isInKelvin(left) && !isInKelvin(right)));
    const bool isLeftTheStep =
        isWritten(left) && (isRightTheTemperature || (isStepInKelvin(left) && !isWritten(right)));
    if (isLeftTheStep)
        readAsStep(left);
    else if (isWritten(right) && (isLevel(left) || !isWritten(left)))
        readAsStep(right);
    if (isOfTemperature(left) && isOfTemperature(right) && isLevel(left) != isLevel(right))
        return isLevel(left) ? shifted(left, right, sign) : shifted(right, left, sign);
    return align(left, right, sign);
}

Dimension UnitRules::difference(Term &left, Term &right, const Word &sign)
{
    settleTemperatures(left, right);
    if (isStepInKelvin(right))
        readAsStep(right);
    if (isLevel(left) && isOfTemperature(right) && !isLevel(right))
        return shifted(left, right, sign);
    const bool isFromLevel = isLevel(left);
    Dimension result = align(left, right, sign);
    left.mayBeTemperature =
        isFromLevel && (!right.dimension.isStated() || (isWritten(right) && right.isNumberLiteral()));
    if (result.isStated())
        result.unit = differenceUnit(result.unit);
    return result;
}

Dimension UnitRules::product(Term &left, Term &right, const Word &sign)
{
    const bool isTimes = sign.text == u"*";
    const bool isRemainder = sign.text == u"%";
    const bool isShare = (isTimes && (readAsShare(left, right) || readAsShare(right, left))) ||
                         (sign.text == u"/" && left.dimension.unit != u"%" && readAsShare(right, left));
    const bool isRightAFactor = !isRemainder && right.dimension.isBare() && right.dimension.unconverted.isEmpty();
    if (isRightAFactor || (isTimes && left.dimension.isBare() && left.dimension.unconverted.isEmpty())) {
        Dimension result = isRightAFactor ? left.dimension : right.dimension;
        result.isShare = result.isBare() && (isShare || left.dimension.isShare || right.dimension.isShare);
        return result;
    }
    const bool hasWritten = isWritten(left) || isWritten(right);
    // Unconverted, the ratio of two speeds in km/h and m/s would be wrong by 3.6, and nothing would show it.
    const bool areOfOneKind = (hasWritten || !isTimes) && left.dimension.isStated() && right.dimension.isStated() &&
                              conversionBetween(left.dimension.unit, right.dimension.unit).fits();
    if (!areOfOneKind && !(isRemainder && hasWritten))
        return withoutUnit({&left, &right}, sign);
    const Dimension common = align(left, right, sign);
    if (common.kind == Dimension::Kind::Unknown)
        return common;
    // The ratio of two written numbers is a plain one.
    return {.kind = common.isFixed ? Dimension::Kind::Bare : Dimension::Kind::None, .isFixed = common.isFixed};
}

Dimension UnitRules::ofAngle(Term &angle, const Word &sign)
{
    if (!isWritten(angle))
        return withoutUnit({&angle}, sign);
    const Conversion conversion = conversionBetween(angle.dimension.unit, "rad");
    if (conversion.fits())
        applyConversion(angle.syntax, conversion);
    else
        report(sign, fill(Tr::tr("%1 is no angle: %2"), quoted(angle), misfitText(angle.dimension.unit, "rad")));
    return {};
}

Dimension UnitRules::withoutUnit(std::initializer_list<const Term *> terms, const Word &sign)
{
    if (std::ranges::any_of(terms, [](const Term *term) { return term->dimension.kind == Dimension::Kind::Unknown; }))
        return {.kind = Dimension::Kind::Unknown, .isFixed = false};
    Dimension result;
    for (const Term *term : terms) {
        const Dimension &own = term->dimension;
        if (isWritten(*term) && !isKnownUnit(own.unit))
            report(sign, fill(Tr::tr("the unit \"%1\" is unknown or has several meanings, and would be ignored here"),
                              shortened(own.unit)));
        if (!own.isBare())
            result = {.kind = Dimension::Kind::None, .isFixed = false, .unconverted = result.unconverted};
        if (result.unconverted.isEmpty())
            result.unconverted = isWritten(*term) ? quoted(*term) : own.unconverted;
    }
    return result;
}

QString UnitRules::quoted(const Term &term) const
{
    constexpr qsizetype longest = 40;
    const QString text = m_code.mid(term.offset, std::min(term.end - term.offset, 2 * longest));
    return '"' + shortened(text.simplified(), longest) + '"';
}

void UnitRules::report(const Word &sign, const QString &message)
{
    constexpr qsizetype mostProblems = 50;
    if (std::ranges::count(m_problems, Severity::Error, &Problem::severity) < mostProblems)
        m_problems.append({Severity::Error, sign.offset, sign.end - sign.offset, message});
}

} // namespace pinwatch::smalltalk::formula
