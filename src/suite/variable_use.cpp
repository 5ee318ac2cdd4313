#include "suite/variable_use.h"

#include "core/scope.h"
#include "smalltalk/formula.h"
#include "suite/described_keys.h"
#include "suite/graph.h"
#include "suite/limit_tables.h"
#include "suite/queries.h"
#include "suite/walk.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace pinwatch {
namespace {

using NameSet = QSet<QString>;

NameSet setOfNames(const QStringList &names)
{
    return {names.begin(), names.end()};
}

/// The names in code, without those in comments, texts, symbols and keywords.
NameSet namesInCode(const QString &code)
{
    if (smalltalk::isFormula(code))
        return setOfNames(smalltalk::namesInFormula(code));
    static const QRegularExpression token(R"("[^"]*+"|'[^']*+'|\$.|#\w++|\w++:(?!=)|(\w++))");
    NameSet names;
    for (const QRegularExpressionMatch &match : token.globalMatch(code))
        names.insert(match.captured(1));
    return names;
}

/// Works from the inside of the plan outward: what an item reads and does not declare, it reads from its group.
class VariableReads {
public:
    VariableReads(const Suite &suite, const Catalog &catalog, NameSet overridden = {}, QSet<QStringList> cases = {})
        : m_suite(assembled(suite)), m_catalog(catalog), m_overridden(std::move(overridden)), m_cases(std::move(cases))
    {
        noteTexts(m_suite.variables);
        walk(suite.plan, [this](const PlanItem &item) {
            noteTexts(item.options["variables"]);
            noteTexts(item.options["each"]);
        });
        m_ofSuite = readByItems(effectivePlan(suite), {"plan"}, {});
        m_ofSuite += sourcesOf({m_suite.variables}, m_ofSuite);
    }

    const NameSet &ofSuite() const { return m_ofSuite; }
    const QList<ItemVariableUse> &ofItems() const { return m_ofItems; }

private:
    void noteTexts(const Value &declarations)
    {
        for (const Value &row : declarations.array())
            noteTexts(row);
        for (const auto &[name, value] : declarations.dictionary()) {
            if (value.isText())
                m_textsOf[name].append(value.text());
            else if (const QString other = referencedVariable(value); !other.isEmpty())
                m_textsOf[name] += m_textsOf.value(other);
            noteTexts(value);
        }
    }

    /// The text of a setting, or all that its variable may hold.
    QStringList textsOf(const Value &setting) const
    {
        return setting.isText() ? QStringList{setting.text()} : m_textsOf.value(referencedVariable(setting));
    }

    NameSet readBySettings(const Settings &settings, const Parameters &keys = {}) const
    {
        NameSet names;
        for (const auto &[key, value] : settings) {
            for (const QString &name : referencedVariables(value))
                names.insert(name);
            const Parameter *parameter = findParameter(keys, key);
            if (!parameter || parameter->type != Type::Code)
                continue;
            for (const QString &code : textsOf(value))
                names += namesInCode(code);
        }
        return names;
    }

    NameSet readByStep(const Step &step) const
    {
        const auto *block = m_catalog.find<BlockDescription>(step.block);
        if (!block)
            return setOfNames(declaredVariables(m_suite));
        NameSet names = readBySettings(step.with, block->parameters) + readBySettings(step.options);
        for (const Parameter &parameter : block->parameters) {
            // Some blocks are told a variable by its bare name.
            if (parameter.type == Type::Text)
                names += setOfNames(textsOf(step.with[parameter.name]));
            if (parameter.type != Type::Device)
                continue;
            for (const Device &device : m_suite.devices) {
                if (const Value &given = step.with[parameter.name]; !given.isText() || given.text() == device.name)
                    names += readBySettings(device.settings, keysOfDevice(device.type, m_catalog));
            }
        }
        return names;
    }

    NameSet readByDiagram(const QString &name)
    {
        const Diagram *top = named(m_suite.diagrams, name);
        if (!top || m_ofDiagram.contains(name))
            return m_ofDiagram.value(name);
        NameSet names;
        for (const Diagram *diagram : diagramsReachedFrom({name}, m_suite)) {
            for (const Step &step : diagram->steps)
                names += readByStep(step);
            for (const Probe &probe : diagram->probes)
                names += readBySettings(probe.settings, keysOfProbe(probe.type, m_catalog));
        }
        names += m_selectors;
        // Only the diagram that a case runs takes its inputs from variables.
        Pins pins;
        for (const Wire &wire : wiresOf(*top))
            pins.append(wire.source);
        for (const Probe &probe : top->probes)
            pins.append(probe.pin);
        for (const Pin &pin : std::as_const(pins)) {
            if (pin.step == "input")
                names.insert(pin.name);
        }
        return m_ofDiagram[name] = names;
    }

    NameSet readByAnalysis(const QList<TraceStep> &steps) const
    {
        NameSet names;
        walk(
            steps,
            [&](const TraceStep &step) { names += readBySettings(step.settings, keysOfTraceStep(step, m_catalog)); },
            [&](const SwitchCase &each) { names += setOfNames(referencedVariables(each.value)); });
        return names;
    }

    /// What those of the declarations that are read are made from, directly or through one another.
    NameSet sourcesOf(const QList<Settings> &declarations, const NameSet &read) const
    {
        QHash<QString, QStringList> madeFrom;
        for (const Settings &each : declarations) {
            for (const auto &[name, value] : each) {
                if (value.hasCell() && !m_overridden.contains(name))
                    madeFrom[name] += referencedVariables(value);
            }
        }
        NameSet sources;
        QStringList open = madeFrom.keys();
        open.removeIf([&](const QString &name) { return !read.contains(name); });
        while (!open.isEmpty()) {
            const QStringList names = madeFrom.take(open.takeLast());
            sources += setOfNames(names);
            open += names;
        }
        return sources;
    }

    NameSet readByItems(const QList<PlanItem> &items, const QStringList &list, const NameSet &inherited)
    {
        NameSet names;
        for (qsizetype index = 0; index < items.size(); ++index) {
            const QStringList path = list + QStringList{QString::number(index)};
            if (items[index].isGroup || m_cases.isEmpty() || m_cases.contains(path))
                names += readFromGroup(items[index], path, readWithin(items[index], path, inherited));
        }
        return names;
    }

    /// `inherited` is what the options of its groups read, since those are resolved in each case.
    NameSet readWithin(const PlanItem &item, const QStringList &path, const NameSet &inherited)
    {
        Settings options = item.options;
        options.remove("variables");
        options.remove("each");
        const NameSet byOptions = inherited + readBySettings(options);
        NameSet names = readByDiagram(options["diagram"].text()) + readByAnalysis(item.analysis) +
                        readByItems(item.items, path + QStringList{"items"}, byOptions);
        for (const auto &signal : item.signals)
            names += readBySettings(signal.value);
        if (!item.isGroup)
            names += m_selectors;
        names -= setOfNames(outputsOfSetup(item)) - m_overridden;
        // The teardown also runs after a setup that did not get as far as its outputs.
        return names + byOptions + readByDiagram(options["setup"].text()) + readByDiagram(options["teardown"].text());
    }

    QStringList outputsOfSetup(const PlanItem &item) const
    {
        const Diagram *setup = named(m_suite.diagrams, item.options["setup"].text());
        return setup ? setup->outputs.names() : QStringList();
    }

    /// Those of `names` that are overridden, or not among the Settings or NameSet `declared`.
    template <class Declared> NameSet notDeclared(const NameSet &names, const Declared &declared) const
    {
        NameSet rest;
        for (const QString &name : names) {
            if (!declared.contains(name) || m_overridden.contains(name))
                rest.insert(name);
        }
        return rest;
    }

    NameSet readFromGroup(const PlanItem &item, const QStringList &path, NameSet read)
    {
        const Settings &variables = item.options["variables"].dictionary();
        const Value &each = item.options["each"];
        if (variables.isEmpty() && each.isNil())
            return read;
        const QString table = referencedVariable(each);
        const Value &rows = table.isEmpty() ? each : (variables.contains(table) ? variables : m_suite.variables)[table];
        const QStringList columns = eachVariables(item, m_suite);

        QList<Settings> declarations{variables};
        NameSet inEveryRow = setOfNames(columns);
        NameSet forRows = each.isArray() ? NameSet() : setOfNames(referencedVariables(each));
        for (const Value &row : rows.array()) {
            declarations.append(row.dictionary());
            inEveryRow &= setOfNames(row.dictionary().names());
            forRows += setOfNames(referencedVariables(row.dictionary()["id"]));
        }
        const NameSet sources = sourcesOf(declarations, read) + sourcesOf({variables}, forRows);
        const NameSet used = read + sources;

        ItemVariableUse use{path, item, rows};
        for (const QString &column : columns) {
            if (used.contains(column))
                use.usedColumns.append(column);
            else if (column != "id" || rows.isDictionary())
                use.unusedColumns.append(column);
        }
        for (const QString &name : variables.names()) {
            if (!used.contains(name) && !forRows.contains(name) && !outputsOfSetup(item).contains(name))
                use.unusedVariables.append(name);
        }
        m_ofItems.append(use);

        return notDeclared(notDeclared(read, variables), inEveryRow) + notDeclared(forRows, variables) + sources;
    }

    const Suite m_suite;
    const NameSet m_selectors = setOfNames(selectorVariables(m_suite));
    const Catalog &m_catalog;
    const NameSet m_overridden;
    const QSet<QStringList> m_cases;
    QHash<QString, QStringList> m_textsOf;
    QHash<QString, NameSet> m_ofDiagram;
    QList<ItemVariableUse> m_ofItems;
    NameSet m_ofSuite;
};

} // namespace

QList<ItemVariableUse> variableUseOfItems(const Suite &suite, const Catalog &catalog)
{
    bool anyDeclares = false;
    walk(suite.plan, [&](const PlanItem &item) {
        anyDeclares |= item.options.contains("variables") || item.options.contains("each");
    });
    return anyDeclares ? VariableReads(suite, catalog).ofItems() : QList<ItemVariableUse>();
}

QString columnOfUnreadFiles(const ItemVariableUse &use, const Catalog &catalog)
{
    for (const QString &column : use.usedColumns.isEmpty() ? use.unusedColumns : QStringList()) {
        const auto hasFile = [&](const Value &row) { return looksLikeDataFile(row.dictionary()[column], catalog); };
        if (use.rows.isDictionary() || std::ranges::any_of(use.rows.array(), hasFile))
            return column;
    }
    return {};
}

QStringList unreadVariables(const QStringList &names, const Suite &suite, const Catalog &catalog,
                            const QList<QStringList> &casePaths)
{
    if (names.isEmpty())
        return {};
    const VariableReads reads(suite, catalog, setOfNames(names), {casePaths.begin(), casePaths.end()});
    QStringList unread = names;
    unread.removeIf([&](const QString &name) { return reads.ofSuite().contains(name); });
    return unread;
}

bool looksLikeDataFile(const Value &value, const Catalog &catalog)
{
    const QString suffix = QFileInfo(value.text()).suffix().toLower();
    // The reader of delimited text claims no endings: it takes what the others leave.
    if (QStringList{"csv", "tsv", "txt", "log", "dat"}.contains(suffix))
        return true;
    return !suffix.isEmpty() && std::ranges::any_of(catalog.names(Family::Reader), [&](const QString &reader) {
        return catalog.find<ReaderDescription>(reader)->extensions.contains(suffix);
    });
}

} // namespace pinwatch
