// The rule behind `margin: auto` and `suggest`: limits that hold the next good run, from one figure of each good run.
//
// It is Student's prediction interval, with a floor under the spread, so that runs which happen to agree do not give
// limits that no other run meets.

#pragma once

#include "core/value.h"
#include "probes/run_summary.h"

namespace pinwatch {

using Figures = std::vector<double>;
using RunSummaries = std::vector<RunSummary>;

struct Interval {
    double low = 0;
    double high = 0;

    bool holds(double number) const { return number >= low && number <= high; }
    /// As the parameters `min` and `max`.
    Settings toSettings() const { return {{"min", low}, {"max", high}}; }
};

/// How the means of one signal follow those of another: y - slope * x stays within `rest`.
struct Relation {
    double slope = 0;
    Interval rest;
};

class IntervalRule {
public:
    static constexpr std::size_t fewestRuns = 3;

    /// For a case with this many checks, which share the chance of a false alarm.
    static IntervalRule forChecks(qsizetype checkCount);
    /// Limits that only just hold the runs.
    static IntervalRule tight() { return {1, 1}; }
    /// Limits that only a run which is far from the others fails.
    IntervalRule generous() const;

    /// `fitted` is the number of parameters that were fitted to the figures, their mean included.
    Interval around(const Figures &figures, double floor, int fitted = 1) const;

    Interval duration(const RunSummaries &runs) const;
    Interval range(const RunSummaries &runs) const;
    Interval mean(const RunSummaries &runs) const;
    /// One for each slice. Throws if a run lasts no time.
    std::vector<Interval> envelope(const RunSummaries &runs) const;
    Relation relation(const Figures &meansOfX, const RunSummaries &y) const;

private:
    IntervalRule(double alpha, double reach) : m_alpha(alpha), m_reach(reach) {}

    Interval unrounded(const Figures &figures, double floor, int fitted = 1) const;

    double m_alpha;
    double m_reach;
};

/// The least spread that any figure of the signal is taken to have: a part of its quantisation step.
double floorOf(const RunSummaries &runs);
/// The same for its minima and maxima, which vary with its noise.
double floorOfExtremes(const RunSummaries &runs);

Figures figuresOf(const RunSummaries &runs, double Statistics::*figure);
double meanOf(const Figures &figures);
/// With the divisor n - 1.
double covarianceOf(const Figures &first, const Figures &second);

/// How many slices in a row must be outside an envelope of that many.
std::size_t slicesInARow(std::size_t sliceCount);
/// The first slice of the first such stretch.
std::optional<std::size_t> firstDeparture(const Figures &means, const std::vector<Interval> &band, std::size_t inARow);
/// As the parameters of an envelope.
Settings envelopeSettings(const std::vector<Interval> &band, const RunSummaries &runs);

} // namespace pinwatch
