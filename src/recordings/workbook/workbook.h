// The cells of an xlsx workbook, row by row, for recordings and for the tables that a suite names.

#pragma once

#include "recordings/workbook/archive.h"
#include "recordings/workbook/number_formats.h"

#include <functional>
#include <vector>

namespace pinwatch::workbook {

bool isZipArchive(QByteArrayView head);
bool looksLikeWorkbook(QByteArrayView head);

struct Cell {
    /// A Value is a number, a date, a Boolean or an error. A Percent has the number that is stored: 0.05 for 5 %.
    enum class Kind : quint8 { Text, Value, Percent, Uncalculated };

    int column = 0; ///< From 0
    Kind kind = Kind::Text;
    QByteArray text; ///< UTF-8; never empty
};

struct Row {
    qint64 number = 0;       ///< From 1
    std::vector<Cell> cells; ///< From left to right, at least one

    /// Such as B7.
    QString placeOf(const Cell &cell) const;
    /// What to tell of a formula without a value.
    QString uncalculated(const Cell &cell) const;
};

struct Sheet {
    QString name;
    QString part;
    quint64 size = 0; ///< Of that part
    bool isHidden = false;
};

/// "A", "B"
QString listOf(const std::vector<const Sheet *> &sheets);

class Workbook {
public:
    /// With `content`, the path only serves messages.
    Workbook(const QString &path, std::optional<QByteArray> content, const Checkpoint &checkpoint = {});

    const QString &path() const { return m_archive.path(); }
    /// In order, at least one. Charts are none.
    const std::vector<Sheet> &sheets() const { return m_sheets; }
    /// All of them if all are hidden.
    std::vector<const Sheet *> visibleSheets() const;
    /// By its name in any case, else by its number from 1 among the visible. Throws, naming those that there are.
    const Sheet &sheet(const QString &wanted) const;
    /// Calls `visit` for each row that is not empty, until it returns false.
    void readRows(const Sheet &sheet, const std::function<bool(Row &)> &visit);

private:
    void readSheetList(const QString &part);
    void readSharedStrings(const QString &name);
    void readStyles(const QString &name);
    void readRow(Part &part, Row &row) const;
    Cell readCell(Part &part) const;
    Cell numberCell(const Part &part, const QString &stored, std::size_t style) const;

    Archive m_archive;
    std::vector<Sheet> m_sheets;
    bool m_countsFrom1904 = false;
    QByteArray m_strings;
    std::vector<quint32> m_stringEnds{0};
    std::vector<Shown> m_styles;
};

} // namespace pinwatch::workbook
