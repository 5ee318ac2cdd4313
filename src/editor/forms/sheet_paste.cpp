#include "editor/forms/sheet_paste.h"

#include "core/tr.h"

#include <QSet>

namespace pinwatch {
namespace {

class SheetPaste {
public:
    SheetPaste(LimitSheet &sheet, const CellRows &cells, const Suite &suite, const Catalog &catalog)
        : m_sheet(sheet), m_suite(suite), m_catalog(catalog), m_numbers(cells)
    {}

    void atPlace(const CellRows &cells, qsizetype row, qsizetype column)
    {
        const QList<LimitColumn> roles = rolesOf(m_sheet.headings.cells);
        for (const QStringList &line : cells) {
            if (column + line.size() > roles.size())
                throw Error(Tr::tr("The cells reach beyond the last column. Copy them with their headings."));
            // A new row that names no probe could only be an error.
            if (row == m_sheet.rows.size() &&
                (m_sheet.column("probe") < column || m_sheet.column("probe") >= column + line.size()))
                throw Error(Tr::tr("The cells reach beyond the last row."));
            if (row == m_sheet.rows.size())
                addRow();
            for (qsizetype index = 0; index < line.size(); ++index)
                m_sheet.rows[row].cells[column + index] = spelled(line[index], roles[column + index]);
            ++row;
        }
    }

    void byHeadings(const QStringList &headings, const CellRows &cells)
    {
        const QList<qsizetype> columns = provideColumns(headings);
        const QList<LimitColumn> roles = rolesOf(m_sheet.headings.cells);
        QList<qsizetype> keys;
        for (qsizetype column = 0; column < roles.size(); ++column) {
            if (roles[column].role != LimitColumn::Role::Probe && roles[column].role != LimitColumn::Role::Selector)
                continue;
            if (!columns.contains(column))
                throw Error(Tr::tr("The cells have no column \"%1\", so it is not clear which rows they are for."),
                            roles[column].name);
            keys.append(column);
        }
        QSet<qsizetype> done;
        for (const QStringList &line : cells) {
            if (line.size() > columns.size())
                throw Error(Tr::tr("The row \"%1\" has more cells than there are headings."), line.first());
            const qsizetype row =
                provideRow(keys, [&](qsizetype column) { return line.value(columns.indexOf(column)); });
            if (done.contains(row))
                throw Error(Tr::tr("There are two rows for \"%1\" and the same variant."),
                            m_sheet.rows[row].cells[m_sheet.column("probe")]);
            done.insert(row);
            for (qsizetype index = 0; index < columns.size(); ++index)
                m_sheet.rows[row].cells[columns[index]] = spelled(line.value(index), roles[columns[index]]);
        }
    }

private:
    QList<LimitColumn> rolesOf(const QStringList &headings) const
    {
        return columnsOf({.table = {.headings = {.cells = headings}}}, m_suite, m_catalog);
    }

    QList<qsizetype> provideColumns(const QStringList &headings)
    {
        const QList<LimitColumn> roles = rolesOf(headings);
        QList<qsizetype> columns;
        for (qsizetype index = 0; index < headings.size(); ++index) {
            if (roles[index].role == LimitColumn::Role::Unknown)
                throw Error(Tr::tr("The heading \"%1\" names no limit and no variable of the suite."), headings[index]);
            const qsizetype column = m_sheet.provideColumn(headings[index], m_sheet.headings.cells.size());
            if (columns.contains(column))
                throw Error(Tr::tr("Two columns have the heading \"%1\"."), headings[index]);
            columns.append(column);
        }
        return columns;
    }

    qsizetype provideRow(const QList<qsizetype> &keys, const std::function<QString(qsizetype)> &cellIn)
    {
        for (qsizetype row = 0; row < m_sheet.rows.size(); ++row) {
            if (std::ranges::all_of(keys, [&](qsizetype key) { return m_sheet.rows[row].cells[key] == cellIn(key); }))
                return row;
        }
        addRow();
        return m_sheet.rows.size() - 1;
    }

    void addRow() { m_sheet.rows.append({QStringList(m_sheet.headings.cells.size(), QString())}); }

    /// A number gets the decimal mark that goes with the file's separator.
    QString spelled(const QString &cell, const LimitColumn &column) const
    {
        const bool takesText = QStringList{"pattern", "code", "unit"}.contains(column.name);
        if (column.role != LimitColumn::Role::Setting || takesText || !startsLikeNumber(cell))
            return cell;
        QString text = m_numbers.withPoint(cell);
        return m_sheet.separator == ';' && column.name != "value" ? text.replace('.', ',') : text;
    }

    LimitSheet &m_sheet;
    const Suite &m_suite;
    const Catalog &m_catalog;
    const PastedNumbers m_numbers;
};

} // namespace

void pasteIntoSheet(LimitSheet &sheet, CellRows cells, qsizetype row, qsizetype column, const Suite &suite,
                    const Catalog &catalog)
{
    const auto isBlank = [](const QStringList &line) { return line.join(QString()).isEmpty(); };
    if (std::ranges::all_of(cells, isBlank))
        throw Error(Tr::tr("The clipboard holds no limits."));
    SheetPaste paste(sheet, cells, suite, catalog);
    if (!cells.first().contains("probe", Qt::CaseInsensitive))
        return paste.atPlace(cells, row, column);
    cells.removeIf(isBlank);
    paste.byHeadings(cells.first(), cells.mid(1));
}

} // namespace pinwatch
