#include "runner/units.h"

#include "suite/footprint.h"
#include "suite/walk.h"

#include <QDir>

#include <numeric>

namespace pinwatch {
namespace {

/// Stands for a file whose name is only known during the run.
const QString unknownFile = "file:?";

/// Entries are linked through *resources*, named like "probe:vibration". All users of a resource stay together once one
/// of them changes it in a way that the others would notice.
class Linker {
public:
    explicit Linker(const RunContext &context) : m_context(context), m_leader(context.plan.entries().size())
    {
        std::iota(m_leader.begin(), m_leader.end(), 0);
        for (const Diagram &diagram : context.suite.diagrams)
            m_mayChange += diagram.outputs.names();
        for (const ProbeSite &site : context.probes) {
            if (!site.isOnPin())
                m_probesOfAnalysis[site.path.upTo(PartKind::PlanItem)].push_back(&site);
        }
    }

    std::vector<std::vector<int>> units()
    {
        const auto &entries = m_context.plan.entries();
        std::vector<int> linkedUpTo(entries.size());
        for (m_index = 0; m_index < int(entries.size()); ++m_index) {
            m_reach = m_index + 1;
            noteEntry(entries[m_index]);
            linkedUpTo[m_index] = m_reach;
        }
        for (int index = 0, reach = 0; index < int(entries.size()); reach = std::max(reach, linkedUpTo[index++])) {
            if (index < reach)
                link(index - 1, index);
        }
        linkUsersOfChangedResources();

        std::map<int, std::vector<int>> byLeader;
        for (int index = 0; index < int(entries.size()); ++index)
            byLeader[leaderOf(index)].push_back(index);
        std::vector<std::vector<int>> all;
        all.reserve(byLeader.size());
        for (auto &[leader, members] : byLeader)
            all.push_back(std::move(members));
        return all;
    }

private:
    void noteEntry(const PlanEntry &entry)
    {
        for (const PlannedItem *item = entry.planned; item->group; item = item->group) {
            const Settings &options = item->item.options;
            if (options["setup"].isText() || options["teardown"].isText())
                m_reach = std::max(m_reach, item->endIndex);
            if (item->isRequired())
                m_reach = std::max(m_reach, item->group->endIndex);
        }
        const PlanItem work = entry.work();
        const Scope &scope = entry.planned->foreseen;
        for (const Diagram *diagram : diagramsOf(work, m_context.suite)) {
            const Scope ofDiagram = scope.startingAt(diagram->folder);
            for (const Step &step : diagram->steps)
                noteFootprint(footprintOf(step, m_context.catalog), ofDiagram);
            for (const Probe &probe : diagram->probes)
                noteProbe(m_context.probes[m_context.probeIndex[{probe.name}]]);
        }
        for (const auto &signal : work.signals)
            noteFootprint(footprintOfSignal(signal.value, m_context.catalog), scope);
        walk(work.analysis, [&](const TraceStep &step) { noteFootprint(footprintOf(step, m_context.catalog), scope); });
        for (const ProbeSite *site : m_probesOfAnalysis.value(entry.planned->path))
            noteProbe(*site);
    }

    void noteFootprint(const Footprint &footprint, const Scope &scope)
    {
        for (const auto &file : footprint.files) {
            for (const Value &path : file.value.isArray() ? file.value.array() : Array(1, file.value))
                use(fileResource(path, scope), footprint.effect == Effect::WritesFile);
        }
        for (const auto &device : footprint.devices)
            use("device:" + device.value.text(), true);
        // The modules of the one Python process hold state, and so does whatever answers a request.
        if (footprint.effect == Effect::RunsPython || footprint.effect == Effect::UsesNetwork)
            use(footprint.effect == Effect::RunsPython ? "python" : "network", true);
        for (const auto &selector : footprint.probes)
            changeProbes(selector.value.text());
    }

    void changeProbes(const QString &selector)
    {
        // The first user of a selector is linked to its probes, and the others to that one.
        const QString resource = "selector:" + selector;
        use(resource, true);
        if (m_users[resource].size() > 1)
            return;
        for (const ProbeSite &site : m_context.probes) {
            if (isSelected(selector, site.name, site.settings))
                use(probeResource(site), true);
        }
    }

    void noteProbe(const ProbeSite &site)
    {
        const auto &type = *m_context.catalog.find<ProbeDescription>(site.type);
        const bool remembers =
            site.isOnPin() && remembersValues(type, site.settings) && site.settings["reset"] != Value("case");
        // All that a probe records makes one lesson.
        const Value &mode = site.settings["mode"];
        const auto records = [](const ModeSwitch &each) { return each.mode == ProbeMode::Recording; };
        const bool mayRecord = m_context.options.purpose != RunOptions::Purpose::Check || mode == Value("recording") ||
                               mode.isDictionary() || std::ranges::any_of(m_context.options.modes, records);
        use(probeResource(site), remembers || mayRecord);
        if (site.settings["guard"].isTrue())
            m_reach = m_context.plan.root().endIndex;
    }

    static QString probeResource(const ProbeSite &site) { return "probe:" + site.path.keys().join('/'); }

    QString fileResource(const Value &setting, const Scope &scope) const
    {
        const QString variable = referencedVariable(setting);
        const bool mayChange =
            m_mayChange.contains(variable) || m_context.plan.entries()[m_index].planned->dependsOnSetup(setting);
        const bool isKnown =
            variable.isEmpty() ? setting.isText()
                               : scope.values().contains(variable) && !scope.values()[variable].isArray() && !mayChange;
        return isKnown ? "file:" + QDir::cleanPath(scope.resolvePath(setting)) : unknownFile;
    }

    void use(const QString &resource, bool changesIt)
    {
        m_users[resource].push_back(m_index);
        if (changesIt)
            m_changed.insert(resource);
    }

    void linkUsersOfChangedResources()
    {
        std::vector<int> usersOfUnknown = m_users.value(unknownFile);
        for (auto each = m_users.cbegin(); each != m_users.cend(); ++each) {
            const bool isFile = each.key().startsWith("file:");
            if (!m_changed.contains(each.key()) && !(isFile && m_changed.contains(unknownFile)))
                continue;
            for (const int user : each.value())
                link(each.value().front(), user);
            if (!isFile || usersOfUnknown.empty())
                continue;
            for (const int user : usersOfUnknown)
                link(each.value().front(), user);
            usersOfUnknown.resize(1); // They are one unit now
        }
    }

    int leaderOf(int index)
    {
        while (m_leader[index] != index)
            index = m_leader[index] = m_leader[m_leader[index]];
        return index;
    }

    /// A unit's leader is its first entry.
    void link(int one, int other)
    {
        const int first = leaderOf(one);
        const int second = leaderOf(other);
        m_leader[std::max(first, second)] = std::min(first, second);
    }

    const RunContext &m_context;
    std::vector<int> m_leader;
    QHash<QString, std::vector<int>> m_users;
    QSet<QString> m_changed;
    QHash<SuitePath, std::vector<const ProbeSite *>> m_probesOfAnalysis; ///< By the path of the case
    QStringList m_mayChange; ///< Variables that a setup may give another value
    int m_index = 0;
    int m_reach = 0; ///< The entries from the current one up to here depend on it
};

} // namespace

std::vector<std::vector<int>> splitIntoUnits(const RunContext &context)
{
    return Linker(context).units();
}

} // namespace pinwatch
