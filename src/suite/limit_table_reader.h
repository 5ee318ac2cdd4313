#pragma once

#include "suite/limit_tables.h"

namespace pinwatch {

/// What a heading of a table of limits stands for.
struct LimitColumn {
    enum class Role { Unknown, Probe, Selector, Setting, Remark };

    Role role = Role::Unknown;
    QString name; ///< Of the variable or the key
};

/// One for each heading.
QList<LimitColumn> columnsOf(const LinkedTable &linked, const Suite &suite, const Catalog &catalog);

/// The probe's key that a column of settings gives; nothing if it has none.
std::optional<Parameter> keyOfColumn(const ProbeSite &probe, const QString &column, const Catalog &catalog);

/// Adds to `problems` all that is wrong whatever the variables are.
LimitTable readLimitTable(const LinkedTable &linked, const Suite &suite, const Catalog &catalog, Diagnostics &problems);

} // namespace pinwatch
