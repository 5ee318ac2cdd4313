#pragma once

#include "series/figure.h"
#include "series/statistics.h"
#include "presentation/scale.h"

namespace pinwatch {

/// A figure with what the editor shows beside it.
struct Plot {
    Figure figure;
    std::optional<Verdict> verdict;
    QString traceStep;    ///< The one whose verdict it is, if the plot is of a signal
    bool isStale = false; ///< The verdict and the marks are from before an edit
    std::optional<Statistics> statistics;
    qint64 violationCount = 0;
    /// Being outside the band is all there is to a violation, so those beyond the listed ones can be marked too.
    bool bandDecides = false;
    Series goodRun;
    /// Of `collect-counts`: pairs of a value and its count.
    std::optional<Array> counts;
    /// The values all came at one time, as those of a list do, and are drawn over their numbers instead.
    bool isNumbered = false;
    /// The probe whose limits the band shows.
    QStringList probePath;
};

/// A moment or a range to which the plots draw attention.
struct PlotFocus {
    Span time;
    QString message;
    qint64 valueNumber = 0; ///< From 1, if it is about a probe's value
};

} // namespace pinwatch
