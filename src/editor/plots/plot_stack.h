#pragma once

#include "editor/session/time_cursors.h"
#include "presentation/plots.h"
#include "suite/path.h"

#include <QScrollArea>

class QVBoxLayout;

namespace pinwatch {

class ChartSurface;
class SignalSession;
class TimePlot;

/// Plots above one another. Those over time, or over the same other `axis`, zoom together and share a cursor.
class PlotStack : public QScrollArea {
    Q_OBJECT
public:
    explicit PlotStack(QWidget *parent = nullptr);

    /// With `hasGrown` they are the same plots as before, and what the user chose to look at stays in view.
    void setPlots(const QList<Plot> &plots, bool hasGrown = false);
    const QList<Plot> &plots() const { return m_plots; }
    const QList<ChartSurface *> &charts() const { return m_charts; }
    void setShowsHistograms(bool showsHistograms);

    void zoomTo(Span time, const QString &axis = {});
    /// Marks it, and zooms in far enough to tell single samples apart.
    void focusOn(PlotFocus focus);
    /// Marks a moment, or none, and leaves the zoom alone.
    void markOnly(const std::optional<PlotFocus> &focus);
    /// All of the time, also as it grows.
    void fit();
    const TimeCursors &cursors() const { return m_cursors; }
    void setCursors(const TimeCursors &cursors);
    /// For plots of a run: their cursors are those of every other view.
    void shareCursorsOfRun(SignalSession &session);

Q_SIGNALS:
    void limitDragged(const SuitePath &probePath, const QString &parameter, double limit, const QString &unit);
    /// By the user.
    void cursorsMoved(const pinwatch::TimeCursors &cursors);

private:
    ChartSurface *makeChart(bool hasBars);
    QList<TimePlot *> timePlots() const;
    Span wholeTime(const QString &axis) const;
    void applyTime();

    QVBoxLayout *m_column;
    QList<Plot> m_plots;
    QList<ChartSurface *> m_charts;
    bool m_showsHistograms = false;
    QHash<QString, Span> m_zooms; ///< By axis; none while all is in view
    std::optional<PlotFocus> m_focus;
    QString m_focusAxis;
    TimeCursors m_cursors;
};

} // namespace pinwatch
