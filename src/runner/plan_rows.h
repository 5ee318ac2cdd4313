#pragma once

#include "core/scope.h"

namespace pinwatch {

struct PlanRow {
    QString label; ///< Goes in brackets after the item's name
    Settings variables;
};

/// The rows of an `each`, unresolved. Throws if it is malformed or there is no row.
QList<PlanRow> rowsOf(const Value &each, const Scope &scope);

} // namespace pinwatch
