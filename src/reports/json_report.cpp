#include "reports/json_report.h"

#include "core/json.h"
#include "core/language.h"
#include "presentation/requirement_texts.h"
#include "results/warnings.h"

namespace pinwatch {
namespace {

template <class List, class Convert> Array arrayOf(const List &list, const Convert &convert)
{
    Array items;
    for (const auto &each : list)
        items.emplace_back(convert(each));
    return items;
}

Dictionary violationJson(const Violation &violation)
{
    return {{"index", violation.index},
            {"time", violation.time},
            {"value", violation.value},
            {"message", violation.message}};
}

Dictionary statisticsJson(const Statistics &figures)
{
    if (figures.count == 0)
        return {{"count", 0}};
    return {{"count", figures.count},
            {"min", figures.min},
            {"max", figures.max},
            {"mean", figures.mean},
            {"deviation", figures.deviation}};
}

void addMeasurement(Dictionary &json, const std::optional<Measurement> &measured)
{
    if (measured && measured->value)
        json.append("measured", *measured->value);
    if (measured && std::isfinite(measured->low))
        json.append("low", measured->low);
    if (measured && std::isfinite(measured->high))
        json.append("high", measured->high);
}

Dictionary sourceJson(const Source &source)
{
    return {{"file", source.file}, {"sha256", source.sha256.isEmpty() ? Value() : Value(source.sha256)}};
}

Dictionary pairsJson(const PinPairs &pairs)
{
    constexpr qint64 mostPoints = 10'000;
    const qint64 stride = (pairs.points.size() + mostPoints - 1) / mostPoints;
    Array points;
    SeriesCursor cursor(pairs.points);
    for (qint64 index = 0; index < pairs.points.size(); index += stride) {
        const Sample &point = cursor[index];
        points.emplace_back(Array{point.time, point.value});
    }
    return {{"pin", pairs.pin},
            {"unit", pairs.unit},
            {"points", points},
            {"thinned", pairs.areThinned || stride > 1},
            {"unpaired", pairs.unpaired}};
}

Dictionary probeJson(const JudgedProbe &probe)
{
    Dictionary json{{"verdict", verdictName(probe.verdict)},
                    {"message", probe.message},
                    {"count", probe.count},
                    {"violations", probe.violationCount}};
    if (!probe.violations.isEmpty()) {
        json.append("first", violationJson(probe.violations.first()));
        json.append("first_violations", arrayOf(probe.violations, violationJson));
    }
    json.append("type", probe.type);
    json.append("mode", probeModeName(probe.mode));
    json.append("parameters", probe.parameters);
    if (!probe.limitsOrigin.isEmpty())
        json.append("limits_from", probe.limitsOrigin);
    json.append("unit", probe.unit);
    addMeasurement(json, probe.measurement);
    json.append("statistics", statisticsJson(probe.statistics));
    json.append("last", probe.last);
    if (probe.against)
        json.append("against", pairsJson(*probe.against));
    if (probe.collected)
        json.append("values", *probe.collected);
    return json;
}

Dictionary expectationJson(const ExpectationResult &expectation)
{
    Dictionary json{{"key", expectation.key},
                    {"expected", expectation.expected},
                    {"actual", expectation.actual},
                    {"met", expectation.met}};
    if (expectation.range) {
        json.append("from", expectation.range->first);
        json.append("to", expectation.range->second);
    }
    return json;
}

void addOutcome(Dictionary &json, const Outcome &outcome, std::optional<Verdict> revaluedFrom)
{
    json.append("verdict", verdictName(outcome.verdict));
    if (revaluedFrom)
        json.append("revalued_from", verdictName(*revaluedFrom));
    json.append("text", outcome.text);
    json.append("message", outcome.message);
}

Dictionary stepJson(const StepResult &step)
{
    Dictionary json{{"diagram", step.diagram}, {"name", step.step}, {"time", step.time}};
    addOutcome(json, step.outcome, step.revaluedFrom);
    if (!step.origin.isEmpty())
        json.append("origin", step.origin);
    if (!step.expectations.isEmpty())
        json.append("expectations", arrayOf(step.expectations, expectationJson));
    return json;
}

Dictionary rangeJson(const Shade &range)
{
    return {{"from", range.from}, {"to", range.to}, {"verdict", verdictName(range.verdict)}};
}

Dictionary traceJson(const TraceResult &step)
{
    Dictionary json{{"kind", step.kind}, {"name", step.name}, {"description", step.description}};
    addOutcome(json, step.outcome, step.revaluedFrom);
    addMeasurement(json, step.measurement);
    if (step.first)
        json.append("first", violationJson(*step.first));
    if (step.seconds)
        json.append("seconds", *step.seconds);
    if (step.findsRanges) {
        json.append("range_count", step.rangeCount);
        json.append("ranges", arrayOf(step.ranges, rangeJson));
    }
    if (step.measuresLatency)
        json.append("latencies", Array(step.latencies.begin(), step.latencies.end()));
    if (step.values && step.measurement && step.measurement->value) {
        json.append("value", *step.measurement->value);
        json.append("unit", step.measurement->unit);
    }
    if (step.values)
        json.append("values", Array(step.values->begin(), step.values->end()));
    if (step.probe)
        json.append("probe", probeJson(*step.probe));
    if (step.asserts) {
        json.append("unmet", step.unmet);
        json.append("expectations", arrayOf(step.expectations, expectationJson));
    }
    json.append("steps", arrayOf(step.steps, traceJson));
    return json;
}

Dictionary figureJson(const Figure &figure)
{
    const auto curveJson = [](const Curve &curve) {
        return Dictionary{{"name", curve.name}, {"unit", curve.unit}, {"count", curve.samples.size()}};
    };
    return {{"title", figure.title}, {"curves", arrayOf(figure.curves, curveJson)}};
}

Dictionary logJson(const LogEntry &entry)
{
    return {{"time", entry.time}, {"source", entry.source}, {"text", entry.text}, {"warning", entry.isWarning}};
}

Dictionary trafficJson(const TrafficEntry &entry)
{
    Dictionary json{
        {"time", entry.time}, {"device", entry.device}, {"direction", entry.direction()}, {"text", entry.text}};
    if (entry.droppedBefore > 0)
        json.append("dropped_before", entry.droppedBefore);
    return json;
}

Dictionary warningJson(const RunWarning &warning)
{
    return {{"case", warning.caseIndex < 0 ? Value() : Value(warning.caseName)},
            {"source", warning.source},
            {"text", warning.text},
            {"count", warning.count}};
}

Dictionary caseJson(const CaseResult &result)
{
    Dictionary probes;
    for (const JudgedProbe &probe : result.probes)
        probes.append(probe.name, probeJson(probe));
    Dictionary json{{"name", result.name},
                    {"verdict", verdictName(result.verdict)},
                    {"message", result.message},
                    {"description", result.description},
                    {"groups", Value::fromTexts(result.groups)},
                    {"tags", Value::fromTexts(result.tags)},
                    {"seconds", result.seconds},
                    {"variables", result.variables},
                    {"sources", arrayOf(result.sources, sourceJson)},
                    {"probes", probes},
                    {"steps", arrayOf(result.steps, stepJson)},
                    {"analysis", arrayOf(result.analysis, traceJson)},
                    {"figures", arrayOf(result.figures, figureJson)},
                    {"log", arrayOf(result.log, logJson)},
                    {"traffic", arrayOf(result.traffic, trafficJson)},
                    {"warnings", arrayOf(warningsOf(result), warningJson)}};
    if (!result.attempts.isEmpty())
        json.append("attempts", arrayOf(result.attempts, caseJson));
    return json;
}

Dictionary linkedFileJson(const LinkedFile &file)
{
    return {{"file", file.path}, {"sha256", file.sha256()}, {"role", file.role}};
}

Dictionary lessonJson(const Lesson &lesson)
{
    Dictionary before;
    Dictionary after;
    for (const QString &name : lesson.parameters) {
        before.append(name, lesson.before[name]);
        after.append(name, lesson.after[name]);
    }
    Dictionary json{{"probe", lesson.name},
                    {"learned", lesson.hasLearned()},
                    {"message", lesson.failure},
                    {"old", before},
                    {"new", after},
                    {"values", lesson.valueCount},
                    {"runs", lesson.runCount},
                    {"remarks", Value::fromTexts(lesson.remarks)}};
    if (lesson.isCrossChecked)
        json.append("leave_one_out", Dictionary{{"passed", lesson.runCount - lesson.wouldFail.size()},
                                                {"would_fail", Value::fromTexts(lesson.wouldFail)},
                                                {"far_off", Value::fromTexts(lesson.farOff)}});
    return json;
}

Dictionary coverJson(const CoverResult &result)
{
    return {{"name", result.cover.name}, {"verdict", verdictName(result.verdict)}, {"text", coverText(result)}};
}

Dictionary requirementJson(const RequirementResult &result)
{
    return {{"id", result.id},
            {"text", result.text},
            {"verdict", verdictName(result.verdict)},
            {"covered", result.isCovered()},
            {"complete", result.isWhole()},
            {"checks", arrayOf(result.covers, coverJson)}};
}

} // namespace

QByteArray jsonReport(const RunResult &run)
{
    constexpr int reportFormat = 1;
    const Untranslated inEnglish;
    Dictionary json{{"pinwatch", reportFormat},
                    {"verdict", verdictName(run.verdict)},
                    {"stopped", run.wasStopped},
                    {"started", run.info.started.toUTC().toString(Qt::ISODateWithMs)},
                    {"seconds", run.seconds},
                    {"version", run.info.programVersion},
                    {"suite", run.info.suitePath},
                    {"suite_hash", run.info.suiteHash},
                    {"files", arrayOf(run.info.linkedFiles, linkedFileJson)},
                    {"warnings", arrayOf(warningsOf(run), warningJson)},
                    {"requirements", arrayOf(requirementResults(run), requirementJson)},
                    {"cases", arrayOf(run.cases, caseJson)}};
    if (!run.lessons.isEmpty())
        json.append("recording", arrayOf(run.lessons, lessonJson));
    return toJson(json, JsonLayout::Indented);
}

} // namespace pinwatch
