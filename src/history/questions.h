// A unit is a serial number under one suite: passing one suite is no retest of another. A run without a serial number
// is a unit of its own. A unit belongs to the period of its first try, so that a retest never counts as a first pass.
//
// Until a store has a real try, simulated ones stand in, so that a line can be tried out without hardware.

#pragma once

#include "history/selection.h"

#include <QSet>

#include <map>

namespace pinwatch::history {

/// Oldest first. With `latest`, only that many from the end.
QList<RunRecord> runsIn(const Selection &selection, qsizetype latest = 0);

/// Throws if there is no such run.
Record recordWithId(Store &store, qint64 id);

/// Oldest first. It takes little memory, and holds up no station, however many there are.
void forEachRecord(const Selection &selection, const std::function<void(const Record &)> &visit);

struct Yield {
    qint64 units = 0;
    qint64 firstPass = 0;
    qint64 finalPass = 0;
    qint64 tries = 0;         ///< With retests, also of units from before the period
    qint64 notJudged = 0;     ///< Runs that are no tries
    bool isSimulated = false; ///< Its tries were all with a simulator

    /// From 0 to 1. NaN without units.
    double firstPassYield() const { return units > 0 ? double(firstPass) / double(units) : NAN; }
    double finalYield() const { return units > 0 ? double(finalPass) / double(units) : NAN; }
    Yield &operator+=(const Yield &more);
    bool operator==(const Yield &) const = default;
};

/// Whether simulated tries stand in.
bool lacksRealTry(Store &store);

/// The ids of the runs. The retest of a unit from before the period is no first try.
QSet<qint64> firstTriesIn(const Selection &selection);

Yield yieldOf(const Selection &selection);
/// By local time. Days without runs are left out.
std::map<QDate, Yield> yieldByDay(const Selection &selection);

struct Failure {
    QString caseName;
    QString check;
    qint64 count = 0; ///< Of units whose first try failed it
};

/// The most frequent first.
QList<Failure> paretoOf(const Selection &selection);

/// The checks for which the latest runs have numbers, each with the cases that it is in.
OrderedMap<QStringList> checksWithTrends(const Selection &selection);

} // namespace pinwatch::history
