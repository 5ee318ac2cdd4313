#include "probes/probe_runner.h"

#include "core/strip.h"
#include "core/value_text.h"
#include "probes/probe_types.h"
#include "probes/probe_units.h"
#include "probes/strip_check.h"
#include "probes/text_advice.h"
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

/// A plugin's check may do anything, so that the order among probes could show.
bool isBuiltIn(const QString &type)
{
    static const Catalog builtIn = [] {
        Catalog catalog;
        addProbeTypes(catalog);
        return catalog;
    }();
    return builtIn.find<ProbeDescription>(type) != nullptr;
}

QString messageAbout(const Value &value, const Error &error)
{
    return refusesAsNoNumber(error, value)
               ? withAdviceOnText(error, value, "an expression probe with a formula", "value")
               : error.message();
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
            showUnit(*m_check, m_tally.unit);
    } catch (const Error &error) {
        m_setupError = error.message();
    }
}

void ProbeRunner::setOrigin(const SignalOrigin &origin)
{
    SignalOrigin &known = m_tally.origin;
    if (origin.unit != known.unit && m_units != Units::LimitsAsWritten)
        m_units = Units::OriginChanged;
    known.unit = origin.unit;
    if (known.sourceUnits != origin.sourceUnits)
        known.addSourcesOf(origin);
    if (const std::optional<TimeSpan> &span = origin.span)
        known.span = TimeSpan{std::min(span->begin, known.span.value_or(*span).begin),
                              std::max(span->end, known.span.value_or(*span).end)};
}

QString ProbeRunner::unitToWorkIn() const
{
    const ProbeUnit own(m_resolved);
    const QString &stated = m_tally.origin.unit;
    if (isRecording() && m_maker->comparesValues) {
        for (const RecordedRun &run : m_runs) {
            if (!run.origin.unit.isEmpty())
                return run.origin.unit;
        }
    }
    if (!stated.isEmpty() && !m_unitOfMemory.isEmpty() && !isRecording())
        return m_unitOfMemory;
    if (stated.isEmpty() || own.spelling.isEmpty())
        return stated + own.spelling;
    const bool keepsOwn =
        isRecording() ? !own.isRecorded || m_setup.widen : !hasLimitsInSignalUnit(*m_description, m_resolved);
    return keepsOwn && m_maker->comparesValues ? own.spelling : stated;
}

void ProbeRunner::settleUnits(const Value &first)
{
    const bool areLimitsAsWritten = std::exchange(m_units, Units::Settled) == Units::LimitsAsWritten;
    if (m_tally.findings.index == 0 || m_tally.unit.isEmpty())
        m_tally.unit = unitToWorkIn();
    if (!m_maker->comparesValues && m_tally.origin.unit != ProbeUnit(m_resolved).spelling)
        m_tally.unitWarning = doubtAboutTimes(*m_description, m_written);
    if (!m_maker->comparesValues || !m_setupError.isEmpty())
        return;
    if (remembersValues(*m_description, m_resolved) && !isRecording() && !m_tally.origin.unit.isEmpty())
        m_unitOfMemory = m_tally.unit;
    const ProbeUnit own(m_resolved);
    try {
        if (m_tally.origin.unit.isEmpty() && !isRecording())
            m_tally.unitWarning = doubtAboutSources(m_resolved, m_tally.origin.sourceUnits);
        m_tally.ofValues = conversionForProbe(own, m_tally.origin.unit, m_tally.unit, m_tally.unitWarning);
        if (m_tally.ofValues.changesNumbers())
            m_units = Units::ConvertingValues;
        const bool isRelearning = isRecording() && own.isRecorded && !m_setup.widen;
        const Conversion ofLimits =
            isRelearning ? Conversion() : conversionForProbe(own, own.spelling, m_tally.unit, m_tally.unitWarning);
        if (!areLimitsAsWritten) {
            showUnit(*m_check, m_tally.unit);
            return;
        }
        if (const QString doubt = doubtAboutLimits(*m_description, m_resolved, first, m_tally.origin.unit);
            !doubt.isEmpty())
            m_tally.unitWarning = doubt;
        m_resolved = withLimitsIn(m_tally.unit, ofLimits, *m_description, m_resolved, first.isText());
    } catch (const Error &error) {
        m_setupError = messageAbout(first, error);
    }
    if (!isRecording())
        return prepareCheck();
    m_recording->settings = m_resolved;
    m_recording->fault = m_setupError;
}

[[gnu::noinline]] bool ProbeRunner::observeWithUnits(const Sample &sample)
{
    if (m_units != Units::ConvertingValues)
        settleUnits(sample.value);
    return take({sample.time, m_tally.ofValues(sample.value)});
}

bool ProbeRunner::observe(const Sample &sample)
{
    if (m_mode == ProbeMode::Inactive)
        return false;
    if (m_units != Units::Settled) [[unlikely]]
        return observeWithUnits(sample);
    return take(sample);
}

/// Null if each value needs more than a look from the check.
const StripCheck *ProbeRunner::stripCheck() const
{
    const bool isRoutine =
        m_mode == ProbeMode::Checking && m_units == Units::Settled && m_setupError.isEmpty() && m_tally.error.isEmpty();
    return isRoutine ? dynamic_cast<const StripCheck *>(&*m_check) : nullptr;
}

std::size_t ProbeRunner::countUneventful(const Strip &strip) const
{
    if (m_mode == ProbeMode::Inactive)
        return strip.size;
    const StripCheck *check = stripCheck();
    if (!m_stops)
        return check || isBuiltIn(m_setup.type) ? strip.size : 0;
    return check && !strip.values ? check->countPassing({strip.numbers, strip.size}) : 0;
}

void ProbeRunner::observe(const Strip &strip)
{
    if (m_mode == ProbeMode::Inactive)
        return;
    const StripCheck *check = strip.values ? nullptr : stripCheck();
    for (std::size_t index = 0; index < strip.size; ++index) {
        if (const std::size_t passing = check ? check->countPassing({strip.numbers + index, strip.size - index}) : 0) {
            takePassing(strip.part(index, passing));
            index += passing;
        }
        if (index < strip.size)
            observe(strip[index]);
    }
}

void ProbeRunner::takePassing(const Strip &strip)
{
    Findings &findings = m_tally.findings;
    if (findings.index == 0)
        m_tally.firstTime = strip.times[0];
    findings.index += qint64(strip.size);
    findings.current = strip[strip.size - 1];
    m_tally.checkedCount += qint64(strip.size);
    // A copy can stay in registers. The sums are taken in order, so that they round as those of single values do.
    StatisticsGatherer statistics = m_tally.statistics;
    for (const double number : std::span(strip.numbers, strip.size))
        statistics.add(number);
    m_tally.statistics = statistics;
    m_tally.samples.add(strip, m_case.keep);
}

void ProbeRunner::pairWith(const std::shared_ptr<const Cause> &cause, const QString &unit)
{
    const Findings &findings = m_tally.findings;
    Pairing &pairing = m_tally.pairing ? *m_tally.pairing : m_tally.pairing.emplace();
    pairing.setUnit(unit);
    pairing.add(cause, findings.current.value, findings.index, findings.violationCount, m_case.keep);
}

[[gnu::always_inline]] inline bool ProbeRunner::take(const Sample &sample)
{
    Findings &findings = m_tally.findings;
    if (findings.index++ == 0)
        m_tally.firstTime = sample.time;
    findings.current = sample;
    m_tally.statistics.add(sample.value.toDouble());
    if (m_case.keep != Keep::Nothing || m_mode == ProbeMode::Recording) {
        store(sample);
        if (isRecording())
            return false;
    }
    const qint64 violationsBefore = findings.violationCount;
    check();
    if (findings.violationCount == violationsBefore) [[likely]]
        return m_stops && !m_tally.error.isEmpty();
    noteViolating(sample);
    return m_stops;
}

[[gnu::noinline]] void ProbeRunner::noteViolating(const Sample &sample)
{
    m_tally.violating.add(sample, m_case.keep);
    if (const Value &value = sample.value; m_maker->comparesValues && value.isFloat() &&
                                           !std::isfinite(value.floating()) &&
                                           !std::isnan(m_tally.notFinite.value_or(0)))
        m_tally.notFinite = value.floating();
    const qint64 index = m_tally.findings.index;
    QList<Stretch> &stretches = m_tally.stretches;
    if (!stretches.isEmpty() && stretches.constLast().last == index - 1)
        stretches.last() = {stretches.last().first, index, stretches.last().from, sample.time};
    else if (stretches.size() < JudgedProbe::stretchesKept)
        stretches.append({index, index, sample.time, sample.time});
}

[[gnu::noinline]] void ProbeRunner::store(const Sample &sample)
{
    m_tally.samples.add(sample, m_case.keep);
    if (isRecording())
        m_recording->samples.append(sample.time, sample.value);
}

[[gnu::always_inline]] inline void ProbeRunner::check()
{
    ++m_tally.checkedCount;
    if (!m_setupError.isEmpty()) {
        if (m_notLearned.isEmpty())
            m_tally.error = m_setupError;
        return;
    }
    try {
        showToCheck(*m_check, m_maker->comparesValues, m_tally.findings);
    } catch (const Error &error) {
        if (m_tally.error.isEmpty())
            m_tally.error =
                fill("value %1: %2", m_tally.findings.index, messageAbout(m_tally.findings.current.value, error));
    } catch (const Interrupted &) {
        m_tally.findings.undecided =
            fill("value %1 was still being judged when the run was interrupted", m_tally.findings.index);
        throw;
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

bool ProbeRunner::expectsValues() const
{
    return modeInCase() == ProbeMode::Checking || m_tally.wasSwitchedOn || m_tally.checkedCount > 0;
}

Outcome ProbeRunner::outcome() const
{
    const Findings &findings = m_tally.findings;
    if (!m_tally.error.isEmpty())
        return {Verdict::Error, m_tally.error};
    if (findings.violationCount > 0)
        return {Verdict::Failed, findings.violations.first().message};
    if (!m_notLearned.isEmpty() && expectsValues())
        return {Verdict::Inconclusive, "nothing was learned: " + m_notLearned};
    if (!expectsValues())
        return {};
    if (!m_setupError.isEmpty())
        return {Verdict::Error, m_setupError};
    const bool isSilent = m_tally.checkedCount == 0;
    if (m_description->kind == ProbeKind::Collecting || (isSilent && !m_tally.isOver))
        return {};
    const Verdict ifUndecided = m_resolved["optional"].isTrue() ? Verdict::None : Verdict::Inconclusive;
    if (isSilent && (m_description->kind != ProbeKind::Counting || ifUndecided == Verdict::None))
        return {ifUndecided, "no value came"};
    return findings.undecided.isEmpty() ? Outcome{Verdict::Success} : Outcome{ifUndecided, findings.undecided};
}

QStringList ProbeRunner::warnings() const
{
    QStringList warnings;
    if (!m_tally.unitWarning.isEmpty())
        warnings.append(m_tally.unitWarning);
    const bool judgesCount = m_description->kind == ProbeKind::Counting;
    if (outcome().verdict == Verdict::Success && !m_tally.findings.isCutShort && !judgesCount)
        warnings += departuresFromLearned(m_resolved, m_tally.checkedCount, m_tally.origin);
    return warnings;
}

std::optional<Measurement> ProbeRunner::measurementFor(const ProbeResult &result) const
{
    if (!expectsValues() || !m_setupError.isEmpty())
        return {};
    std::optional<Measurement> measured;
    if (const auto *measuring = dynamic_cast<const Measuring *>(&*m_check))
        measured = measuring->measurement(result.unit);
    else if (m_description->kind == ProbeKind::SingleValue)
        measured = measurementByExtremes(result);
    if (measured && m_tally.notFinite)
        measured->see(*m_tally.notFinite);
    return measured;
}

JudgedProbe ProbeRunner::result() const
{
    const Outcome judged = outcome();
    const Findings &findings = m_tally.findings;
    JudgedProbe result =
        ProbeResult{.name = m_setup.name,
                    .type = m_setup.type,
                    .mode = modeInCase(),
                    .unit = findings.index > 0 ? m_tally.unit : m_resolved["unit"].text(),
                    .verdict = judged.verdict,
                    .message = judged.text,
                    .count = findings.index,
                    .violationCount = findings.violationCount,
                    .violations = findings.violations,
                    .statistics = m_tally.statistics.result(),
                    .last = findings.current.value,
                    .collected = m_tally.isOver ? m_tally.collected : m_check->collected(ProbeResult::collectedKept),
                    .samples = m_tally.samples.as(m_case.keep),
                    .hasAllSamples = m_case.keep == Keep::Samples};
    result.limitsOrigin = m_tableLimits.origin;
    result.stretches = m_tally.stretches;
    if (m_tally.pairing)
        result.against = m_tally.pairing->result(m_setup.settings["against"].text());
    result.violating = m_tally.violating.as(m_case.keep);
    for (const Parameter &parameter : m_description->parameters) {
        if (m_resolved.contains(parameter.name))
            result.parameters.append(parameter.name, m_resolved[parameter.name]);
    }
    if (m_maker->band && result.mode != ProbeMode::Recording)
        result.band = fittedToRun(m_maker->band(result.parameters, m_tally.firstTime), result.parameters,
                                  {m_tally.firstTime, findings.current.time});
    result.measurement = measurementFor(result);
    return result;
}

} // namespace pinwatch
