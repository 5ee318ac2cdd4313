// The probes' limits as a table: which setting stands in which column.

#pragma once

#include "suite/limit_cells.h"

namespace pinwatch {

/// Those that have a limit which fits into a cell.
QList<ProbeSite> probesWithLimits(const Suite &suite, const Catalog &catalog);

/// Minimum, maximum and unit, then whatever else these probes have.
Parameters limitColumns(const QList<ProbeSite> &probes, const Catalog &catalog);

/// The probe's key for that column, if it has one. The limit of "at most" is a maximum, that of "at least" a minimum.
std::optional<Parameter> keyInColumn(const ProbeSite &probe, const QString &column, const Catalog &catalog);

/// A share is shown in percent, so that it is not taken for a distance.
QString limitCellText(const ProbeSite &probe, const Parameter &key);
/// Nothing for an empty cell.
std::optional<Value> limitCellValue(const ProbeSite &probe, const Parameter &key, const QString &text);

/// Empty for a probe in an analysis.
Pin pinOfProbe(const ProbeSite &probe, const Suite &suite);

/// Why the probe would not judge by its limits, as a sentence; empty if it would.
QString whyLimitsAreIdle(const ProbeSite &probe, const Suite &suite);

} // namespace pinwatch
