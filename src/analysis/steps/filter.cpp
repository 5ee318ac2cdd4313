#include "analysis/steps/excerpts.h"
#include "analysis/steps/kinds.h"
#include "core/units.h"
#include "measures/butterworth.h"

namespace pinwatch::analysis {
namespace {

using measures::Butterworth;

Butterworth filterOf(const Settings &settings)
{
    const int order = int(settings["order"].integer());
    if (const Array &band = settings["band"].array(); !band.empty())
        return {Butterworth::Pass::Band, order, band[0].toDouble(), band[1].toDouble()};
    if (settings.contains("low-pass"))
        return {Butterworth::Pass::Low, order, settings["low-pass"].toDouble()};
    return {Butterworth::Pass::High, order, settings["high-pass"].toDouble()};
}

class Filter : public Judge {
public:
    explicit Filter(Step &step)
        : Judge(step), m_excerpts(step), m_filter(filterOf(step.settings)), m_startUp(m_filter.startUpTime()),
          m_dropsStartUp(step.settings["start-up"] == Value("drop"))
    {
        const Signal &source = m_excerpts.signal();
        m_stored =
            step.store(step.settings.contains("low-pass") ? source.curve.unit : differenceUnit(source.curve.unit));
        if (!m_dropsStartUp)
            m_stored->origin.span = source.origin.span;
    }

    Outcome evaluate(const Range &range) override
    {
        m_stored->clear();
        try {
            filter(m_excerpts.in(range));
            return {};
        } catch (const measures::Unmeasurable &cause) {
            m_stored->clear();
            return m_stored->problem.emplace(Outcome{Verdict::Inconclusive, cause.message()});
        }
    }

private:
    void filter(const measures::Excerpt &wanted)
    {
        // What came before the range lets it start up in good time.
        constexpr double startUpsAhead = 3;
        wanted.requireSamples(1);
        measures::Excerpt read = wanted;
        const qint64 ahead = wanted.curve.samples.indexAt(wanted.time.from - startUpsAhead * m_startUp);
        read.begin = std::min(wanted.withHeld().begin, ahead);
        read.requireSamples(2);
        const measures::Survey survey(read);
        if (!m_filter.suits(survey.usualSpacing))
            throw measures::Unmeasurable(m_filter.misfitText(survey.usualSpacing));
        const double ready = survey.time.from + m_startUp;
        if (ready >= survey.time.to)
            throw measures::Unmeasurable("the filter needs %1 to start up, which is longer than the data",
                                         measures::inWords(m_startUp, "s"));
        if (ready > wanted.time.from)
            noteStartUp(std::max(wanted.time.from, survey.time.from), ready);

        m_filter.restart();
        qint64 index = read.begin;
        double last = -HUGE_VAL;
        read.forEach([&](Point point) {
            if (point.time <= std::exchange(last, point.time))
                throw measures::Unmeasurable("%1 has two samples at %2", read.curve.name,
                                             measures::timeInWords(point.time));
            const double value = m_filter.next(point);
            if (index++ >= wanted.begin && !(m_dropsStartUp && point.time < ready))
                m_stored->append({point.time}, value);
        });
    }

    void noteStartUp(double from, double ready)
    {
        m_excerpts.note(fill("the filter starts up during its first %1, %2", measures::inWords(m_startUp, "s"),
                             m_dropsStartUp ? "which are left out" : "in which its values may be off"));
        if (!m_step.result.figure)
            m_step.result.figure = Figure{.shades = {{from, ready}}};
    }

    Excerpts m_excerpts;
    Butterworth m_filter;
    double m_startUp;
    bool m_dropsStartUp;
    Signal *m_stored = nullptr;
};

QString filterConflict(const Settings &settings)
{
    if (int(settings.contains("low-pass")) + int(settings.contains("high-pass")) + int(settings.contains("band")) != 1)
        return Tr::tr("a filter needs exactly one of \"low-pass\", \"high-pass\" and \"band\"");
    const Value &band = settings["band"];
    if (!band.isNil() && !(isFrequencyBand(band) && band.array()[0].toDouble() > 0))
        return Tr::tr("\"band\" must be [low, high] in Hz, with 0 < low < high");
    return {};
}

QString filterSentence(const Wording &words)
{
    const QString kept = words.settings.contains("band")        ? fill(Tr::tr("from %1 Hz"), words.span("band"))
                         : words.settings.contains("high-pass") ? fill(Tr::tr("above %1 Hz"), words["high-pass"])
                                                                : fill(Tr::tr("below %1 Hz"), words["low-pass"]);
    return fill(Tr::tr("%1 is what %2 has %3"), words["store"], words["signal"], kept) +
           words.clause("order", Tr::tr(", by a filter of order %1"));
}

Parameter cornerKey(const QString &name, const QString &title)
{
    return {.name = name,
            .type = Type::Number,
            .title = title,
            .help = Tr::tr("The frequency that is damped by 3 dB."),
            .unit = "Hz",
            .minimum = 1e-12,
            .maximum = 1e15};
}

} // namespace

void addFilter(Catalog &catalog)
{
    const Parameters parameters{
        requiredKey("signal", Type::Text, Tr::tr("Signal"), Tr::tr("The signal that is filtered.")),
        cornerKey("low-pass", Tr::tr("Keep below")),
        cornerKey("high-pass", Tr::tr("Keep above")),
        {.name = "band",
         .type = Type::Numbers,
         .title = Tr::tr("Keep between"),
         .help = Tr::tr("The two frequencies that are damped by 3 dB, such as [100, 200]."),
         .unit = "Hz"},
        {.name = "order",
         .type = Type::Integer,
         .title = Tr::tr("Order"),
         .help = Tr::tr("Each order makes the filter steeper by 20 dB per decade."),
         .fallback = 2,
         .minimum = 1,
         .maximum = Butterworth::highestOrder},
        requiredKey("store", Type::Text, Tr::tr("Store as"),
                    Tr::tr("The name under which later steps find the filtered signal.")),
        advanced(choice("start-up", Tr::tr("Start-up"),
                        Tr::tr("With drop, the stored signal begins only once the filter has settled."),
                        {"accept", "drop"}))};
    TraceStepKind kind{{{.name = "filter",
                         .title = Tr::tr("Filter"),
                         .category = Tr::tr("Checks"),
                         .help = Tr::tr("Makes a new signal by a Butterworth low-pass, high-pass or band-pass."),
                         .parameters = parameters,
                         .conflict = filterConflict}}};
    kind.icon = "trace-filter";
    kind.sentence = filterSentence;
    kind.waysTitle = Tr::tr("Kind");
    kind.ways = {
        {Tr::tr("Low-pass"), {"low-pass"}}, {Tr::tr("High-pass"), {"high-pass"}}, {Tr::tr("Band-pass"), {"band"}}};
    kind.defaultName = [](const Settings &settings) { return settings["store"].text(); };
    catalog.add(kind, judgeMaker<Filter>());
}

} // namespace pinwatch::analysis
