// How the table of results is drawn. It paints by hand, as a screen may hold two thousand of its cells.

#pragma once

#include <QAbstractItemDelegate>
#include <QHeaderView>
#include <QStaticText>

namespace pinwatch {

class CheckTableModel;

constexpr int cellInset = 4;

/// Such a column has room for a sign, but not for a value beside it. `line` is the height of the font.
inline bool isNarrowColumn(int width, int line)
{
    return width < 2 * line;
}

class CheckCellPainter : public QAbstractItemDelegate {
public:
    CheckCellPainter(const CheckTableModel &model, QObject *parent) : QAbstractItemDelegate(parent), m_model(model) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override { return {}; }

private:
    const CheckTableModel &m_model;
    mutable QHash<std::pair<qint64, int>, QPixmap> m_signs;
};

/// Each check's name over its limits, wrapped to fit. That of a narrow column stands upright.
class CheckHeader : public QHeaderView {
public:
    CheckHeader(const CheckTableModel &model, QWidget *parent);

    /// Call it when the columns or their widths have changed.
    void layOutTitles();
    QSize sizeHint() const override { return {length(), m_height}; }

protected:
    void paintSection(QPainter *painter, const QRect &rect, int column) const override;

private:
    struct Title {
        QStaticText name;
        QStaticText limits;
    };

    const CheckTableModel &m_model;
    QList<Title> m_titles;
    int m_height = 0;
    int m_limitsHeight = 0; ///< The same for all columns, so that the names stand in one row
};

} // namespace pinwatch
