// The name under which a saved run holds each member of a result. One list serves writing and reading.
//
// Names are part of the format: add new ones, never change one. A name that a file lacks leaves its member at the
// default.

#pragma once

#include "results/results.h"

namespace pinwatch::saved {

void fields(Outcome &it, auto &field)
{
    field("verdict", it.verdict);
    field("text", it.text);
    field("message", it.message);
}

void fields(Violation &it, auto &field)
{
    field("index", it.index);
    field("time", it.time);
    field("value", it.value);
    field("message", it.message);
}

void fields(Statistics &it, auto &field)
{
    field("count", it.count);
    field("min", it.min);
    field("max", it.max);
    field("mean", it.mean);
    field("deviation", it.deviation);
}

void fields(Curve &it, auto &field)
{
    field("name", it.name);
    field("unit", it.unit);
    field("samples", it.samples);
}

void fields(Band &it, auto &field)
{
    field("times", it.times);
    field("lower", it.lower);
    field("upper", it.upper);
    field("lower_parameter", it.lowerParameter);
    field("upper_parameter", it.upperParameter);
    field("forbidden", it.forbidden);
}

void fields(Mark &it, auto &field)
{
    field("time", it.time);
    field("value", it.value);
    field("message", it.message);
}

void fields(Shade &it, auto &field)
{
    field("from", it.from);
    field("to", it.to);
    field("verdict", it.verdict);
}

void fields(Figure &it, auto &field)
{
    field("title", it.title);
    field("curves", it.curves);
    field("band", it.band);
    field("marks", it.marks);
    field("shades", it.shades);
    field("axis_label", it.axisLabel);
}

void fields(Measurement &it, auto &field)
{
    field("value", it.value);
    field("low", it.low);
    field("high", it.high);
    field("unit", it.unit);
    field("quantity", it.quantity);
    field("is_strict", it.isStrict);
    field("is_forbidden", it.isForbidden);
    field("is_low_a_floor", it.isLowAFloor);
}

void fields(Source &it, auto &field)
{
    field("file", it.file);
    field("sha256", it.sha256);
}

void fields(LinkedFile &it, auto &field)
{
    field("role", it.role);
    field("path", it.path);
    field("name", it.name);
    field("text", it.text);
}

void fields(Stretch &it, auto &field)
{
    field("first", it.first);
    field("last", it.last);
    field("from", it.from);
    field("to", it.to);
}

void fields(PinPairs &it, auto &field)
{
    field("pin", it.pin);
    field("unit", it.unit);
    field("points", it.points);
    field("violating", it.violating);
    field("first_bad", it.firstBad);
    field("unpaired", it.unpaired);
    field("are_thinned", it.areThinned);
}

void fields(JudgedProbe &it, auto &field)
{
    field("name", it.name);
    field("type", it.type);
    field("mode", it.mode);
    field("parameters", it.parameters);
    field("unit", it.unit);
    field("verdict", it.verdict);
    field("message", it.message);
    field("count", it.count);
    field("violation_count", it.violationCount);
    field("violations", it.violations);
    field("statistics", it.statistics);
    field("last", it.last);
    field("collected", it.collected);
    field("samples", it.samples);
    field("has_all_samples", it.hasAllSamples);
    field("measurement", it.measurement);
    field("stretches", it.stretches);
    field("violating", it.violating);
    field("limits_origin", it.limitsOrigin);
    field("against", it.against);
    field("band", it.band);
}

void fields(std::pair<double, double> &it, auto &field)
{
    field("from", it.first);
    field("to", it.second);
}

void fields(ExpectationResult &it, auto &field)
{
    field("key", it.key);
    field("expected", it.expected);
    field("actual", it.actual);
    field("met", it.met);
    field("range", it.range);
}

void fields(StepResult &it, auto &field)
{
    field("diagram", it.diagram);
    field("step", it.step);
    field("outcome", it.outcome);
    field("time", it.time);
    field("origin", it.origin);
    field("revalued_from", it.revaluedFrom);
    field("expectations", it.expectations);
}

void fields(TraceResult &it, auto &field)
{
    field("kind", it.kind);
    field("name", it.name);
    field("description", it.description);
    field("path", it.path);
    field("outcome", it.outcome);
    field("first", it.first);
    field("signals", it.signals);
    field("seconds", it.seconds);
    field("range_count", it.rangeCount);
    field("ranges", it.ranges);
    field("latencies", it.latencies);
    field("probe", it.probe);
    field("unmet", it.unmet);
    field("revalued_from", it.revaluedFrom);
    field("expectations", it.expectations);
    field("steps", it.steps);
    field("sentence", it.sentence);
    field("violated", it.violated);
    field("values", it.values);
    field("figure", it.figure);
    field("measurement", it.measurement);
    field("finds_ranges", it.findsRanges);
    field("measures_latency", it.measuresLatency);
    field("asserts", it.asserts);
}

void fields(LogEntry &it, auto &field)
{
    field("time", it.time);
    field("source", it.source);
    field("text", it.text);
    field("is_warning", it.isWarning);
}

void fields(TrafficEntry &it, auto &field)
{
    field("time", it.time);
    field("device", it.device);
    field("is_sent", it.isSent);
    field("text", it.text);
    field("dropped_before", it.droppedBefore);
}

void fields(CaseResult &it, auto &field)
{
    field("index", it.index);
    field("name", it.name);
    field("groups", it.groups);
    field("path", it.path);
    field("description", it.description);
    field("tags", it.tags);
    field("variables", it.variables);
    field("verdict", it.verdict);
    field("message", it.message);
    field("before_analysis", it.beforeAnalysis);
    field("ran_to_its_end", it.ranToItsEnd);
    field("seconds", it.seconds);
    field("probes", it.probes);
    field("steps", it.steps);
    field("analysis", it.analysis);
    field("signals", it.signals);
    field("figures", it.figures);
    field("figures_of_diagrams", it.figuresOfDiagrams);
    field("log", it.log);
    field("traffic", it.traffic);
    field("attempts", it.attempts);
    field("sources", it.sources);
}

void fields(Lesson &it, auto &field)
{
    field("name", it.name);
    field("path", it.path);
    field("failure", it.failure);
    field("before", it.before);
    field("after", it.after);
    field("parameters", it.parameters);
    field("replaces_typed", it.replacesTyped);
    field("value_count", it.valueCount);
    field("run_count", it.runCount);
    field("is_cross_checked", it.isCrossChecked);
    field("would_fail", it.wouldFail);
    field("far_off", it.farOff);
    field("remarks", it.remarks);
}

void fields(Cover &it, auto &field)
{
    field("name", it.name);
    field("path", it.path);
    field("case_path", it.casePath);
}

void fields(Requirement &it, auto &field)
{
    field("id", it.id);
    field("text", it.text);
    field("covers", it.covers);
}

void fields(RunInfo &it, auto &field)
{
    field("suite_path", it.suitePath);
    field("suite_text", it.suiteText);
    field("suite_hash", it.suiteHash);
    field("program_version", it.programVersion);
    field("started", it.started);
    field("case_names", it.caseNames);
    field("mode_switches", it.modeSwitches);
    field("case_indices", it.caseIndices);
    field("variables", it.variables);
    field("overrides", it.overrides);
    field("shard", it.shard);
    field("shard_count", it.shardCount);
    field("warnings", it.warnings);
    field("files", it.files);
    field("requirements", it.requirements);
    field("requires_coverage", it.requiresCoverage);
    field("leaves_out_cases", it.leavesOutCases);
    field("linked_files", it.linkedFiles);
    field("description", it.description);
    field("station", it.station);
    field("is_whole_test", it.isWholeTest);
}

void fields(RunResult &it, auto &field)
{
    field("info", it.info);
    field("verdict", it.verdict);
    field("was_stopped", it.wasStopped);
    field("seconds", it.seconds);
    field("cases", it.cases);
    field("lessons", it.lessons);
    field("stop_signal", it.stopSignal);
    field("is_held_back_by_warnings", it.isHeldBackByWarnings);
    field("is_held_back_by_coverage", it.isHeldBackByCoverage);
}

} // namespace pinwatch::saved
