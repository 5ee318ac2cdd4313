#include "suggest/suggested_suite.h"

#include "core/scope.h"
#include "core/tr.h"
#include "recordings/bus_log.h"
#include "suite/keys.h"

namespace pinwatch::suggest {

Suite suggestedSuite(const GoodRuns &runs, const QList<SuggestedCheck> &checks, const QString &recording,
                     const Settings &readerOptions)
{
    Step reading{.name = "recording", .block = readingBlock, .position = QPointF()};
    Diagram diagram{.name = "checks"};
    QSet<QString> checked;
    for (const SuggestedCheck &check : checks) {
        diagram.probes.append({check.name, {reading.name, check.signal}, check.type, check.settings});
        checked.insert(check.signal);
    }
    QStringList signals;
    QStringList sporadic;
    for (const GoodSignal &signal : runs.signals) {
        if (!checked.contains(signal.name))
            continue;
        signals.append(signal.name);
        if (signal.isSporadic)
            sporadic.append(signal.name);
    }
    if (runs.areFreeOfErrorFrames && checked.contains(errorFramesSignal))
        signals.append(errorFramesSignal);
    reading.with = {{"file", variableReference(recordingVariable)}, {"signals", Value::fromTexts(signals)}};
    if (!sporadic.isEmpty())
        reading.with.append("sporadic", Value::fromTexts(sporadic));
    for (const auto &[name, value] : readerOptions)
        reading.with.append(name, value);
    diagram.steps = {reading};
    return {.description = fill(Tr::tr("Checks that were suggested from %1 good runs."), runs.names.size()),
            .variables = {{recordingVariable, recording}},
            .diagrams = {diagram},
            .plan = {PlanItem{.name = "run", .options = {{"diagram", diagram.name}}}}};
}

} // namespace pinwatch::suggest
