#include "runner/planned_run.h"

#include "core/diagnostic.h"
#include "core/tr.h"
#include "runner/overrides.h"
#include "runner/plan_rows.h"
#include "suite/linked.h"
#include "suite/path.h"
#include "suite/queries.h"
#include "suite/variable_use.h"

#include <QDir>

namespace pinwatch {
namespace {

Settings withoutNames(Settings variables, const Settings &row)
{
    for (const auto &entry : row)
        variables.remove(entry.name);
    return variables;
}

/// `variables` hide those of their names, so each is unforeseen only if it is made from one that is.
void declareUnforeseen(const Settings &variables, const Settings &overrides, PlannedItem &planned)
{
    for (const auto &[name, value] : variables) {
        const bool isUnforeseen = !overrides.contains(name) && planned.dependsOnSetup(value);
        planned.unforeseen.removeAll(name);
        if (isUnforeseen)
            planned.unforeseen.append(name);
    }
}

QList<PlanRow> rowsOfItem(const PlannedItem &planned)
{
    const Value &each = planned.item.options["each"];
    // The values within a row are resolved when its case runs.
    if (!each.isArray() && planned.dependsOnSetup(each))
        throw Error("\"each\" cannot depend on the output of a setup: rows are worked out before anything runs");
    return each.isNil() ? QList{PlanRow()} : rowsOf(each, planned.foreseen);
}

Settings inheritedOptions(const Settings &ofGroup, Settings own)
{
    static const QStringList inherited{"repeat", "retries", "timeout", "clock", "skip", "learn"};
    for (const QString &key : inherited) {
        if (!ofGroup[key].isNil() && own[key].isNil())
            own.set(key, ofGroup[key]);
    }
    return own;
}

} // namespace

Scope PlannedItem::scopeWithin(Scope outer) const
{
    // The row and the item's variables may each name the other's.
    const Settings &variables = item.options["variables"].dictionary();
    outer = withKnownOf(variables, outer);
    outer.declare(row);
    outer.declare(withoutNames(variables, row));
    return outer;
}

QStringList PlannedItem::groupNames() const
{
    return group && group->group ? group->groupNames() << group->name : QStringList();
}

bool PlannedItem::dependsOnSetup(const Value &setting) const
{
    return std::ranges::any_of(referencedVariables(setting),
                               [&](const QString &name) { return unforeseen.contains(name); });
}

bool PlannedItem::isRequired() const
{
    const Value &required = options["required"];
    const QString variable = referencedVariable(required);
    return variable.isEmpty() ? required.isTrue()
                              : dependsOnSetup(required) || foreseen.values()[variable] != Value(false);
}

PlanItem PlanEntry::work() const
{
    if (role == Role::Case)
        return planned->item;
    const QString key = role == Role::GroupSetup ? "setup" : "teardown";
    return {.name = name, .options = {{key, planned->item.options[key]}}};
}

PlannedRun::PlannedRun(const Suite &suite, const RunOptions &options)
    : m_suite(assembled(suite)), m_options(options), m_chosenNames(options.caseNames.begin(), options.caseNames.end()),
      m_overrides(options.overrides)
{
    PlannedItem &root = m_items.emplace_back();
    root.foreseen =
        Scope(options.suitePath.isEmpty() ? QDir::currentPath() : QFileInfo(options.suitePath).absolutePath());
    for (const auto &[name, value] : options.overrides) {
        checkOverride(suite, name);
        root.foreseen.override(name, value, QDir::currentPath());
    }
    for (const EachFile &each : options.each) {
        checkOverride(suite, each.variable);
        if (m_overrides.contains(each.variable))
            throw Error(Tr::tr("the variable \"%1\" cannot both be set and hold each file"), each.variable);
        m_overrides.set(each.variable, Value());
    }
    addPlan(root.foreseen, {}, 0);
    declareVariablesOf(m_suite, root.foreseen);
    root.endIndex = int(m_entries.size());
    refuseUnusedFilters();
}

/// Each file gets a root of its own, so that one that fails a required case does not keep the others from running.
void PlannedRun::addPlan(const Scope &scope, const QString &suffix, qsizetype variablesSet)
{
    if (variablesSet == m_options.each.size()) {
        PlannedItem &root = m_items.emplace_back(PlannedItem{.foreseen = scope, .firstIndex = int(m_entries.size())});
        declareVariablesOf(m_suite, root.foreseen);
        m_fileSuffix = suffix;
        addItems(effectivePlan(m_suite), root, "plan", suffix);
        root.endIndex = int(m_entries.size());
        return;
    }
    const auto &[variable, patterns] = m_options.each[variablesSet];
    const Dictionary files{{"files", Value::fromTexts(patterns)}, {"as", variable}};
    for (const PlanRow &row : rowsOf(files, Scope(QDir::currentPath()))) {
        Scope withFile = scope;
        withFile.override(variable, row.variables[variable], QDir::currentPath());
        addPlan(withFile, suffix + " [" + row.label + ']', variablesSet + 1);
    }
}

void PlannedRun::refuseUnreadFiles(const Catalog &catalog)
{
    for (const EachFile &each : m_options.each) {
        QList<QStringList> chosen;
        for (const PlanEntry &entry : m_entries)
            chosen.append(entry.planned->path);
        if (!unreadVariables({each.variable}, m_suite, catalog, chosen).isEmpty())
            throw Error(Tr::tr("no case of this run uses the variable \"%1\", so the files would not be read; give the "
                               "reading step or the signals {var: %1} as file"),
                        each.variable);
    }
    if (std::ranges::none_of(m_items, [](const PlannedItem &each) { return each.item.options.contains("each"); }))
        return;
    for (const ItemVariableUse &use : variableUseOfItems(m_suite, catalog)) {
        const QString column = columnOfUnreadFiles(use, catalog);
        if (column.isEmpty())
            continue;
        for (PlannedItem &planned : m_items) {
            if (planned.error.isEmpty() && SuitePath(planned.path).isWithin(use.path))
                planned.error = fill("nothing uses the variable \"%1\", so the row's file would not be read", column);
        }
    }
}

void PlannedRun::addItems(const QList<PlanItem> &items, const PlannedItem &group, const QString &key,
                          const QString &groupSuffix)
{
    for (qsizetype i = 0; i < items.size(); ++i) {
        const PlanItem &item = items[i];
        PlannedItem planned{.group = &group,
                            .item = item,
                            .path = group.path + QStringList{key, QString::number(i)},
                            .options = inheritedOptions(group.options, item.options),
                            .tags = group.tags,
                            .foreseen = withKnownOf(item.options["variables"].dictionary(), group.foreseen),
                            .unforeseen = group.unforeseen};
        declareUnforeseen(item.options["variables"].dictionary(), m_overrides, planned);
        planned.options.remove("each");
        planned.options.remove("variables");
        QList<PlanRow> rows{PlanRow()};
        try {
            rows = rowsOfItem(planned);
        } catch (const Error &error) {
            planned.error = error.message();
        }
        for (const PlanRow &row : std::as_const(rows)) {
            planned.row = row.variables;
            addRow(planned, row.label.isNull() ? groupSuffix : groupSuffix + " [" + row.label + ']');
        }
    }
}

void PlannedRun::addRow(PlannedItem planned, const QString &suffix)
{
    planned.name = planned.item.name + suffix;
    planned.foreseen = withKnownOf(withoutNames(planned.item.options["variables"].dictionary(), planned.row),
                                   withKnownOf(planned.row, planned.foreseen));
    declareUnforeseen(planned.row, m_overrides, planned);
    if (const Diagram *setup = named(m_suite.diagrams, planned.item.options["setup"].text());
        setup && planned.item.isGroup)
        planned.setupOutputs = setup->outputs.names();
    planned.setupOutputs.removeIf([&](const QString &name) { return m_overrides.contains(name); });
    planned.unforeseen += planned.setupOutputs;
    try {
        planned.tags += planned.foreseen.resolve(planned.item.options["tags"]).texts();
    } catch (const Error &error) {
        planned.error = error.message();
    }
    PlannedItem &added = m_items.emplace_back(std::move(planned));
    const std::size_t first = m_entries.size();
    if (!added.item.isGroup || !added.error.isEmpty()) {
        // Nobody can say which names and tags its cases would have had, so its error must not be filtered away.
        if (isChosen(added) || (!added.error.isEmpty() && m_options.caseNames.isEmpty()))
            m_entries.push_back({PlanEntry::Role::Case, &added, added.name});
        else
            m_leavesOutCases = true;
    } else {
        if (added.item.options["setup"].isText())
            m_entries.push_back({PlanEntry::Role::GroupSetup, &added, added.name + " (setup)"});
        const std::size_t firstCase = m_entries.size();
        addItems(added.item.items, added, "items", suffix);
        if (m_entries.size() == firstCase)
            m_entries.resize(first);
        else if (added.item.options["teardown"].isText())
            m_entries.push_back({PlanEntry::Role::GroupTeardown, &added, added.name + " (teardown)"});
    }
    added.firstIndex = int(first);
    added.endIndex = int(m_entries.size());
}

bool PlannedRun::isChosen(const PlannedItem &planned)
{
    const auto withoutFile = [&](QString name) { return name.remove(m_fileSuffix); };
    bool fitsPattern = m_options.casePatterns.isEmpty();
    for (const QString &pattern : m_options.casePatterns) {
        const auto matches = [&](const QString &name) {
            return matchesWildcards(pattern, name) || matchesWildcards(pattern, withoutFile(name));
        };
        if (std::ranges::any_of(planned.groupNames() << planned.name << planned.item.name, matches)) {
            m_usedPatterns.insert(pattern);
            fitsPattern = true;
        }
    }
    m_usedTags.unite({planned.tags.begin(), planned.tags.end()});
    const auto hasTag = [&](const QString &tag) { return planned.tags.contains(tag); };
    return fitsPattern && (m_options.tags.isEmpty() || std::ranges::any_of(m_options.tags, hasTag)) &&
           (m_options.caseNames.isEmpty() || m_chosenNames.contains(planned.name) ||
            m_chosenNames.contains(withoutFile(planned.name)));
}

void PlannedRun::refuseUnusedFilters() const
{
    for (const QString &pattern : m_options.casePatterns) {
        if (!m_usedPatterns.contains(pattern))
            throw Error(Tr::tr("no case matches \"%1\""), pattern);
    }
    for (const QString &tag : m_options.tags) {
        if (!m_usedTags.contains(tag))
            throw Error(Tr::tr("no case has the tag \"%1\"%2"), tag, suggestion(tag, m_usedTags.values()));
    }
    if (m_entries.empty() && !(m_options.casePatterns + m_options.tags + m_options.caseNames).isEmpty())
        throw Error(Tr::tr("no case fits all that was asked for"));
}

} // namespace pinwatch
