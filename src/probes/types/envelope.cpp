// Values against a band that varies with the time since the case's first value.

#include "probes/signal_origin.h"
#include "probes/types/envelope_band.h"
#include "probes/types/families.h"

namespace pinwatch::probes {
namespace {

class EnvelopeCheck : public Cloning<EnvelopeCheck, Check>, public Measuring {
public:
    void configure(const Settings &parameters, const Settings &) override
    {
        constexpr double lengthTolerance = 0.05;
        m_band = EnvelopeBand::from(parameters);
        m_slack = parameters["slack"].toDouble();
        m_length = m_band.times.back();
        m_lengthSlack = m_slack + lengthTolerance * m_length;
    }

    void beginCase() override
    {
        m_start.reset();
        m_elapsed = 0;
        m_isOverrun = false;
        m_widestGap = {};
        m_worstExcess = -HUGE_VAL;
    }

    void passOver(const Sample &sample) override { advanceTo(sample.time); }

    void see(const Sample &sample, Findings &findings) override
    {
        const double time = advanceTo(sample.time);
        const double number = numberIn(sample.value);
        if (time + m_rounding < m_elapsed)
            throw Error("time runs backwards to %1 s", sample.time);
        if (time - m_rounding > m_length + m_lengthSlack) {
            if (!std::exchange(m_isOverrun, true))
                findings.violate([&] { return fill("expected a run of about %1 s, got a longer one", m_length); });
            return;
        }
        // Most values fit at their own time, which is quicker to find out.
        if (const EnvelopeBand::Reach own = m_band.at(time); fits(number, own))
            return measure(number, own);
        const EnvelopeBand::Reach reach = m_band.over(time - m_slack - m_rounding, time + m_slack + m_rounding);
        measure(number, reach);
        if (!fits(number, reach))
            findings.violate([&] {
                return fill("expected %1 to %2 at %3 s into the run, got %4", tidy(reach.lower), tidy(reach.upper),
                            tidy(time), number);
            });
    }

    void endCase(Findings &findings) override
    {
        if (skipsMuchOfBand(m_widestGap))
            findings.undecided = fill("no value came between %1 s and %2 s into the run", tidy(m_widestGap.begin),
                                      tidy(m_widestGap.end));
        if (!m_start || m_elapsed + m_rounding >= m_length - m_lengthSlack)
            return;
        const auto sentence = [&] {
            return fill("expected a run of about %1 s, got one of %2 s", m_length, tidy(m_elapsed));
        };
        if (findings.isCutShort)
            findings.undecided = sentence();
        else
            findings.violate(sentence);
    }

    std::optional<Measurement> measurement(const QString &unit) const override
    {
        if (m_worstExcess == -HUGE_VAL)
            return {};
        return Measurement{m_worst, tidy(m_reachAtWorst.lower), tidy(m_reachAtWorst.upper), unit};
    }

private:
    void measure(double number, EnvelopeBand::Reach reach)
    {
        if (const double excess = std::max(reach.lower - number, number - reach.upper); excess > m_worstExcess) {
            m_worstExcess = excess;
            m_worst = number;
            m_reachAtWorst = reach;
        }
    }

    /// A band whose good runs had the same gap has no points in it.
    bool skipsMuchOfBand(TimeSpan gap) const
    {
        constexpr std::ptrdiff_t fewPoints = 3;
        constexpr double largeShare = 0.25;
        const std::ptrdiff_t skipped = std::ranges::lower_bound(m_band.times, gap.end - m_slack - m_rounding) -
                                       std::ranges::upper_bound(m_band.times, gap.begin + m_slack + m_rounding);
        return skipped >= fewPoints && double(skipped) > largeShare * double(m_band.times.size());
    }

    double advanceTo(double time)
    {
        m_start = m_start.value_or(time);
        if (time - *m_start - m_elapsed > m_widestGap.end - m_widestGap.begin)
            m_widestGap = {m_elapsed, time - *m_start};
        m_elapsed = std::max(m_elapsed, time - *m_start);
        m_rounding = roundingSlack(time, *m_start);
        return time - *m_start;
    }

    static bool fits(double number, EnvelopeBand::Reach reach)
    {
        return number + roundingSlack(number) >= reach.lower && number - roundingSlack(number) <= reach.upper;
    }

    EnvelopeBand m_band;
    double m_worstExcess = -HUGE_VAL;
    double m_worst = 0;
    EnvelopeBand::Reach m_reachAtWorst{};
    double m_slack = 0;
    double m_length = 0;
    double m_lengthSlack = 0;
    std::optional<double> m_start;
    double m_elapsed = 0;
    double m_rounding = 0;
    bool m_isOverrun = false;
    TimeSpan m_widestGap;
};

class EnvelopeLearner : public Cloning<EnvelopeLearner, Learner> {
public:
    void see(const Sample &sample) override { m_current.append(sample.time, numberIn(sample.value)); }

    void endRun() override
    {
        m_current.seal();
        if (!m_current.isEmpty())
            m_runs.append(std::exchange(m_current, {}));
    }

    Proposal propose(const Room &room) const override { return learnEnvelope(m_runs, room); }

    /// The old times stay, so that a run of the old length still passes.
    Settings widen(const Settings &old, const Settings &learned) const override
    {
        EnvelopeBand band = EnvelopeBand::from(old);
        const EnvelopeBand more = EnvelopeBand::from(learned);
        for (const double time : EnvelopeBand::from(old).times)
            band.include(time, more.at(time));
        for (const double time : more.times)
            band.include(time, more.at(time));
        return band.toSettings();
    }

private:
    QList<Series> m_runs;
    Series m_current;
};

QString envelopeConflict(const Settings &parameters)
{
    if (!parameters.contains("times") || !parameters.contains("lower") || !parameters.contains("upper"))
        return {};
    const EnvelopeBand band = EnvelopeBand::from(parameters);
    if (band.times.empty() || band.times.size() > EnvelopeBand::mostPoints)
        return fill(Tr::tr("\"times\" must have 1 to %1 points"), EnvelopeBand::mostPoints);
    if (band.lower.size() != band.times.size() || band.upper.size() != band.times.size())
        return Tr::tr("\"times\", \"lower\" and \"upper\" must be equally long");
    if (!std::ranges::is_sorted(band.times) || holdsNonFinite(parameters["times"]))
        return Tr::tr("\"times\" must be finite and must not fall");
    if (!std::ranges::equal(band.lower, band.upper, std::less_equal()))
        return Tr::tr("\"lower\" must nowhere be above \"upper\"");
    return {};
}

std::optional<Band> envelopeForPlot(const Settings &parameters, double firstTime)
{
    EnvelopeBand band = EnvelopeBand::from(parameters);
    if (band.times.empty() || band.lower.size() != band.times.size() || band.upper.size() != band.times.size())
        return std::nullopt;
    for (double &time : band.times)
        time += firstTime;
    return Band{band.times, band.lower, band.upper};
}

} // namespace

void addEnvelopeType(Catalog &catalog)
{
    const Parameters parameters{
        learnable({.name = "times",
                   .type = Type::Numbers,
                   .title = Tr::tr("Times"),
                   .help = Tr::tr("The band's points, counted from the first value. Straight lines join them."),
                   .unit = "s"}),
        learnable({.name = "lower",
                   .type = Type::Numbers,
                   .title = Tr::tr("Lower edge"),
                   .help = Tr::tr("The least allowed value at each of the times."),
                   .unit = unitOfSignal}),
        learnable({.name = "upper",
                   .type = Type::Numbers,
                   .title = Tr::tr("Upper edge"),
                   .help = Tr::tr("The greatest allowed value at each of the times."),
                   .unit = unitOfSignal}),
        {.name = "slack",
         .type = Type::Number,
         .title = Tr::tr("Slack"),
         .help = Tr::tr("How much a run may lead or lag."),
         .fallback = 0,
         .unit = "s",
         .minimum = 0}};
    ProbeDescription description =
        describe(ProbeKind::PerCase,
                 {.name = "envelope",
                  .title = Tr::tr("Envelope"),
                  .help = Tr::tr("The curve stays in a band that varies with time, and is about as long as the band."),
                  .parameters = parameters,
                  .conflict = envelopeConflict},
                 {});
    description.category = Tr::tr("Sequences");
    description.summary = [](const Settings &settings) {
        return settings["times"].isNil() ? Tr::tr("envelope ?") : Tr::tr("envelope");
    };
    catalog.add(description,
                ProbeMaker{std::make_shared<EnvelopeCheck>(), std::make_shared<EnvelopeLearner>(), envelopeForPlot});
}

} // namespace pinwatch::probes
