#include "editor/panels/verdict_rows.h"

#include "core/tr.h"
#include "core/value_text.h"
#include "editor/plots/case_plots.h"
#include "editor/session/run_session.h"
#include "editor/theme/icons.h"
#include "editor/theme/verdict_style.h"
#include "presentation/check_table.h"
#include "presentation/scale.h"
#include "presentation/sentences.h"
#include "results/warnings.h"
#include "suite/plan_parts.h"
#include "suite/trace_step_kind.h"

namespace pinwatch {
namespace {

using enum VerdictTree::Column;

constexpr qsizetype mostWarningRows = 100;

ResultRow warningRow(const QString &text, const SuitePath &path, int caseIndex)
{
    return {.columns = {{Tr::tr("Warning"), verdictIcon(Verdict::Inconclusive)}, {}, {text}, {}, {}},
            .path = path,
            .caseIndex = caseIndex,
            .isWarning = true};
}

void countUnlistedWarnings(ResultRow &row, qsizetype all)
{
    if (all > mostWarningRows)
        row.children.push_back(warningRow(fill(Tr::tr("%1 more"), all - mostWarningRows), {}, row.caseIndex));
}

/// The probe or step that a warning of the case names, or else the case.
SuitePath placeOfWarning(const RunWarning &warning, const CaseResult &result, const RunSession &session)
{
    const Suite &suite = session.ranSuite();
    if (named(result.probes, warning.source))
        return session.probePath(warning.source);
    const Plan plan = effectivePlan(suite);
    const auto *item = planPart<PlanItem>(plan, result.path);
    for (const Diagram *diagram : item ? diagramsOf(*item, suite) : QList<const Diagram *>()) {
        if (named(diagram->steps, warning.source))
            return stepPath(diagram->name, warning.source);
    }
    return result.path;
}

void addWarnings(ResultRow &row, const CaseResult &result, const RunSession &session)
{
    const QList<RunWarning> warnings = warningsOf(result);
    if (warnings.isEmpty())
        return;
    for (const RunWarning &warning : warnings.mid(0, mostWarningRows))
        row.children.push_back(warningRow(warning.sentence(), placeOfWarning(warning, result, session), result.index));
    countUnlistedWarnings(row, warnings.size());
    if (TreeCell &text = row.columns[TextColumn]; text.text.isEmpty())
        text = {.text = warningCountText(warnings.size()), .tint = Verdict::Inconclusive};
}

/// Makes the rows of one case.
class VerdictRowMaker {
public:
    VerdictRowMaker(int caseIndex, const RunSession &session) : m_caseIndex(caseIndex), m_session(session) {}

    ResultRow caseRow(const CaseResult &result, const QString &name) const
    {
        ResultRow row = judged(name, result.path, result.verdict, findingsOf(result).value(0));
        row.columns[DescriptionColumn].text = result.description;
        row.columns[TimeColumn].text = durationText(result.seconds);
        for (const JudgedProbe &probe : result.probes)
            row.children.push_back(probeRow(probe));
        for (const StepResult &step : result.steps)
            row.children.push_back(stepRow(step));
        for (const TraceResult &step : result.analysis)
            row.children.push_back(traceRow(step));
        // The analysis's figures have the rows of their plot steps.
        for (qsizetype index = 0; index < std::min<qsizetype>(result.figures.size(), result.figuresOfDiagrams);
             ++index) {
            row.children.push_back(plain(result.figures[index].title, figureSubject(index), Tr::tr("Figure")));
            row.children.back().columns[NameColumn].icon = icon("signals");
        }
        for (qsizetype index = 0; index < result.attempts.size(); ++index) {
            row.children.push_back(caseRow(result.attempts[index], fill(Tr::tr("Attempt %1"), index + 1)));
            makeInert(row.children.back());
        }
        return row;
    }

    void showAsRunning(ResultRow &row, bool isPaused) const
    {
        row.columns[NameColumn].icon = icon(isPaused ? "pause" : "run");
        row.columns[VerdictColumn] = {isPaused ? Tr::tr("paused") : Tr::tr("running")};
        row.columns[TimeColumn] = {};
        for (const ResultRow &child : row.children)
            row.verdict = std::max(row.verdict, child.verdict);
        QStringList keys = isPaused ? m_session.stepStates().keys() : QStringList();
        keys.sort();
        for (const QString &key : std::as_const(keys))
            addWaitingStep(row, m_session.stepStates().value(key));
    }

private:
    ResultRow plain(const QString &name, const SuitePath &path, const QString &text) const
    {
        return {.columns = {{name}, {}, {text}, {}, {}}, .path = path, .caseIndex = m_caseIndex};
    }

    ResultRow judged(const QString &name, const SuitePath &path, Verdict verdict, const QString &text) const
    {
        ResultRow row = plain(name, path, text);
        row.verdict = verdict;
        const EditsSinceRun &edits = m_session.edits();
        const bool isStale = path.isAmong(PartKind::Diagram) ? edits.touchProbe(path) : edits.touchAnything();
        row.columns[NameColumn].icon = verdictIcon(verdict, isStale);
        row.columns[VerdictColumn] = {.text = verdictName(verdict), .tint = isStale ? Verdict::None : verdict};
        return row;
    }

    static void place(ResultRow &row, const PlotFocus &focus)
    {
        row.focus = focus;
        row.columns[TimeColumn].text = momentText(focus.time);
    }

    /// The plots are of the attempt that counts, and have no place for what happened in another.
    static void makeInert(ResultRow &row)
    {
        row.focus.reset();
        for (ResultRow &child : row.children)
            makeInert(child);
    }

    void addWaitingStep(ResultRow &row, const StepState &step) const
    {
        QStringList queues;
        for (const auto &[pin, values] : step.queued) {
            if (!values.array().empty())
                queues.append(fill("%1: %2", pin, printString(values)));
        }
        const bool isNext = step.activity == StepState::Activity::Paused;
        if (!isNext && queues.isEmpty())
            return;
        ResultRow waiting = plain(step.step, stepPath(step.diagram, step.step), queues.join(", "));
        waiting.columns[NameColumn].icon = icon(isNext ? "step" : "block");
        waiting.columns[VerdictColumn].text = isNext ? Tr::tr("fires next") : Tr::tr("queued");
        row.children.push_back(waiting);
    }

    void addViolations(ResultRow &row, const JudgedProbe &probe) const
    {
        for (Violation violation : probe.violations) {
            violation.message = roundedMessage(violation.message, probe);
            const QString name = violation.index > 0 ? fill(Tr::tr("Value %1"), violation.index) : Tr::tr("At the end");
            row.children.push_back(judged(name, row.path, Verdict::Failed, violation.message));
            place(row.children.back(), focusOf(violation));
        }
        if (const qint64 more = probe.violationCount - probe.violations.size(); more > 0) {
            row.children.push_back(plain(fill(Tr::tr("%1 more"), more), row.path, {}));
            row.children.back().verdict = Verdict::Failed;
        }
    }

    void addExpectations(ResultRow &row, const QList<ExpectationResult> &expectations,
                         std::optional<Verdict> revaluedFrom) const
    {
        if (revaluedFrom) {
            TreeCell &column = row.columns[VerdictColumn];
            column.tip = fill(Tr::tr("Revalued from %1 to %2"), verdictName(*revaluedFrom), column.text);
            column.text = fill("%1 → %2", verdictName(*revaluedFrom), column.text);
        }
        for (const ExpectationResult &expectation : expectations) {
            const QString text = expectationText(expectation);
            ResultRow child =
                judged(expectation.key, row.path, expectation.met ? Verdict::Success : Verdict::Failed, text);
            child.columns[VerdictColumn].text = expectation.met ? Tr::tr("met") : Tr::tr("not met");
            if (expectation.range)
                place(child, {{expectation.range->first, expectation.range->second}, text});
            row.children.push_back(child);
        }
    }

    ResultRow probeRow(const JudgedProbe &probe) const
    {
        const SuitePath path = m_session.probePath(probe.name);
        QString text = probe.verdict == Verdict::None ? probe.message : checkOf(probe).sentence();
        if (text.isEmpty() && probe.mode == ProbeMode::Inactive)
            text = modeTitle(probe.mode);
        else if (text.isEmpty())
            text = fill(probe.mode == ProbeMode::Recording ? Tr::tr("Values recorded: %1") : Tr::tr("Values: %1"),
                        probe.count);
        ResultRow row = judged(probe.name, path, probe.verdict, text);
        if (const Diagram *diagram = named(m_session.ranSuite().diagrams, path.nameOf(PartKind::Diagram)))
            row.columns[DescriptionColumn].text = named(diagram->probes, probe.name)->settings["description"].text();
        addViolations(row, probe);
        if (!probe.violations.isEmpty()) {
            row.focus = row.children.front().focus;
            row.columns[TimeColumn] = row.children.front().columns[TimeColumn];
        }
        return row;
    }

    ResultRow stepRow(const StepResult &step) const
    {
        ResultRow row =
            judged(step.step, stepPath(step.diagram, step.step), step.outcome.verdict, outcomeText(step.outcome));
        if (const Step *source = stepAt(m_session.ranSuite(), stepPath(step.diagram, step.step)))
            row.columns[DescriptionColumn].text = source->options["description"].text();
        if (!step.origin.isEmpty()) {
            const SuitePath path = stepPath(step.origin.section('.', 0, -2), step.origin.section('.', -1));
            row.children.push_back(judged(step.origin, path, step.revaluedFrom.value_or(step.outcome.verdict), {}));
        }
        place(row, {{step.time, step.time}, outcomeText(step.outcome)});
        // A reading of the clock, and no time stamp: to the millisecond, as in the log and the reports.
        const double ended = roundedTo(step.time, 0.001);
        row.columns[TimeColumn].text = momentText({ended, ended});
        addExpectations(row, step.expectations, step.revaluedFrom);
        return row;
    }

    void addRanges(ResultRow &row, const TraceResult &step) const
    {
        for (const Shade &range : step.ranges) {
            row.children.push_back(
                judged(Tr::tr("Range"), row.path, range.verdict, durationText(range.to - range.from)));
            place(row.children.back(), {.time = {range.from, range.to}});
        }
        if (const qint64 more = step.rangeCount - step.ranges.size(); more > 0)
            row.children.push_back(plain(fill(Tr::tr("%1 more"), more), row.path, {}));
    }

    ResultRow traceRow(const TraceResult &step) const
    {
        const QString text = isToldByCheck(step) ? checkOf(step).sentence() : outcomeText(step.outcome);
        ResultRow row = judged(step.name, step.path, step.outcome.verdict, text);
        row.columns[DescriptionColumn].text = step.description.isEmpty() ? step.sentence : step.description;
        if (const std::optional<PlotFocus> focus = focusOf(step))
            place(row, *focus);
        else if (step.first)
            row.columns[TimeColumn].text = momentText({step.first->time, step.first->time});
        if (step.seconds)
            row.columns[TimeColumn].text = durationText(*step.seconds);
        row.explainsByChildren = kindNamed(step.kind, m_session.catalog()).asserts;
        addExpectations(row, step.expectations, step.revaluedFrom);
        for (const TraceResult &child : step.steps)
            row.children.push_back(traceRow(child));
        addRanges(row, step);
        if (step.probe)
            addViolations(row, *step.probe);
        if (step.values && step.values->size() > 1 && step.measurement) {
            constexpr qsizetype mostShown = 200;
            QStringList values;
            for (const double value : step.values->mid(0, mostShown))
                values.append(fill("%1 %2", shortNumber(value), step.measurement->unit).trimmed());
            row.children.push_back(plain(Tr::tr("Values"), row.path, values.join(", ")));
        }
        if (!step.latencies.isEmpty()) {
            QStringList latencies;
            for (const double seconds : step.latencies)
                latencies.append(fill("%1 s", shortNumber(seconds)));
            row.children.push_back(plain(Tr::tr("Latencies"), row.path, latencies.join(", ")));
        }
        return row;
    }

    int m_caseIndex;
    const RunSession &m_session;
};

} // namespace

Verdict tintOf(Verdict verdict, qsizetype warningCount)
{
    return warningCount > 0 ? std::max(verdict, Verdict::Inconclusive) : verdict;
}

ResultRow suiteWarningsRow(const QStringList &warnings, const Diagnostics &problems)
{
    ResultRow row{.columns = {{Tr::tr("The suite"), verdictIcon(Verdict::Inconclusive)},
                              {},
                              {.text = warningCountText(warnings.size()), .tint = Verdict::Inconclusive},
                              {},
                              {}},
                  .caseIndex = INT_MAX};
    Diagnostics unmatched = problems;
    for (const QString &text : warnings.mid(0, mostWarningRows)) {
        const auto isRepeated = [&](const Diagnostic &each) { return text.endsWith(each.message); };
        const qsizetype index = std::ranges::find_if(unmatched, isRepeated) - unmatched.begin();
        const Diagnostic problem = index < unmatched.size() ? unmatched.takeAt(index) : Diagnostic{.message = text};
        row.children.push_back(warningRow(problem.message, problem.path, row.caseIndex));
    }
    countUnlistedWarnings(row, warnings.size());
    return row;
}

QStringList verdictHeaders()
{
    return {Tr::tr("Name"), Tr::tr("Verdict"), Tr::tr("Result"), Tr::tr("Description"), Tr::tr("Time")};
}

ResultRow verdictRowOf(const CaseResult &result, const RunSession &session)
{
    const VerdictRowMaker maker(result.index, session);
    ResultRow row = maker.caseRow(result, fullName(result));
    addWarnings(row, result, session);
    if (const Progress *progress = session.progress(); progress && progress->caseIndex == result.index)
        maker.showAsRunning(row, progress->isPaused);
    return row;
}

} // namespace pinwatch
