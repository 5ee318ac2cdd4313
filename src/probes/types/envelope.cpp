// Values against a band that varies with the time since the case's first value.

#include "probes/automatic_margin.h"
#include "probes/signal_origin.h"
#include "probes/types/envelope_band.h"
#include "probes/types/families.h"

#include <QScopedValueRollback>

namespace pinwatch::probes {
namespace {

class EnvelopeCheck : public Cloning<EnvelopeCheck, Check>, public Measuring {
public:
    void configure(const Settings &parameters, const Settings &) override
    {
        m_slack = parameters["slack"].toDouble();
        m_stretches = parameters["stretch"].isTrue();
        m_written = EnvelopeBand::from(parameters);
        m_inARow = parameters["in-a-row"].isInteger() ? parameters["in-a-row"].integer()
                                                      : slicesInARow(m_written.lower.size());
        setBand(m_written);
    }

    void beginCase() override { m_run = {}; }

    void passOver(const Sample &sample) override { advanceTo(sample.time); }

    void see(const Sample &sample, Findings &findings) override
    {
        const double time = advanceTo(sample.time);
        const double number = numberIn(sample.value);
        if (time + m_rounding < m_run.elapsed)
            throw Error("time runs backwards to %1 s", sample.time);
        if (!m_stretches && time - m_rounding > m_length + m_lengthSlack) {
            if (!std::exchange(m_run.isOverrun, true))
                findings.violate([&] { return fill("expected a run of about %1 s, got a longer one", m_length); });
        } else if (m_band.isSliced()) {
            m_run.slices.add(m_run.elapsed, number);
        } else if (m_stretches) {
            m_run.waiting.append(sample.time, sample.value);
        } else {
            judge(time, number, findings);
        }
    }

    void endCase(Findings &findings) override
    {
        if (!m_run.start)
            return;
        const bool isJudgedAtEnd = m_stretches || m_band.isSliced();
        if (isJudgedAtEnd && (findings.isCutShort || m_run.elapsed == 0)) {
            findings.undecided = "the band cannot be fitted to a run that is cut short or lasts no time";
            return;
        }
        if (m_stretches)
            setBand(m_written.stretchedTo(m_run.elapsed));
        if (isJudgedAtEnd)
            judgeWholeRun(findings);
        if (skipsMuchOfBand(m_run.widestGap))
            findings.undecided = fill("no value came between %1 s and %2 s into the run", tidy(m_run.widestGap.begin),
                                      tidy(m_run.widestGap.end));
        if (m_run.elapsed + m_rounding >= m_length - m_lengthSlack)
            return;
        violateUnlessCutShort(findings, [&] {
            return fill("expected a run of about %1 s, got one of %2 s", m_length, tidy(m_run.elapsed));
        });
    }

    std::optional<Measurement> measurement(const QString &unit) const override
    {
        if (m_run.worstExcess == -HUGE_VAL)
            return {};
        return Measurement{m_run.worst, tidy(m_run.reachAtWorst.low), tidy(m_run.reachAtWorst.high), unit};
    }

private:
    /// What starts afresh with each case.
    struct Run {
        std::optional<double> start;
        double elapsed = 0;
        bool isOverrun = false;
        TimeSpan widestGap;
        /// What cannot be judged until the run's length is known.
        Series waiting;
        SliceMeans slices;
        double worstExcess = -HUGE_VAL;
        double worst = 0;
        Interval reachAtWorst;
    };

    void setBand(EnvelopeBand band)
    {
        constexpr double lengthTolerance = 0.05;
        m_band = std::move(band);
        m_length = m_band.times.back();
        m_lengthSlack = m_slack + lengthTolerance * m_length;
    }

    void judge(double time, double number, Findings &findings)
    {
        // Most values fit at their own time, which is quicker to find out.
        if (const Interval own = m_band.at(time); fits(number, own))
            return measure(number, own);
        const Interval reach = m_band.over(time - m_slack - m_rounding, time + m_slack + m_rounding);
        measure(number, reach);
        if (!fits(number, reach))
            findings.violate([&] {
                return fill("expected %1 to %2 at %3 s into the run, got %4", tidy(reach.low), tidy(reach.high),
                            tidy(time), number) +
                       remarkOnLength();
            });
    }

    /// Each violation is placed where it happened, not at the last value.
    void judgeWholeRun(Findings &findings)
    {
        const QScopedValueRollback index(findings.index);
        const QScopedValueRollback current(findings.current);
        if (m_band.isSliced())
            return judgeSlices(findings);
        findings.index = 0;
        m_run.waiting.forEach([&](const Sample &sample) {
            ++findings.index;
            findings.current = sample;
            judge(sample.time - *m_run.start, sample.value.toDouble(), findings);
        });
    }

    void judgeSlices(Findings &findings)
    {
        const std::vector<Interval> band = m_band.slices();
        const Figures means = m_run.slices.means(band.size());
        const std::optional<std::size_t> first = firstDeparture(means, band, m_inARow);
        if (!first)
            return measureSlices(means, band);
        std::size_t end = *first;
        while (end < means.size() && !band[end].holds(means[end]))
            ++end;
        // The sentence, the mark and the measured value are all of the one slice that is furthest outside.
        std::size_t worst = *first;
        for (std::size_t slice = *first; slice < end; ++slice)
            worst = excessOf(means[slice], band[slice]) > excessOf(means[worst], band[worst]) ? slice : worst;
        measure(means[worst], band[worst]);
        const double width = m_run.elapsed / double(band.size());
        findings.index = 1 + findings.index * qint64(worst) / qint64(band.size());
        findings.current = {*m_run.start + (double(worst) + 0.5) * width, means[worst]};
        findings.violate([&] {
            return fill("left its usual curve from %1 s to %2 s into the run: expected %3 to %4, got %5",
                        readable(double(*first) * width), readable(double(end) * width), band[worst].low,
                        band[worst].high, readable(means[worst])) +
                   remarkOnLength();
        });
    }

    /// A run that merely ends early also leaves a band that is squeezed to fit it.
    QString remarkOnLength() const
    {
        constexpr double largeShare = 0.1;
        const double usual = m_written.times.back();
        if (!m_stretches || std::abs(m_run.elapsed - usual) <= largeShare * usual)
            return {};
        return fill("; the run is %1 than usual (%2 s, not about %3 s), and the curve is fitted to its length",
                    m_run.elapsed < usual ? "shorter" : "longer", readable(m_run.elapsed), readable(usual));
    }

    void measure(double number, Interval reach)
    {
        if (const double excess = excessOf(number, reach); excess > m_run.worstExcess) {
            m_run.worstExcess = excess;
            m_run.worst = number;
            m_run.reachAtWorst = reach;
        }
    }

    static double excessOf(double value, Interval allowed)
    {
        return std::max(allowed.low - value, value - allowed.high);
    }

    /// A stretch of slices is only as far outside as the one of them that is least so.
    void measureSlices(const Figures &means, const std::vector<Interval> &band)
    {
        const auto excessAt = [&](std::size_t slice) { return excessOf(means[slice], band[slice]); };
        for (std::size_t first = 0; first + m_inARow <= means.size(); ++first) {
            std::size_t least = first;
            for (std::size_t slice = first; slice < first + m_inARow; ++slice)
                least = excessAt(slice) < excessAt(least) ? slice : least;
            measure(means[least], band[least]);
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
        m_run.start = m_run.start.value_or(time);
        const double elapsed = time - *m_run.start;
        if (elapsed - m_run.elapsed > m_run.widestGap.end - m_run.widestGap.begin)
            m_run.widestGap = {m_run.elapsed, elapsed};
        m_run.elapsed = std::max(m_run.elapsed, elapsed);
        m_rounding = roundingSlack(time, *m_run.start);
        return elapsed;
    }

    static bool fits(double number, Interval reach)
    {
        return number + roundingSlack(number) >= reach.low && number - roundingSlack(number) <= reach.high;
    }

    EnvelopeBand m_written;
    EnvelopeBand m_band; ///< Stretched to the run, if it is to be
    bool m_stretches = false;
    std::size_t m_inARow = 1;
    double m_slack = 0;
    double m_length = 0;
    double m_lengthSlack = 0;
    double m_rounding = 0;
    Run m_run;
};

/// The runs, each made as long as they are on average.
QList<Series> stretchedAlike(const QList<Series> &runs)
{
    Figures lengths;
    for (const Series &run : runs)
        lengths.push_back(run.extremes().end - run.extremes().begin);
    QList<Series> stretched(runs.size());
    const double length = meanOf(lengths);
    for (qsizetype i = 0; i < runs.size(); ++i) {
        const double begin = runs[i].extremes().begin;
        runs[i].forEach([&](const Sample &sample) {
            stretched[i].append(lengths[i] > 0 ? (sample.time - begin) / lengths[i] * length : 0, sample.value);
        });
    }
    return stretched;
}

class EnvelopeLearner : public Cloning<EnvelopeLearner, Learner>, public RuleFollower {
public:
    void configure(const Settings &given) override { m_stretches = given["stretch"].isTrue(); }

    void see(const Sample &sample) override
    {
        if (hasRule())
            m_summaries.see(sample);
        else
            m_current.append(sample.time, numberIn(sample.value));
    }

    void endRun() override
    {
        m_summaries.endRun();
        m_current.seal();
        if (!m_current.isEmpty())
            m_runs.append(std::exchange(m_current, {}));
    }

    Proposal propose(const Room &room) const override
    {
        if (hasRule())
            return {envelopeSettings(rule(room).envelope(m_summaries.all()), m_summaries.all())};
        return learnEnvelope(m_stretches ? stretchedAlike(m_runs) : m_runs, room);
    }

    /// The old times stay, so that a run of the old length still passes.
    Settings widen(const Settings &old, const Settings &learned) const override
    {
        EnvelopeBand band = EnvelopeBand::from(old);
        const EnvelopeBand more =
            m_stretches ? EnvelopeBand::from(learned).stretchedTo(band.times.back()) : EnvelopeBand::from(learned);
        if (band.isSliced() || more.isSliced()) {
            if (band.isSliced() != more.isSliced() || band.lower.size() != more.lower.size())
                throw Error("the band was learned with another kind of margin, so it can only be replaced");
            std::ranges::transform(band.lower, more.lower, band.lower.begin(), std::ranges::min);
            std::ranges::transform(band.upper, more.upper, band.upper.begin(), std::ranges::max);
            return band.toSettings();
        }
        for (const double time : EnvelopeBand::from(old).times)
            band.include(time, more.at(time));
        for (const double time : more.times)
            band.include(time, more.at(time));
        return band.toSettings();
    }

private:
    bool m_stretches = false;
    SummarisedRuns m_summaries;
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
    if (parameters.contains("in-a-row") &&
        (!band.isSliced() || parameters["in-a-row"].toDouble() > double(band.lower.size())))
        return Tr::tr("\"in-a-row\" needs a band of at least that many slices");
    if (!band.isWellFormed())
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
    if (!band.isWellFormed())
        return std::nullopt;
    if (band.isSliced()) {
        const double width = band.times.back() / double(band.lower.size());
        band.times.clear();
        while (band.times.size() < band.lower.size())
            band.times.push_back((double(band.times.size()) + 0.5) * width);
    }
    for (double &time : band.times)
        time += firstTime;
    return Band{band.times, band.lower, band.upper};
}

} // namespace

void addEnvelopeType(Catalog &catalog)
{
    const Parameters parameters{
        learnedKey("times", Type::Numbers, Tr::tr("Times"),
                   Tr::tr("The band's points, counted from the first value. Straight lines join them."), "s"),
        learnedKey("lower", Type::Numbers, Tr::tr("Lower edge"),
                   Tr::tr("The least allowed value at each of the times."), unitOfSignal),
        learnedKey("upper", Type::Numbers, Tr::tr("Upper edge"),
                   Tr::tr("The greatest allowed value at each of the times."), unitOfSignal),
        {.name = "slack",
         .type = Type::Number,
         .title = Tr::tr("Slack"),
         .help = Tr::tr("How much a run may lead or lag."),
         .fallback = 0,
         .unit = "s",
         .minimum = 0},
        {.name = "stretch",
         .type = Type::Boolean,
         .title = Tr::tr("Stretch to the run"),
         .help = Tr::tr(
             "Runs may differ in length: the band is made as long as each. Check the length with a duration probe."),
         .fallback = false},
        {.name = "in-a-row",
         .type = Type::Integer,
         .title = Tr::tr("Slices in a row"),
         .help = Tr::tr("With two times and more edges, each edge bounds the mean of one equal slice of the run, and "
                        "this many in a row must be outside to fail. If left out, it is 6 of 64."),
         .advanced = true,
         .minimum = 1}};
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
