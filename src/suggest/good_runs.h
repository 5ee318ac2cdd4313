// The runs that checks are suggested from, each signal boiled down to a summary for each run.

#pragma once

#include "core/catalog.h"
#include "core/interrupt.h"
#include "probes/interval_rule.h"
#include "series/figure.h"

namespace pinwatch::suggest {

struct GoodSignal {
    QString name;
    QString unit;
    RunSummaries runs;
    bool isSporadic = false; ///< It falls silent in a good run
    /// Its shape in each run, if that was asked for.
    QList<Series> sketches;
    bool isMessage = false; ///< Of a bus log: only its times matter
};

struct GoodRuns {
    QStringList names;
    /// Those that have finite numbers, and nothing else, in every run.
    QList<GoodSignal> signals;
    /// Sentences for the user: what was left out and why, and what the readers warned of.
    QStringList remarks;
    bool areFreeOfErrorFrames = false; ///< They are all bus logs, and none has one
};

struct GoodFiles {
    QStringList paths;
    /// If empty, all that the files have.
    QStringList signals;
    Settings readerOptions;
    Checkpoint checkpoint;
    /// Is told the index of each file as it is begun. May be left out.
    std::function<void(qsizetype)> begins;
    bool keepsSketches = false;
};

/// These two throw, naming the run, if there are too few, if one cannot be read or lasts no time, or if no signal is
/// left.
GoodRuns readGoodRuns(const GoodFiles &files, const Catalog &catalog);
/// Of what pins wrote: for each of `names`, a curve for each pin.
GoodRuns summariseGoodRuns(const QStringList &names, const QList<QList<Curve>> &curves);

} // namespace pinwatch::suggest
