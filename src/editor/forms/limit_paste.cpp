#include "editor/forms/limit_paste.h"

#include "core/error.h"
#include "core/parameter_units.h"
#include "core/scope.h"
#include "core/tr.h"
#include "core/units.h"
#include "editor/forms/limit_columns.h"
#include "suite/probe_settings.h"

#include <QRegularExpression>
#include <QSet>

namespace pinwatch {
namespace {

/// "Supply Voltage" and supply_voltage are the same. U+ and U- are not.
QString looseSpelling(const QString &name)
{
    return name.toCaseFolded().replace('_', ' ').simplified();
}

bool holdsNoLimit(const QString &cell)
{
    return QStringList{"", "-", "–", "—", "n/a"}.contains(cell, Qt::CaseInsensitive);
}

struct PastedColumn {
    QString name; ///< Empty if it is unknown
    QString unit; ///< From a heading such as "Max (mV)"
};

PastedColumn splitHeading(const QString &heading)
{
    static const QRegularExpression withUnit(R"(^(.*?)\.?\s*(?:[(\[]\s*(.*?)\s*[)\]])?$)");
    const QRegularExpressionMatch parts = withUnit.match(heading.simplified());
    return {parts.captured(1), parts.captured(2)};
}

PastedColumn columnHeaded(const QString &heading, const Parameters &columns)
{
    static const OrderedMap<QStringList> synonyms{
        {"min", {"low", "lower", "low limit", "lower limit", "min limit", "lsl"}},
        {"max", {"high", "upper", "high limit", "upper limit", "max limit", "usl"}},
        {"unit", {"units"}},
        {"limit", {"limit"}}};
    const PastedColumn parts = splitHeading(heading);
    const QString word = looseSpelling(parts.name);
    for (const Parameter &column : columns) {
        if (word == column.name || word == looseSpelling(column.title))
            return {column.name, parts.unit};
    }
    for (const auto &[name, words] : synonyms) {
        if (words.contains(word))
            return {name, parts.unit};
    }
    return {};
}

/// Gives one probe the limits of one row. Each method throws for what cannot be taken.
class LimitRowReader {
public:
    LimitRowReader(ProbeSite probe, const Catalog &catalog, const PastedNumbers &numbers)
        : m_probe(std::move(probe)), m_type(*catalog.find<ProbeDescription>(m_probe.type)), m_catalog(catalog),
          m_numbers(numbers)
    {}

    ProbeSite read(const QStringList &cells, const QList<PastedColumn> &columns)
    {
        const auto unitColumn = std::ranges::find(columns, "unit", &PastedColumn::name);
        const QString unit = unitColumn == columns.end() ? QString() : cells.value(unitColumn - columns.begin());
        m_rowUnit = holdsNoLimit(unit) ? QString() : unit;
        if (startsLikeNumber(m_rowUnit) && !m_rowUnit.startsWith("1/"))
            throw Error(Tr::tr("%1 is no unit. Copy the headings too."), m_rowUnit);
        for (qsizetype index = 0; index < columns.size(); ++index) {
            if (const PastedColumn &column = columns[index];
                !column.name.isEmpty() && column.name != "unit" && !holdsNoLimit(cells.value(index)))
                readCell(cells[index], column);
        }
        if (cells.size() == 1 && !m_rowUnit.isEmpty())
            set("unit", m_rowUnit);
        settleUnits();
        if (m_readKeys.isEmpty() && !m_rowUnit.isEmpty() && m_rowUnit != ownUnit())
            throw Error(Tr::tr("The unit %1 alone would change what the present limits mean."), m_rowUnit);
        const Settings &settings = m_probe.settings;
        const bool canTell = m_type.conflict && referencedVariables(settings).isEmpty();
        if (const QString conflict = canTell ? m_type.conflict(settings) : QString(); !conflict.isEmpty())
            throw Error(conflict);
        return m_probe;
    }

private:
    void readCell(const QString &cell, const PastedColumn &column)
    {
        std::optional<Parameter> key = keyInColumn(m_probe, column.name, m_catalog);
        if (!key && column.name == "limit" && findParameter(m_type.parameters, "limit"))
            key = *findParameter(m_type.parameters, "limit");
        if (!key)
            throw Error(Tr::tr("\"%1\" has no \"%2\" to take %3."), m_type.title, column.name, cell);
        if (m_readKeys.contains(key->name))
            throw Error(Tr::tr("Two cells give \"%1\"."), key->name);
        m_readKeys.append(key->name);

        const bool isAsShown = cell == limitCellText(m_probe, *key) && column.unit.isEmpty();
        const Value value = isAsShown ? m_probe.settings[key->name] : valueOf(cell, *key, column.unit);
        if (const QString variable = referencedVariable(m_probe.settings[key->name]); !variable.isEmpty() && !isAsShown)
            throw Error(Tr::tr("\"%1\" is the variable \"%2\". Change that, or clear the cell first."), key->name,
                        variable);
        set(key->name, value);
        if (value.isNumber() || value.isArray())
            noteUnitOf(*key, column.unit);
    }

    Value valueOf(const QString &cell, const Parameter &key, const QString &headingUnit) const
    {
        static const QRegularExpression tightComma(R"(\d,\d|;)");
        if (key.type == Type::List && cell.contains(tightComma))
            throw Error(Tr::tr("Write the list %1 with decimal points, and a comma and a blank between its members."),
                        cell);
        QString text = m_numbers.withPoint(cell);
        if (isShareKey(m_probe, key) && headingUnit == "%" && !text.endsWith('%'))
            text += '%';
        Value value = limitCellValue(m_probe, key, text).value_or(Value());
        if (!referencedVariable(value).isEmpty())
            return value;
        if (isShareKey(m_probe, key) && !text.endsWith('%') && value.toDouble() != 0)
            throw Error(Tr::tr("\"%1\" is a share. Write it in percent, not as %2."), key.name, cell);
        const std::optional<Quantity> quantity = quantityIn(value);
        // Texts can be ordered too, so a slip such as "tbd" would be a valid limit.
        const bool wantsNumber = key.type == Type::Ordered && !cell.startsWith('"');
        const bool isNumeric = quantity ? isKnownUnit(quantity->unit) || quantity->unit == ownUnit() : value.isNumber();
        if (wantsNumber && !isNumeric)
            throw Error(Tr::tr("%1 is no number, or has no known unit."), cell);
        if (const QString problem = settingProblem(key, value); !problem.isEmpty())
            throw Error(problem);
        if (quantity && isNumeric && followsSignal(key))
            requireFit(quantity->unit, ownUnit());
        return value;
    }

    void noteUnitOf(const Parameter &key, const QString &headingUnit)
    {
        if (isShareKey(m_probe, key) || key.unit.isEmpty())
            return;
        if (!headingUnit.isEmpty() && !m_rowUnit.isEmpty() && headingUnit != m_rowUnit)
            throw Error(Tr::tr("The heading says %1, but the row says %2."), headingUnit, m_rowUnit);
        const QString unit = headingUnit.isEmpty() ? m_rowUnit : headingUnit;
        if (followsSignal(key)) {
            m_bareLimits.append(key.name, unit);
        } else if (!unit.isEmpty() && (!headingUnit.isEmpty() || conversionBetween(unit, key.unit).fits())) {
            // Beside a gap, "ms" is the gap's unit, but "V" is the signal's.
            requireFit(unit, key.unit);
            if (unit != key.unit)
                attach(key.name, unit);
            m_isRowUnitOfTime = true;
        }
    }

    /// The probe's unit is also that of its other limits, and of a signal that states none. So it is set only where
    /// that changes no meaning; elsewhere each limit gets the unit for itself.
    void settleUnits()
    {
        const QString first =
            m_bareLimits.isEmpty() ? (m_isRowUnitOfTime ? QString() : m_rowUnit) : m_bareLimits.begin()->value;
        const auto agrees = [&](const Parameter &key) {
            const Value &limit = m_probe.settings[key.name];
            return !followsSignal(key) || limit.isNil() || quantityIn(limit) || m_bareLimits[key.name] == first;
        };
        if (ownUnit().isEmpty() && !first.isEmpty() && std::ranges::all_of(m_type.parameters, agrees))
            set("unit", first);
        for (const auto &[key, unit] : m_bareLimits) {
            if (!unit.isEmpty() && unit != ownUnit()) {
                requireFit(unit, ownUnit());
                attach(key, unit);
            }
        }
    }

    void attach(const QString &key, const QString &unit)
    {
        const auto withUnit = [&](const Value &number) {
            return number.isNumber() ? Value(numberText(number.toDouble()) + ' ' + unit) : number;
        };
        const Value limit = m_probe.settings[key];
        Array members;
        std::ranges::transform(limit.array(), std::back_inserter(members), withUnit);
        set(key, limit.isArray() ? Value(members) : withUnit(limit));
    }

    static void requireFit(const QString &unit, const QString &wanted)
    {
        if (!wanted.isEmpty() && !conversionBetween(unit, wanted).fits())
            throw Error(misfitText(unit, wanted));
    }

    QString ownUnit() const { return m_probe.settings["unit"].text(); }

    void set(const QString &key, const Value &value)
    {
        if (m_probe.settings[key] == value)
            return;
        m_probe.settings.set(key, value);
        noteProbeEdit(m_probe.settings, m_catalog, m_probe.type, key);
    }

    ProbeSite m_probe;
    const ProbeDescription &m_type;
    const Catalog &m_catalog;
    const PastedNumbers &m_numbers;
    QString m_rowUnit;
    bool m_isRowUnitOfTime = false;
    QStringList m_readKeys;
    /// The limits that were read without a unit of their own, each with that of its column or row.
    OrderedMap<QString> m_bareLimits;
};

/// Works out which pasted column is which, and which row is whose.
class LimitSheetReader {
public:
    LimitSheetReader(CellRows rows, const Suite &suite, const Catalog &catalog)
        : m_rows(std::move(rows)), m_probes(probesWithLimits(suite, catalog)), m_catalog(catalog),
          m_known(limitColumns(m_probes, catalog))
    {
        for (qsizetype index = 0; index < m_probes.size(); ++index) {
            const ProbeSite &probe = m_probes.at(index);
            m_byName[probe.name].append(index);
            m_byLooseName[looseSpelling(probe.name)].append(index);
            const Pin pin = pinOfProbe(probe, suite);
            const QString signal = probe.isOnPin() ? pin.name : probe.settings["signal"].text();
            for (const QString &name : QSet{looseSpelling(signal), looseSpelling(splitHeading(signal).name)}) {
                if (!name.isEmpty())
                    m_bySignal[name].append(index);
            }
        }
    }

    PastedLimits read(qsizetype row, qsizetype column)
    {
        try {
            startsWithHeadings() ? takeHeadings() : takeColumnsFrom(column);
        } catch (const Error &error) {
            return {{}, {error.message()}};
        }
        // A column of names or remarks says nothing about decimal marks.
        CellRows limits = m_rows;
        for (QStringList &cells : limits) {
            ++m_rowsByProbe[probesNamed(cells.value(m_nameColumn)).value(0, -1)];
            for (qsizetype index = 0; index < cells.size(); ++index) {
                if (m_columns.value(index).name.isEmpty())
                    cells[index].clear();
            }
        }
        const PastedNumbers numbers(limits);
        for (qsizetype index = 0; index < m_rows.size(); ++index) {
            if (!std::ranges::all_of(m_rows[index], holdsNoLimit))
                readRow(index, row + index, numbers);
        }
        return m_result;
    }

private:
    QList<qsizetype> probesNamed(const QString &name) const
    {
        const QString loose = looseSpelling(name);
        return m_byName.value(name, m_byLooseName.value(loose, m_bySignal.value(loose)));
    }

    qsizetype namesInColumn(qsizetype column) const
    {
        return std::ranges::count_if(
            m_rows, [&](const QStringList &cells) { return !probesNamed(cells.value(column)).isEmpty(); });
    }

    bool startsWithHeadings() const
    {
        const QStringList first = m_rows.value(0);
        return std::ranges::none_of(first, startsLikeNumber) && std::ranges::any_of(first, [&](const QString &cell) {
                   return !columnHeaded(cell, m_known).name.isEmpty() &&
                          (cell != first.first() || probesNamed(cell).isEmpty());
               });
    }

    void takeHeadings()
    {
        QStringList headings = m_rows.takeFirst();
        m_firstLine = 2;
        for (const QStringList &cells : std::as_const(m_rows))
            headings.resize(std::max(headings.size(), cells.size()));
        QList<qsizetype> unknown;
        for (const QString &heading : std::as_const(headings)) {
            const PastedColumn column = columnHeaded(heading, m_known);
            const auto isFilled = [&](const QStringList &cells) { return !cells.value(m_columns.size()).isEmpty(); };
            if (column.name.isEmpty() && std::ranges::any_of(m_rows, isFilled))
                unknown.append(m_columns.size());
            else if (!column.name.isEmpty() && std::ranges::count(m_columns, column.name, &PastedColumn::name) > 0)
                throw Error(Tr::tr("Two columns are headed \"%1\". Copy only one of them."), heading);
            m_columns.append(column);
        }
        if (unknown.isEmpty())
            return;
        m_nameColumn = *std::ranges::max_element(unknown, {}, [this](qsizetype each) { return namesInColumn(each); });
        for (const qsizetype index : std::as_const(unknown)) {
            if (index != m_nameColumn)
                m_result.problems.append(
                    fill(Tr::tr("Column %1: no probe has a limit called \"%2\"."), index + 1, headings[index]));
        }
    }

    void takeColumnsFrom(qsizetype column)
    {
        const bool startsWithWords = std::ranges::all_of(m_rows, [](const QStringList &cells) {
            return cells.size() > 1 && !cells.first().isEmpty() && cells.first().front().isLetter();
        });
        if (namesInColumn(0) > 0 || (column == 0 && startsWithWords)) {
            m_nameColumn = column = 0;
            m_columns.append(PastedColumn());
        }
        for (const Parameter &known : m_known.mid(column))
            m_columns.append({known.name});
    }

    const ProbeSite &probeOf(const QStringList &cells, qsizetype tableRow) const
    {
        if (m_nameColumn < 0 && tableRow >= m_probes.size())
            throw Error(Tr::tr("It lies below the last probe."));
        if (m_nameColumn < 0)
            return m_probes[tableRow];
        const QString name = cells.value(m_nameColumn);
        const QList<qsizetype> found = probesNamed(name);
        if (found.isEmpty()) {
            const QString nearest = nearestName(name, namesOf(m_probes));
            throw Error(nearest.isEmpty() ? Tr::tr("No probe with limits has this name.")
                                          : fill(Tr::tr("No probe with limits has this name. Is it \"%1\"?"), nearest));
        }
        if (found.size() > 1)
            throw Error(
                Tr::tr("It fits several probes. Give each a name of its own, or paste the limits without names."));
        if (m_rowsByProbe[found.first()] > 1)
            throw Error(Tr::tr("Another row is for the same probe."));
        return m_probes[found.first()];
    }

    void readRow(qsizetype index, qsizetype tableRow, const PastedNumbers &numbers)
    {
        const QStringList &cells = m_rows.at(index);
        try {
            const ProbeSite &probe = probeOf(cells, tableRow);
            if (!std::ranges::all_of(cells.mid(m_columns.size()), holdsNoLimit))
                throw Error(Tr::tr("It has more cells than the table. Copy the headings too."));
            m_result.probes.append(LimitRowReader(probe, m_catalog, numbers).read(cells, m_columns));
        } catch (const Error &error) {
            const QString name = m_nameColumn < 0 ? m_probes.value(tableRow).name : cells.value(m_nameColumn);
            const QString place = fill(Tr::tr("Row %1"), m_firstLine + index) + (name.isEmpty() ? "" : ", ") + name;
            m_result.problems.append(fill("%1: %2", place, error.message()));
        }
    }

    CellRows m_rows;
    const QList<ProbeSite> m_probes;
    const Catalog &m_catalog;
    Parameters m_known;
    QHash<QString, QList<qsizetype>> m_byName;
    QHash<QString, QList<qsizetype>> m_byLooseName;
    QHash<QString, QList<qsizetype>> m_bySignal;
    QHash<qsizetype, int> m_rowsByProbe;
    QList<PastedColumn> m_columns;
    qsizetype m_nameColumn = -1;
    int m_firstLine = 1;
    PastedLimits m_result;
};

} // namespace

PastedLimits readPastedLimits(CellRows rows, const Suite &suite, const Catalog &catalog, qsizetype row,
                              qsizetype column)
{
    return LimitSheetReader(std::move(rows), suite, catalog).read(row, column);
}

} // namespace pinwatch
