// A signal that is being looked at, and the figures that take a pass over its samples.

#pragma once

#include "core/interrupt.h"
#include "presentation/scale.h"
#include "recordings/bus_log.h"
#include "series/series.h"
#include "series/statistics.h"

#include <optional>

namespace pinwatch {

struct CaseResult;

struct ViewedSignal {
    QString name;
    QString unit;
    /// A recording's signal of nothing but texts has only the first and the last sample of each that repeats.
    Series samples;
    bool isGrowing = false;
    bool isWhole = false;          ///< Its file was read to the end
    bool isOrdered = false;        ///< Its time is known never to run backwards
    bool isBits = false;           ///< The numbers 0 and 1 are all that it has, and it has both
    bool hasUnnamedStates = false; ///< Its few numbers are states, like its texts. See StateTally
    SignalPlace place;             ///< In a bus log
    bool isSilent = false;         ///< Its bus log has no frame of its message

    bool isText() const { return hasUnnamedStates || (!samples.extremes().hasHeights() && first().isText()); }
    /// A Boolean or a state, as opposed to a quantity.
    bool isDiscrete() const { return isBits || isText() || first().isBoolean(); }
    Value first() const { return samples.isEmpty() ? Value() : SeriesCursor(samples)[0].value; }
};

/// What the case's probes saw, and what its analysis read or stored.
QList<ViewedSignal> signalsOfCase(const CaseResult &result);

/// Of the samples in a stretch of time.
struct Readings {
    static constexpr qsizetype statesKept = 40;

    Statistics statistics;
    double largestStep = 0;
    double longestGap = 0;
    qint64 notFinite = 0; ///< Samples of a quantity that the statistics leave out
    qint64 textCount = 0; ///< Those of them that are texts
    Array states;         ///< The values, each once; one more than `statesKept` if there are more
    Array texts;          ///< Likewise the texts of a quantity

    double rms() const { return std::hypot(statistics.mean, statistics.deviation); }
};

constexpr Span allTime{-Extremes::infinity, Extremes::infinity};

Readings readingsOf(const ViewedSignal &signal, Span time, const Checkpoint &checkpoint = {});

/// The time of the first sample that is ">=", "<=" or "=" to `value`. A value with a unit is converted to the signal's.
std::optional<double> firstTimeWhen(const ViewedSignal &signal, const QString &relation, const QString &value,
                                    const Checkpoint &checkpoint = {});

/// One signal against another: samples whose "time" is the value that `x` had at that moment.
struct Pairs {
    Series points;
    /// Too many to join with a line, so there is one for each spot of the plot that any of them reaches.
    bool areThinned = false;
};

Pairs pairsOf(const ViewedSignal &x, const ViewedSignal &y, Span time, const Checkpoint &checkpoint = {});

} // namespace pinwatch
