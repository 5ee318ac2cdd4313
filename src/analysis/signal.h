#pragma once

#include "analysis/range.h"
#include "core/interrupt.h"
#include "probes/signal_origin.h"
#include "recordings/value_tables.h"
#include "series/figure.h"
#include "series/strips.h"

namespace pinwatch::analysis {

/// Where a signal had no sample for longer than its `max-age`.
struct Silences {
    QString signal;
    double maxAge = 0;
    std::vector<TimeSpan> gaps;

    /// The result text for a range in which the signal grew too old; empty if it did not.
    QString complaintIn(const Range &range) const;
};

struct Signal {
    Curve curve;
    /// Its unit is the curve's.
    SignalOrigin origin;
    ValueTable table;
    /// The outcome of the steps that name it, if it cannot be used.
    std::optional<Outcome> problem;
    /// Its own or, if it is stored, those of the signals that it is made from.
    std::vector<std::shared_ptr<const Silences>> silences;
    /// The turn of its first sample. A stored signal may start between two samples of the same time.
    qint64 firstTurn = 0;
    /// Counts how often the samples were replaced, which happens to a stored signal in each range.
    qint64 version = 0;
    /// It is calculated from a signal that could not be read, so there is no telling what its unit would have been.
    bool lacksSource = false;

    bool hasKnownUnit() const { return !problem && !lacksSource; }

    /// Leaves it without samples and without a problem.
    void clear();
    void append(Moment moment, const Value &value)
    {
        if (curve.samples.isEmpty()) [[unlikely]]
            firstTurn = moment.turn;
        curve.samples.append(moment.time, value);
    }
};

/// Walks along a signal. It stays where it is between ranges, so that all of them together cost one pass.
class SignalCursor {
public:
    explicit SignalCursor(const Signal &signal) : m_signal(&signal), m_samples(signal.curve.samples) {}

    const Signal &signal() const { return *m_signal; }

    /// Goes to the first sample in the range. A signal that has a problem has none.
    void seek(const Range &range, const Checkpoint &checkpoint);

    /// Where the next sample is; Moment::never() at the end.
    Moment next() const { return m_next; }
    /// The value of the next sample, which is then passed.
    Value take()
    {
        Value value = m_samples.valueAt(m_index);
        pass();
        return value;
    }

    /// Passes samples that are earlier than `time`, a page's worth at most, and ends after one for which `stops` is
    /// true. Answers whether there was such a one.
    template <class Stops> bool passUntil(double time, const Stops &stops)
    {
        for (std::size_t count = 0; count < Page::capacity && m_next.time < time; ++count) {
            const bool isLast = stops(Sample{m_next.time, m_samples.valueAt(m_index)});
            pass();
            if (isLast)
                return true;
        }
        return false;
    }

    /// The next samples that are earlier than `time`, `most` at most. None is passed. It stays on one page, since going
    /// back to a page that has spilled would read it again. The strip lasts until the cursor moves.
    Strip lookAhead(std::size_t most, double time);
    /// Whether the samples of the latest lookAhead() are known to be finite numbers.
    bool seesOnlyFinite() const { return m_samples.isPlain(); }
    /// Passes that many samples, at least one.
    void skip(std::size_t count);

    Moment last() const { return m_last; }
    qint64 passedCount() const { return m_index; }
    bool hasPassedAny() const { return m_index > 0; }
    Sample lastPassed() { return {m_samples.timeAt(m_index - 1), m_samples.valueAt(m_index - 1)}; }

private:
    void pass()
    {
        // Field by field: a copy of the whole would stall on the two halves that were just written.
        m_last.time = m_next.time;
        m_last.turn = m_next.turn;
        if (++m_index == m_size) [[unlikely]] {
            m_next = Moment::never();
            return;
        }
        const double time = m_samples.timeAt(m_index);
        m_next.time = time;
        m_next.turn = Precision().isBefore(m_last.time, time) ? 0 : m_last.turn + 1;
    }
    void goTo(qint64 index);

    const Signal *m_signal;
    StripCursor m_samples;
    qint64 m_version = -1;
    qint64 m_size = 0;
    qint64 m_index = 0;
    Moment m_last;
    Moment m_next;
};

/// The earliest place at which one of the cursors has a sample.
inline Moment nextOf(const std::vector<SignalCursor> &cursors, Precision precision)
{
    Moment earliest = Moment::never();
    for (const SignalCursor &cursor : cursors) {
        if (precision.isBefore(cursor.next(), earliest))
            earliest = cursor.next();
    }
    return earliest;
}

} // namespace pinwatch::analysis
