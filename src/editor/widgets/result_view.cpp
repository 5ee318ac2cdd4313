#include "editor/widgets/result_view.h"

#include "editor/widgets/labels.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTimer>

namespace pinwatch {

ResultView::ResultView(const QString &accessibleName, QWidget *parent)
    : QTreeView(parent), m_hint(addEmptyHint(*this)), m_fitTimer(new QTimer(this))
{
    setAccessibleName(accessibleName);
    setFrameShape(NoFrame);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setRootIsDecorated(false);
    setIndentation(14);
    setIconSize({16, 16});
    header()->setStretchLastSection(false);
    header()->setResizeContentsPrecision(50);
    m_fitTimer->setSingleShot(true);
    connect(m_fitTimer, &QTimer::timeout, this, &ResultView::fitColumnsNow);
    connect(this, &QTreeView::expanded, this, &ResultView::fitColumns);
    connect(header(), &QHeaderView::sectionResized, this,
            [this] { m_isSizedByUser |= header()->underMouse() && QApplication::mouseButtons() != Qt::NoButton; });
}

void ResultView::setModel(QAbstractItemModel *model)
{
    QTreeView::setModel(model);
    const auto follow = [this] {
        const bool isEmpty = this->model()->rowCount() == 0;
        m_hint->setVisible(isEmpty);
        setHeaderHidden(isEmpty);
        setHorizontalScrollBarPolicy(isEmpty ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
        fitColumns();
    };
    connect(model, &QAbstractItemModel::rowsInserted, this, follow);
    connect(model, &QAbstractItemModel::rowsRemoved, this, follow);
    connect(model, &QAbstractItemModel::layoutChanged, this, follow);
    connect(model, &QAbstractItemModel::dataChanged, this, &ResultView::fitColumns);
    follow();
}

void ResultView::setHint(const QString &hint)
{
    m_hint->setText(hint);
}

void ResultView::fitColumns()
{
    if (!m_fitTimer->isActive())
        m_fitTimer->start(0);
}

void ResultView::fitColumnsNow()
{
    if (m_isSizedByUser || !model() || !isVisible())
        return;
    const int room = viewport()->width();
    const auto wantedBy = [&](int column) {
        const int title = fontMetrics().horizontalAdvance(model()->headerData(column, Qt::Horizontal).toString());
        const int titleRoom = title + (isSortingEnabled() && column == header()->sortIndicatorSection() ? 28 : 12);
        return std::max(titleRoom, sizeHintForColumn(column) + 6);
    };
    const int wide = wantedBy(m_wideColumn);
    int rest = room;
    for (int column = 0; column < header()->count(); ++column) {
        if (column == m_wideColumn || m_optionalColumns.contains(column))
            continue;
        // Where room is short, no column takes more than half of what is left.
        setColumnWidth(column, std::min(wantedBy(column), std::max(rest - wide, rest / 2)));
        rest -= columnWidth(column);
    }
    bool fits = true;
    for (const int column : std::as_const(m_optionalColumns)) {
        const int width = std::min(wantedBy(column), room / 3);
        fits = fits && rest - width >= std::min(wide, 60 * fontMetrics().averageCharWidth());
        setColumnHidden(column, !fits);
        if (fits) {
            setColumnWidth(column, width);
            rest -= width;
        }
    }
    setColumnWidth(m_wideColumn, rest);
}

void ResultView::resizeEvent(QResizeEvent *event)
{
    QTreeView::resizeEvent(event);
    fitColumns();
}

void ResultView::keyPressEvent(QKeyEvent *event)
{
    if (!event->matches(QKeySequence::Copy))
        return QTreeView::keyPressEvent(event);
    QStringList lines;
    for (const QModelIndex &row : selectionModel()->selectedRows()) {
        QStringList texts;
        for (int column = 0; column < header()->count(); ++column)
            texts.append(row.siblingAtColumn(column).data().toString());
        lines.append(texts.join('\t'));
    }
    QApplication::clipboard()->setText(lines.join('\n'));
}

} // namespace pinwatch
