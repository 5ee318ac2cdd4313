#pragma once

#include "probes/check.h"
#include "probes/interval_rule.h"

namespace pinwatch::probes {

/// An envelope's band over the time since a run's first value.
struct EnvelopeBand {
    static constexpr std::size_t mostPoints = 2000;

    std::vector<double> times;
    std::vector<double> lower;
    std::vector<double> upper;

    static EnvelopeBand from(const Settings &parameters);
    Settings toSettings() const;

    /// With two times and more edges than that, each edge bounds the mean of one equal slice of the run.
    bool isSliced() const { return times.size() == 2 && lower.size() > 2; }
    bool isWellFormed() const
    {
        return !times.empty() && lower.size() == upper.size() && (isSliced() || lower.size() == times.size());
    }
    std::vector<Interval> slices() const;
    /// The same shape, with that last time.
    EnvelopeBand stretchedTo(double length) const;

    /// Beyond its ends, the band stays as it is there.
    Interval at(double time) const;
    /// The lowest and the highest that it gets between two times.
    Interval over(double from, double to) const;
    /// Widens it just enough that it reaches that far at `time`.
    void include(double time, Interval reach);
};

/// A band from good runs, whose times start anywhere.
Proposal learnEnvelope(const QList<Series> &runs, const Room &room);

} // namespace pinwatch::probes
