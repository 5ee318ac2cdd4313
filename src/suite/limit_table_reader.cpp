#include "suite/limit_table_reader.h"

#include "core/parameter_units.h"
#include "core/tr.h"
#include "core/units.h"
#include "suite/described_keys.h"
#include "suite/keys.h"
#include "suite/libraries.h"
#include "suite/limit_cells.h"

namespace pinwatch {
namespace {

using ColumnRole = LimitColumn::Role;

QStringList keysOfAllProbeTypes(const Catalog &catalog)
{
    QStringList keys{"unit"};
    for (const ProbeDescription *type : catalog.all<ProbeDescription>())
        keys += parameterNames(type->parameters);
    keys.removeDuplicates();
    return keys;
}

/// Empty unless just one of the names is the heading, in this or else in any case.
QString nameOfHeading(const QString &heading, QStringList names)
{
    if (names.contains(heading))
        return heading;
    names.removeIf([&](const QString &name) { return name.compare(heading, Qt::CaseInsensitive) != 0; });
    return names.size() == 1 ? names.first() : QString();
}

QList<qsizetype> indicesOfSettings(const QList<LimitColumn> &columns)
{
    QList<qsizetype> indices;
    for (qsizetype index = 0; index < columns.size(); ++index) {
        if (columns[index].role == ColumnRole::Setting)
            indices.append(index);
    }
    return indices;
}

/// A probe's unit also says what a bare reading is in. So the row's numbers are converted, and the probe keeps its own.
Settings inUnitOfProbe(Settings limits, const ProbeSite &probe, const ProbeDescription &type)
{
    const Value &own = probe.settings["unit"];
    const QString written = limits["unit"].text();
    if (written.isEmpty() || own.isNil() || own == Value("") || own == limits["unit"])
        return limits;
    if (!own.isText())
        throw Error(Tr::tr("the unit of \"%1\" is a variable, so write %2 in the cells of the limits"), probe.name,
                    written);
    const Conversion conversion = conversionBetween(written, own.text().trimmed());
    if (!conversion.fits())
        throw Error(Tr::tr("the row is in %1 and \"%2\" in %3: %4"), written, probe.name, own.text(),
                    misfitText(written, own.text()));
    const Settings all = withLimits(probe.settings, limits);
    if (conversion.offset != 0 && !all["tolerance"].isNil())
        throw Error(Tr::tr("a tolerance in %1 is not the same share in %2; write the row in %2"), written, own.text());
    for (const Parameter &key : type.parameters) {
        if (!limits.contains(key.name) || !followsSignal(key) || all["relative"].isTrue())
            continue;
        const Conversion ofKey = key.unit == unitOfDifference ? Conversion{.factor = conversion.factor} : conversion;
        limits.set(key.name, ofKey(limits[key.name]));
    }
    limits.set("unit", own);
    return limits;
}

/// Whether both rows can fit at once, and `special` then wins.
bool overridesRow(const LimitRow &special, const LimitRow &general)
{
    const auto contradicts = [&](const LimitSelector &selector) {
        const auto other = std::ranges::find(special.selectors, selector.variable, &LimitSelector::variable);
        return other != special.selectors.end() && other->cell != selector.cell;
    };
    return special.selectors.size() > general.selectors.size() && std::ranges::none_of(general.selectors, contradicts);
}

class LimitTableReader {
public:
    LimitTableReader(const LinkedTable &linked, const Suite &suite, const Catalog &catalog, Diagnostics &problems)
        : m_text(linked.table), m_library(linked.library), m_suite(suite), m_catalog(catalog), m_problems(problems),
          m_columns(columnsOf(linked, suite, catalog)), m_cells(m_text, indicesOfSettings(m_columns))
    {
        for (const ProbeSite &probe : allProbes(suite, catalog))
            m_probes.insert(probe.name, probe);
    }

    LimitTable read()
    {
        const bool hasSoundColumns = attempt(m_text.headings.line, [this] { checkColumns(); });
        for (std::size_t index = 0; hasSoundColumns && index < m_text.rows.size(); ++index)
            attempt(m_text.rows[index].line, [&] { readRow(m_text.rows[index]); });
        for (const TextTable::Row &row : m_text.rows) {
            if (m_warnings.contains(row.line))
                m_problems.append({Severity::Warning, m_warnings[row.line], {"limits"}, m_text.file, row.line});
        }
        return m_table;
    }

private:
    bool attempt(qint64 line, const std::function<void()> &work)
    {
        try {
            work();
            return true;
        } catch (const Error &error) {
            m_problems.append({.message = error.message(), .path = {"limits"}, .file = m_text.file, .line = line});
            return false;
        }
    }

    void checkColumns() const
    {
        QStringList seen;
        for (qsizetype index = 0; index < m_columns.size(); ++index) {
            const QString &heading = m_text.headings.cells[index];
            const auto isFilled = [&](const TextTable::Row &row) { return !row.at(index).isEmpty(); };
            if (heading.isEmpty() && std::ranges::none_of(m_text.rows, isFilled))
                continue;
            if (m_columns[index].role == ColumnRole::Unknown)
                throw Error(Tr::tr("the column \"%1\" is named for no parameter of a probe and for no variable%2"),
                            heading, suggestion(heading, keysOfAllProbeTypes(m_catalog) + declaredVariables(m_suite)));
            if (seen.contains(m_columns[index].name))
                throw Error(Tr::tr("two columns have the heading \"%1\""), heading);
            seen.append(m_columns[index].name);
        }
        if (m_text.rows.empty())
            throw Error(Tr::tr("the table has no rows, so it would replace no limit"));
        if (indicesOfSettings(m_columns).isEmpty())
            throw Error(Tr::tr("the table has no column for a limit, such as \"min\" or \"max\""));
    }

    void readRow(const TextTable::Row &row)
    {
        // With a cell left out, the later ones would slide under other headings.
        if (row.writtenWidth < m_columns.size() - (m_columns.last().role == ColumnRole::Remark ? 1 : 0))
            throw Error(Tr::tr("the row has %1 cells under %2 headings; write the separators of empty cells too"),
                        row.writtenWidth, m_columns.size());
        const QString written = row.at(m_text.column("probe"));
        const QString name = inLibrary(m_library, written);
        if (written.isEmpty())
            throw Error(Tr::tr("the row names no probe"));
        if (!m_probes.contains(name))
            throw Error(Tr::tr("there is no probe \"%1\"%2"), name, suggestionFor(name));
        const QList<LimitSelector> selectors = selectorsOf(row);
        for (const ProbeSite &probe : m_probes.values(name)) {
            QList<LimitRow> &rows = m_table.rowsOfProbe[probe.path];
            refuseTwin(rows, selectors, name);
            const LimitRow added{row.line, selectors, limitsOf(row, probe)};
            for (const LimitRow &earlier : std::as_const(rows)) {
                refuseSecondUnit(added, earlier, name);
                noteDroppedLimit(added, earlier);
                noteDroppedLimit(earlier, added);
            }
            rows.append(added);
        }
    }

    /// Only the rows of a probe without a unit can still differ, and one reading cannot be in both.
    static void refuseSecondUnit(const LimitRow &row, const LimitRow &earlier, const QString &probe)
    {
        const QString unit = row.limits["unit"].text();
        const QString other = earlier.limits["unit"].text();
        if (!unit.isEmpty() && !other.isEmpty() && unit != other)
            throw Error(Tr::tr("this row is in %1 and line %2 in %3; give \"%4\" the unit of its readings"), unit,
                        earlier.line, other, probe);
    }

    /// An empty cell looks as if it took the value of the row for any.
    void noteDroppedLimit(const LimitRow &special, const LimitRow &general)
    {
        if (!overridesRow(special, general))
            return;
        for (const QString &key : general.limits.names()) {
            if (key != "unit" && !special.limits.contains(key))
                m_warnings.insert(special.line, fill(Tr::tr("the row has no \"%1\", so the suite's own counts, not "
                                                            "that of line %2; fill in the cell"),
                                                     key, general.line));
        }
    }

    QString suggestionFor(const QString &name) const
    {
        QStringList names = m_probes.uniqueKeys();
        names.sort();
        const auto inSomeLibrary = std::ranges::find(names, name, bareName);
        return inSomeLibrary == names.end() ? suggestion(name, names)
                                            : fill(Tr::tr("; did you mean \"%1\"?"), *inSomeLibrary);
    }

    QList<LimitSelector> selectorsOf(const TextTable::Row &row)
    {
        QList<LimitSelector> selectors;
        for (qsizetype index = 0; index < m_columns.size(); ++index) {
            if (m_columns[index].role != ColumnRole::Selector || row.at(index).isEmpty())
                continue;
            const LimitSelector selector{m_columns[index].name, row.at(index), m_cells.numberIn(row.at(index))};
            selectors.append(selector);
            const QList<LimitSelector> known = m_table.choices[selector.variable];
            if (std::ranges::find(known, selector.cell, &LimitSelector::cell) == known.end())
                m_table.choices.set(selector.variable, known + QList{selector});
        }
        return selectors;
    }

    static void refuseTwin(const QList<LimitRow> &rows, const QList<LimitSelector> &selectors, const QString &probe)
    {
        const auto isSame = [](const LimitSelector &one, const LimitSelector &other) {
            return one.variable == other.variable && one.cell == other.cell;
        };
        for (const LimitRow &earlier : rows) {
            if (std::ranges::equal(earlier.selectors, selectors, isSame))
                throw Error(Tr::tr("this row for \"%1\" and that in line %2 fit equally well"), probe, earlier.line);
        }
    }

    Settings limitsOf(const TextTable::Row &row, const ProbeSite &probe) const
    {
        const auto *type = m_catalog.find<ProbeDescription>(probe.type);
        Settings limits;
        for (const qsizetype index : type ? indicesOfSettings(m_columns) : QList<qsizetype>()) {
            if (row.at(index).isEmpty())
                continue;
            const std::optional<Parameter> key = keyOfColumn(probe, m_columns[index].name, m_catalog);
            if (!key)
                throw Error(Tr::tr("\"%1\" is of the type %2, which takes no \"%3\" from a table"), probe.name,
                            probe.type, m_columns[index].name);
            if (limits.contains(key->name))
                throw Error(Tr::tr("the row gives the \"%1\" of \"%2\" twice"), key->name, probe.name);
            limits.append(key->name, m_cells.settingIn(row.at(index), probe, *key));
        }
        if (type) {
            limits = inUnitOfProbe(limits, probe, *type);
            checkTogether(limits, probe, *type);
        }
        return limits;
    }

    /// With what stays of the suite's own values.
    static void checkTogether(const Settings &limits, const ProbeSite &probe, const ProbeDescription &type)
    {
        const bool changesUnit = limits.contains("unit") && limits["unit"] != probe.settings["unit"];
        Settings known;
        for (const Parameter &key : type.parameters) {
            const Value &own = probe.settings[key.name];
            if (limits.contains(key.name))
                continue;
            if (changesUnit && followsSignal(key) && !own.isNil() && !own.isText())
                throw Error(
                    Tr::tr("the row's unit %1 would also apply to the suite's \"%2\"; give that in the row too"),
                    limits["unit"].text(), key.name);
            if (referencedVariables(own).isEmpty() && settingProblem(key, own).isEmpty() && !own.isNil())
                known.append(key.name, own);
        }
        Scope().resolve(type, withLimits(known, limits));
    }

    const TextTable &m_text;
    const QString m_library;
    const Suite &m_suite;
    const Catalog &m_catalog;
    Diagnostics &m_problems;
    const QList<LimitColumn> m_columns;
    const LimitCells m_cells;
    QMultiHash<QString, ProbeSite> m_probes; ///< Those in analyses may share a name
    QHash<qint64, QString> m_warnings;       ///< By line
    LimitTable m_table{m_text.file};
};

} // namespace

QList<LimitColumn> columnsOf(const LinkedTable &linked, const Suite &suite, const Catalog &catalog)
{
    const QStringList keys = keysOfAllProbeTypes(catalog);
    const QStringList variables = declaredVariables(suite);
    const auto someProbeHas = [&](const QString &key) {
        const QList<ProbeSite> probes = allProbes(suite, catalog);
        return std::ranges::any_of(
            probes, [&](const ProbeSite &probe) { return keyOfColumn(probe, key, catalog).has_value(); });
    };
    QList<LimitColumn> columns;
    for (const QString &heading : linked.table.headings.cells) {
        const QString key = nameOfHeading(heading, keys);
        const QString variable = nameOfHeading(heading, variables);
        if (heading.toLower() == "probe")
            columns.append({ColumnRole::Probe, "probe"});
        else if (!key.isEmpty() && (variable.isEmpty() || someProbeHas(key)))
            columns.append({ColumnRole::Setting, key});
        else if (!variable.isEmpty())
            columns.append({ColumnRole::Selector, variable});
        else
            columns.append({heading.toLower() == "description" ? ColumnRole::Remark : ColumnRole::Unknown, heading});
    }
    return columns;
}

std::optional<Parameter> keyOfColumn(const ProbeSite &probe, const QString &column, const Catalog &catalog)
{
    if (column == "unit")
        return *findParameter(probeKeys(), column);
    for (const Parameter &key : parametersOf<ProbeDescription>(probe.type, catalog)) {
        if (key.type != Type::Probe && (key.name == column || limitColumnOf(probe.type, key.name) == column))
            return key;
    }
    return std::nullopt;
}

LimitTable readLimitTable(const LinkedTable &linked, const Suite &suite, const Catalog &catalog, Diagnostics &problems)
{
    return LimitTableReader(linked, suite, catalog, problems).read();
}

} // namespace pinwatch
