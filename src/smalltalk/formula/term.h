// A part of a formula: the Smalltalk that it stands for, and what is known about its unit.

#pragma once

#include "core/units.h"
#include "smalltalk/parser.h"

#include <cmath>
#include <optional>
#include <vector>

namespace pinwatch::smalltalk::formula {

struct Dimension {
    enum class Kind {
        Bare,    ///< A number or variable without a unit, which is in the unit of whatever stands beside it
        Stated,  ///< It is in `unit`
        None,    ///< A signal that states no unit, or a result that keeps none
        Unknown, ///< It depends on a recording that is not open, so nothing can be said against it
    };

    Kind kind = Kind::Bare;
    QString unit;
    /// It is made of numbers and variables, and so gives way to a signal's unit.
    bool isFixed = true;
    /// A number with a unit that went into it unconverted, as 10 mOhm into a product.
    QString unconverted;
    /// A percentage of a bare number.
    bool isShare = false;
    /// A bare number in it was taken to be in `unit`, though it may be meant to be in a signal's.
    bool holdsBareNumber = false;
    /// A signal in % that was divided by a bare number, which may have been meant to be in % too.
    bool mayBeRatio = false;

    /// t - 5 °C counts as a difference of temperatures, unless it turns out to stand beside a temperature. Until then,
    /// this is the unit of the number.
    QString subtractedIn;
    /// Temperatures in it were converted with an offset, which is wrong if one of them was meant as a step.
    bool mixesScales = false;

    /// Of a result that keeps no unit: what its number is in all the same, such as (mV)·(A). It is never converted.
    QString madeOf;
    /// It has a factor without a unit, which may be there to convert it.
    bool isScaled = false;
    /// The sizes of those factors whose numbers are known.
    std::vector<double> factors;
    /// 273.15 was added to it or taken from it, without a unit.
    bool isShiftedToKelvin = false;

    bool isStated() const { return kind == Kind::Stated; }
    bool isBare() const { return kind == Kind::Bare; }
};

struct Term {
    Syntax syntax;
    Dimension dimension;
    /// Its place in the code.
    qsizetype offset = 0;
    qsizetype end = 0;

    /// Of a variable such as "5 V", which is text until it is calculated with.
    std::optional<Quantity> quantity;
    /// Of a variable, or of arithmetic on plain numbers, where it is known. See plainNumber().
    double number = NAN;
    /// If it is a sum or difference whose last part is a number with a unit: that number, before any conversion.
    std::optional<Quantity> lastPart;
    /// It is a temperature minus `lastPart`, with nothing else in it that mixes scales.
    bool endsInMargin = false;

    /// It has a unit, and no signal.
    bool isWritten() const { return dimension.isStated() && dimension.isFixed; }
    bool isNumberLiteral() const { return syntax.kind == Syntax::Kind::Literal && syntax.literal.isNumber(); }
    /// NaN unless it has no unit, and its number is known while compiling.
    double plainNumber() const
    {
        return !dimension.isBare() ? NAN : isNumberLiteral() ? syntax.literal.toDouble() : number;
    }
};

Syntax literalSyntax(Value value);
Syntax variableSyntax(const Word &name);
Syntax blockSyntax(Syntax statement);

/// Sends a further message to what `receiver` answers. The tree grows longer by it, not deeper.
void appendMessage(Syntax &receiver, MessageSyntax message);

template <class... Arguments> void send(Syntax &receiver, const QString &selector, Arguments... arguments)
{
    MessageSyntax message{{selector}};
    (message.arguments.push_back(std::move(arguments)), ...);
    appendMessage(receiver, std::move(message));
}

/// A literal is converted on the spot.
void applyConversion(Syntax &syntax, const Conversion &conversion);

} // namespace pinwatch::smalltalk::formula
