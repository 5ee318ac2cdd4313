#include "probes/measurement.h"

namespace pinwatch {

void keepWorse(std::optional<Measurement> &kept, const std::optional<Measurement> &other)
{
    if (other && (!kept || other->excess() > kept->excess() || std::isnan(other->value.value_or(0))))
        kept = other;
}

std::optional<Measurement> measurementByExtremes(const ProbeResult &probe)
{
    Measurement measured{.unit = probe.unit, .isStrict = probe.type == "less" || probe.type == "greater"};
    if (probe.band && probe.band->times.empty() && !probe.band->forbidden && !probe.band->lower.empty()) {
        measured.low = probe.band->lower.front();
        measured.high = probe.band->upper.front();
    } else if (const Value &wanted = probe.parameters["value"]; probe.type == "equal" && wanted.isNumber()) {
        measured.low = measured.high = wanted.toDouble();
    } else {
        return {};
    }
    if (probe.statistics.count > 0) {
        measured.see(probe.statistics.max);
        measured.see(probe.statistics.min);
    }
    for (const Violation &violation : probe.violations) {
        if (violation.value.isFloat())
            measured.see(violation.value.floating());
    }
    return measured;
}

} // namespace pinwatch
