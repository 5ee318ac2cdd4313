#include "suite/limit_tables.h"

#include "core/tr.h"
#include "core/value_order.h"
#include "core/value_text.h"
#include "suite/limit_table_reader.h"

#include <QFileInfo>

namespace pinwatch {
namespace {

/// Text is compared as it is spelled, so the variant 01 is not the variant 1. A number has no spelling.
bool fitsValue(const LimitSelector &selector, const Value &value)
{
    if (value.isNumber())
        return selector.number && equal(*selector.number, value);
    return selector.cell.compare(displayString(value), value.isBoolean() ? Qt::CaseInsensitive : Qt::CaseSensitive) ==
           0;
}

/// As b for B, or as the 1 that a spreadsheet makes of 01.
bool nearlyFits(const LimitSelector &selector, const Value &value)
{
    const std::optional<Value> number = parseNumber(value.text());
    return fitsValue(selector, value) || selector.cell.compare(value.text(), Qt::CaseInsensitive) == 0 ||
           (number && fitsValue(selector, *number));
}

QString placeOfRow(const LimitTable &table, qint64 line)
{
    return fill("%1:%2", QFileInfo(table.file).fileName(), line);
}

void checkChoice(const LimitTable &table, const QString &variable, const Value &value)
{
    const QString file = QFileInfo(table.file).fileName();
    QStringList all;
    QStringList fitting;
    for (const LimitSelector &choice : table.choices[variable]) {
        all.append(choice.cell);
        if (fitsValue(choice, value))
            fitting.append(choice.cell);
    }
    if (fitting.isEmpty() && !all.isEmpty())
        throw Error(Tr::tr("%1: the variable \"%2\" is %3, which is nowhere in its column; that has %4"), file,
                    variable, briefText(value), shortened(all.join(", "), 200));
    const auto isPadded = [](const QString &cell) { return cell.size() > 1 && cell[0] == '0' && cell[1].isDigit(); };
    if (fitting.size() > 1 && std::ranges::any_of(fitting, isPadded))
        throw Error(Tr::tr("%1: the variable \"%2\" is the number %3, which may mean %4; put its value in quotes"),
                    file, variable, briefText(value), fitting.join(Tr::tr(" or ")));
}

/// Checks the variables that the rows choose by, and answers their values in words.
QString checkedChoicesOf(const LimitTable &table, const QList<LimitRow> &rows, const Settings &variables)
{
    QStringList names;
    QStringList words;
    for (const LimitRow &row : rows) {
        for (const LimitSelector &selector : row.selectors) {
            if (names.contains(selector.variable))
                continue;
            if (!variables.contains(selector.variable))
                throw Error(Tr::tr("%1: the row is chosen by the variable \"%2\", which has no value here"),
                            placeOfRow(table, row.line), selector.variable);
            checkChoice(table, selector.variable, variables[selector.variable]);
            names.append(selector.variable);
            words.append(fill("%1 = %2", selector.variable, briefText(variables[selector.variable])));
        }
    }
    return words.join(", ");
}

const LimitRow &bestRow(const LimitTable &table, const QList<LimitRow> &rows, const Settings &variables)
{
    const QString choices = checkedChoicesOf(table, rows, variables);
    const auto holds = [&](const LimitRow &row, bool (*fits)(const LimitSelector &, const Value &)) {
        return std::ranges::all_of(row.selectors,
                                   [&](const LimitSelector &each) { return fits(each, variables[each.variable]); });
    };
    const LimitRow *best = nullptr;
    for (const LimitRow &row : rows) {
        if (holds(row, fitsValue) && (!best || row.selectors.size() > best->selectors.size()))
            best = &row;
    }
    if (!best)
        throw Error(Tr::tr("%1: none of the probe's rows fits %2"), placeOfRow(table, rows.first().line), choices);
    for (const LimitRow &row : rows) {
        if (&row != best && row.selectors.size() == best->selectors.size() && holds(row, fitsValue))
            throw Error(Tr::tr("%1: this row and that in line %2 fit %3 equally well"), placeOfRow(table, row.line),
                        best->line, choices);
        if (row.selectors.size() > best->selectors.size() && holds(row, nearlyFits))
            throw Error(Tr::tr("%1: the row would fit %2 but for its spelling, so line %3 is not used in its place"),
                        placeOfRow(table, row.line), choices, best->line);
    }
    return *best;
}

QStringList keysInRows(const QList<LimitRow> &rows)
{
    QStringList keys;
    for (const LimitRow &row : rows)
        keys += row.limits.names();
    keys.removeDuplicates();
    return keys;
}

QStringList keysInEveryRow(const QList<LimitRow> &rows)
{
    QStringList keys = keysInRows(rows);
    for (const LimitRow &row : rows)
        keys.removeIf([&](const QString &key) { return !row.limits.contains(key); });
    return keys;
}

} // namespace

LimitTables::LimitTables(const Suite &suite, const Catalog &catalog)
{
    for (const LinkedTable &table : linkedOf(suite).tables)
        m_tables.append(readLimitTable(table, suite, catalog, m_problems));
}

bool LimitTables::hasRowsFor(const SuitePath &probe) const
{
    return std::ranges::any_of(m_tables, [&](const LimitTable &table) { return table.rowsOfProbe.contains(probe); });
}

QList<const LimitTable *> LimitTables::tablesOf(const SuitePath &probe) const
{
    QList<const LimitTable *> tables;
    QStringList settled;
    const auto isSettled = [&](const QString &key) { return settled.contains(key); };
    for (const LimitTable &table : m_tables) {
        const QList<LimitRow> rows = table.rowsOfProbe.value(probe);
        if (rows.isEmpty() || (!tables.isEmpty() && std::ranges::all_of(keysInRows(rows), isSettled)))
            continue;
        tables.append(&table);
        settled += keysInEveryRow(rows);
    }
    return tables;
}

QStringList LimitTables::keysOf(const SuitePath &probe) const
{
    QList<LimitRow> rows;
    for (const LimitTable &table : m_tables)
        rows += table.rowsOfProbe.value(probe);
    return keysInRows(rows);
}

QStringList LimitTables::keysInEveryRowOf(const SuitePath &probe) const
{
    QStringList keys;
    for (const LimitTable &table : m_tables)
        keys += keysInEveryRow(table.rowsOfProbe.value(probe));
    keys.removeDuplicates();
    return keys;
}

QString LimitTables::fileOf(const SuitePath &probe) const
{
    const LimitTable *table = tablesOf(probe).value(0);
    return table ? QFileInfo(table->file).fileName() : QString();
}

TableLimits LimitTables::limitsFor(const SuitePath &probe, const Settings &variables) const
{
    Settings limits;
    QStringList origins;
    for (const LimitTable *table : tablesOf(probe)) {
        const QList<LimitRow> rows = table->rowsOfProbe.value(probe);
        const LimitRow &row = bestRow(*table, rows, variables);
        // One table's numbers must not be taken in the unit of another.
        if (!limits.isEmpty() && limits["unit"] != row.limits["unit"])
            throw Error(Tr::tr("%1 and %2 each give some of the limits, in different units"), origins.last(),
                        placeOfRow(*table, row.line));
        limits = withLimits(row.limits, limits);
        origins.append(placeOfRow(*table, row.line));
    }
    return {limits, origins.join(", ")};
}

void LimitTables::checkChoices(const SuitePath &probe, const Settings &variables) const
{
    for (const LimitTable *table : tablesOf(probe)) {
        for (const auto &column : table->choices) {
            if (variables.contains(column.name))
                checkChoice(*table, column.name, variables[column.name]);
        }
    }
}

QStringList selectorVariables(const Suite &suite)
{
    QStringList headings;
    for (const LinkedTable &each : linkedOf(suite).tables)
        headings += each.table.headings.cells;
    QStringList names = headings.isEmpty() ? QStringList() : declaredVariables(suite);
    names.removeIf([&](const QString &name) { return !headings.contains(name, Qt::CaseInsensitive); });
    return names;
}

} // namespace pinwatch
