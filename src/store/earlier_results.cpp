#include "store/earlier_results.h"

namespace pinwatch::saved {

std::optional<Measurement> measurementOfEarlier(const ProbeResult &probe)
{
    static const QStringList byExtremes{"in-interval",      "less",          "less-or-equal", "greater",
                                        "greater-or-equal", "roughly-equal", "equal"};
    const QString &type = probe.type;
    if (probe.mode != ProbeMode::Checking || (probe.verdict != Verdict::Success && probe.verdict != Verdict::Failed))
        return {};
    if (byExtremes.contains(type))
        return measurementByExtremes(probe);

    const auto given = [&](const char *name) { return probe.parameters[name].toDouble(); };
    if (type == "delta" || type == "average-delta")
        return Measurement{.high = given("limit"),
                           .unit = probe.parameters["relative"].isTrue() ? QString() : probe.unit};
    if (type == "average")
        return Measurement{.low = given("min"), .high = given("max"), .unit = probe.unit};
    if (type == "max-gap")
        return Measurement{.high = given("seconds"), .unit = "s"};
    if (type == "min-gap")
        return Measurement{.low = given("seconds"), .unit = "s"};
    if (type == "count" || type == "min-count" || type == "max-count") {
        return Measurement{.value = double(probe.count),
                           .low = type == "max-count" ? -HUGE_VAL : given("count"),
                           .high = type == "min-count" ? HUGE_VAL : given("count"),
                           .quantity = "count"};
    }
    return {};
}

} // namespace pinwatch::saved
