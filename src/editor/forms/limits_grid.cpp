#include "editor/forms/limits_grid.h"

#include "core/tr.h"
#include "editor/theme/icons.h"
#include "editor/widgets/panel_layout.h"

#include <QHeaderView>
#include <QTableWidget>
#include <QUndoStack>

namespace pinwatch {

void setUpLimitsGrid(QTableWidget &table)
{
    table.setContextMenuPolicy(Qt::ActionsContextMenu);
    table.setSelectionMode(QAbstractItemView::ContiguousSelection);
    table.setWordWrap(false);
    table.horizontalHeader()->setDefaultSectionSize(table.fontMetrics().averageCharWidth() * 13);
    table.horizontalHeader()->setStretchLastSection(true);
    table.verticalHeader()->setDefaultSectionSize(table.fontMetrics().height() + 7);
}

QToolBar *makeLimitsToolBar(QTableWidget &table, QUndoStack &undoStack, const CellCommands &commands)
{
    QToolBar *bar = makePanelToolBar();
    const auto add = [&](const QString &iconName, const QString &text, const QList<QKeySequence> &keys,
                         const std::function<void()> &work) {
        QAction *action = table.addAction(icon(iconName), text, &table, work);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        bar->addAction(action);
    };
    add("undo", Tr::tr("&Undo"), {QKeySequence::Undo}, [&undoStack] { undoStack.undo(); });
    add("redo", Tr::tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
        [&undoStack] { undoStack.redo(); });
    add("copy", Tr::tr("&Copy"), {QKeySequence::Copy}, commands.copy);
    add("paste", Tr::tr("&Paste"), {QKeySequence::Paste}, commands.paste);
    add("delete", Tr::tr("Cl&ear"), {Qt::Key_Delete}, commands.clear);
    return bar;
}

QTableWidgetItem *showLimitsCell(QTableWidget &table, int row, int column, const QString &text, bool isEditable)
{
    if (!table.item(row, column))
        table.setItem(row, column, new QTableWidgetItem);
    QTableWidgetItem *cell = table.item(row, column);
    // What is being typed keeps its spelling.
    if (table.isPersistentEditorOpen(cell))
        return cell;
    cell->setText(text);
    cell->setIcon({});
    cell->setFlags(cell->flags().setFlag(Qt::ItemIsEditable, isEditable));
    cell->setBackground(isEditable ? QBrush() : table.palette().window());
    return cell;
}

} // namespace pinwatch
