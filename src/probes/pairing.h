// A probe's values, each with that of another pin: its key `against`.

#pragma once

#include "probes/probe_result.h"

#include <deque>
#include <memory>

namespace pinwatch {

/// In these series and violations, the other pin's value takes the place of the time.
struct PinPairs {
    QString pin;
    QString unit;
    Series points;
    Series violating;          ///< The first `violatingKept`
    QList<Violation> firstBad; ///< Where the first violating values are, without messages
    qint64 unpaired = 0;       ///< Values for which the pin had no finite number
    bool areThinned = false;   ///< The run kept no samples, so `points` has only every so-manyth

    static constexpr qint64 violatingKept = 10'000;
};

/// What one value set off. The other pin may get its share of that before the probe does, or after.
struct Cause {
    qint64 number = 0;
    bool hasReachedPin = false;
    Value first;  ///< Until it has reached the pin: what the pin had before
    Value latest; ///< Likewise
};

/// Gathers the pairs of one case.
class Pairing {
public:
    /// `index` counts the probe's values from 1, and `violations` all that it has found so far.
    void add(const std::shared_ptr<const Cause> &cause, const Value &value, qint64 index, qint64 violations,
             KeptSamples keep);
    void setUnit(const QString &unit) { m_pairs.unit = unit; }
    PinPairs result(const QString &pin) const;

private:
    struct Open {
        std::shared_ptr<const Cause> cause; ///< Null if `place` was known at once
        Value place;
        Value value;
        qint64 index = 0;
        bool violates = false;
    };

    void closeFirst();
    void thinOut();

    PinPairs m_pairs;
    std::deque<Open> m_open;
    bool m_keepsAll = false;
    qint64 m_lastIndex = 0;
    qint64 m_violations = 0;
    qint64 m_paired = 0;
    qint64 m_stride = 1;
};

} // namespace pinwatch
