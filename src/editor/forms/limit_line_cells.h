// Limit lines as rows of three cells: the place on the axis, the lower limit and the upper one.

#pragma once

#include "editor/forms/pasted_cells.h"
#include "editor/plots/limit_lines.h"

namespace pinwatch {

struct LineUnits {
    QString axis;
    QString height; ///< Empty if the signal has none, or if it is not known
};

/// An empty cell means that its line has no corner there.
CellRows cellsOfLines(const LimitLines &lines);
/// Cells may have units. Throws, with the row, at one that makes no corner.
LimitLines linesInCells(const CellRows &rows, const LineUnits &units);

/// The rows of what was copied in a spreadsheet. Units in its headings go to the cells below. Two columns are the line
/// on `side`. Throws if they cannot be told.
CellRows pastedLineCells(const QString &text, const LineUnits &units, LimitLines::Side side);

} // namespace pinwatch
