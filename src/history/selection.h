// Which runs a question is about.

#pragma once

#include "history/store.h"

namespace pinwatch::history {

struct Filter {
    /// Variables, `suite` or `station`, each with the values of which a run must have one.
    OrderedMap<QStringList> where;
    QDateTime since; ///< From this moment, if it is valid
    QDateTime until; ///< Before this moment, likewise
    /// A trend has the points of trials even where there are others.
    bool withTrials = false;
};

enum class Bound { Since, Until };

/// 2026-03-01, 2026-03-01T08:00, the same with Z or +01:00, `today`, or 30m, 8h, 7d or 2w before `now`. Without a zone
/// it is local time. A day counts in full at either bound. Throws for anything else.
QDateTime momentFromText(const QString &text, Bound bound, const QDateTime &now = QDateTime::currentDateTime());

/// A filter, as conditions for the queries of one store.
class Selection {
public:
    /// Throws if the filter names a variable that no run has: its answer would be that nothing has failed.
    Selection(Store &store, Filter filter);

    Store &store() const { return m_store; }
    const Filter &filter() const { return m_filter; }

    /// Each is empty or begins with AND. `run` is an alias of the table `runs`.
    Sql matches(const QString &run) const;
    Sql isBeforeEnd(const QString &run) const;
    Sql isInPeriod(const QString &run) const;
    /// All of those, as a whole condition.
    Sql includes(const QString &run) const { return "1 = 1" + isInPeriod(run) + matches(run); }

    /// A sentence for each suite or station of the filter that the store has never heard of.
    QStringList doubts() const;

private:
    Store &m_store;
    Filter m_filter;
    QStringList m_variables; ///< The names in the filter that runs have as variables
};

/// The values of an indexed column, each once and in order, without reading all rows.
QStringList distinctValues(Store &store, const QString &table, const QString &column);
QStringList suitesIn(Store &store);
QStringList stationsIn(Store &store);

} // namespace pinwatch::history
