#pragma once

#include "editor/plots/chart_surface.h"
#include "history/questions.h"

namespace pinwatch {

/// The first-pass and the final yield of each day that has units.
class YieldPlot : public ChartSurface {
public:
    YieldPlot();

    void setDays(const std::map<QDate, history::Yield> &days);

protected:
    void redraw() override;
    void paintBelow(QPainter &) override {}
    void paintAbove(QPainter &painter) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    std::map<QDate, history::Yield> m_days;
    /// In percent, over Julian days.
    std::vector<Point> m_firstPass;
    std::vector<Point> m_final;
    QDate m_pointedDay;
};

} // namespace pinwatch
