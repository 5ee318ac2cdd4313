#pragma once

#include "core/diagnostic.h"
#include "recordings/text/file_head.h"

#include <span>

namespace pinwatch::delimited {

struct Column {
    QString name; ///< Empty if the file gives none
    QString unit;
    CellKind kind = CellKind::Empty; ///< What most of its first cells are
    bool isSignal = true;
};

/// Where the table is and what its columns are called.
struct Table {
    char separator = ',';
    qint64 firstLine = 0;
    qint64 lastLine = 0;
    std::vector<Column> columns;
    int usualCells = 0;
    int fewestCells = 0;    ///< A row may leave out remarks and empty cells at its end, but no numbers
    QSet<QByteArray> above; ///< The lines above the rows, to know them when a logger writes them again

    /// What a maker's profile or the settings above the table say about time.
    std::optional<double> start;
    std::optional<double> interval;
    std::optional<int> timeColumn; ///< -1 if there is none
    int fractionColumn = -1;       ///< With the part of a second that the clock to its left lacks
    double fractionsPerSecond = 1;
    int labelColumn = -1; ///< Empty in rows of data, and filled in those of settings

    /// These refer to the FileHead that the table was found in.
    std::span<const SampleRow> preamble; ///< With the names and units
    std::span<const SampleRow> body;

    Diagnostics remarks; ///< Without the file's name

    int width() const { return int(columns.size()); }
    bool wasAbove(const Record &record) const
    {
        return above.contains(QByteArray::fromRawData(record.text.data(), qsizetype(record.text.size())));
    }
    void warn(qint64 line, const QString &message) { remarks.append({Severity::Warning, message, {}, {}, line}); }
    /// A column's name for messages and signals.
    QString title(int column) const;
};

Table findTable(const FileHead &head, const Source &source, const Options &options);

/// Another pass over the file: calls `visit` for each row of the table until it returns false.
void visitRows(const Source &source, const Table &table, const std::function<bool(const Record &)> &visit);

} // namespace pinwatch::delimited
