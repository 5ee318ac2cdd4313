// What the two pages of the Limits dialog have in common.

#pragma once

#include <functional>

class QString;
class QTableWidget;
class QTableWidgetItem;
class QToolBar;
class QUndoStack;

namespace pinwatch {

/// What a page does with the selected cells.
struct CellCommands {
    std::function<void()> copy;
    std::function<void()> paste;
    std::function<void()> clear;
};

/// Makes the table look and select like a spreadsheet.
void setUpLimitsGrid(QTableWidget &table);
/// The commands are also in the table's menu, and have their keys while it has the focus.
QToolBar *makeLimitsToolBar(QTableWidget &table, QUndoStack &undoStack, const CellCommands &commands);
QTableWidgetItem *showLimitsCell(QTableWidget &table, int row, int column, const QString &text, bool isEditable);

} // namespace pinwatch
