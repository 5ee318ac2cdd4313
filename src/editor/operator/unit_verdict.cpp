#include "editor/operator/unit_verdict.h"

#include "core/value_text.h"
#include "editor/session/probe_tally.h"
#include "presentation/sentences.h"
#include "results/warnings.h"
#include "suite/linked.h"
#include "suite/queries.h"
#include "suite/walk.h"

namespace pinwatch {
namespace {

/// Results do not tell these from steps that have no verdict to give.
QStringList stepsLeftOut(const Suite &suite)
{
    const Settings variables = assembled(suite).variables;
    const auto isSetTo = [&](const Value &setting, const Value &value) {
        return setting == value || variables[referencedVariable(setting)] == value;
    };
    QStringList sentences;
    QStringList used;
    const QList<PlanItem> plan = effectivePlan(suite);
    walk(
        plan,
        [&](const PlanItem &item) {
            for (const char *key : {"setup", "diagram", "teardown"})
                used.append(item.options[key].text());
        },
        [&](const TraceStep &step) {
            if (isSetTo(step.settings["enabled"], false) || isSetTo(step.settings["mode"], "inactive"))
                sentences.append(fill("the trace step \"%1\" is switched off",
                                      step.settings["name"].isText() ? step.settings["name"].text() : step.kind));
        });
    for (const Diagram *diagram : diagramsReachedFrom(used, suite)) {
        for (const Step &step : diagram->steps) {
            if (isSetTo(step.options["skip"], true))
                sentences.append(fill("the step %1.%2 is skipped", diagram->name, step.name));
        }
    }
    return sentences;
}

} // namespace

void requireScannedSerial(RunResult &run, const QString &serial)
{
    for (CaseResult &result : run.cases) {
        // A case that was not run has no variables, and one whose setup broke off has said so.
        if (!result.variables.contains("serial"))
            continue;
        const QString own = displayString(result.variables["serial"]).trimmed();
        if (own == serial || (own.isEmpty() && !result.ranToItsEnd))
            continue;
        result.message =
            fill("%1 was scanned, but the test has the serial number %2", briefText(serial), briefText(own));
        result.beforeAnalysis = {Verdict::Error, {}, result.message};
        run.verdict = result.verdict = Verdict::Error;
    }
}

QStringList omissionsOf(const RunResult &run, const Suite &suite)
{
    QStringList sentences;
    for (const CaseResult &result : run.cases) {
        if (result.verdict == Verdict::None && !result.ranToItsEnd)
            sentences.append(fill("the case \"%1\" was skipped", fullName(result)));
    }
    for (const QString &probe : probesAlwaysOff(run))
        sentences.append(fill("the probe %1 is switched off", probe));
    Suite asRun = assembled(suite);
    asRun.variables = run.info.variables;
    return sentences + stepsLeftOut(asRun);
}

void withholdPass(RunResult &run, const QStringList &reasons)
{
    if (run.verdict != Verdict::Success || reasons.isEmpty())
        return;
    run.info.warnings = reasons + run.info.warnings;
    holdBackForWarnings(run);
}

} // namespace pinwatch
