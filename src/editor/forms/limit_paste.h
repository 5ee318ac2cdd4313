// Reads limits that were copied in a spreadsheet. A wrong limit can pass a bad run, so whatever is in doubt is refused.

#pragma once

#include "editor/forms/pasted_cells.h"
#include "suite/queries.h"

namespace pinwatch {

struct PastedLimits {
    /// The probes of the sound rows, with their new settings.
    QList<ProbeSite> probes;
    /// One for each row or column that was left out.
    QStringList problems;
};

/// Rows that name a probe or its signal go to that probe, and headings say which column is which. What the cells do not
/// say follows from where they are pasted: `row` is an index of probesWithLimits(), and `column` one of limitColumns().
PastedLimits readPastedLimits(CellRows rows, const Suite &suite, const Catalog &catalog, qsizetype row,
                              qsizetype column);

} // namespace pinwatch
