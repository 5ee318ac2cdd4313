// What happens between cases: groups and their variables, `required`, guards, Stop, repeats and retries.

#include "runner/unit_run.h"

#include "engine/keepsakes.h"
#include "runner/attempts.h"
#include "runner/case_run.h"
#include "runner/case_sources.h"
#include "suite/keys.h"

#include <QScopeGuard>

namespace pinwatch {
namespace {

using Role = PlanEntry::Role;

class UnitRun {
public:
    explicit UnitRun(const RunContext &context)
        : m_context(context), m_probes(context), m_devices(context.suite, context.catalog)
    {
        for (const CaseResult &each : context.options.earlier ? context.options.earlier->cases : QList<CaseResult>())
            m_earlier[each.name].append(each);
    }

    void run(const std::vector<int> &entries)
    {
        for (const int index : entries) {
            const PlanEntry &entry = m_context.plan.entries()[index];
            if (m_failure && !mustRun(entry))
                continue;
            deferFailure([&] { m_context.ledger.publish(&RunListener::caseStarted, index, entry.name); });
            deferFailure([&] {
                const CaseResult result = runEntry(index, entry);
                if (result.verdict >= Verdict::Failed)
                    blockWhatDependsOn(index, entry);
                m_context.ledger.finish(result);
            });
        }
        if (m_failure)
            std::rethrow_exception(m_failure);
        m_probes.finish();
    }

private:
    struct GroupState {
        std::optional<Scope> scope;
        bool hasBegun = false; ///< Something in it has run, so its teardown must
        int blockedFrom = INT_MAX;
        QString blockedBy;
    };

    /// What cannot even be told as a case's ERROR ends the unit, but only after the teardowns of its groups.
    template <class Work> void deferFailure(const Work &work)
    {
        try {
            work();
        } catch (...) {
            m_reserve.release();
            m_failure = m_failure ? m_failure : std::current_exception();
        }
    }

    bool mustRun(const PlanEntry &entry) const
    {
        const auto group = m_groups.find(entry.planned);
        return entry.role == Role::GroupTeardown && group != m_groups.end() && group->second.hasBegun;
    }

    CaseResult runEntry(int index, const PlanEntry &entry)
    {
        const PlannedItem &planned = *entry.planned;
        const bool isOwed = mustRun(entry);
        if (isOwed)
            m_reserve.release();
        const CaseResult blank{.index = index,
                               .name = entry.name,
                               .groups = entry.role == Role::Case ? planned.groupNames()
                                                                  : planned.groupNames() << planned.name,
                               .path = planned.path,
                               .description = planned.item.options["description"].text(),
                               .tags = planned.tags};
        const auto notRun = [&](Verdict verdict, const QString &why) {
            CaseResult result = blank;
            result.verdict = verdict;
            result.message = why;
            result.beforeAnalysis = {verdict, {}, why};
            result.probes = idleProbesOf(entry.work(), m_context.suite);
            return result;
        };
        const QString obstacle = isOwed ? QString() : obstacleTo(index, planned);
        try {
            const bool isCase = entry.role == Role::Case;
            const Scope ofCase = isCase ? planned.scopeWithin(scopeOf(*planned.group)) : Scope();
            // A case may overrule its group's `skip`, and then needs the group's setup and teardown.
            if (isCase ? skips(planned, ofCase) : !isOwed && allCasesAreSkipped(planned))
                return notRun(Verdict::None, "skipped");
            if (!obstacle.isEmpty())
                return notRun(Verdict::Inconclusive, obstacle);
            if (!planned.error.isEmpty())
                return notRun(Verdict::Error, planned.error);
            if (entry.role == Role::GroupTeardown)
                return tearDown(entry, blank);
            return runAttempts(entry, blank, isCase ? ofCase : Scope(scopeOf(planned)));
        } catch (const std::exception &failure) {
            m_probes.noteCaseOver();
            return obstacle.isEmpty() ? notRun(Verdict::Error, messageOf(failure))
                                      : notRun(Verdict::Inconclusive, obstacle);
        }
    }

    QString obstacleTo(int index, const PlannedItem &planned)
    {
        if (m_context.control.isStopped())
            return "not run, because the run was stopped";
        if (!m_guardTrippedIn.isEmpty())
            return fill("not run, because a guard ended the run in %1", m_guardTrippedIn);
        for (const PlannedItem *group = planned.group; group; group = group->group) {
            if (const GroupState &state = m_groups[group]; index >= state.blockedFrom)
                return fill("not run, because %1 did not pass", state.blockedBy);
        }
        return {};
    }

    bool skips(const PlannedItem &planned, const Scope &scope) const
    {
        const bool isRecording = m_context.options.purpose == RunOptions::Purpose::Record;
        return scope.resolve(planned.options["skip"]).isTrue() ||
               (isRecording && scope.resolve(planned.options["learn"]) == Value(false));
    }

    /// False also if that depends on a setup that has yet to run.
    bool allCasesAreSkipped(const PlannedItem &group)
    {
        const auto entries =
            std::span(m_context.plan.entries()).subspan(group.firstIndex, group.endIndex - group.firstIndex);
        try {
            return std::ranges::all_of(entries, [&](const PlanEntry &each) {
                return each.role != Role::Case || skips(*each.planned, scopeBeforeSetup(*each.planned, group));
            });
        } catch (const Error &) {
            return false;
        }
    }

    /// The variables of an item in `group`, with nil for the outputs of the setups from that group inward.
    Scope scopeBeforeSetup(const PlannedItem &item, const PlannedItem &group)
    {
        Scope scope = item.scopeWithin(&item == &group ? scopeOf(*item.group) : scopeBeforeSetup(*item.group, group));
        for (const QString &output : item.setupOutputs)
            scope.declare({{output, Value()}});
        return scope;
    }

    const Scope &scopeOf(const PlannedItem &group)
    {
        if (!m_groups[&group].scope) {
            Scope scope = group.group ? group.scopeWithin(scopeOf(*group.group)) : group.foreseen;
            m_groups[&group].scope = std::move(scope);
        }
        return *m_groups[&group].scope;
    }

    Settings optionsOf(const PlanEntry &entry, const Scope &scope) const
    {
        Settings options = entry.planned->options;
        if (entry.role != Role::Case) {
            for (const char *key : {"repeat", "retries", "skip"})
                options.remove(key);
        }
        if (entry.role == Role::GroupTeardown)
            options.remove("timeout");
        return scope.resolve(planKeys(false), options);
    }

    /// An option that cannot be resolved is an ERROR, but no reason to leave the power on.
    CaseResult tearDown(const PlanEntry &entry, const CaseResult &blank)
    {
        const Scope scope = scopeOf(*entry.planned);
        Settings options = scope.resolve(planKeys(false), Settings());
        QString problem;
        try {
            options = optionsOf(entry, scope);
        } catch (const Error &error) {
            problem = error.message();
        }
        markBegun(entry.planned);
        if (m_context.options.earlier)
            queueEarlierAttempts(entry);
        CaseResult result = runOnce(entry, blank, options, scope);
        if (!problem.isEmpty()) {
            result.verdict = result.beforeAnalysis.verdict = Verdict::Error;
            result.message = result.beforeAnalysis.message = problem;
        }
        return result;
    }

    void markBegun(const PlannedItem *innermost)
    {
        for (const PlannedItem *group = innermost; group; group = group->group) {
            if (!std::exchange(m_groups[group].hasBegun, true) && group->item.options["teardown"].isText())
                m_reserve = MemoryReserve(MemoryReserve::forTeardown);
        }
    }

    /// `scope` must be a copy, as a group's setup replaces the group's.
    CaseResult runAttempts(const PlanEntry &entry, const CaseResult &blank, const Scope &scope)
    {
        const PlannedItem &planned = *entry.planned;
        const Settings options = optionsOf(entry, scope);
        markBegun(entry.role == Role::Case ? planned.group : &planned);
        const auto attempt = [&] { return runOnce(entry, blank, options, scope); };
        const Outcome ofEarlierDiagrams = m_context.options.earlier ? queueEarlierAttempts(entry) : Outcome();

        Attempts attempts(m_context.options.listsEveryAttempt);
        const qint64 repeats = options.contains("repeat") ? options["repeat"].integer() : 1;
        const qint64 retries = options.contains("retries") ? options["retries"].integer() : 0;
        qint64 done = 0;
        for (; done < repeats && (done == 0 || mayGoOn()); ++done)
            attempts.addRepeat(attemptWithRetries(attempt, retries, attempts));
        CaseResult result = attempts.take();
        if (done < repeats && result.verdict < Verdict::Inconclusive) {
            result.verdict = result.beforeAnalysis.verdict = Verdict::Inconclusive;
            result.message = fill("stopped after %1 of %2 repeats", done, repeats);
        }
        // What probes found at the end of the earlier run is with the case, and with none of its attempts.
        if (ofEarlierDiagrams.verdict > result.beforeAnalysis.verdict)
            result.beforeAnalysis = ofEarlierDiagrams;
        if (ofEarlierDiagrams.verdict > result.verdict) {
            result.verdict = ofEarlierDiagrams.verdict;
            result.message = ofEarlierDiagrams.message;
        }
        return result;
    }

    CaseResult attemptWithRetries(const std::function<CaseResult()> &attempt, qint64 retries, Attempts &attempts)
    {
        if (retries > 0)
            m_probes.takeSnapshot();
        const auto drop = qScopeGuard([&] { m_probes.dropSnapshot(); });
        CaseResult result = attempt();
        for (; retries > 0 && result.verdict >= Verdict::Failed && mayGoOn(); --retries) {
            attempts.addRetried(result);
            m_probes.goBackToSnapshot();
            result = attempt();
        }
        return result;
    }

    bool mayGoOn() const
    {
        return !m_context.control.isStopped() && m_guardTrippedIn.isEmpty() &&
               (!m_context.options.earlier || !m_earlierAttempts.isEmpty());
    }

    CaseResult runOnce(const PlanEntry &entry, const CaseResult &blank, const Settings &options, const Scope &scope)
    {
        CaseRun run(m_context, m_probes, m_devices, blank, entry.work(), options, scope);
        CaseSources sources(m_context, blank.index);
        CaseResult result = m_context.options.earlier ? run.judgeAgain(m_earlierAttempts.takeFirst()) : run.run();
        sources.addTo(result);
        if (run.hasTrippedGuard())
            m_guardTrippedIn = entry.name;
        if (entry.role == Role::GroupSetup)
            m_groups[entry.planned].scope = run.scope();
        return result;
    }

    /// Each attempt is judged again, since another may now be the worst. Answers the case's outcome before the
    /// analysis.
    Outcome queueEarlierAttempts(const PlanEntry &entry)
    {
        const CaseResult earlier = earlierResultOf(entry);
        m_earlierAttempts = earlier.attempts.isEmpty() ? QList{earlier} : earlier.attempts;
        return earlier.beforeAnalysis;
    }

    CaseResult earlierResultOf(const PlanEntry &entry)
    {
        if (QList<CaseResult> &results = m_earlier[entry.name]; !results.isEmpty())
            return results.takeFirst();
        if (diagramsOf(entry.work(), m_context.suite).isEmpty())
            return {.ranToItsEnd = true};
        return {.beforeAnalysis = {Verdict::Inconclusive, {}, "the last run did not include this case"}};
    }

    void blockWhatDependsOn(int index, const PlanEntry &entry)
    {
        const auto block = [&](const PlannedItem &group, int from) {
            if (GroupState &state = m_groups[&group]; from < state.blockedFrom) {
                state.blockedFrom = from;
                state.blockedBy = entry.name;
            }
        };
        if (entry.role == Role::GroupSetup)
            block(*entry.planned, index + 1);
        for (const PlannedItem *item = entry.planned; item->group; item = item->group) {
            if (item->isRequired())
                block(*item->group, item->endIndex);
        }
    }

    const RunContext &m_context;
    ProbeBank m_probes;
    DevicePool m_devices;
    Keepsakes m_keepsakes;
    std::unordered_map<const PlannedItem *, GroupState> m_groups;
    MemoryReserve m_reserve{0};
    std::exception_ptr m_failure;
    QString m_guardTrippedIn;
    QHash<QString, QList<CaseResult>> m_earlier;
    QList<CaseResult> m_earlierAttempts; ///< Of the current case, yet to be judged again
};

} // namespace

void runUnit(const RunContext &context, const std::vector<int> &entries)
{
    UnitRun(context).run(entries);
}

} // namespace pinwatch
