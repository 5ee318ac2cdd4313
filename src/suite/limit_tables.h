// A suite's tables of limits: which row fits, and what it gives a probe.

#pragma once

#include "suite/linked.h"
#include "suite/queries.h"
#include "suite/table_limits.h"

namespace pinwatch {

struct LimitSelector {
    QString variable;
    QString cell;
    std::optional<Value> number; ///< If the cell spells one
};

struct LimitRow {
    qint64 line = 0;
    QList<LimitSelector> selectors; ///< Those whose cells are not empty
    Settings limits;
};

/// One table, as it applies to a suite.
struct LimitTable {
    QString file;
    /// By variable: each spelling in its column, once.
    OrderedMap<QList<LimitSelector>> choices;
    QHash<SuitePath, QList<LimitRow>> rowsOfProbe;
};

class LimitTables {
public:
    LimitTables() = default;
    LimitTables(const Suite &suite, const Catalog &catalog);

    /// With file and line. A row that has one is left out.
    const Diagnostics &problems() const { return m_problems; }
    bool isEmpty() const { return m_tables.isEmpty(); }

    bool hasRowsFor(const SuitePath &probe) const;
    /// The keys of the probe that some row has a value for.
    QStringList keysOf(const SuitePath &probe) const;
    /// Those of them for which its own value never counts.
    QStringList keysInEveryRowOf(const SuitePath &probe) const;
    /// The name of the first file that has rows for the probe.
    QString fileOf(const SuitePath &probe) const;

    /// Throws an Error unless just one row fits best. Empty for a probe without rows.
    TableLimits limitsFor(const SuitePath &probe, const Settings &variables) const;
    /// Throws an Error if a variable has a value that is nowhere in its column, even if the probe's rows ignore it.
    void checkChoices(const SuitePath &probe, const Settings &variables) const;

private:
    /// Those that have a say, the suite's own first.
    QList<const LimitTable *> tablesOf(const SuitePath &probe) const;

    QList<LimitTable> m_tables;
    Diagnostics m_problems;
};

/// The variables by which the suite's tables may choose rows.
QStringList selectorVariables(const Suite &suite);

} // namespace pinwatch
