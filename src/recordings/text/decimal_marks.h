#pragma once

#include "core/value.h"
#include "recordings/text/table.h"

namespace pinwatch::delimited {

/// Whether each column's decimal mark is the point or the comma. A column goes by its own numbers where they show it,
/// and otherwise by the rest of the file. Where 1,234 could be either, the user is asked.
class DecimalMarks {
public:
    DecimalMarks(const Source &source, const Table &table, char given);

    /// Stands for a mark while there have been only whole numbers. No text holds it.
    static constexpr char unknown = 0;

    char of(int column) const { return m_marks[column]; }

    /// The number in a cell. The first that has a mark settles the marks, which may take a look further into the file.
    std::optional<Value> number(std::string_view cell, int column);

private:
    void settle();

    const Source &m_source;
    const Table &m_table;
    std::vector<char> m_marks;
};

} // namespace pinwatch::delimited
