// Tables of text that people keep in a spreadsheet, such as a list of requirements. The file may be saved in any way
// that a recording may. No cell is taken for a number or a time.

#pragma once

#include "core/error.h"

#include <vector>

namespace pinwatch {

struct TextTable {
    struct Row {
        qint64 line = 0;            ///< Where it starts, from 1
        QStringList cells;          ///< One for each heading, without quotes and without blanks around it
        qsizetype writtenWidth = 0; ///< How many cells the file has there, with empty ones
        qint64 lineCount = 1;

        /// Empty for column -1, so that a column that the table lacks reads as empty cells.
        QString at(qsizetype column) const { return cells.value(column); }
    };

    QString file;
    char separator = ','; ///< A blank stands for any run of spaces and tabs
    bool isWorkbook = false;
    Row headings;
    std::vector<Row> rows; ///< Without empty rows, comments and repeated headings

    /// The column with this heading, in any case; -1 if there is none. Throws an Error if there are two.
    qsizetype column(const QString &heading) const;
    /// file:line: cause
    Error error(qint64 line, const QString &cause) const;
};

/// Reads the table under the first line that has all of `neededHeadings`, which also settles the separator. Titles
/// above it are left out. An empty `encoding` is UTF-8, or what a byte order mark says. Throws an Error that names the
/// place, also for a row with more cells than there are headings. Of an xlsx workbook it reads `sheet`, or else the one
/// sheet that has the headings.
TextTable readTextTable(const QString &file, const QStringList &neededHeadings, const QString &encoding = {},
                        const QString &sheet = {});
/// The same for what was read from `file`, or is to be written there.
TextTable parseTextTable(const QByteArray &content, const QString &file, const QStringList &neededHeadings,
                         const QString &encoding = {}, const QString &sheet = {});

} // namespace pinwatch
