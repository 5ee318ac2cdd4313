// What is in a recording, for `inspect` and the editor's import dialog.

#pragma once

#include "recordings/bus_log.h"

#include <limits>

namespace pinwatch {

struct SignalSummary {
    QString name;
    QString unit;
    qint64 count = 0;   ///< Samples of any kind
    qint64 numbers = 0; ///< Those that the next three are made of: all numbers but NaN. With none, the three are NaN.
    double min = std::numeric_limits<double>::quiet_NaN();
    double max = std::numeric_limits<double>::quiet_NaN();
    double mean = std::numeric_limits<double>::quiet_NaN();
};

struct Inspection {
    qint64 rows = 0;
    double start = 0;    ///< The earliest time
    double duration = 0; ///< From the earliest time to the latest
    QList<SignalSummary> signals;
    Diagnostics remarks;
    QList<SignalPlace> places; ///< Of each signal, if it is a bus log
};

/// Reads the whole file. Throws as openRecording() and Reader do.
Inspection inspectRecording(const Catalog &catalog, const QString &path, const Settings &options,
                            const Checkpoint &checkpoint = {});

struct Preview {
    QList<SignalInfo> signals;
    Rows rows;           ///< With a cell for every signal
    Diagnostics remarks; ///< Those known so far
    QList<SignalPlace> places;
};

/// The signals and at most `rowCount` rows. It reads further only where that decides how these rows are read.
Preview previewRecording(const Catalog &catalog, const QString &path, const Settings &options, int rowCount = 100,
                         const Checkpoint &checkpoint = {});

} // namespace pinwatch
