#include "smalltalk/formula/temperatures.h"

#include <cmath>

namespace pinwatch::smalltalk::formula {
namespace {

/// NaN unless it is plain arithmetic on numbers.
double writtenNumber(const Syntax &syntax)
{
    if (syntax.kind != Syntax::Kind::Chain)
        return syntax.kind == Syntax::Kind::Literal && syntax.literal.isNumber() ? syntax.literal.toDouble() : NAN;
    double number = writtenNumber(syntax.parts.front());
    for (const MessageSyntax &message : syntax.messages) {
        const QString &sign = message.selector.text;
        const double operand = message.arguments.empty() ? NAN : writtenNumber(message.arguments.front());
        number = message.conversion ? (*message.conversion)(number).toDouble()
                 : sign == u"+"     ? number + operand
                 : sign == u"-"     ? number - operand
                 : sign == u"*"     ? number * operand
                 : sign == u"/"     ? number / operand
                 : sign == u"min:"  ? std::min(number, operand)
                 : sign == u"max:"  ? std::max(number, operand)
                                    : NAN;
    }
    return number;
}

bool isDifference(const Term &term)
{
    return isOfTemperature(term) && !isLevel(term);
}

} // namespace

bool isOfTemperature(const Term &term)
{
    return term.dimension.isStated() && isTemperatureUnit(term.dimension.unit);
}

bool isLevel(const Term &term)
{
    return isOfTemperature(term) && differenceUnit(term.dimension.unit) != term.dimension.unit;
}

bool isInKelvin(const Term &term)
{
    return isLevel(term) && haveOneZero(term.dimension.unit, "K");
}

bool isStepInKelvin(const Term &term)
{
    constexpr double coldest = 150;
    return term.isWritten() && isInKelvin(term) &&
           !(conversionBetween(term.dimension.unit, "K").factor * writtenNumber(term.syntax) >= coldest);
}

bool haveOneZero(const QString &unit, const QString &other)
{
    return conversionBetween(levelUnit(unit), levelUnit(other)).offset == 0;
}

void readAsStep(Term &term)
{
    term.dimension.unit = differenceUnit(term.dimension.unit);
}

void restateLastPart(Term &term, const QString &unit)
{
    term.syntax.messages.back().arguments.front().literal =
        conversionBetween(differenceUnit(term.lastPart->unit), unit)(term.lastPart->number);
}

void settleBeside(Term &term, const Term &other)
{
    Dimension &own = term.dimension;
    const bool canRestate = term.endsInMargin && term.lastPart;
    if (own.subtractedIn.isEmpty() || !isLevel(other) || other.dimension.isFixed || (own.mixesScales && !canRestate))
        return;
    own.unit = levelUnit(own.unit);
    own.subtractedIn.clear();
    own.mixesScales = false;
    if (canRestate)
        restateLastPart(term, own.unit);
}

void settleTemperatures(Term &one, Term &other)
{
    settleBeside(one, other);
    settleBeside(other, one);
}

bool isUnclearBesideNumber(const Term &difference, const Term &number)
{
    const QString &subtractedIn = difference.dimension.subtractedIn;
    return !subtractedIn.isEmpty() && number.isWritten() && isLevel(number) && !isStepInKelvin(number) &&
           !haveOneZero(subtractedIn, number.dimension.unit);
}

bool isUnclearBesideSignal(const Term &difference, const Term &signal)
{
    const Dimension &own = difference.dimension;
    return isDifference(difference) && !own.holdsBareNumber && isLevel(signal) && !signal.isWritten() &&
           (own.mixesScales || !haveOneZero(own.unit, signal.dimension.unit));
}

} // namespace pinwatch::smalltalk::formula
