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
    const int letter = fontMetrics().averageCharWidth();
    const int widest = std::max(26 * letter, viewport()->width() / 3);
    int rest = viewport()->width();
    int restBeforeWide = rest;
    for (int column = 0; column < header()->count(); ++column) {
        if (column == m_wideColumn || isColumnHidden(column))
            continue;
        const int title = fontMetrics().horizontalAdvance(model()->headerData(column, Qt::Horizontal).toString());
        const int titleRoom = title + (isSortingEnabled() && column == header()->sortIndicatorSection() ? 28 : 12);
        setColumnWidth(column, std::max(titleRoom, std::min(sizeHintForColumn(column) + 6, widest)));
        rest -= columnWidth(column);
        restBeforeWide -= column < m_wideColumn ? columnWidth(column) : 0;
    }
    // In a narrow dock, the columns after the wide one scroll out of sight rather than squeeze it.
    const int wanted = std::min({sizeHintForColumn(m_wideColumn) + 6, 40 * letter, restBeforeWide});
    const int least = std::max(wanted, 12 * letter);
    // Room that the wide column has no text for goes to names that were cut short.
    const int spare = rest - std::max(least, sizeHintForColumn(m_wideColumn) + 6);
    const int forNames =
        m_wideColumn == 0 ? 0 : std::max(0, std::min(spare, sizeHintForColumn(0) + 6 - columnWidth(0)));
    setColumnWidth(0, columnWidth(0) + forNames);
    setColumnWidth(m_wideColumn, std::max(rest - forNames, least));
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
