// A value table names the values of a signal. Its texts are then the only ones that the signal can have.

#pragma once

#include "recordings/reader.h"

#include <QMap>

#include <optional>

namespace pinwatch {

/// All the texts that a signal can have: none if it is read as numbers. Nothing if it has no value table.
using TableTexts = std::optional<QStringList>;

/// Numbers that a signal never has, with the texts that it has in their place. A reader need not know them all.
using NamedNumbers = QMap<double, QString>;

struct ValueTable {
    TableTexts texts;
    NamedNumbers names;
};

/// For values that come from either of two signals.
inline ValueTable united(const ValueTable &one, const ValueTable &other)
{
    if (!one.texts || !other.texts)
        return {};
    ValueTable both{*one.texts + *other.texts};
    both.texts->removeDuplicates();
    for (const auto &[number, text] : one.names.asKeyValueRange()) {
        if (other.names.contains(number))
            both.names.insert(number, text);
    }
    return both;
}

/// A further base of a Reader whose format has value tables.
class ValueTables {
public:
    virtual ~ValueTables() = default;

    /// By the signal's index in Reader::signals().
    virtual ValueTable valueTable(int signal) const = 0;
};

inline ValueTable valueTableOf(const Reader &reader, int signal)
{
    const auto *tables = dynamic_cast<const ValueTables *>(&reader);
    return tables ? tables->valueTable(signal) : ValueTable();
}

} // namespace pinwatch
