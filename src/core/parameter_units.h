// Settings that are written with a unit. Parameter::unit is either a fixed one, such as s, or one of the two marks
// here.

#pragma once

#include "core/parameter.h"

namespace pinwatch {

/// On a probe's parameter: it is a level of the signal. On a block's input: the block's results keep that input's unit.
constexpr const char *unitOfSignal = "<signal>";
/// The same for a distance between two levels, which matters for temperatures.
constexpr const char *unitOfDifference = "<difference>";

bool followsSignal(const Parameter &parameter);
/// The unit to show beside the parameter; empty if it has none of its own.
QString fixedUnitOf(const Parameter &parameter);

/// "200 ms" as 0.2 for a parameter in seconds, also within a list or the parameter's fields. Other values stay.
Value inFixedUnit(const Parameter &parameter, const Value &setting);

/// Like typeProblem(), for a setting as it is written: a number may have a unit.
QString settingProblem(const Parameter &parameter, const Value &setting);

} // namespace pinwatch
