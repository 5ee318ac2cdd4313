// Measures of a signal on view, as the trace steps would take them.

#pragma once

#include "editor/session/viewed_signal.h"
#include "measures/measure.h"

namespace pinwatch {

struct CurveMeasure {
    /// Nothing for the spectrum, and for what cannot be measured.
    std::optional<double> value;
    QString unit;
    /// Why there is no value, or why it could not pass a check.
    QString doubt;
    QString note;
    /// What was measured, with the curve.
    Figure figure;
    /// As in a measures::Reading.
    std::optional<double> least;
};

/// Those that need no terms, and that say something of the signal.
QList<measures::Measure> measuresOnView();

CurveMeasure measureOfCurve(const measures::Measure &measure, const ViewedSignal &signal, Span time,
                            const Checkpoint &checkpoint = {});
CurveMeasure spectrumOfCurve(const ViewedSignal &signal, Span time, const Checkpoint &checkpoint = {});

} // namespace pinwatch
