// How a ProbeRunner takes values, singly or in strips, and settles their unit at the first.

#include "core/strip.h"
#include "core/value_text.h"
#include "probes/probe_runner.h"
#include "probes/probe_types.h"
#include "probes/probe_units.h"
#include "probes/strip_check.h"
#include "probes/text_advice.h"
#include "suite/queries.h"

namespace pinwatch {
namespace {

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

void ProbeRunner::showUnitToCheck()
{
    if (const QString doubt = showUnit(*m_check, m_tally.unit); !doubt.isEmpty())
        m_tally.unitWarning = doubt;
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
        if (!areLimitsAsWritten)
            return showUnitToCheck();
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

} // namespace pinwatch
