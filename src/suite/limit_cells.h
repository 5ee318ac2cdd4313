// What the cells of a table of limits mean. A wrong limit can pass a bad run, so whatever is in doubt is refused.

#pragma once

#include "recordings/text_table.h"
#include "suite/queries.h"

namespace pinwatch {

/// The name of the column for a probe's key. The limit of "at most" is a maximum, that of "at least" a minimum.
QString limitColumnOf(const QString &probeType, const QString &key);

/// Whether the setting is a share of something, and so may be written in percent.
bool isShareKey(const ProbeSite &probe, const Parameter &key);

/// Reads numbers with the decimal mark that the table shows.
class LimitCells {
public:
    /// Only the cells of `columns` tell which mark that is.
    LimitCells(const TextTable &table, const QList<qsizetype> &columns);

    /// Nothing unless the cell is a number with no unit, and has only one reading.
    std::optional<Value> numberIn(const QString &cell) const;
    /// The cell as the probe's setting. Throws an Error with the cause.
    Value settingIn(const QString &cell, const ProbeSite &probe, const Parameter &key) const;

private:
    QString withPoint(const QString &cell) const;
    Value limitIn(const QString &cell, const ProbeSite &probe, const Parameter &key) const;

    bool m_showsComma = false;
    bool m_showsPoint = false;
    char m_separator;
};

} // namespace pinwatch
