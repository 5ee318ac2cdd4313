#pragma once

#include "editor/forms/pasted_cells.h"
#include "suite/limit_sheet.h"

namespace pinwatch {

/// Pastes cells from a spreadsheet into a table of limits. Under headings that include `probe`, each row replaces the
/// one for the same probe and variant, or is added. Other cells go where `row` and `column` say. Throws if anything is
/// in doubt.
void pasteIntoSheet(LimitSheet &sheet, CellRows cells, qsizetype row, qsizetype column, const Suite &suite,
                    const Catalog &catalog);

} // namespace pinwatch
