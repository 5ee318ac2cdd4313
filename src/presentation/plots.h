// What goes into the plots of a case. The editor and the reports each draw them in their own way.

#pragma once

#include "presentation/scale.h"
#include "results/results.h"

namespace pinwatch {

/// How the editor draws a curve.
struct CurveStyle {
    enum class Drawing {
        Plain, ///< As its values call for
        Bits,  ///< Steps between 0 and 1
        Path,  ///< A line through the samples in their order, wherever their "times" lead
        Dots,
    };

    Drawing drawing = Drawing::Plain;
    double shift = 0; ///< Added to its times
    bool isOnSecondAxis = false;
    bool isReference = false;
    qint64 origin = 0; ///< Tells a curve that has grown from another of the same name
};

/// A figure with what is shown beside it.
struct Plot {
    Figure figure;
    std::optional<Verdict> verdict;
    QString traceStep;    ///< The one whose verdict it is, if the plot is of a signal
    bool isStale = false; ///< The verdict and the marks are from before an edit
    std::optional<Statistics> statistics;
    Series violating; ///< To be marked too, if the figure has marks only for the first violations
    QString remark;   ///< That some violations have no mark, as in a run saved by an earlier version
    Series goodRun;
    QString goodRunName;
    /// Of `collect-counts`: pairs of a value and its count.
    std::optional<Array> counts;
    /// The values all came at one time, as those of a list do, and are drawn over their numbers instead.
    bool isNumbered = false;
    /// The values of another pin stand in place of the times.
    bool isPaired = false;
    /// The probe whose limits the band shows.
    QStringList probePath;
    /// The limits of the signal's other probes.
    QList<Band> otherBands;
    /// What lies outside any of the limits is marked, though no run has judged it.
    bool marksBreaches = false;
    QList<CurveStyle> styles; ///< Of the first curves
    bool isLane = false;      ///< It needs only the height of its few levels
};

/// A moment or a range to which the plots draw attention.
struct PlotFocus {
    Span time;
    QString message;
    qint64 valueNumber = 0; ///< From 1, if it is about a probe's value
};

PlotFocus focusOf(const Violation &violation);
/// Where the step failed: a moment, or the stretch that it measured. Nothing for a plot over frequency.
std::optional<PlotFocus> focusOf(const TraceResult &step);

Plot plotOfProbe(const JudgedProbe &probe);
/// One for each signal that the trace step at `path` is about. The first has its verdict, limits and violations.
QList<Plot> plotsOfTraceStep(const QStringList &path, const CaseResult &result);
std::optional<Plot> plotOfSignal(const QString &name, const CaseResult &result);
/// All that is worth a plot: the probes, the worst first, then the analysis, then the case's own figures.
QList<Plot> plotsOfCase(const CaseResult &result);
/// "n 1147  min 0.19  ...  Ppk 1.4", as parts in falling importance.
QStringList statisticsTexts(const Plot &plot);

/// Draws a plot over its values' numbers if they all have the same time, where it would be one upright line.
void numberIfTimeless(Plot &plot);
/// For drawing a series whose "times" go to and fro. Of a very long one, every so-manyth.
std::vector<Point> pointsInOrder(const Series &pairs);
/// The same values at the times 1, 2, 3, ...
Series numbered(const Series &samples);

/// What a probe, on a pin or in an analysis, was shown in a case.
struct ProbeView {
    ProbeResult result;
    Series samples;
    QList<Shade> ranges; ///< If there are any, it saw only the samples within them
};

std::optional<ProbeView> probeViewAt(const QStringList &path, const CaseResult &result);

} // namespace pinwatch
