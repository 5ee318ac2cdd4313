#pragma once

#include <QStringList>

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

/// A Check or a Learner that also is this hears, before each case ends, when values could have come.
class SpanWatcher {
public:
    virtual ~SpanWatcher() = default;
    virtual void seeSpan(TimeSpan span) = 0;
};

template <class Listener> void showSpan(Listener &listener, const std::optional<TimeSpan> &span)
{
    if (auto *watcher = span ? dynamic_cast<SpanWatcher *>(&listener) : nullptr)
        watcher->seeSpan(*span);
}

} // namespace pinwatch
