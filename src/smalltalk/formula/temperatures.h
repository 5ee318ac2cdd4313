// Tells temperatures from differences of temperatures, which are converted without an offset. Both are written alike,
// so this goes by what they stand beside.

#pragma once

#include "smalltalk/formula/term.h"

namespace pinwatch::smalltalk::formula {

bool isOfTemperature(const Term &term);
/// As opposed to a difference of temperatures.
bool isLevel(const Term &term);
bool isInKelvin(const Term &term);
/// t - 5 K is a little below t, whereas t - 293 K is how far t is from room temperature.
bool isStepInKelvin(const Term &term);
/// Then it makes no odds whether a number in one of them is a temperature or a step.
bool haveOneZero(const QString &unit, const QString &other);

void readAsStep(Term &term);
/// Converts the number at the end of a sum anew, as a step in `unit`.
void restateLastPart(Term &term, const QString &unit);

/// Lets t - 5 °C be a temperature if `other` is a signal that is one.
void settleBeside(Term &term, const Term &other);
/// The same both ways, for two that are compared or subtracted.
void settleTemperatures(Term &one, Term &other);

/// As in t - 5 °C < 350 K: the outcome depends on whether the number is a temperature or a step.
bool isUnclearBesideNumber(const Term &difference, const Term &number);
/// As in t < limit - margin, with the margin in K: it depends on which of the signals is a step.
bool isUnclearBesideSignal(const Term &difference, const Term &signal);

} // namespace pinwatch::smalltalk::formula
