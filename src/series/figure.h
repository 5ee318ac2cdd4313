// A plot as plain data, which the editor and the reports each draw in their own way.

#pragma once

#include "core/verdict.h"
#include "series/series.h"

namespace pinwatch {

struct Curve {
    QString name;
    QString unit;
    Series samples;
};

/// Where values are allowed. A side without a limit is infinite.
struct Band {
    /// Straight lines join the points. Empty if the limits hold at all times; `lower` and `upper` then have one each.
    std::vector<double> times;
    std::vector<double> lower;
    std::vector<double> upper;
    /// The probe's parameters that the two limits are, if they can be edited by dragging.
    QString lowerParameter;
    QString upperParameter;
    bool forbidden = false; ///< Values must stay out of it instead
};

/// A violation.
struct Mark {
    double time = 0;
    Value value;
    QString message;
};

/// A stretch of time that is shaded by its verdict.
struct Shade {
    double from = 0;
    double to = 0;
    Verdict verdict = Verdict::None;
};

struct Figure {
    QString title;
    QList<Curve> curves;
    std::optional<Band> band;
    QList<Mark> marks;
    QList<Shade> shades;
    QString axisLabel; ///< What runs along the horizontal axis, if that is not the time
};

} // namespace pinwatch
