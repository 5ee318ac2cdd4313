#include "analysis/steps/kinds.h"
#include "analysis/steps/probing.h"
#include "probes/impossible_texts.h"

namespace pinwatch::analysis {
namespace {

class ProbeStep : public Probing {
public:
    explicit ProbeStep(Step &step)
        : Probing(step),
          m_isAligned(step.settings["type"] == Value("envelope") || step.settings["type"] == Value("sequence")),
          m_cursor(step.signal(step.settings["signal"].text()))
    {}

    Outcome evaluate(const Range &range) override
    {
        if (m_isAligned && range.lacksStart)
            return {Verdict::Inconclusive, QStringLiteral("the start of the range is cut")};
        beginRange(range, originIn(range));
        bool wasStopped = false;
        for (m_cursor.seek(range, m_session.checkpoint()); !wasStopped && range.reaches(m_cursor.next());) {
            const double time = m_cursor.next().time;
            wasStopped = runner().observe({time, m_cursor.take()});
            m_session.tick();
            if (!wasStopped && m_pace.isDue() && areStripsAllowed())
                observeStrip(range);
        }
        return conclude(endRange(range, range.isCut || wasStopped), range);
    }

private:
    void observeStrip(const Range &range)
    {
        m_ahead.fill(m_cursor, m_pace.length(), range.precision.wellBefore(range.to.time));
        const Strip strip = m_ahead.strip();
        const std::size_t count = isNumeric(m_ahead.slot().kind) ? runner().countUneventful(strip) : 0;
        m_pace.note(count, count > 0 && count == strip.size);
        if (count == 0)
            return;
        runner().observe(strip.part(0, count));
        m_cursor.skip(count);
        takenInStrips() += std::int64_t(count);
        if (m_session.checkpoint())
            m_session.checkpoint()();
    }

    SignalOrigin originIn(const Range &range) const
    {
        SignalOrigin origin = m_cursor.signal().origin;
        if (origin.span && m_step.isInTrigger)
            origin.span =
                TimeSpan{std::max(origin.span->begin, range.from.time), std::min(origin.span->end, range.to.time)};
        return origin;
    }

    void refuseEmptyPass(JudgedProbe &probe)
    {
        const Signal &signal = m_cursor.signal();
        if (!m_impossibleText) {
            const TextSlips slips = slipsOfProbe(probe, {signal.curve.name, signal.table},
                                                 m_session.task.scope.values(), m_session.task.catalog);
            m_impossibleText = slips.error;
            for (const QString &warning : slips.warnings)
                m_session.log(m_step.result.name, warning);
        }
        if (!m_impossibleText->isEmpty()) {
            probe.verdict = Verdict::Error;
            probe.message = *m_impossibleText;
        }
    }

    Outcome conclude(JudgedProbe probe, const Range &range)
    {
        if (probe.verdict == Verdict::Success)
            refuseEmptyPass(probe);
        Outcome outcome{probe.verdict, probe.message};
        if (probe.verdict == Verdict::Error)
            outcome = Outcome::error(probe.message);
        else if (probe.verdict == Verdict::Success)
            outcome.text = probe.count == 1 ? QStringLiteral("1 value") : fill("%1 values", probe.count);
        if (!probe.violations.isEmpty()) {
            if (probe.count == 0)
                probe.violations.first().time = range.from.time;
            m_step.noteViolation(probe.violations.first());
        }
        // The result keeps the probe of only one range.
        for (const Stretch &stretch : m_step.isInTrigger ? probe.stretches : QList<Stretch>())
            m_step.noteViolated(stretch.from, stretch.to);
        if (probe.unit.isEmpty())
            probe.unit = m_cursor.signal().curve.unit;
        if (probe.measurement && probe.measurement->quantity.isEmpty())
            probe.measurement->unit = probe.unit;
        pinwatch::keepWorse(m_step.result.measurement, probe.measurement);
        if (std::optional<JudgedProbe> &kept = m_step.result.probe; !kept || probe.verdict > kept->verdict)
            kept = std::move(probe);
        return outcome;
    }

    bool m_isAligned; ///< It counts from the range's first value, which must then be the true one
    SignalCursor m_cursor;
    StripPace m_pace{smalltalk::longestStrip};
    LookAhead m_ahead;
    std::optional<QString> m_impossibleText; ///< It is the same in all ranges
};

QString probeSentence(const Wording &words)
{
    const auto *type = words.catalog.find<ProbeDescription>(words["type"]);
    const QString limits = type && type->summary ? type->summary(words.settings) : QString();
    return fill("%1: %2 %3", words["signal"], type ? type->title : words["type"], limits).trimmed();
}

} // namespace

void addProbeStep(Catalog &catalog)
{
    const Parameters parameters{
        requiredKey("signal", Type::Text, Tr::tr("Signal"), Tr::tr("The signal whose samples the probe sees.")),
        requiredKey("type", Type::Text, Tr::tr("Type"), Tr::tr("The type of probe."))};
    TraceStepKind kind{{{.name = "probe",
                         .title = Tr::tr("Probe"),
                         .category = Tr::tr("Checks"),
                         .help = Tr::tr("Puts a probe of any type on a signal. It starts afresh in each "
                                        "range, and can learn its limits."),
                         .parameters = parameters}}};
    kind.icon = "probe";
    kind.sentence = probeSentence;
    kind.choosesProbeType = true;
    catalog.add(kind, judgeMaker<ProbeStep>());
}

} // namespace pinwatch::analysis
