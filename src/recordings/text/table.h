#pragma once

#include "core/diagnostic.h"
#include "recordings/text/file_head.h"

#include <span>

namespace pinwatch::delimited {

enum class CellForm {
    Plain,
    Text,        ///< Codes such as 1E5 or 120, which only look like numbers
    Hexadecimal, ///< Without 0x
    Pair,        ///< Two numbers, such as gain and phase
};

struct Column {
    QString name; ///< Empty if the file gives none
    QString unit;
    CellKind kind = CellKind::Empty; ///< What most of its first cells are
    bool isSignal = true;
    CellForm form = CellForm::Plain;
    std::string suffix; ///< The unit as it may follow a number in a cell

    std::string_view withoutSuffix(std::string_view cell) const;
};

/// Where the table is and what its columns are called.
struct Table {
    char separator = ',';
    std::optional<Labels> labels;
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
    int fractionColumn = -1;       ///< With the part of a second that the time to its left lacks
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
    void notice(qint64 line, const QString &message) { remarks.append({Severity::Notice, message, {}, {}, line}); }
    /// Reads the next line as cells of this table; false at the end of the file.
    bool read(TextFile &file, Record &record) const;
    /// A column's name for messages and signals.
    QString title(int column) const;
};

Table findTable(const FileHead &head, const Source &source, const Options &options);

/// Another pass over the file: calls `visit` for each row of the table until it returns false.
void visitRows(const Source &source, const Table &table, const std::function<bool(const Record &)> &visit);

} // namespace pinwatch::delimited
