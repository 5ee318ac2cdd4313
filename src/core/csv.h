// Cells of a comma-separated file that a spreadsheet may open.

#pragma once

#include "core/value.h"

#include <QByteArray>

namespace pinwatch {

/// Appends a cell in UTF-8, without a separator. Nil is an empty cell, and a fraction a decimal. Text is quoted where
/// it needs to be, and led by an apostrophe where a spreadsheet would take it for a formula.
void appendCsvCell(QByteArray &line, const Value &value);

/// Such cells with commas between them, and a line break.
QByteArray csvLineOf(const Array &cells);

} // namespace pinwatch
