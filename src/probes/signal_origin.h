#pragma once

#include <QStringList>

#include <cmath>
#include <optional>

namespace pinwatch {

struct TimeSpan {
    double begin = 0;
    double end = 0;
    bool operator==(const TimeSpan &) const = default;
};

/// What is known about a signal beside its values.
struct SignalOrigin {
    QString unit;
    /// The units of the recorded signals that it is calculated from, sorted, each once.
    QStringList sourceUnits;
    /// The first and last time of its recording, once that has been read.
    std::optional<TimeSpan> span;

    /// That of a signal as it is in a recording.
    static SignalOrigin recordedIn(const QString &unit)
    {
        return {unit, unit.isEmpty() ? QStringList() : QStringList{unit}};
    }

    void addSourcesOf(const SignalOrigin &other)
    {
        sourceUnits += other.sourceUnits;
        sourceUnits.sort();
        sourceUnits.removeDuplicates();
    }

    bool operator==(const SignalOrigin &) const = default;
};

/// What is known beside the values when a case ends.
struct CaseEnd {
    /// When values could have come, if the probe was looking all that time.
    std::optional<TimeSpan> span;
    /// Of the probe that its settings name, in that probe's unit.
    double partnerMean = NAN;
};

/// A Check or a Learner that also is this hears of it, just before it is told that the case has ended.
class CaseWatcher {
public:
    virtual ~CaseWatcher() = default;
    virtual void seeEnd(const CaseEnd &end) = 0;
};

template <class Listener> void showEnd(Listener &listener, const CaseEnd &end)
{
    if (auto *watcher = dynamic_cast<CaseWatcher *>(&listener))
        watcher->seeEnd(end);
}

/// A Check that also is this is told the unit of the values, after it was configured and before it sees any.
class UnitWatcher {
public:
    virtual ~UnitWatcher() = default;
    /// Empty if they have none. Throws an Error if it cannot judge such values. Answers a warning, or nothing.
    virtual QString seeUnit(const QString &unit) = 0;
};

template <class Listener> QString showUnit(Listener &listener, const QString &unit)
{
    auto *watcher = dynamic_cast<UnitWatcher *>(&listener);
    return watcher ? watcher->seeUnit(unit) : QString();
}

} // namespace pinwatch
