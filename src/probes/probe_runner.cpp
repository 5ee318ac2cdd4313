// A probe's settings, modes, memory and recording, from case to case.

#include "probes/probe_runner.h"

#include "probes/probe_types.h"
#include "probes/probe_units.h"
#include "suite/keys.h"
#include "suite/queries.h"

namespace pinwatch {
namespace {

std::shared_ptr<const ProbeDescription> descriptionFor(const ProbeRunner::Setup &setup, const Catalog &catalog)
{
    auto description = std::make_shared<ProbeDescription>(*catalog.find<ProbeDescription>(setup.type));
    if (!setup.openLimits.isEmpty())
        description->parameters.removeIf([&](const Parameter &each) { return setup.openLimits.contains(each.name); });
    return description;
}

} // namespace

ProbeRunner::ProbeRunner(Setup setup, const Catalog &catalog)
    : m_setup(std::move(setup)), m_description(descriptionFor(m_setup, catalog)),
      m_maker(catalog.maker<ProbeMaker>(Family::Probe, m_setup.type)), m_isGuard(m_setup.settings["guard"].isTrue()),
      m_check(*m_maker->check), m_written(m_setup.settings)
{
    m_tally.isOver = true;
}

void ProbeRunner::beginCase(const Case &info, const Scope &scope)
{
    m_case = info;
    m_scope = scope;
    m_tally = {.findings = {.checkpoint = info.checkpoint}};
    resolveSettings();
    m_check->beginCase();
    // Settings that cannot be resolved must show as an ERROR, whatever mode they were meant to give.
    const bool isInactive = m_switchedTo ? m_switchedTo == ProbeMode::Inactive : m_written["mode"] == Value("inactive");
    if (!m_setupError.isEmpty())
        enter(isInactive && !m_isGuard ? ProbeMode::Inactive : ProbeMode::Checking);
    else
        enter(m_switchedTo.value_or(modeFromSettings()));
}

void ProbeRunner::changeScope(const Scope &scope)
{
    if (m_tally.isOver)
        return;
    m_scope = scope;
    resolveSettings();
    enter(m_mode);
}

void ProbeRunner::resolveSettings()
{
    m_setupError.clear();
    m_resolved = {};
    m_units = Units::LimitsAsWritten;
    m_tableLimits = {};
    try {
        if (m_setup.tableLimits)
            m_tableLimits = m_setup.tableLimits(m_scope.values());
        const Settings given = withLimits(m_written, m_tableLimits.limits);
        m_resolved = m_scope.resolve(*m_description, given);
        for (const auto &[name, value] : m_scope.resolve(probeKeys(), given))
            m_resolved.append(name, value);
    } catch (const Error &error) {
        m_setupError = m_tableLimits.origin.isEmpty() ? error.message() : m_tableLimits.origin + ": " + error.message();
    }
    m_stops = m_isGuard || m_resolved["on-fail"] == Value("stop");
}

ProbeMode ProbeRunner::modeFromSettings() const
{
    if (m_isGuard)
        return ProbeMode::Checking;
    const ProbeMode written = *probeModeNamed(m_resolved["mode"].text());
    if (m_setup.recording == Recording::Chosen || (written != ProbeMode::Inactive && wantsToRecord()))
        return ProbeMode::Recording;
    if (m_setup.recording != Recording::NotChosen || written == ProbeMode::Inactive)
        return written;
    // What a table lacks will not be learned later, so it must show as an error.
    return m_setup.tableLimits || missingParameters(*m_description, m_written).isEmpty() ? ProbeMode::Checking
                                                                                         : ProbeMode::Inactive;
}

bool ProbeRunner::wantsToRecord() const
{
    const Settings &settings = m_setup.settings;
    const bool learns =
        hasLearnedBefore(*m_description, settings) || !missingParameters(*m_description, settings).isEmpty();
    return m_setup.recording == Recording::Chosen || (m_setup.recording == Recording::IfLearning && learns);
}

void ProbeRunner::enter(ProbeMode mode)
{
    m_mode = mode;
    if (isRecording() && !m_case.teaches)
        m_mode = ProbeMode::Inactive;
    if (m_tally.isOver || m_mode == ProbeMode::Inactive)
        return;
    if (!isRecording()) {
        prepareCheck();
    } else if (!m_recording) {
        m_recording = RecordedRun{m_case.name, m_resolved, m_scope.values()};
        if (std::exchange(m_wasClearedSinceRecording, false))
            m_recording->clearedAt.push_back(0);
    }
}

void ProbeRunner::prepareCheck()
{
    const QStringList missing = missingParameters(*m_description, m_resolved);
    if (m_setupError.isEmpty() && !missing.isEmpty() && m_setup.tableLimits)
        m_setupError = fill("%1: neither the row nor the probe has a \"%2\"", m_tableLimits.origin, missing.first());
    else if (m_setupError.isEmpty() && !missing.isEmpty())
        m_setupError = fill(findParameter(m_description->parameters, missing.first())->learned
                                ? "\"%1\" is not set; type it in, or record a good run"
                                : "\"%1\" is not set",
                            missing.first());
    const std::pair configuration{m_resolved, m_scope.values()};
    if (!m_setupError.isEmpty())
        return;
    try {
        if (m_configured != configuration) {
            m_configured.reset();
            m_check->configure(m_resolved, m_scope.values());
            m_configured = configuration;
        }
        if (m_units != Units::LimitsAsWritten)
            showUnitToCheck();
    } catch (const Error &error) {
        m_setupError = error.message();
    }
}

void ProbeRunner::endCase(bool isCutShort)
{
    if (std::exchange(m_tally.isOver, true))
        return;
    m_tally.modeAtEnd = m_mode;
    m_tally.findings.isCutShort = isCutShort;
    const bool maySkip = m_tally.checkedCount == 0 && m_resolved["optional"].isTrue();
    if (expectsValues() && m_setupError.isEmpty() && !maySkip) {
        showEnd(*m_check, caseEnd(isCutShort));
        m_check->endCase(m_tally.findings);
    }
    closeRecording(isCutShort);
    m_tally.findings.checkpoint = m_case.checkpoint = {};
    m_tally.samples.seal();
    m_tally.violating.seal();
    if (m_description->kind == ProbeKind::Collecting)
        m_tally.collected = m_check->collected(ProbeResult::collectedKept);
    if (m_resolved["reset"] == Value("case") || !m_setup.keepsMemory)
        clearMemory();
}

CaseEnd ProbeRunner::caseEnd(bool isCutShort) const
{
    return {isCutShort || wasSwitched() ? std::nullopt : m_tally.origin.span, m_tally.partnerMean};
}

QString ProbeRunner::partner() const
{
    const auto naming = std::ranges::find(m_description->parameters, Type::Probe, &Parameter::type);
    return naming == m_description->parameters.end() ? QString() : m_resolved[naming->name].text();
}

void ProbeRunner::takeMeanOf(const ProbeRunner &partner)
{
    const QString own = ProbeUnit(partner.m_resolved).spelling;
    const Conversion conversion =
        own.isEmpty() || partner.isRecording() ? Conversion() : conversionBetween(partner.m_tally.unit, own);
    m_tally.partnerMean = conversion(partner.m_tally.statistics.result().mean).toDouble();
}

void ProbeRunner::closeRecording(bool isCutShort)
{
    if (!m_recording)
        return;
    m_recording->isCutShort = isCutShort;
    m_recording->origin = {m_tally.origin.unit.isEmpty() ? QString() : m_tally.unit, m_tally.origin.sourceUnits};
    m_recording->end = caseEnd(isCutShort);
    m_recording->automaticCount = m_case.automaticCount;
    m_recording->samples.seal();
    // A probe that a block switched off before any value came was not meant to record in this case.
    if (!m_recording->samples.isEmpty() || isRecording() || m_tally.wasSwitchedOn)
        m_runs.append(*m_recording);
    m_recording.reset();
}

void ProbeRunner::switchTo(ProbeMode mode)
{
    // In a recording run, a block that switches a probe on means "now look", not "stop learning".
    m_wasToldToRecord =
        m_wasToldToRecord || mode == ProbeMode::Recording || m_setup.settings["mode"] == Value("recording");
    if (mode == ProbeMode::Checking && wantsToRecord() && !m_wasToldToRecord)
        mode = ProbeMode::Recording;
    m_switchedTo = mode;
    if (mode == ProbeMode::Checking && (m_recording || hasRecorded()) && m_mode != ProbeMode::Checking)
        adoptWhatWasLearned();
    m_tally.wasSwitchedOn = m_tally.wasSwitchedOn || (mode == ProbeMode::Checking && !m_tally.isOver);
    enter(mode);
}

void ProbeRunner::adoptWhatWasLearned()
{
    m_mode = ProbeMode::Inactive;
    closeRecording(false);
    if (!hasRecorded())
        return;
    const Lesson learned = lesson(m_case.checkpoint, false);
    m_written = learned.after;
    m_notLearned = learned.failure;
    resolveSettings();
    m_check->forget();
}

void ProbeRunner::clearMemory()
{
    endRun();
    m_check->forget();
    m_unitOfMemory.clear();
    if (m_recording)
        m_recording->clearedAt.push_back(m_recording->samples.size());
    else
        m_wasClearedSinceRecording = true;
}

void ProbeRunner::endRun()
{
    if (m_configured)
        m_check->endMemory(m_tally.findings);
}

Array ProbeRunner::collected() const
{
    std::optional<Array> all = m_check->collected(SIZE_MAX);
    if (!all)
        throw Error("the probe \"%1\" is of the type %2, which collects nothing", m_setup.name, m_setup.type);
    return std::move(*all);
}

Lesson ProbeRunner::lesson(const Checkpoint &checkpoint, bool crossCheck) const
{
    const bool setsChecking = m_setup.settings["mode"] != Value("inactive") || !m_switchedTo;
    Lesson lesson = learn(
        {*m_description, *m_maker, m_setup.settings, m_runs, m_setup.widen, crossCheck, checkpoint, setsChecking});
    lesson.name = m_setup.name;
    lesson.path = m_setup.path;
    return lesson;
}

} // namespace pinwatch
