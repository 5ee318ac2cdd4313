#pragma once

#include "probes/judged_probe.h"

namespace pinwatch::saved {

/// Earlier versions saved no measurement. This works out as much of it as the rest of the result tells: the limits, and
/// the value unless it was a step, a mean or a gap.
std::optional<Measurement> measurementOfEarlier(const ProbeResult &probe);

} // namespace pinwatch::saved
