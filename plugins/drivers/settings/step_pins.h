// What a request's step is told about its pins, along with its settings.

#pragma once

#include "core/value.h"

namespace pinwatch::devices {

/// Among a step's settings, where no parameter can have these names.
constexpr const char *usedOutputsKey = "(used outputs)";
constexpr const char *wiredInputsKey = "(wired inputs)";

/// Whether the output is wired, probed, or one of the diagram.
inline bool isOutputUsed(const Settings &step, const QString &output)
{
    return step[usedOutputsKey].texts().contains(output);
}

/// Whether the input is set or wired, even if the value is nil.
inline bool isInputGiven(const Settings &step, const QString &input)
{
    return !step[input].isNil() || step[wiredInputsKey].texts().contains(input);
}

} // namespace pinwatch::devices
