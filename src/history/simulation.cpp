#include "history/simulation.h"

#include "core/tr.h"
#include "suite/suite_file.h"

namespace pinwatch::history {
namespace {

constexpr const char *simulatorType = "scpi-simulator";

void addDevicesTalkedTo(const CaseResult &result, QStringList &names)
{
    for (const TrafficEntry &entry : result.traffic) {
        if (!names.contains(entry.device))
            names.append(entry.device);
    }
    for (const CaseResult &attempt : result.attempts)
        addDevicesTalkedTo(attempt, names);
}

/// From the texts that the run holds, so that a saved run gives the same. Devices can be told without a catalog.
std::optional<Suite> suiteAsRun(const RunInfo &info)
{
    const Catalog none;
    std::optional<Suite> suite = parseWithoutLinks(info.suiteText, info.suitePath, none).suite;
    if (!suite)
        return {};
    linkFiles(*suite, info.suitePath, none, {.saved = info.linkedFiles});
    return assembled(*suite);
}

/// The names of the simulated devices that it talked to. One that the suite only declares does no harm.
QStringList simulatorsUsedIn(const RunResult &run)
{
    QStringList names;
    for (const CaseResult &result : run.cases)
        addDevicesTalkedTo(result, names);
    const std::optional<Suite> suite = names.isEmpty() ? std::nullopt : suiteAsRun(run.info);
    // In doubt it is one.
    names.removeIf([&](const QString &name) {
        const Device *device = suite ? named(suite->devices, name) : nullptr;
        return device && device->type != simulatorType;
    });
    return names;
}

} // namespace

QStringList warningsOfSimulation(const RunResult &run)
{
    const QStringList names = simulatorsUsedIn(run);
    if (names.isEmpty())
        return {};
    return {fill(
        Tr::tr("\"%1\" is a simulator, so the history keeps this run as a trial, which never counts beside real tests"),
        shortened(names.join(", ")))};
}

} // namespace pinwatch::history
