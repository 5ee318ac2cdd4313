// One number of a stretch of a signal, as an oscilloscope's measurements give it.

#pragma once

#include "measures/excerpt.h"

#include <optional>

namespace pinwatch::measures {

/// What some measures need to be told.
struct Terms {
    /// The levels of a step, in the signal's unit.
    std::optional<double> from;
    std::optional<double> to;
    double tolerance = 2; ///< In percent of the step
    Period band;          ///< In Hz
};

struct Reading {
    double value = 0;
    /// Why the value may flatter the signal, and so can fail a check but not pass one.
    QString doubt;
    /// What the reader of the value should know.
    QString note;
    /// How the value came about. Over time, it has only what is to be drawn over the signal. The shades lack a verdict.
    Figure figure;
    /// The time that is worth showing, if that is less than all.
    std::optional<Period> focus;
    /// If the value is the greatest of many, such as of the edges of a clock: the least, which a lower limit is about.
    std::optional<double> least;
};

struct Measure {
    enum class Unit { Level, Difference, Area, Seconds, Hertz, Percent };
    /// What more data at either end could do to the value.
    enum class Trend { Any, Grows, Shrinks };

    QString name;
    QString title;
    Unit unit = Unit::Level;
    /// Throws Unmeasurable.
    Reading (*take)(const Excerpt &, const Terms &) = nullptr;
    /// The members of Terms that it reads.
    QStringList keys;
    Trend trend = Trend::Any;

    QString unitFor(const QString &unitOfSignal) const;
    /// Like take(), and also throws for a value that is not finite.
    Reading of(const Excerpt &excerpt, const Terms &terms = {}) const;
};

/// In the order of a menu. The titles are in the language of the calling thread.
QList<Measure> allMeasures();
std::optional<Measure> measureNamed(const QString &name);

} // namespace pinwatch::measures
