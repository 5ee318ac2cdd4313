// A value table names the values of a signal. Its texts are then the only ones that the signal can have.

#pragma once

#include "recordings/reader.h"

#include <optional>

namespace pinwatch {

/// All the texts that a signal can have: none if it is read as numbers. Nothing if it has no value table.
using TableTexts = std::optional<QStringList>;

/// For values that come from either of two signals.
inline TableTexts united(const TableTexts &one, const TableTexts &other)
{
    if (!one || !other)
        return std::nullopt;
    QStringList both = *one + *other;
    both.removeDuplicates();
    return both;
}

/// A further base of a Reader whose format has value tables.
class ValueTables {
public:
    virtual ~ValueTables() = default;

    /// By the signal's index in Reader::signals().
    virtual TableTexts tableTexts(int signal) const = 0;
};

inline TableTexts tableTextsOf(const Reader &reader, int signal)
{
    const auto *tables = dynamic_cast<const ValueTables *>(&reader);
    return tables ? tables->tableTexts(signal) : std::nullopt;
}

/// A BlockHost that also is this hears of each pin of a step that reads a recording, for each file.
class TableWatcher {
public:
    virtual ~TableWatcher() = default;
    virtual void seeTable(const QString &step, const QString &pin, const TableTexts &texts) = 0;
};

} // namespace pinwatch
