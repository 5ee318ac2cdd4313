#include "smalltalk/formula/unit_rules.h"

#include "core/text.h"
#include "core/tr.h"
#include "smalltalk/formula/own_conversions.h"
#include "smalltalk/formula/temperatures.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace pinwatch::smalltalk::formula {
namespace {

/// The one whose unit the others get: a signal's, if there is any, and else a temperature's rather than a step's.
const Term &leadOf(std::span<Term *const> terms)
{
    const auto rank = [](const Term *term) {
        switch (term->dimension.kind) {
        case Dimension::Kind::Stated: return !term->dimension.isFixed ? 5 : isLevel(*term) ? 2 : 1;
        case Dimension::Kind::Unknown: return 4;
        case Dimension::Kind::None: return 3;
        case Dimension::Kind::Bare: break;
        }
        return 0;
    };
    return **std::ranges::max_element(terms, {}, rank);
}

bool isPercentage(const Term &term)
{
    return term.isWritten() && term.dimension.unit == u"%";
}

bool isBareLiteral(const Term &term, double number)
{
    return term.isNumberLiteral() && term.dimension.isBare() && term.syntax.literal.toDouble() == number;
}

void readAsFactor(Term &percentage)
{
    constexpr int hundred = 100;
    applyConversion(percentage.syntax, {.factor = 1.0 / hundred});
    percentage.dimension = {};
}

/// What the ratio of two signals of one kind is made of.
const QString unitOfRatio = QStringLiteral("1");

/// What its number is in; empty if that is not known.
QString unitBehind(const Dimension &dimension)
{
    // Longer ones cannot be converted anyway.
    constexpr qsizetype longest = 80;
    return shortened(dimension.isStated() ? dimension.unit : dimension.madeOf, longest);
}

QString unitOfProduct(const QString &left, const QString &right, bool isTimes)
{
    const auto isNothing = [](const QString &unit) { return unit.isEmpty() || unit == unitOfRatio; };
    if (isNothing(right))
        return left.isEmpty() ? right : left;
    if (isNothing(left))
        return isTimes ? right : fill("1/(%1)", levelUnit(right));
    if (isTimes && left == right)
        return fill("(%1)^2", levelUnit(left));
    return fill(isTimes ? "(%1)·(%2)" : "(%1)/(%2)", levelUnit(left), levelUnit(right));
}

QString unitOfRoot(const QString &unit)
{
    static const QRegularExpression square(R"(^\(([^()]+)\)\^2$)");
    const QRegularExpressionMatch match = square.match(unit);
    return match.hasMatch() ? match.captured(1) : unit.isEmpty() ? unit : fill("sqrt(%1)", unit);
}

} // namespace

void readAsNumber(Term &term)
{
    if (const std::optional<Quantity> quantity = std::exchange(term.quantity, std::nullopt)) {
        term.syntax = literalSyntax(quantity->number);
        term.dimension = {.kind = Dimension::Kind::Stated, .unit = quantity->unit};
    }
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
    if (const auto level = std::ranges::find_if(terms, [](Term *term) { return !term->isWritten() && isLevel(*term); });
        level != terms.end()) {
        for (Term *term : terms)
            settleBeside(*term, **level);
    }
    const Term &lead = leadOf(terms);
    Dimension common = lead.dimension;
    for (Term *term : terms) {
        const Dimension &own = term->dimension;
        if (own.mixesScales && isLevel(*term) && sign.text != u"+")
            report(sign, fill(Tr::tr("%1 mixes scales of temperature; if a signal in it is a step, divide that by its "
                                     "unit, as in margin / 1 K"),
                              quoted(*term)));
        if (term != &lead) {
            checkTemperatures(lead, *term, sign);
            checkTemperatures(*term, lead, sign);
            bringInto(lead, *term, sign);
        }
        common.mixesScales |=
            own.mixesScales || (!own.subtractedIn.isEmpty() && !haveOneZero(own.unit, lead.dimension.unit));
        common.isScaled |= own.isScaled;
        if (common.kind == Dimension::Kind::None && common.madeOf.isEmpty())
            common.madeOf = own.madeOf;
        const bool isZero = term->isNumberLiteral() && term->syntax.literal.toDouble() == 0;
        common.holdsBareNumber |= lead.isWritten() && (own.holdsBareNumber || (own.isBare() && !isZero));
        common.isShare |= common.isBare() && own.isShare;
        if (!common.isStated() && common.unconverted.isEmpty())
            common.unconverted = own.unconverted;
    }
    return common;
}

void UnitRules::checkTemperatures(const Term &one, const Term &other, const Word &sign)
{
    if (isUnclearBesideNumber(one, other))
        report(sign, fill(Tr::tr("%1 could be a temperature or a difference; write %2 in %3 too, or a margin in K"),
                          quoted(one), quoted(other), one.dimension.subtractedIn));
    else if (isUnclearBesideSignal(one, other))
        report(sign, fill(Tr::tr("%1 is a difference of temperatures, and %2 a temperature; write a margin in K, or "
                                 "divide a signal that is a step by its unit, as in margin / 1 K"),
                          quoted(one), quoted(other)));
}

/// A result without a unit is taken as it is, which is right only if its parts happen to make up the other's unit.
void UnitRules::checkProduct(const Term &lead, const Term &term, const Word &sign)
{
    const QString from = unitBehind(term.dimension);
    const QString to = unitBehind(lead.dimension);
    if (from.isEmpty() || to.isEmpty())
        return;
    const Conversion conversion = conversionBetween(from, to);
    if (conversion.fits() && !conversion.changesNumbers())
        return;
    const bool isWrong = conversion.fits() && !term.dimension.isScaled && !lead.dimension.isScaled;
    report(sign,
           fill(Tr::tr("%1 is in %2 and %3 is in %4, but nothing converts them; divide each signal by a unit, as in "
                       "(u / 1 V) * (i / 1 A) > p / 1 W"),
                quoted(term), from, quoted(lead), to),
           isWrong ? Severity::Error : Severity::Warning);
}

void UnitRules::bringInto(const Term &lead, Term &term, const Word &sign)
{
    const Dimension &own = term.dimension;
    if (lead.dimension.kind == Dimension::Kind::None && own.isStated())
        return report(
            sign, fill(Tr::tr("%1 is in %2, but %3 has no unit"), quoted(term), own.unit, quoted(lead)) +
                      (own.unit == u"%" ? Tr::tr("; compare a ratio with a plain number, such as 0.05") : QString()));
    if (own.kind == Dimension::Kind::None && own.unconverted.isEmpty())
        return checkProduct(lead, term, sign);
    if (!lead.dimension.isStated())
        return;
    if (lead.dimension.mayBeRatio && isPercentage(term))
        report(sign, fill(Tr::tr("%1 could be in % or a ratio; write a plain number in place of %2: 5 for percentage "
                                 "points, 0.05 for a ratio"),
                          quoted(lead), quoted(term)));
    else if (own.isStated())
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
    if (const Term *converted = conversion.fits() ? convertedAlready(term, lead, conversion) : nullptr)
        warnOfOwnConversion(*converted, sign);
    if (!conversion.fits()) {
        const bool mayBeOperator = term.isWritten() && conversion.fit == Conversion::Fit::Unsure && from.contains('/');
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

void UnitRules::checkResult(const Term &result)
{
    if (result.dimension.isStated() && !result.dimension.isFixed && seemsConverted(result.dimension))
        warnOfOwnConversion(result, {.offset = result.offset, .end = result.end});
}

void UnitRules::warnOfOwnConversion(const Term &converted, const Word &sign)
{
    report(sign,
           fill(Tr::tr("%1 is still in %2, as a plain number does not change the unit; a limit with a unit is "
                       "converted by itself, and for a bare number divide by a unit, as in u / 1 V"),
                quoted(converted), levelUnit(converted.dimension.unit)),
           Severity::Warning);
}

/// A temperature that is raised or lowered by a step keeps its own scale.
Dimension UnitRules::shifted(Term &temperature, Term &step, const Word &sign)
{
    if (temperature.isWritten())
        checkTemperatures(step, temperature, sign);
    convert(step, temperature, sign);
    Dimension result = temperature.dimension;
    result.isFixed = result.isFixed && step.dimension.isFixed;
    return result;
}

/// For a sum or difference. Nothing if the usual rules will do: percentages of one thing add up as points.
std::optional<Dimension> UnitRules::withPercentage(Term &left, Term &right, const Word &sign)
{
    if (isPercentage(left) == isPercentage(right))
        return std::nullopt;
    Term &percentage = isPercentage(left) ? left : right;
    const Term &other = isPercentage(left) ? right : left;
    if (other.dimension.kind == Dimension::Kind::Unknown ||
        (other.dimension.isStated() && conversionBetween(other.dimension.unit, "%").fits()))
        return std::nullopt;
    if (isBareLiteral(other, 1) && !percentage.dimension.holdsBareNumber) {
        readAsFactor(percentage);
        return Dimension{.isShare = true};
    }
    report(sign, fill(Tr::tr("%1 is not in %, so it is unclear what %2 is a part of; write x * 1.05 for 5 % more than "
                             "x, or x + 5 for 5 percentage points"),
                      quoted(other), quoted(percentage)));
    return other.dimension;
}

Dimension UnitRules::sum(Term &left, Term &right, const Word &sign)
{
    if (const std::optional<Dimension> result = withPercentage(left, right, sign))
        return *result;
    const bool isRightTheTemperature =
        isLevel(right) && (!right.isWritten() || (isInKelvin(left) && !isInKelvin(right)));
    const bool isLeftTheStep =
        left.isWritten() && (isRightTheTemperature || (isStepInKelvin(left) && !right.isWritten()));
    if (isLeftTheStep)
        readAsStep(left);
    else if (right.isWritten() && (isLevel(left) || !left.isWritten()))
        readAsStep(right);
    if (isOfTemperature(left) && isOfTemperature(right) && isLevel(left) != isLevel(right))
        return isLevel(left) ? shifted(left, right, sign) : shifted(right, left, sign);
    Dimension result = align(left, right, sign);
    result.mixesScales |= isLevel(left) && isLevel(right) && !haveOneZero(left.dimension.unit, right.dimension.unit);
    return result;
}

Dimension UnitRules::difference(Term &left, Term &right, const Word &sign)
{
    if (const std::optional<Dimension> result = withPercentage(left, right, sign))
        return *result;
    settleTemperatures(left, right);
    left.endsInMargin = false;
    if (isStepInKelvin(right))
        readAsStep(right);
    if (isLevel(left) && isOfTemperature(right) && !isLevel(right))
        return shifted(left, right, sign);
    Dimension result = align(left, right, sign);
    if (!result.isStated())
        return result;
    result.subtractedIn = left.dimension.subtractedIn;
    if (isLevel(left) && !right.dimension.isStated()) {
        result.subtractedIn = left.dimension.unit;
    } else if (isLevel(left) && isLevel(right)) {
        if (right.isWritten() && !isInKelvin(right))
            result.subtractedIn = right.dimension.unit;
        left.endsInMargin = !result.subtractedIn.isEmpty() && !result.mixesScales;
        result.mixesScales |= !haveOneZero(left.dimension.unit, right.dimension.unit);
    }
    result.unit = differenceUnit(result.unit);
    return result;
}

/// In 5 % * x, the percentage is a plain factor.
bool UnitRules::readAsShare(Term &percentage, const Term &whole, const Word &sign)
{
    if (!isPercentage(percentage))
        return false;
    constexpr int hundred = 100;
    const bool isSpelledOut = percentage.isNumberLiteral() && m_code[percentage.offset].isDigit();
    if (percentage.dimension.holdsBareNumber)
        report(sign, fill(Tr::tr("a number without a unit in %1 could be a percentage or a factor; give it a %"),
                          quoted(percentage)));
    else if (isSpelledOut && percentage.syntax.literal.toDouble() == hundred && !whole.dimension.isFixed)
        report(sign, Tr::tr("100 % is the factor 1; leave it out, or write 100 to turn a ratio into a percentage"));
    readAsFactor(percentage);
    return true;
}

Dimension UnitRules::product(Term &left, Term &right, const Word &sign)
{
    const bool isTimes = sign.text == u"*";
    const bool isRemainder = sign.text == u"%";
    if (isRemainder && left.isNumberLiteral() && left.dimension.isBare() && !right.isNumberLiteral())
        report(sign, Tr::tr("this \"%\" is the remainder; for a percentage, write 5 % * x"), Severity::Warning);
    const bool isShare = (isTimes && (readAsShare(left, right, sign) || readAsShare(right, left, sign))) ||
                         (sign.text == u"/" && left.dimension.unit != u"%" && readAsShare(right, left, sign));
    const bool isRightAFactor = !isRemainder && right.dimension.isBare() && right.dimension.unconverted.isEmpty();
    if (isRightAFactor || (isTimes && left.dimension.isBare() && left.dimension.unconverted.isEmpty())) {
        Dimension result = isRightAFactor ? left.dimension : right.dimension;
        result.isShare = result.isBare() && (isShare || left.dimension.isShare || right.dimension.isShare);
        result.mayBeRatio |= !isTimes && !result.isFixed && result.unit == u"%";
        result.isScaled = true;
        if (const double factor = std::abs((isRightAFactor ? right : left).plainNumber()); factor > 0 && !isShare)
            result.factors.push_back(isTimes ? factor : 1 / factor);
        // The mean of two temperatures is one, whatever their scales.
        result.mixesScales = result.mixesScales && !isLevel(isRightAFactor ? left : right);
        return result;
    }
    const bool hasWritten = left.isWritten() || right.isWritten();
    // Unconverted, the ratio of two speeds in km/h and m/s would be wrong by 3.6, and nothing would show it.
    const bool areOfOneKind = (hasWritten || !isTimes) && left.dimension.isStated() && right.dimension.isStated() &&
                              conversionBetween(left.dimension.unit, right.dimension.unit).fits();
    if (!areOfOneKind && !(isRemainder && hasWritten)) {
        Dimension result = withoutUnit({&left, &right}, sign);
        if (result.kind == Dimension::Kind::None && !isRemainder)
            result.madeOf = unitOfProduct(unitBehind(left.dimension), unitBehind(right.dimension), isTimes);
        result.isScaled |= unitBehind(left.dimension).isEmpty() || unitBehind(right.dimension).isEmpty();
        return result;
    }
    const Dimension common = align(left, right, sign);
    if (common.kind == Dimension::Kind::Unknown)
        return common;
    // The ratio of two written numbers is a plain one.
    return {.kind = common.isFixed ? Dimension::Kind::Bare : Dimension::Kind::None,
            .isFixed = common.isFixed,
            .madeOf = hasWritten || isRemainder ? QString() : unitOfRatio};
}

Dimension UnitRules::power(const Term &base, const Term &exponent, const Word &sign)
{
    Dimension result = withoutUnit({&base, &exponent}, sign);
    if (const QString unit = unitBehind(base.dimension); result.kind == Dimension::Kind::None && !unit.isEmpty())
        result.madeOf = fill("(%1)^%2", levelUnit(unit), QString(quoted(exponent)).remove('"'));
    return result;
}

Dimension UnitRules::ofFunction(const Term &argument, const Word &name)
{
    Dimension result = withoutUnit({&argument}, name);
    if (name.text == u"sqrt")
        result.madeOf = unitOfRoot(unitBehind(argument.dimension));
    else if (name.text == u"round" || name.text == u"floor" || name.text == u"ceil")
        result.madeOf = unitBehind(argument.dimension);
    return result;
}

Dimension UnitRules::ofAngle(Term &angle, const Word &sign)
{
    if (!angle.isWritten())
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
        if (term->isWritten() && !isKnownUnit(own.unit))
            report(sign, fill(Tr::tr("the unit \"%1\" is unknown or has several meanings, and would be ignored here"),
                              shortened(own.unit)));
        else if (term->isWritten() && (own.unit == u"%" || own.unit == u"‰" || own.unit == u"ppm"))
            report(sign, fill(Tr::tr("the %1 of %2 would be ignored here; write a plain number, such as 0.05 for 5 %"),
                              own.unit, quoted(*term)));
        if (!own.isBare())
            result = {.kind = Dimension::Kind::None, .isFixed = false, .unconverted = result.unconverted};
        if (result.unconverted.isEmpty())
            result.unconverted = term->isWritten() ? quoted(*term) : own.unconverted;
    }
    result.isScaled = std::ranges::any_of(terms, [](const Term *term) { return term->dimension.isScaled; });
    return result;
}

QString UnitRules::quoted(const Term &term) const
{
    constexpr qsizetype longest = 40;
    const QString text = m_code.mid(term.offset, std::min(term.end - term.offset, 2 * longest));
    return '"' + shortened(text.simplified(), longest) + '"';
}

void UnitRules::report(const Word &sign, const QString &message, Severity severity)
{
    constexpr qsizetype mostProblems = 50;
    if (std::ranges::count(m_problems, severity, &Problem::severity) < mostProblems)
        m_problems.append({severity, sign.offset, sign.end - sign.offset, message});
}

} // namespace pinwatch::smalltalk::formula
