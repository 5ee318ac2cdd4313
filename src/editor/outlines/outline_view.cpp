#include "editor/outlines/outline_view.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/document/part_edits.h"
#include "editor/theme/icons.h"
#include "editor/widgets/name_prompt.h"

#include <QContextMenuEvent>
#include <QFile>
#include <QMenu>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace pinwatch {
namespace {

/// Rows with enough height to drop something between two of them.
class RoomyRows : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return {QStyledItemDelegate::sizeHint(option, index).width() + 6, option.fontMetrics.height() + 7};
    }
};

} // namespace

OutlineView::OutlineView(Document &document, const QString &name, const QStringList &columnTitles)
    : ResultView(name), m_document(document), m_model(new OutlineModel(document, columnTitles, this))
{
    setModel(m_model);
    setItemDelegate(new RoomyRows(this));
    setWideColumn(OutlineModel::Details);
    setSelectionMode(ExtendedSelection);
    setExpandsOnDoubleClick(false);
    connect(m_model, &OutlineModel::rowsInserted, this, [this](const QModelIndex &parent, int first, int last) {
        if (first == 0)
            expand(parent);
        for (int row = first; row <= last; ++row)
            expandRecursively(m_model->index(row, 0, parent));
    });
    connect(&document, &Document::selectionChanged, this, &OutlineView::followSelection);
    connect(&document, &Document::revealRequested, this, [this] {
        if (selectionModel()->hasSelection())
            scrollTo(currentIndex());
    });
}

void OutlineView::setRows(const QList<OutlineRow> &rows, const SuitePath &list)
{
    const QScopedValueRollback following(m_isFollowing, true);
    m_model->showRows(rows, list);
    followSelection();
}

void OutlineView::followSelection()
{
    const QScopedValueRollback following(m_isFollowing, true);
    QItemSelection wanted;
    for (const SuitePath &path : m_document.selection()) {
        const QModelIndex row = m_model->indexFor(path);
        if (row.isValid())
            wanted.select(row, row);
        for (QModelIndex above = row.parent(); above.isValid(); above = above.parent())
            expand(above);
    }
    if (!wanted.isEmpty() && !wanted.contains(currentIndex().siblingAtColumn(0)))
        selectionModel()->setCurrentIndex(wanted.first().topLeft(), QItemSelectionModel::NoUpdate);
    selectionModel()->select(wanted, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    Q_EMIT updated();
}

void OutlineView::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    ResultView::selectionChanged(selected, deselected);
    // A view that gets its model is told of a change from nothing to nothing.
    if (m_isFollowing || (selected.isEmpty() && deselected.isEmpty()))
        return;
    SuitePaths paths;
    for (const QModelIndex &row : selectionModel()->selectedRows())
        paths.insert(row == currentIndex().siblingAtColumn(0) ? 0 : paths.size(), m_model->pathOf(row));
    m_document.select(paths);
}

SuitePaths OutlineView::selectedPaths() const
{
    return m_model->outermostPaths(selectionModel()->selectedRows());
}

SuitePath OutlineView::selectedPath() const
{
    const SuitePaths paths = selectedPaths();
    return paths.size() == 1 ? paths.first() : SuitePath();
}

QAction *OutlineView::addCommand(const Command &command)
{
    QAction *action = addAction(command.text, command.key, this, command.work);
    action->setObjectName(command.id);
    action->setShortcutContext(Qt::WidgetShortcut);
    if (!command.key.isEmpty())
        action->setToolTip(fill("%1 (%2)", action->iconText(), command.key.toString(QKeySequence::NativeText)));
    if (QFile::exists(fill(":/icons/%1.svg", command.id)))
        action->setIcon(icon(command.id));
    if (command.isPossible)
        connect(this, &OutlineView::updated, action, [=] { action->setEnabled(command.isPossible()); });
    return action;
}

void OutlineView::addSeparator()
{
    addAction(QString())->setSeparator(true);
}

void OutlineView::addRenaming(PartKind kind)
{
    const auto name = [this] { return nameAt(m_document.suite(), m_document.catalog(), selectedPath()); };
    const auto ask = [=, this] {
        askName(this, viewport()->mapToGlobal(visualRect(currentIndex().siblingAtColumn(0)).topLeft()),
                name().value_or(QString()),
                [this, path = selectedPath()](const QString &typed) { return renameAt(m_document, path, typed); });
    };
    addCommand({"rename", Tr::tr("Re&name…"), Qt::Key_F2, ask,
                [=, this] { return selectedPath().is(kind) && name().has_value(); }});
}

QPoint OutlineView::promptCorner() const
{
    return viewport()->mapToGlobal(visualRect(currentIndex().siblingAtColumn(0)).bottomLeft());
}

void OutlineView::contextMenuEvent(QContextMenuEvent *event)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    menu->popup(event->reason() == QContextMenuEvent::Mouse ? event->globalPos() : promptCorner());
}

void OutlineView::mousePressEvent(QMouseEvent *event)
{
    // The row may be marked only because something within it is selected, and then a click changes nothing here.
    const QModelIndex row = indexAt(event->pos());
    if (row.isValid() && selectedPath() == m_model->pathOf(row) && event->modifiers() == Qt::NoModifier &&
        m_document.selection().size() == 1)
        m_document.select({selectedPath()});
    ResultView::mousePressEvent(event);
}

} // namespace pinwatch
