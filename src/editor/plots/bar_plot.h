#pragma once

#include "editor/plots/chart_surface.h"

namespace pinwatch {

/// How often each value came: a plot's counts if it has some, else those of its texts, else a histogram.
class BarPlot : public ChartSurface {
public:
    void setPlot(const Plot &plot);
    const std::vector<qint64> &counts() const { return m_counts; }
    /// One for each bar; none in a histogram.
    const QStringList &labels() const { return m_labels; }
    Span spanOfBars() const { return m_span; }

protected:
    void redraw() override;
    void paintBelow(QPainter &painter) override;
    void paintAbove(QPainter &painter) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    void addLabelled(const QString &label, qint64 count);

    Plot m_plot;
    std::vector<qint64> m_counts;
    QStringList m_labels;
    Span m_span;                       ///< That the bars cover
    std::optional<double> m_onlyValue; ///< If all are the same. Its bar has no width of its own
    std::optional<double> m_pointer;
};

} // namespace pinwatch
