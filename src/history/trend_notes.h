// What the figures of a trend would hide, in sentences.

#pragma once

#include "history/trend.h"

#include <map>

namespace pinwatch::history {

/// The suites and limits under which the points of a trend were measured.
class Origins {
public:
    struct Origin {
        bool isTrial = false;
        QString suite;
        QString unit;
        double low = 0;
        double high = 0;

        std::partial_ordering operator<=>(const Origin &) const = default;
    };

    void add(const Origin &origin, qint64 started);
    void forgetTrials();
    QStringList suites() const;

    struct OtherLimits {
        qint64 count = 0;      ///< Of points
        bool areMixed = false; ///< They take turns with the latest limits, so this is no change once and for all
    };
    OtherLimits otherThan(const CheckRecord &latest) const;

private:
    struct Use {
        qint64 count = 0;
        qint64 first = 0;
        qint64 last = 0;
    };
    std::map<Origin, Use> m_uses;
};

/// Whether the process is stable and, if not, where it has moved. Empty with fewer than two points.
QString stabilitySentence(const Trend &trend);

} // namespace pinwatch::history
