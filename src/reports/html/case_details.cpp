#include "reports/html/case_details.h"

#include "core/text.h"
#include "presentation/sentences.h"
#include "results/warnings.h"

namespace pinwatch::html {
namespace {

const Column verdictColumn{"Verdict", 14};

/// The indices of at most `most` items in their order, with those that matter chosen first.
template <class Item, class Matters> QList<qsizetype> chosen(const QList<Item> &items, qsizetype most, Matters matters)
{
    qsizetype roomForOthers = most - std::ranges::count_if(items, matters);
    QList<qsizetype> indices;
    for (qsizetype i = 0; i < items.size() && indices.size() < most; ++i) {
        if (matters(items[i]) || roomForOthers-- > 0)
            indices.append(i);
    }
    return indices;
}

void addFindings(ReportWriter &out, const QStringList &findings, const CaseResult &result)
{
    constexpr qsizetype mostFindings = 20;
    Html items;
    for (const QString &finding : findings.mid(0, mostFindings))
        items += Html::of("<li>%1</li>", stressed(finding, result.verdict));
    for (const RunWarning &warning : warningsOf(result).mid(0, mostFindings))
        items += Html::of("<li>%1</li>", stressed("Warning: " + warning.sentence(), Verdict::Inconclusive));
    if (!items.isEmpty())
        out.add(Html::of("<ul>%1</ul>", items));
}

void addSources(ReportWriter &out, const CaseResult &result)
{
    constexpr qsizetype mostShown = 20;
    for (const Source &source : result.sources.mid(0, mostShown))
        out.note(Html::of("Read %1", sourceText(source)));
    if (result.sources.size() > mostShown)
        out.note(fill("and %1 more files", result.sources.size() - mostShown));
}

void addIntroduction(ReportWriter &out, const CaseResult &result, const RunInfo &info)
{
    if (!result.description.isEmpty())
        out.note(result.description);
    addFindings(out, findingsOf(result), result);
    addSources(out, result);
    Settings own;
    for (const auto &[name, value] : result.variables) {
        if (value != info.variables[name])
            own.append(name, value);
    }
    if (!own.isEmpty())
        out.note("Variables: " + settingsText(own));
    if (!result.tags.isEmpty())
        out.note("Tags: " + result.tags.join(", "));
}

Html limitCell(const JudgedProbe &probe)
{
    const QString mode = probe.mode == ProbeMode::Checking ? QString() : fill(" (%1)", probeModeName(probe.mode));
    return probe.measurement ? lines({checkOf(probe).texts().allowed, muted(probe.type + mode)})
                             : lines({probe.type + mode, muted(settingsText(probe.parameters))});
}

Html spreadOf(const ProbeResult &probe)
{
    return muted(probe.count > 1 ? statisticsTexts({.statistics = probe.statistics}).mid(1).join(", ") : QString());
}

void addViolations(ReportWriter &out, const JudgedProbe &probe)
{
    constexpr qsizetype mostShown = 5;
    QList<Row> rows;
    for (const Violation &each : probe.violations.mid(0, mostShown))
        rows.append({each.index > 0 ? QString::number(each.index) : QString(), timeText(each.time),
                     roundedValue(each.value, probe), roundedMessage(each.message, probe)});
    out.table("Violations of " + probe.name, {{"No.", 9, true}, {"Time (s)", 12, true}, {"Value", 25}, {"Why"}}, rows,
              probe.violationCount);
}

void addProbes(ReportWriter &out, const QList<JudgedProbe> &probes)
{
    QList<Row> rows;
    for (const JudgedProbe &probe : probes)
        rows.append({badge(probe.verdict), probe.name, limitCell(probe),
                     lines({checkOf(probe).texts().value, spreadOf(probe)}), QString::number(probe.count),
                     QString::number(probe.violationCount)});
    out.table(
        {}, {verdictColumn, {"Probe", 15}, {"Limit"}, {"Measured", 30}, {"Values", 8, true}, {"Violations", 10, true}},
        rows);
    for (const JudgedProbe &probe : probes)
        addViolations(out, probe);
}

Html outcomeOf(const Outcome &outcome, std::optional<Verdict> revaluedFrom, const QList<ExpectationResult> &expected)
{
    constexpr qsizetype mostShown = 20;
    QList<Html> parts{outcomeText(outcome)};
    if (revaluedFrom)
        parts.append(Html::of("<b>Revalued from</b> %1", badge(*revaluedFrom)));
    for (const qsizetype i : chosen(expected, mostShown, [](const ExpectationResult &each) { return !each.met; })) {
        const ExpectationResult &each = expected[i];
        const QString range = each.range ? ' ' + momentText({each.range->first, each.range->second}) : QString();
        parts.append(Html::of("%1 %2",
                              stressed(each.met ? "Met:" : "Not met:", each.met ? Verdict::Success : Verdict::Failed),
                              fill("%1%2, %3", each.key, range, expectationText(each))));
    }
    if (expected.size() > mostShown)
        parts.append(muted(fill("and %1 more expectations", expected.size() - mostShown)));
    return lines(parts);
}

void addSteps(ReportWriter &out, const QList<StepResult> &steps)
{
    QList<Row> rows;
    for (const StepResult &step : steps)
        rows.append({badge(step.outcome.verdict),
                     lines({step.diagram + '.' + step.step, muted(step.origin.isEmpty() ? "" : "in " + step.origin)}),
                     outcomeOf(step.outcome, step.revaluedFrom, step.expectations),
                     QString::number(step.time, 'f', 3)});
    out.table("Steps", {verdictColumn, {"Step", 25}, {"Result"}, {"Time (s)", 10, true}}, rows);
}

QList<Html> rangesOf(const TraceResult &trigger)
{
    constexpr qsizetype mostShown = 5;
    QList<Html> parts{fill(trigger.rangeCount == 1 ? "%1 range" : "%1 ranges", trigger.rangeCount)};
    const auto hasNotPassed = [](const Shade &range) { return range.verdict > Verdict::Success; };
    for (const qsizetype i : chosen(trigger.ranges, mostShown, hasNotPassed)) {
        const Shade &range = trigger.ranges[i];
        parts.append(stressed(momentText({range.from, range.to}) + ": " + verdictName(range.verdict), range.verdict));
    }
    return parts;
}

Html resultOf(const TraceResult &step)
{
    QList<Html> parts{isToldByCheck(step) ? checkOf(step).sentence()
                                          : outcomeOf(step.outcome, step.revaluedFrom, step.expectations)};
    if (step.first)
        parts.append(fill("First violation at %1 s", timeText(step.first->time)));
    if (step.findsRanges)
        parts += rangesOf(step);
    if (step.latencies.size() > (step.measurement ? 1 : 0)) {
        const auto [least, most] = std::ranges::minmax(step.latencies);
        parts.append(fill("Latency %1 s to %2 s", shortNumber(least), shortNumber(most)));
    }
    if (step.values && step.values->size() > 1) {
        const auto [least, most] = std::ranges::minmax(*step.values);
        parts.append(fill("%1 values from %2 to %3", step.values->size(), shortNumber(least), shortNumber(most)));
    }
    if (step.probe)
        parts << (step.probe->measurement ? Html() : limitCell(*step.probe)) << spreadOf(*step.probe);
    return lines(parts);
}

void addTraceRows(const QList<TraceResult> &steps, int depth, QList<Row> &rows)
{
    constexpr int indent = 14;
    constexpr int deepestShown = 10;
    for (const TraceResult &step : steps) {
        const Html name =
            step.name.isEmpty() || step.name == step.kind ? step.kind : Html::of("%1 %2", step.name, muted(step.kind));
        rows.append({badge(step.outcome.verdict),
                     Html::of(R"(<div style="margin-left:%1px">%2</div>)",
                              QString::number(indent * std::min(depth, deepestShown)),
                              lines({name, step.sentence, muted(step.description)})),
                     resultOf(step)});
        addTraceRows(step.steps, depth + 1, rows);
    }
}

void addAttempts(ReportWriter &out, const QList<CaseResult> &attempts)
{
    QList<Row> rows;
    for (const qsizetype i : chosen(attempts, 50, [](auto &each) { return each.verdict > Verdict::Success; }))
        rows.append({badge(attempts[i].verdict), QString::number(i + 1), findingsOf(attempts[i]).mid(0, 3).join('\n'),
                     durationText(attempts[i].seconds)});
    out.table("Attempts", {verdictColumn, {"No.", 7, true}, {"Findings"}, {"Took", 12, true}}, rows, attempts.size());
}

void addLog(ReportWriter &out, const QList<LogEntry> &log)
{
    QList<Row> rows;
    for (const qsizetype i : chosen(log, 100, [](const LogEntry &entry) { return entry.isWarning; }))
        rows.append({QString::number(log[i].time, 'f', 3), log[i].source,
                     log[i].isWarning ? stressed("Warning: " + log[i].text, Verdict::Inconclusive) : log[i].text});
    out.table("Log", {{"Time (s)", 10, true}, {"Source", 22}, {"Text"}}, rows, log.size());
}

/// The end of it, which is where things went wrong.
void addTraffic(ReportWriter &out, const QList<TrafficEntry> &traffic)
{
    constexpr qsizetype mostShown = 200;
    constexpr qsizetype longestShown = 500;
    QList<Row> rows;
    if (traffic.size() > mostShown)
        rows.append({"", "", "",
                     muted(fill("%1 earlier lines are left out here; the JSON report and the saved run have them",
                                traffic.size() - mostShown))});
    for (const TrafficEntry &entry : traffic.last(std::min(traffic.size(), mostShown))) {
        if (entry.droppedBefore > 0)
            rows.append({"", entry.device, "", muted(fill("%1 characters were not kept", entry.droppedBefore))});
        rows.append(
            {QString::number(entry.time, 'f', 3), entry.device, entry.direction(),
             Html::of(R"(<code style="white-space:pre-wrap">%1</code>)", shortened(entry.line(), longestShown))});
    }
    out.table("Traffic", {{"Time (s)", 10, true}, {"Device", 14}, {"Direction", 11}, {"Text"}}, rows);
}

} // namespace

void addCaseInBrief(ReportWriter &out, const CaseResult &result, qsizetype mostPlots)
{
    CaseResult withoutChecks = result;
    withoutChecks.probes.clear();
    withoutChecks.analysis.clear();
    addFindings(out, findingsOf(withoutChecks), result);
    addSources(out, result);
    QList<Row> rows;
    for (const CheckResult &check : checksOf(result)) {
        if (check.verdict > Verdict::Success && !check.ofCase)
            rows.append({check.name, check.texts().allowed, measuredCell(check), badge(check.verdict), check.place()});
    }
    out.table({}, {{"Check"}, {"Limit", 20}, {"Measured", 20}, verdictColumn, {"Violated", 24}}, rows);
    QList<Plot> plots = plotsOfCase(result);
    plots.removeIf([](const Plot &plot) { return plot.verdict && *plot.verdict <= Verdict::Success; });
    for (const Plot &plot : plots.mid(0, mostPlots))
        out.figure(plot, result);
    out.leaveOutFigures(std::max<qsizetype>(0, plots.size() - mostPlots));
}

void addCaseDetails(ReportWriter &out, const CaseResult &result, const RunInfo &info)
{
    addIntroduction(out, result, info);
    addProbes(out, result.probes);
    addSteps(out, result.steps);
    QList<Row> analysis;
    addTraceRows(result.analysis, 0, analysis);
    out.table("Analysis", {verdictColumn, {"Step", 36}, {"Result"}}, analysis);
    addAttempts(out, result.attempts);
    const qsizetype leftOutBefore = out.figuresLeftOut();
    for (const Plot &plot : plotsOfCase(result))
        out.figure(plot, result);
    if (out.figuresLeftOut() > leftOutBefore)
        out.note("Plots are left out here, to keep the report light.");
    addLog(out, result.log);
    if (result.verdict >= Verdict::Failed)
        addTraffic(out, result.traffic);
}

} // namespace pinwatch::html
