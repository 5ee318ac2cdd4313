// Lines that name each value, as "temp: 19.5, hum: 52" does. Such a value is placed by its label, not by its position.

#pragma once

#include "recordings/text/record.h"

#include <QStringList>

#include <map>
#include <span>

namespace pinwatch::delimited {

class Labels {
public:
    /// As the separator: a line is cut only where a terminal's clock ends.
    static constexpr char wholeLine = '\n';

    /// Empty unless most of `lines`, cut by wholeLine, are labelled values. `decimal` is the mark that was given.
    static std::optional<Labels> in(std::span<const Record> lines, char decimal);

    /// For each column. A time before the values has no name.
    const QStringList &names() const { return m_names; }
    /// Of the first row. Above it are greetings and settings.
    qint64 firstLine() const { return m_firstLine; }

    /// Gives a record that was cut by wholeLine a cell for each column, or marks it as prose.
    void arrange(Record &record) const;

private:
    /// A label, and how many values of its line have had it before.
    using Key = std::pair<std::string, int>;

    std::map<Key, int> m_columns;
    QStringList m_names;
    qint64 m_firstLine = 0;
    char m_decimal = 0;
};

} // namespace pinwatch::delimited
