// What can only be said once a case's values have all come: how long they lasted, that they moved, and how their mean
// goes with another signal's.

#include "probes/automatic_margin.h"
#include "probes/types/families.h"

namespace pinwatch::probes {
namespace {

class DurationCheck : public Cloning<DurationCheck, Check>, public Measuring {
public:
    void configure(const Settings &parameters, const Settings &) override
    {
        m_allowed = {parameters["min"].toDouble(), parameters["max"].toDouble()};
    }

    void beginCase() override { m_times.reset(); }

    void see(const Sample &sample, Findings &) override
    {
        m_times = TimeSpan{m_times ? m_times->begin : sample.time, sample.time};
    }

    void endCase(Findings &findings) override
    {
        if (!m_times)
            return;
        const double duration = m_times->end - m_times->begin;
        const double slack = roundingSlack(m_times->begin, m_times->end);
        const auto sentence = [&] {
            return fill("expected a run of %1 to %2 s, got one of %3 s", m_allowed.low, m_allowed.high, tidy(duration));
        };
        if (duration - slack > m_allowed.high || (duration + slack < m_allowed.low && !findings.isCutShort))
            findings.violate(sentence);
        else if (findings.isCutShort)
            findings.undecided = "the case was cut short, so its length is not known";
    }

    std::optional<Measurement> measurement(const QString &) const override
    {
        return Measurement{m_times ? tidy(m_times->end - m_times->begin) : std::optional<double>(), m_allowed.low,
                           m_allowed.high, "s"};
    }

private:
    Interval m_allowed;
    std::optional<TimeSpan> m_times;
};

class DurationLearner : public Cloning<DurationLearner, Learner>, public RuleFollower {
public:
    void see(const Sample &sample) override { m_runs.see({sample.time, 0}); }
    void endRun() override { m_runs.endRun(); }

    Proposal propose(const Room &room) const override
    {
        if (hasRule())
            return {rule(room).duration(m_runs.all()).toSettings()};
        const auto [shortest, longest] = std::ranges::minmax(m_runs.all(), {}, &RunSummary::duration);
        return {Interval{tidy(shortest.duration / (1 + room.margin)), tidy(longest.duration * (1 + room.margin))}
                    .toSettings()};
    }

    Settings widen(const Settings &old, const Settings &learned) const override
    {
        return widenedInterval(old, learned);
    }

private:
    SummarisedRuns m_runs;
};

class ChangeCheck : public Cloning<ChangeCheck, Check>, public Measuring {
public:
    void beginCase() override
    {
        m_last.reset();
        m_changes = 0;
    }

    void see(const Sample &sample, Findings &) override
    {
        if (m_last && equal(*m_last, sample.value))
            return;
        m_changes += m_last ? 1 : 0;
        m_last = sample.value;
    }

    void endCase(Findings &findings) override
    {
        if (!m_last || m_changes > 0)
            return;
        violateUnlessCutShort(
            findings, [&] { return fill("expected the value to change, but it stayed at %1", briefText(*m_last)); });
    }

    std::optional<Measurement> measurement(const QString &) const override
    {
        return Measurement{
            .value = m_last ? double(m_changes) : std::optional<double>(), .low = 1, .quantity = "changes"};
    }

private:
    std::optional<Value> m_last;
    qint64 m_changes = 0;
};

class RelationCheck : public Cloning<RelationCheck, Check>, public CaseWatcher, public Measuring {
public:
    void configure(const Settings &parameters, const Settings &) override
    {
        m_partner = parameters["to"].text();
        m_relation = {parameters["slope"].toDouble(), {parameters["min"].toDouble(), parameters["max"].toDouble()}};
    }

    void beginCase() override
    {
        m_values = {};
        m_partnerMean = NAN;
    }
    void see(const Sample &sample, Findings &) override { m_values.add(numberIn(sample.value)); }
    void seeEnd(const CaseEnd &end) override { m_partnerMean = end.partnerMean; }

    void endCase(Findings &findings) override
    {
        const double mean = m_values.result().mean;
        const double expected = m_relation.slope * m_partnerMean;
        if (std::isnan(m_partnerMean))
            findings.undecided = fill("the probe \"%1\" has no mean in this case", m_partner);
        else if (findings.isCutShort || std::isnan(mean))
            findings.undecided = "the case has no complete mean";
        else if (!m_relation.rest.holds(mean - expected))
            findings.violate([&] {
                return fill("expected a mean of %1 to %2, as that of %3 is %4, got %5",
                            readable(expected + m_relation.rest.low), readable(expected + m_relation.rest.high),
                            m_partner, readable(m_partnerMean), readable(mean));
            });
    }

    std::optional<Measurement> measurement(const QString &unit) const override
    {
        const double rest = m_values.result().mean - m_relation.slope * m_partnerMean;
        return Measurement{std::isnan(rest) ? std::optional<double>() : rest, m_relation.rest.low, m_relation.rest.high,
                           unit, "rest"};
    }

private:
    QString m_partner;
    Relation m_relation;
    StatisticsGatherer m_values;
    double m_partnerMean = NAN;
};

class RelationLearner : public Cloning<RelationLearner, Learner>, public RuleFollower, public CaseWatcher {
public:
    void see(const Sample &sample) override { m_runs.see(sample); }
    void seeEnd(const CaseEnd &end) override { m_partnerMean = end.partnerMean; }

    void endRun() override
    {
        if (!m_runs.endRun())
            return;
        if (std::isnan(m_partnerMean))
            throw Error("the probe that \"to\" names saw no numbers");
        m_partnerMeans.push_back(m_partnerMean);
    }

    Proposal propose(const Room &room) const override
    {
        const Relation relation = rule(room).relation(m_partnerMeans, m_runs.all());
        return {{{"slope", relation.slope}, {"min", relation.rest.low}, {"max", relation.rest.high}}};
    }

    /// The old slope stays, since limits around another line would not hold the old runs.
    Settings widen(const Settings &old, const Settings &) const override
    {
        Figures rests = figuresOf(m_runs.all(), &Statistics::mean);
        for (std::size_t run = 0; run < rests.size(); ++run)
            rests[run] -= old["slope"].toDouble() * m_partnerMeans[run];
        Settings limits = widenedInterval(old, IntervalRule::tight().around(rests, 0).toSettings());
        limits.append("slope", old["slope"]);
        return limits;
    }

private:
    SummarisedRuns m_runs;
    Figures m_partnerMeans;
    double m_partnerMean = NAN;
};

} // namespace

void addWholeRunTypes(Catalog &catalog)
{
    const QString minimum = Tr::tr("Minimum");
    const QString maximum = Tr::tr("Maximum");
    catalog.add(describe(ProbeKind::PerCase,
                         {.name = "duration",
                          .title = Tr::tr("Duration"),
                          .help = Tr::tr("The time from a case's first value to its last lies in an interval."),
                          .parameters = {learnedKey("min", Type::Number, minimum, Tr::tr("A shorter run fails."), "s"),
                                         learnedKey("max", Type::Number, maximum, Tr::tr("A longer run fails."), "s")},
                          .conflict = intervalConflict},
                         "T {min} … {max}"),
                ProbeMaker{.check = std::make_shared<DurationCheck>(),
                           .learner = std::make_shared<DurationLearner>(),
                           .comparesValues = false});

    ProbeDescription changes =
        describe(ProbeKind::PerCase,
                 {.name = "changes",
                  .title = Tr::tr("Changes"),
                  .help = Tr::tr("The value changes at least once in each case. It catches a frozen sensor.")},
                 "Δ ≠ 0");
    ProbeDescription relation =
        describe(ProbeKind::PerCase,
                 {.name = "relation",
                  .title = Tr::tr("Goes with another"),
                  .help = Tr::tr(
                      "The mean of the case, less a multiple of the mean that another probe saw, lies in an interval."),
                  .parameters = {requiredKey("to", Type::Probe, Tr::tr("Other probe"),
                                             Tr::tr("Any active probe on the other signal.")),
                                 learnedKey("slope", Type::Number, Tr::tr("Slope"),
                                            Tr::tr("What the other mean is multiplied by.")),
                                 learnedKey("min", Type::Number, minimum, Tr::tr("The least allowed rest.")),
                                 learnedKey("max", Type::Number, maximum, Tr::tr("The greatest allowed rest."))},
                  .conflict = intervalConflict},
                 "⌀ ∝ {to}");
    changes.category = relation.category = Tr::tr("Sequences");
    catalog.add(changes, ProbeMaker{std::make_shared<ChangeCheck>()});
    catalog.add(relation, ProbeMaker{std::make_shared<RelationCheck>(), std::make_shared<RelationLearner>()});
}

} // namespace pinwatch::probes
