// A table of limits as cells to edit. Titles, comments, the separator and the encoding of its file are kept.

#pragma once

#include "suite/limit_table_reader.h"

namespace pinwatch {

struct LimitSheet {
    struct Row {
        QStringList cells;
        QStringList linesAbove; ///< Titles, comments and empty lines
    };

    Row headings;
    QList<Row> rows;
    QStringList linesBelow;
    QChar separator = ',';
    QString lineEnd = "\n";
    QByteArray encoding = "UTF-8";
    bool hasByteOrderMark = false;
    bool isWorkbook = false;

    /// In any case; -1 if there is none.
    qsizetype column(const QString &heading) const;
    /// Answers the one that is there, or else a new one at `index`.
    qsizetype provideColumn(const QString &heading, qsizetype index);
    void removeColumn(qsizetype index);
    void removeRow(qsizetype index);
    /// Throws if its encoding lacks a character, or if it is a workbook: writing that would lose its formulas and
    /// formats.
    QByteArray text() const;
};

/// The table that the suite itself names; null if it has none, or if that cannot be read.
const LinkedTable *ownTableOf(const Suite &suite);

LimitSheet sheetOf(const LinkedTable &table, const Suite &suite);

/// A row for each probe that has numbers as limits, with those.
LimitSheet sheetOfProbes(const Suite &suite, const Catalog &catalog);

/// Copies the rows of the variant `from` for `variant`. If no row names a variant yet, they all become those of `from`.
void addVariant(LimitSheet &sheet, const QString &variable, const QString &from, const QString &variant);

} // namespace pinwatch
