#include "editor/outlines/outline_rows.h"

#include "core/tr.h"
#include "core/value_text.h"
#include "editor/document/document.h"
#include "editor/forms/setting_summary.h"
#include "editor/session/run_session.h"
#include "presentation/check_table.h"
#include "suite/described_keys.h"
#include "suite/keys.h"
#include "suite/trace_steps.h"

namespace pinwatch {
namespace {

/// The verdicts of the latest run, by the paths that the parts had then.
class LatestVerdicts {
public:
    LatestVerdicts(const Document &document, const RunSession &session)
        : m_ran(effectivePlan(session.ranSuiteRenamed())), m_now(effectivePlan(document.suite())),
          m_isStale(!session.cases().isEmpty() && session.edits().touchAnything())
    {}

    void note(const SuitePath &path, Verdict verdict) { m_verdicts[path] = std::max(m_verdicts[path], verdict); }

    /// Of all the cases and rows, the worst check's numbers are shown. They are named if they are not the part's own.
    void noteNumbers(const SuitePath &path, const CheckResult &check)
    {
        if (const auto kept = m_worst.constFind(path); kept == m_worst.cend() || check.isWorseThan(*kept))
            m_worst.insert(path, check);
    }

    void noteSteps(const QList<TraceResult> &results)
    {
        for (const TraceResult &result : results) {
            note(result.path, result.outcome.verdict);
            noteNumbers(result.path, checkOf(result));
            noteSteps(result.steps);
        }
    }

    /// A part that was edited since, or has taken another's place, gets none.
    void showIn(QList<OutlineRow> &rows) const
    {
        for (OutlineRow &row : rows) {
            if (m_verdicts.contains(row.path) && copyOfPart(m_ran, row.path) == copyOfPart(m_now, row.path)) {
                row.verdict = m_verdicts[row.path];
                row.isStale = m_isStale;
                row.measured = numbersOf(row.path);
            }
            showIn(row.children);
        }
    }

private:
    QString numbersOf(const SuitePath &path) const
    {
        const CheckResult check = m_worst.value(path);
        if (!check.measurement || !check.measurement->value || check.verdict != m_verdicts[path])
            return {};
        const QString numbers = check.texts().sentence();
        return path.is(PartKind::PlanItem) ? shortened(check.name, 24) + ' ' + numbers : numbers;
    }

    QHash<SuitePath, CheckResult> m_worst;
    Plan m_ran;
    Plan m_now;
    bool m_isStale;
    QHash<SuitePath, Verdict> m_verdicts;
};

QString itemSummary(const PlanItem &item)
{
    QStringList parts{settingsSummary(item.options, planKeys(item.isGroup), {"description", "each", "variables"})};
    const Value &each = item.options["each"];
    if (each.isArray())
        parts.append(fill(Tr::tr("rows: %1"), each.array().size()));
    else if (!each.isNil())
        parts.append(fill(Tr::tr("for each of %1"),
                          settingSummary(referencedVariable(each).isEmpty() ? each.dictionary()["files"] : each)));
    if (!item.analysis.isEmpty())
        parts.append(Tr::tr("with analysis"));
    parts.append(settingsSummary(item.options["variables"].dictionary(), {}));
    return joinedSummary(parts);
}

QList<OutlineRow> itemRows(const Plan &items, const SuitePath &list, bool isSkipped)
{
    QList<OutlineRow> rows;
    for (const PlanItem &item : items) {
        const Value &skip = item.options["skip"];
        OutlineRow row{list / rows.size(),
                       item.isGroup ? "group" : "case",
                       item.name,
                       itemSummary(item),
                       settingSummary(item.options["description"]),
                       skip.isNil() ? isSkipped : skip.isTrue()};
        if (item.isGroup) {
            row.list = row.path.list(PartKind::PlanItem);
            row.children = itemRows(item.items, row.list, row.isDimmed);
        }
        rows.append(row);
    }
    return rows;
}

class StepRows {
public:
    explicit StepRows(const Document &document) : m_catalog(document.catalog()), m_scope(document.scope()) {}

    QList<OutlineRow> of(const QList<TraceStep> &steps, const SuitePath &list, bool isOff) const
    {
        QList<OutlineRow> rows;
        for (const TraceStep &step : steps)
            rows.append(rowOf(step, list / rows.size(), isOff || step.settings["enabled"] == Value(false)));
        return rows;
    }

private:
    OutlineRow rowOf(const TraceStep &step, const SuitePath &path, bool isOff) const
    {
        const TraceStepKind &kind = kindOf(step, m_catalog);
        const QString name = traceStepName(step, m_catalog, m_scope);
        OutlineRow row{path,
                       kind.icon,
                       name,
                       summaryOf(step, name, kind.name.isEmpty() ? step.kind : kind.title),
                       settingSummary(step.settings["description"]),
                       isOff};
        if (kind.hasCases() || kind.hasSteps)
            row.list = path.list(kind.hasCases() ? PartKind::SwitchCase : PartKind::TraceStep);
        // What a step holds although it may not is shown too, so that it can be moved away.
        const QList<OutlineRow> held = of(step.steps, path.list(PartKind::TraceStep), isOff);
        row.children = kind.hasCases() ? caseRows(step, path, isOff) + held : held + caseRows(step, path, isOff);
        if (kind.isBranching() || !step.otherwise.isEmpty()) {
            const SuitePath list = path / step.otherwiseKey;
            row.children.append({.path = list,
                                 .iconName = "branch",
                                 .name = kind.hasCases() ? Tr::tr("Default") : Tr::tr("Else"),
                                 .isDimmed = isOff || step.otherwise.isEmpty(),
                                 .list = list,
                                 .children = of(step.otherwise, list, isOff)});
        }
        return row;
    }

    QList<OutlineRow> caseRows(const TraceStep &step, const SuitePath &stepPath, bool isOff) const
    {
        QList<OutlineRow> rows;
        for (const SwitchCase &each : step.cases) {
            const SuitePath path = stepPath.list(PartKind::SwitchCase) / rows.size();
            const QString value = each.value.isText() ? briefText(each.value) : settingSummary(each.value);
            rows.append({.path = path,
                         .iconName = "branch",
                         .name = fill(Tr::tr("Case %1"), value),
                         .description = each.description,
                         .isDimmed = isOff,
                         .list = path.list(PartKind::TraceStep),
                         .children = of(each.steps, path.list(PartKind::TraceStep), isOff)});
        }
        return rows;
    }

    /// With the settings that say whether it counts, and for what.
    QString sentenceOf(const TraceStep &step) const
    {
        Settings besides;
        for (const char *key : {"mode", "guard"}) {
            if (step.settings.contains(key))
                besides.append(key, step.settings[key]);
        }
        // The ids come first, where a narrow column does not cut them off.
        const Value &ids = step.settings["requirement"];
        return joinedSummary({step.settings["enabled"] == Value(false) ? Tr::tr("disabled") : QString(),
                              ids.isNumber() ? displayString(ids) : ids.texts().join(", "),
                              traceStepSentence(step, m_catalog, m_scope),
                              settingsSummary(besides, keysOfTraceStep(step, m_catalog))});
    }

    QString summaryOf(const TraceStep &step, const QString &name, const QString &title) const
    {
        if (const TraceStepKind &kind = kindOf(step, m_catalog); kind.sentence && !kind.hasSteps && !kind.isBranching())
            return sentenceOf(step);
        const bool asserts = kindOf(step, m_catalog).asserts;
        const Settings &settings = asserts ? step.settings["expect"].dictionary() : step.settings;
        QStringList parts{step.settings["enabled"] == Value(false) ? fill(Tr::tr("%1, disabled"), title) : title};
        QStringList leftOut{"name", "description", "enabled", "learned"};
        // A step without a name is called after one of its settings, which need not be said twice.
        for (const auto &[key, value] : settings) {
            if (!settings.contains("name") && (name == value.text() || name == key + ' ' + value.text()))
                leftOut.append(key);
        }
        if (settings["expression"].isText() && !leftOut.contains("expression"))
            parts.append(settings["expression"].text());
        const Parameters keys = keysOfTraceStep(step, m_catalog);
        const Parameter *expect = asserts ? findParameter(keys, "expect") : nullptr;
        parts.append(settingsSummary(settings, expect ? expect->fields : keys, leftOut << "expression"));
        return joinedSummary(parts);
    }

    const Catalog &m_catalog;
    Scope m_scope;
};

} // namespace

QList<OutlineRow> planRows(const Document &document, const RunSession &session)
{
    QList<OutlineRow> rows = itemRows(effectivePlan(document.suite()), listPath(PartKind::PlanItem), false);
    LatestVerdicts verdicts(document, session);
    for (const CaseResult &result : session.cases()) {
        for (SuitePath item = result.path; !item.isEmpty(); item = item.owner())
            verdicts.note(item, result.verdict);
        for (const CheckResult &check : checksOf(result))
            verdicts.noteNumbers(result.path, check);
    }
    verdicts.showIn(rows);
    return rows;
}

QList<OutlineRow> analysisRows(const Document &document, const RunSession &session, const SuitePath &casePath)
{
    const auto *item = planPart<PlanItem>(document.suite().plan, casePath);
    if (!item)
        return {};
    QList<OutlineRow> rows = StepRows(document).of(item->analysis, casePath.list(PartKind::TraceStep), false);
    LatestVerdicts verdicts(document, session);
    const Plan ran = effectivePlan(session.ranSuiteRenamed());
    const auto *ranItem = planPart<PlanItem>(ran, casePath);
    for (const CaseResult &result : session.cases()) {
        if (result.path == casePath && ranItem && ranItem->name == item->name)
            verdicts.noteSteps(result.analysis);
    }
    verdicts.showIn(rows);
    return rows;
}

QList<OutlineRow> signalRows(const Document &document, const SuitePath &casePath)
{
    const Plan plan = effectivePlan(document.suite());
    const auto *item = planPart<PlanItem>(plan, casePath);
    if (!item)
        return {};
    const Parameters keys = keysOfSignal(document.catalog());
    QList<OutlineRow> rows;
    for (const auto &[name, settings] : item->signals) {
        const QString file = settingSummary(settings["file"]).section('/', -1);
        const QString source = settings.contains("signal") ? settingSummary(settings["signal"]) : name;
        QStringList parts{fill(Tr::tr("%1 in %2"), source, file),
                          settingsSummary(settings, keys, {"file", "signal", "description"})};
        rows.append({casePath.list(PartKind::Signal) / name, "recording", name, joinedSummary(parts),
                     settingSummary(settings["description"])});
    }
    for (const Diagram *diagram : diagramsOf(*item, document.suite())) {
        for (const Probe &probe : diagram->probes)
            rows.append({probePath(diagram->name, probe.name), "probe", probe.name,
                         fill(Tr::tr("Probe at %1 in the diagram %2"), probe.pin.toString(), diagram->name),
                         settingSummary(probe.settings["description"])});
    }
    return rows;
}

} // namespace pinwatch
