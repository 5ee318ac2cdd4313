#include "editor/canvas/auto_layout.h"

#include "editor/canvas/canvas_style.h"

#include <QMap>

#include <map>
#include <optional>

namespace pinwatch {
namespace {

constexpr double layoutGap = 2 * gridStep;

class ColumnLayout {
public:
    ColumnLayout(const QList<double> &heights, const QList<LayoutEdge> &edges)
        : m_heights(heights), m_incoming(heights.size()), m_outgoing(heights.size()), m_columns(heights.size(), -1),
          m_corners(heights.size())
    {
        for (const LayoutEdge &edge : edges) {
            m_outgoing[edge.from].append(edge);
            m_incoming[edge.to].append(edge);
        }
    }

    QList<QPointF> corners()
    {
        const QList<int> order = flowOrder();
        assignColumns(order);
        double top = 0;
        for (const QList<int> &boxes : connectedGroups())
            top = placeGroup(boxes, top);
        return m_corners;
    }

private:
    /// Each box after those that feed it. A loop is entered at its earliest box.
    QList<int> flowOrder() const
    {
        QList<qsizetype> unmet;
        QList<int> order;
        for (int box = 0; box < m_heights.size(); ++box) {
            unmet.append(m_incoming[box].size());
            if (unmet.last() == 0)
                order.append(box);
        }
        for (qsizetype next = 0; next < m_heights.size(); ++next) {
            if (next == order.size()) {
                const auto isEntered = [&](int box) { return unmet[box] > 0 && unmet[box] < m_incoming[box].size(); };
                int box = 0;
                while (box < unmet.size() && !isEntered(box))
                    ++box;
                if (box == unmet.size())
                    box = int(std::ranges::find_if(unmet, [](qsizetype count) { return count > 0; }) - unmet.begin());
                unmet[box] = 0;
                order.append(box);
            }
            for (const LayoutEdge &edge : m_outgoing[order[next]]) {
                if (--unmet[edge.to] == 0)
                    order.append(edge.to);
            }
        }
        return order;
    }

    void assignColumns(const QList<int> &order)
    {
        for (const int box : order) {
            int column = 0;
            for (const LayoutEdge &edge : std::as_const(m_incoming[box]))
                column = std::max(column, m_columns[edge.from] + 1);
            m_columns[box] = column;
        }
        // A source stands next to the first box that it feeds, so that its wire passes behind no others.
        for (const int box : order) {
            const auto columnOf = [&](const LayoutEdge &edge) { return m_columns[edge.to]; };
            if (m_incoming[box].isEmpty() && !m_outgoing[box].isEmpty())
                m_columns[box] = columnOf(std::ranges::min(m_outgoing[box], {}, columnOf)) - 1;
        }
    }

    QList<QList<int>> connectedGroups() const
    {
        QList<QList<int>> groups;
        QList<bool> isGrouped(m_heights.size());
        for (int first = 0; first < m_heights.size(); ++first) {
            QList<int> group;
            const auto take = [&](int box) {
                if (!std::exchange(isGrouped[box], true))
                    group.append(box);
            };
            take(first);
            for (qsizetype next = 0; next < group.size(); ++next) {
                for (const LayoutEdge &edge : m_outgoing[group[next]] + m_incoming[group[next]]) {
                    take(edge.from);
                    take(edge.to);
                }
            }
            std::ranges::sort(group);
            if (!group.isEmpty())
                groups.append(group);
        }
        return groups;
    }

    /// Answers where the next group begins.
    double placeGroup(const QList<int> &boxes, double top)
    {
        std::map<int, QList<int>> columns;
        for (const int box : boxes)
            columns[m_columns[box]].append(box);
        // Where a longer wire passes through a column, boxes keep below it.
        std::map<int, QList<double>> passing;
        double bottom = top;
        for (auto &[column, members] : columns) {
            for (const int box : std::as_const(members))
                m_corners[box] = {column * columnPitch, wantedTop(box, top)};
            std::ranges::stable_sort(members, {}, [&](int box) { return m_corners[box].y(); });
            std::ranges::sort(passing[column]);
            double free = top;
            for (const int box : std::as_const(members)) {
                double y = std::max(free, m_corners[box].y());
                for (const double wire : std::as_const(passing[column])) {
                    if (wire >= y && wire <= y + m_heights[box])
                        y = wire + gridStep;
                }
                m_corners[box].setY(y);
                free = y + m_heights[box] + layoutGap;
                for (const LayoutEdge &edge : std::as_const(m_outgoing[box])) {
                    for (int between = column + 1; between < m_columns[edge.to]; ++between)
                        passing[between].append(y + std::max(edge.startY, edge.endY));
                }
            }
            bottom = std::max(bottom, free);
        }
        return bottom;
    }

    /// Level with the highest box that feeds it.
    double wantedTop(int box, double top) const
    {
        std::optional<double> wanted;
        for (const LayoutEdge &edge : m_incoming[box]) {
            const double level = m_corners[edge.from].y() + edge.startY - edge.endY;
            if (m_columns[edge.from] < m_columns[box])
                wanted = std::min(wanted.value_or(level), level);
        }
        return wanted.value_or(top);
    }

    const QList<double> &m_heights;
    QList<QList<LayoutEdge>> m_incoming;
    QList<QList<LayoutEdge>> m_outgoing;
    QList<int> m_columns;
    QList<QPointF> m_corners;
};

} // namespace

QList<QPointF> layOutInColumns(const QList<double> &heights, const QList<LayoutEdge> &edges)
{
    return ColumnLayout(heights, edges).corners();
}

QList<QPointF> foldedChain(QList<QPointF> positions, const QList<double> &heights, const QList<LayoutEdge> &edges)
{
    constexpr qsizetype boxesPerLine = 4;
    QMap<double, qsizetype> byColumn;
    for (qsizetype index = 0; index < positions.size(); ++index)
        byColumn.insert(positions[index].x(), index);
    if (byColumn.size() < positions.size() || edges.size() != positions.size() - 1)
        return positions;
    qsizetype count = 0;
    double top = 0;
    double bottom = 0;
    for (const qsizetype index : std::as_const(byColumn)) {
        if (count > 0 && count % boxesPerLine == 0)
            top = bottom + 3 * gridStep;
        positions[index] = {double(count++ % boxesPerLine) * columnPitch, top};
        bottom = std::max(bottom, top + heights[index]);
    }
    return positions;
}

} // namespace pinwatch
