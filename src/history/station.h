// What a test station does with its history. Any thread may call these. None waits for more than a few seconds on a
// store that is down or hangs, which is still too long for the thread of a window.

#pragma once

#include "history/questions.h"

namespace pinwatch::history {

struct Kept {
    enum class Place { Store, Spool, Nowhere };

    Place place = Place::Nowhere;
    qsizetype earlierRunsDelivered = 0;
    QStringList warnings; ///< Sentences for the user. There is one unless the run is in the store
};

/// Adds the run, and those that wait in the spool; or else leaves it in the spool. Throws only what `checkpoint`
/// throws, and the run is in the spool by then.
Kept keep(const Address &address, const Record &record, const Checkpoint &checkpoint = {});

/// The earlier runs of a unit with a suite (RunRecord::suite), oldest first. Those that are tries make the next a
/// retest. A store that has yet to be made has none. Throws if the store cannot be asked.
QList<RunRecord> runsOfUnit(const Address &address, const QString &suite, const QString &serial);

/// Of a suite at this station, as for a shift. It throws likewise.
Yield yieldSince(const Address &address, const QString &suite, const QDateTime &since);

} // namespace pinwatch::history
