// The plan as the flat list of what will be reported: rows expanded, cases chosen, and each group's setup and teardown
// as entries of their own. Making it runs nothing.

#pragma once

#include "core/catalog.h"
#include "core/scope.h"
#include "runner/run_options.h"
#include "suite/suite.h"

#include <deque>

namespace pinwatch {

/// A plan item for one of its rows.
struct PlannedItem {
    const PlannedItem *group = nullptr; ///< Null only for a root, which stands for the suite
    PlanItem item;
    QString name;
    QStringList path;
    Settings row;
    /// The item's options with those that it inherits from its groups, unresolved.
    Settings options;
    QStringList tags;
    /// The variables that are known before anything has run, so without the outputs of setups.
    Scope foreseen;
    /// Those that a group's setup is yet to give a value, and those made from them. What is foreseen of them is void.
    QStringList unforeseen;
    QStringList setupOutputs; ///< Of a group's own setup
    QString error;            ///< Why it has no rows, or cannot run
    /// Its entries, up to but not including the end.
    int firstIndex = 0;
    int endIndex = 0;

    /// Adds its variables and its row to its group's scope. Throws if one cannot be resolved.
    Scope scopeWithin(Scope outer) const;
    QStringList groupNames() const;
    bool dependsOnSetup(const Value &setting) const;
    /// True also if that depends on a variable that is not foreseen: it is the safer reading.
    bool isRequired() const;
};

struct PlanEntry {
    enum class Role { Case, GroupSetup, GroupTeardown };

    Role role = Role::Case;
    const PlannedItem *planned = nullptr;
    QString name;

    /// The item with only the diagrams that this entry runs. A group's setup is the `setup` of a case without a body.
    PlanItem work() const;
};

class PlannedRun {
public:
    /// Throws if the options name a variable, case or tag that the suite does not have.
    PlannedRun(const Suite &suite, const RunOptions &options);
    Q_DISABLE_COPY_MOVE(PlannedRun)

    /// Gives an error to rows of files that nothing reads: each would pass on something other than its file.
    /// Throws if that is so of the files in RunOptions::each.
    void refuseUnreadFiles(const Catalog &catalog);

    const std::vector<PlanEntry> &entries() const { return m_entries; }
    const PlannedItem &root() const { return m_items.front(); }
    /// Whether the options' choice of cases is not all of them.
    bool leavesOutCases() const { return m_leavesOutCases; }

private:
    void addPlan(const Scope &scope, const QString &suffix, qsizetype variablesSet);
    void addItems(const QList<PlanItem> &items, const PlannedItem &group, const QString &key,
                  const QString &groupSuffix);
    void addRow(PlannedItem planned, const QString &suffix);
    bool isChosen(const PlannedItem &planned);
    void refuseUnusedFilters() const;

    const Suite m_suite; ///< Assembled
    const RunOptions &m_options;
    const QSet<QString> m_chosenNames;
    Settings m_overrides; ///< With the variables of RunOptions::each
    QString m_fileSuffix; ///< Of the names of the items that are being added
    std::deque<PlannedItem> m_items;
    std::vector<PlanEntry> m_entries;
    QSet<QString> m_usedPatterns;
    QSet<QString> m_usedTags;
    bool m_leavesOutCases = false;
};

} // namespace pinwatch
