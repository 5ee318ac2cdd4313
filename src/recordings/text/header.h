// The lines that name a table's columns and give their units.

#pragma once

#include "recordings/text/table.h"

namespace pinwatch::delimited {

struct Header {
    qint64 line = 0;
    QStringList names; ///< Empty if the table has none
    QStringList units;
    QList<qint64> passedOver; ///< Lines with numbers between the names and the data

    /// From the row of units, or else from the name.
    QString unitOf(int column) const;
};

/// Looks upwards from the row `first`, which is moved if rows above it turn out to be data. `key` is a column that has
/// a value in every row.
Header findHeader(std::span<const SampleRow> rows, std::size_t &first, const std::vector<Column> &columns, int key,
                  char separator);

/// Takes the names from the first of `rows`, and sets `first` to where the data start.
Header headerAt(std::span<const SampleRow> rows, std::size_t &first, const std::vector<Column> &columns,
                char separator);

/// The names from lines such as "Channel: Speed", if `rows` have one for each column or for all but the first.
Header listedHeader(std::span<const SampleRow> rows, int width);

/// The names from one of the last of `rows` that lines them up with blanks, though the cells below are parted
/// otherwise.
Header spacedHeader(std::span<const SampleRow> rows, int width);

/// Whether the row has a name for about every column.
bool namesColumns(const SampleRow &row, const std::vector<Column> &columns);
bool namesTime(const SampleRow &row);
bool isUnitRow(const SampleRow &row);
/// Whether the row has a word in a first column that the data leave empty.
bool isLabelled(const SampleRow &row, const std::vector<Column> &columns);

/// Whether rows without any number make a table all the same, unlike prose.
bool isTableOfWords(std::span<const SampleRow> rows);

/// The count of columns up to the last one with numbers or times.
int valueWidth(const std::vector<Column> &columns);
/// The count of columns up to the last one with anything.
int filledWidth(const std::vector<Column> &columns);

} // namespace pinwatch::delimited
