#pragma once

#include "core/expectation.h"
#include "probes/judged_probe.h"

namespace pinwatch {

/// What one trace step found, over all the ranges in which it was evaluated.
struct TraceResult {
    static constexpr qsizetype detailsKept = 1000;
    static constexpr qsizetype valuesKept = 10'000;

    QString kind;
    QString name;
    QString description;
    QStringList path; ///< Where the step is in the suite, as in a Diagnostic
    Outcome outcome;  ///< Of the first range that had the highest verdict
    /// Where the first violation began.
    std::optional<Violation> first;
    /// The signals that the step names, for its plot.
    QStringList signals;

    /// Of an episode: the real time that evaluating it took.
    std::optional<double> seconds;
    /// Of a trigger: how many ranges it found, and the first of them and of those that did not pass.
    qint64 rangeCount = 0;
    QList<Shade> ranges;
    /// Of a response: the first latencies in seconds.
    QList<double> latencies;
    /// Of a probe: its result in the range that `outcome` is from.
    std::optional<JudgedProbe> probe;
    /// Of an assertion.
    qint64 unmet = 0;
    std::optional<Verdict> revaluedFrom;
    QList<ExpectationResult> expectations;

    QList<TraceResult> steps;

    /// What it checks, with its conditions.
    QString sentence;
    /// Of a step that compares a number with limits: the worst in all ranges.
    std::optional<Measurement> measurement;
    /// The first stretches in which it was violated, in all ranges. A probe outside of a trigger has its own.
    QList<Shade> violated;
    /// Of a measure: its number in the first ranges that gave one.
    std::optional<QList<double>> values;
    /// What it did, in the range that `measurement` is from. Over time, the first curve is an excerpt of the signal and
    /// the others are guides. One without curves has only shades for the signal's plot.
    std::optional<Figure> figure;

    /// As in its TraceStepKind, which reports cannot look up.
    bool findsRanges = false;
    bool measuresLatency = false;
    bool asserts = false;
};

} // namespace pinwatch
