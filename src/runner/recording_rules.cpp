#include "runner/recording_rules.h"

#include "core/tr.h"
#include "probes/learning.h"
#include "suite/libraries.h"

namespace pinwatch {
namespace {

bool isChosenToRecord(const ProbeSite &probe, const RunOptions &options)
{
    return std::ranges::any_of(options.recordSelectors, [&](const QString &selector) {
        return isSelected(selector, probe.name, probe.settings);
    });
}

/// Without earlier limits to protect, or told to replace them.
bool asksToLearn(const ProbeSite &probe, const ProbeDescription &type, const RunOptions &options)
{
    const auto switchesIt = [&](const ModeSwitch &each) {
        return each.mode == ProbeMode::Recording && isSelected(each.selector, probe.name, probe.settings);
    };
    return probe.settings["mode"] == Value("recording") || !missingParameters(type, probe.settings).isEmpty() ||
           std::ranges::any_of(options.modes, switchesIt);
}

/// If it were the suite's own, with no table.
bool wouldLearn(const ProbeSite &probe, const Catalog &catalog, const RunOptions &options)
{
    if (!options.recordSelectors.isEmpty())
        return isChosenToRecord(probe, options);
    const ProbeDescription &type = *catalog.find<ProbeDescription>(probe.type);
    return probe.settings["mode"] != Value("inactive") && !probe.settings["guard"].isTrue() &&
           (asksToLearn(probe, type, options) || hasLearnedBefore(type, probe.settings));
}

/// Without those of library diagrams that no case runs.
QList<ProbeSite> probesInPlan(const Suite &suite, const Catalog &catalog)
{
    const QSet<QString> idle = idleLibraryDiagrams(suite);
    QList<ProbeSite> probes = allProbes(suite, catalog);
    probes.removeIf([&](const ProbeSite &probe) { return idle.contains(probe.path.nameOf(PartKind::Diagram)); });
    return probes;
}

} // namespace

LeftAlone whyLeftAlone(const ProbeSite &probe, const Suite &suite, const Catalog &catalog, const LimitTables &tables,
                       const RunOptions &options)
{
    if (!suite.linked || options.purpose == RunOptions::Purpose::Check)
        return LeftAlone::No;
    if (tables.hasRowsFor(probe.path))
        return LeftAlone::InTable;
    if (!libraryOfDiagram(suite, probe.path.nameOf(PartKind::Diagram)))
        return LeftAlone::No;
    if (options.leavesLibrariesAlone)
        return LeftAlone::InLibrary;
    const bool isWanted =
        isChosenToRecord(probe, options) || asksToLearn(probe, *catalog.find<ProbeDescription>(probe.type), options);
    return isWanted ? LeftAlone::No : LeftAlone::SharedLimits;
}

QStringList remarksOnProbesLeftAlone(const Suite &suite, const Catalog &catalog, const RunOptions &options)
{
    const LimitTables tables(suite, catalog);
    QMap<QString, QStringList> probesByRemark;
    for (const ProbeSite &probe : suite.linked ? probesInPlan(suite, catalog) : QList<ProbeSite>()) {
        const LeftAlone why = whyLeftAlone(probe, suite, catalog, tables, options);
        if (why == LeftAlone::InTable && (options.recordSelectors.isEmpty() || isChosenToRecord(probe, options)))
            probesByRemark[fill(Tr::tr("Left alone, because their limits are in %1"), tables.fileOf(probe.path))]
                .append(probe.name);
        else if (why == LeftAlone::SharedLimits && wouldLearn(probe, catalog, options))
            probesByRemark[Tr::tr("Left alone unless they are chosen, because other suites may share their library")]
                .append(probe.name);
        else if (why == LeftAlone::InLibrary && wouldLearn(probe, catalog, options))
            probesByRemark[Tr::tr("Left alone, because a copy of the suite has no place for a library's limits")]
                .append(probe.name);
    }
    QStringList remarks;
    for (auto each = probesByRemark.cbegin(); each != probesByRemark.cend(); ++each)
        remarks.append(fill("%1: %2", each.key(), shortened(each.value().join(", "), 400)));
    return remarks;
}

void refuseRivalLessons(const Suite &suite, const Catalog &catalog, const RunOptions &options)
{
    if (options.purpose != RunOptions::Purpose::Record || !suite.linked)
        return;
    const LimitTables tables(suite, catalog);
    QHash<QStringList, QString> learnerAt;
    for (const ProbeSite &probe : probesInPlan(suite, catalog)) {
        const Library *library = libraryOfDiagram(suite, probe.path.nameOf(PartKind::Diagram));
        if (!library || !wouldLearn(probe, catalog, options) ||
            whyLeftAlone(probe, suite, catalog, tables, options) != LeftAlone::No)
            continue;
        const QStringList place{library->path, bareName(probe.name)};
        if (learnerAt.contains(place))
            throw Error(
                Tr::tr("\"%1\" and \"%2\" are one probe of %3, which can keep only one set of limits; record just "
                       "one of them, or give each its own in a table of limits"),
                learnerAt[place], probe.name, library->path);
        learnerAt.insert(place, probe.name);
    }
}

} // namespace pinwatch
