#include "analysis/steps/excerpts.h"
#include "analysis/steps/kinds.h"
#include "analysis/steps/probing.h"
#include "measures/measure.h"
#include "probes/types/families.h"

namespace pinwatch::analysis {
namespace {

using measures::Measure;
using measures::Reading;

class MeasureStep : public Probing {
public:
    explicit MeasureStep(Step &step)
        : Probing(step), m_excerpts(step), m_measure(*measures::measureNamed(step.settings["what"].text())),
          m_unit(m_measure.unitFor(m_excerpts.signal().curve.unit)), m_stored(step.store(m_unit))
    {
        // What is only stored gets no limits from a recording, unless that is asked for.
        const ProbeRunner::Setup &probe = runner().setup();
        m_judges = !m_stored || step.settings.contains("min") || step.settings.contains("max") ||
                   probe.recording == ProbeRunner::Recording::Chosen || probe.settings["mode"] == Value("recording");
        step.result.values.emplace();
    }

    Outcome evaluate(const Range &range) override
    {
        const measures::Excerpt excerpt = m_excerpts.in(range);
        std::optional<Reading> reading;
        QString doubt;
        try {
            reading = m_measure.of(excerpt, terms());
            doubt = reading->doubt;
            m_excerpts.note(reading->note);
            if (holdsSamples())
                m_excerpts.warnOfGaps(excerpt);
        } catch (const measures::Unmeasurable &cause) {
            doubt = cause.message();
        }
        store(range, reading, doubt);
        if (range.isCut && m_measure.trend == Measure::Trend::Any)
            return cut(range);

        const JudgedProbe probe = m_judges ? probed(range, reading, doubt.isEmpty()) : JudgedProbe();
        if (probe.verdict == Verdict::Error)
            return Outcome::error(probe.message);
        if (m_judges && !runner().isActive() && !m_stored)
            return {};
        Measurement measured = probe.measurement.value_or(Measurement{.unit = m_unit});
        measured.quantity = m_measure.name;
        if (reading && !measured.value)
            measured.value = reading->value;
        if (range.isCut && !staysViolated(measured))
            return cut(range);

        Outcome outcome{Verdict::Inconclusive, doubt};
        if (probe.verdict == Verdict::Failed || doubt.isEmpty())
            outcome = {probe.verdict, sentence(measured, probe.verdict)};
        if (outcome.verdict == Verdict::Failed)
            m_step.noteViolation({m_count + 1, range.from.time, measured.value.value_or(NAN), outcome.text});
        keep(measured, outcome.verdict, excerpt, reading);
        return outcome;
    }

private:
    static Outcome cut(const Range &range)
    {
        return {Verdict::Inconclusive, fill("the range from %1 s is cut", range.precision.tidy(range.from.time))};
    }

    /// The other measures refuse a gap, or do not read the samples.
    bool holdsSamples() const
    {
        const Measure::Unit unit = m_measure.unit;
        return unit == Measure::Unit::Level || unit == Measure::Unit::Difference || unit == Measure::Unit::Area;
    }

    /// Whatever the rest of a cut range would have brought.
    bool staysViolated(const Measurement &measured) const
    {
        const double value = measured.value.value_or(NAN);
        return m_measure.trend == Measure::Trend::Grows ? value > measured.high : value < measured.low;
    }

    std::optional<double> level(const QString &key) const
    {
        const Value &written = m_step.settings[key];
        const std::optional<Quantity> quantity = quantityIn(written);
        if (!quantity)
            return written.isNil() ? std::nullopt : std::optional(written.toDouble());
        const QString &unit = m_excerpts.signal().curve.unit;
        if (unit.isEmpty())
            throw Error("\"%1\" is %2, but the signal has no unit", key, written.text());
        const Conversion conversion = conversionBetween(quantity->unit, unit);
        if (!conversion.fits())
            throw Error("\"%1\" is %2 and the signal is in %3: %4", key, written.text(), unit,
                        misfitText(quantity->unit, unit));
        return conversion(quantity->number).toDouble();
    }

    /// Not before a range is judged: a missing signal has no unit, and its own verdict.
    const measures::Terms &terms()
    {
        if (m_terms)
            return *m_terms;
        measures::Terms given{level("from"), level("to")};
        if (const Value &tolerance = m_step.settings["tolerance"]; tolerance.isNumber())
            given.tolerance = tolerance.toDouble();
        if (const Array &band = m_step.settings["band"].array(); !band.empty())
            given.band = {band[0].toDouble(), band[1].toDouble()};
        return m_terms.emplace(given);
    }

    void store(const Range &range, const std::optional<Reading> &reading, const QString &doubt)
    {
        if (!m_stored)
            return;
        m_stored->clear();
        if (range.isCut)
            return;
        if (reading && doubt.isEmpty())
            m_stored->append(range.from, reading->value);
        else
            m_stored->problem = Outcome{Verdict::Inconclusive, doubt};
    }

    JudgedProbe probed(const Range &range, const std::optional<Reading> &reading, bool isSound)
    {
        SignalOrigin origin{.unit = m_unit};
        origin.addSourcesOf(m_excerpts.signal().origin);
        beginRange(range, origin);
        if (reading && ((isSound && !range.isCut) || !runner().isRecording())) {
            runner().observe({range.from.time, reading->value});
            if (reading->least)
                runner().observe({range.from.time, *reading->least});
        }
        return endRange(range, range.isCut);
    }

    QString sentence(const Measurement &measured, Verdict verdict) const
    {
        if (verdict == Verdict::None)
            return m_judges ? QStringLiteral("not checked") : QStringLiteral("stored");
        const double value = measured.value.value_or(NAN);
        const QString text = fill("%1 is %2", m_measure.name, measures::inWords(value, measured.unit));
        if (verdict != Verdict::Failed)
            return text;
        return fill(value > measured.high ? "too high: %1" : "too low: %1", text);
    }

    /// The numbers and the figure are those of the worst range.
    void keep(const Measurement &measured, Verdict verdict, const measures::Excerpt &excerpt,
              const std::optional<Reading> &reading)
    {
        TraceResult &result = m_step.result;
        ++m_count;
        if (!reading)
            return;
        if (result.values && result.values->size() < TraceResult::valuesKept)
            result.values->append(measured.value.value_or(NAN));
        if (result.measurement && !(measured.excess() > result.measurement->excess()))
            return;
        result.measurement = measured;
        if (!m_excerpts.keepsFigures())
            return;
        Figure &figure = result.figure.emplace(reading->figure);
        for (Shade &shade : figure.shades)
            shade.verdict = verdict;
        if (figure.axisLabel.isEmpty())
            figure.curves.prepend(excerpt.sketch(reading->focus.value_or(excerpt.time)));
    }

    Excerpts m_excerpts;
    Measure m_measure;
    QString m_unit;
    Signal *m_stored;
    bool m_judges = true;
    std::optional<measures::Terms> m_terms;
    qint64 m_count = 0;
};

QStringList idleMeasureKeys(const Settings &settings)
{
    if (!referencedVariable(settings["what"]).isEmpty())
        return {};
    QStringList idle{"from", "to", "tolerance", "band"};
    for (const QString &key : measures::measureNamed(settings["what"].text()).value_or(Measure()).keys)
        idle.removeAll(key);
    return idle;
}

QString measureConflict(const Settings &settings)
{
    const QString &what = settings["what"].text();
    for (const QString &key : what.isEmpty() ? QStringList() : idleMeasureKeys(settings)) {
        if (settings.contains(key))
            return fill(Tr::tr("\"%1\" does not go with \"what: %2\""), key, what) +
                   (key == "from" || key == "to" ? Tr::tr("; to measure only for a time, use a trigger") : QString());
    }
    if (what == "band-rms" && !isFrequencyBand(settings["band"]))
        return Tr::tr("\"band\" must be [low, high] in Hz, with 0 <= low < high");
    if (settings["from"].isNonFinite() || settings["to"].isNonFinite() ||
        (settings.contains("from") && equal(settings["from"], settings["to"])))
        return Tr::tr("\"from\" and \"to\" must be two finite levels");
    return probes::intervalConflict(settings);
}

QString measureSentence(const Wording &words)
{
    const std::optional<Measure> measure = measures::measureNamed(words["what"]);
    const QString ownUnit = words.settings["unit"].text();
    const QString unit = ownUnit.isEmpty() && measure ? measure->unitFor({}) : ownUnit;
    const auto limit = [&](const char *key) {
        const Value &value = words.settings[key];
        return value.isNumber() ? measures::inWords(value.toDouble(), unit) : words[key];
    };
    QString subject = fill(Tr::tr("%1 of %2"), measure ? measure->title : words["what"], words["signal"]) +
                      words.clause("from", Tr::tr(" from %1")) + words.clause("to", Tr::tr(" to %1")) +
                      words.clause("tolerance", Tr::tr(" within %1 %"));
    if (words.settings.contains("band"))
        subject += fill(" (%1 Hz)", words.span("band"));
    const bool hasMin = words.settings.contains("min");
    if (hasMin && words.settings.contains("max"))
        return fill(Tr::tr("%1 is between %2 and %3"), subject, limit("min"), limit("max"));
    if (hasMin || words.settings.contains("max"))
        return fill(hasMin ? Tr::tr("%1 is at least %2") : Tr::tr("%1 is at most %2"), subject,
                    limit(hasMin ? "min" : "max"));
    return words.settings.contains("store") ? fill(Tr::tr("%1 is stored as %2"), subject, words["store"])
                                            : fill(Tr::tr("%1 has no limits yet"), subject);
}

Parameters measureParameters()
{
    Parameter what = requiredKey("what", Type::Choice, Tr::tr("Measure"), Tr::tr("The number to take of each range."));
    for (const Measure &measure : measures::allMeasures())
        what.choices.append(measure.name);
    const auto level = [](const QString &name, const QString &title, const QString &help, bool isLimit = false) {
        return Parameter{
            .name = name, .type = Type::Number, .title = title, .help = help, .unit = unitOfSignal, .learned = isLimit};
    };
    return {
        what,
        requiredKey("signal", Type::Text, Tr::tr("Of"), Tr::tr("The signal that is measured.")),
        level("from", Tr::tr("From the level"), Tr::tr("Where the step starts. If left out, at the first sample.")),
        level("to", Tr::tr("To the level"),
              Tr::tr("Where the step ends. If left out, at the mean of the last tenth of the range.")),
        {.name = "tolerance",
         .type = Type::Number,
         .title = Tr::tr("Within"),
         .help = Tr::tr("How near the signal must stay to its final level, in percent of the step. If left out, 2."),
         .unit = "%",
         .minimum = 1e-9,
         .maximum = 50},
        {.name = "band",
         .type = Type::Numbers,
         .title = Tr::tr("In the band"),
         .help = Tr::tr("The lowest and the highest frequency that count, such as [100, 200]."),
         .unit = "Hz"},
        level("min", Tr::tr("Is at least"), Tr::tr("The lower limit, with a unit if you like."), true),
        level("max", Tr::tr("Is at most"),
              Tr::tr("The upper limit, with a unit if you like. Leave both limits empty to record them."), true),
        storeKey(Tr::tr("The name under which later steps find the number as a signal."))};
}

} // namespace

void addMeasure(Catalog &catalog)
{
    TraceStepKind kind{{{.name = "measure",
                         .title = Tr::tr("Measure"),
                         .category = Tr::tr("Checks"),
                         .help = Tr::tr("Takes one number of each range, such as a rise time or a frequency, and "
                                        "checks it. It can learn its limits."),
                         .parameters = measureParameters(),
                         .conflict = measureConflict}}};
    kind.icon = "trace-measure";
    kind.sentence = measureSentence;
    kind.fixedProbeType = "in-interval";
    kind.takesOneNumber = true;
    kind.idleKeys = idleMeasureKeys;
    kind.defaultName = [](const Settings &settings) {
        return settings["signal"].isText() ? (settings["signal"].text() + ' ' + settings["what"].text()).trimmed()
                                           : QString();
    };
    catalog.add(kind, judgeMaker<MeasureStep>());
}

} // namespace pinwatch::analysis
