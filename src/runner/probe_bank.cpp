#include "runner/probe_bank.h"

#include "runner/probe_memories.h"
#include "runner/recording_rules.h"

namespace pinwatch {
namespace {

/// Raises the verdict of the step at `path` and of those that hold it.
void raiseTraceStep(QList<TraceResult> &steps, const SuitePath &path, const Outcome &outcome)
{
    for (TraceResult &step : steps) {
        if (!path.isWithin(step.path))
            continue;
        if (outcome.verdict > step.outcome.verdict)
            step.outcome = outcome;
        raiseTraceStep(step.steps, path, outcome);
    }
}

void raise(CaseResult &result, Verdict verdict)
{
    result.verdict = std::max(result.verdict, verdict);
    result.beforeAnalysis.verdict = std::max(result.beforeAnalysis.verdict, verdict);
}

void markInconclusive(CaseResult &result, const ProbeRunner::Setup &probe, const QString &why)
{
    raise(result, Verdict::Inconclusive);
    raiseTraceStep(result.analysis, probe.path, {Verdict::Inconclusive, why});
    ProbeResult *own = probe.keepsMemory ? named(result.probes, probe.name) : nullptr;
    if (own && own->verdict < Verdict::Inconclusive) {
        own->verdict = Verdict::Inconclusive;
        own->message = why;
    }
}

} // namespace

ProbeRunner &ProbeBank::onPin(const QString &name)
{
    return member(m_context->probeIndex[{name}]).probe;
}

ProbeRunner &ProbeBank::at(const QStringList &path)
{
    return member(m_context->probeIndex[path]).probe;
}

ProbeBank::Member &ProbeBank::member(qsizetype site)
{
    auto found = m_members.find(site);
    if (found == m_members.end())
        found = m_members.emplace(site, newMember(site)).first;
    if (m_snapshot)
        m_snapshot->try_emplace(site, found->second);
    return found->second;
}

void ProbeBank::goBackToSnapshot()
{
    for (const auto &[site, before] : m_snapshot.value())
        m_members.insert_or_assign(site, before);
}

ProbeBank::Member ProbeBank::newMember(qsizetype site) const
{
    const RunOptions &options = m_context->options;
    const ProbeSite &described = m_context->probes[site];
    Settings settings = described.settings;
    for (const ModeSwitch &each : options.modes) {
        if (isSelected(each.selector, described.name, settings))
            settings.set("mode", probeModeName(each.mode));
    }
    ProbeRunner::Setup setup{
        described.name, described.type,      settings, described.path.keys(), recordingOf(described),
        options.widen,  described.isOnPin(), {},       described.openLimits};
    if (const LimitTables &tables = m_context->limits; tables.hasRowsFor(described.path)) {
        setup.tableLimits = [&tables, path = described.path](const Settings &variables) {
            return tables.limitsFor(path, variables);
        };
    }
    ProbeRunner probe(std::move(setup), m_context->catalog);
    if (options.memories && settings["reset"] == Value("manual")) {
        if (const auto memory = options.memories->recall(described.name, described.type))
            probe.restoreMemory(*memory);
    }
    return {std::move(probe)};
}

bool ProbeBank::isLeftAlone(const ProbeSite &site) const
{
    return whyLeftAlone(site, m_context->suite, m_context->catalog, m_context->limits, m_context->options) !=
           LeftAlone::No;
}

ProbeRunner::Recording ProbeBank::recordingOf(const ProbeSite &site) const
{
    using Recording = ProbeRunner::Recording;
    const RunOptions &options = m_context->options;
    if (isLeftAlone(site))
        return Recording::NotChosen;
    if (options.purpose != RunOptions::Purpose::Record)
        return Recording::AsWritten;
    if (options.recordSelectors.isEmpty())
        return Recording::IfLearning;
    const auto selects = [&](const QString &selector) { return isSelected(selector, site.name, site.settings); };
    return std::ranges::any_of(options.recordSelectors, selects) ? Recording::Chosen : Recording::NotChosen;
}

void ProbeBank::noteCase(const ProbeRunner &probe, int caseIndex)
{
    const qsizetype site = m_context->probeIndex[probe.setup().path];
    Member &own = member(site);
    if (own.switchedOffBy && own.switchedOffIn < m_casesOver && caseIndex >= own.switchedOffBy->meantUntil)
        m_offAtStart.insert(site);
    own.lastCase = m_openCase = caseIndex;
    if (own.cases.isEmpty() || own.cases.constLast() != caseIndex)
        own.cases.append(caseIndex);
}

void ProbeBank::noteCaseOver()
{
    m_openCase = -1;
    ++m_casesOver;
    m_offAtStart.clear();
}

void ProbeBank::switchTo(const QString &selector, ProbeMode mode, const Switcher &switcher)
{
    for (qsizetype site = 0; site < m_context->probes.size(); ++site) {
        if (!isSelected(selector, m_context->probes[site].name, m_context->probes[site].settings))
            continue;
        Member &own = member(site);
        own.probe.switchTo(mode);
        if (mode != ProbeMode::Inactive) {
            own.switchedOffBy.reset();
            m_offAtStart.erase(site);
        } else if (!m_offAtStart.contains(site) && own.probe.setup().settings["mode"] != Value("inactive")) {
            own.switchedOffBy = switcher;
            own.switchedOffIn = m_casesOver;
        }
    }
}

QList<std::pair<QString, QString>> ProbeBank::takeProbesLeftOff()
{
    QList<std::pair<QString, QString>> left;
    for (const qsizetype site : std::exchange(m_offAtStart, {}))
        left.append({m_context->probes[site].name, m_members.at(site).switchedOffBy->caseName});
    return left;
}

void ProbeBank::reset(const QString &selector)
{
    for (qsizetype site = 0; site < m_context->probes.size(); ++site) {
        if (isSelected(selector, m_context->probes[site].name, m_context->probes[site].settings))
            chargeToLastCase(member(site), &ProbeRunner::clearMemory);
    }
}

void ProbeBank::chargeToLastCase(Member &member, void (ProbeRunner::*change)())
{
    const bool isPast = member.lastCase >= 0 && member.lastCase != m_openCase && member.probe.setup().keepsMemory;
    const ProbeResult before = isPast ? member.probe.result() : JudgedProbe();
    (member.probe.*change)();
    const ProbeResult after = isPast ? member.probe.result() : JudgedProbe();
    if (after.verdict == before.verdict && after.violationCount == before.violationCount)
        return;
    m_context->ledger.amend(member.lastCase, [&](CaseResult &result) {
        raise(result, after.verdict);
        ProbeResult *own = named(result.probes, after.name);
        if (!own || own->verdict > after.verdict)
            return;
        own->verdict = after.verdict;
        own->message = after.message;
        own->violationCount = after.violationCount;
        own->violations = after.violations;
    });
}

void ProbeBank::finish()
{
    // Each amendment saves its case anew, so a case gets one for all its probes.
    std::map<int, std::vector<std::pair<const ProbeRunner *, QString>>> doubtsOfCase;
    for (auto &[site, member] : m_members) {
        chargeToLastCase(member, &ProbeRunner::endRun);
        const QString doubt = member.probe.hasRecorded() ? finishRecording(member.probe) : QString();
        for (const int index : doubt.isEmpty() ? QList<int>() : member.cases)
            doubtsOfCase[index].emplace_back(&member.probe, doubt);
        if (const auto &memories = m_context->options.memories; memories && member.probe.outlastsRun())
            memories->keep(member.probe.setup().name, member.probe.setup().type, member.probe.memory());
    }
    for (const auto &each : doubtsOfCase) {
        m_context->ledger.amend(each.first, [&](CaseResult &result) {
            for (const auto &[probe, doubt] : each.second)
                markInconclusive(result, probe->setup(), doubt);
        });
    }
}

QString ProbeBank::finishRecording(const ProbeRunner &probe)
{
    // A step may have switched it to recording all the same.
    if (m_context->options.purpose == RunOptions::Purpose::Check ||
        isLeftAlone(m_context->probes[m_context->probeIndex[probe.setup().path]]))
        return probe.isRecording() || !probe.wasSwitched()
                   ? "it was recording, which checks nothing; use the record command to keep what it learns"
                   : "";
    // After a Stop, the lesson is wanted only if the user insists, so it is made the quick way.
    const bool wasStopped = m_context->control.isStopped();
    Lesson lesson{.name = probe.setup().name, .path = probe.setup().path, .failure = "the run was stopped"};
    try {
        const Checkpoint checkpoint = [&] {
            if (!wasStopped && m_context->control.isStopped())
                throw Interrupted();
        };
        lesson = probe.lesson(checkpoint, !wasStopped);
    } catch (const Interrupted &) {
        lesson.after = probe.setup().settings;
    }
    lesson.before = m_context->probes[m_context->probeIndex[lesson.path]].settings;
    m_context->ledger.add(lesson);
    return lesson.hasLearned() ? QString() : "nothing was learned: " + lesson.failure;
}

} // namespace pinwatch
