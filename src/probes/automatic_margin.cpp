#include "probes/automatic_margin.h"

#include "probes/learning.h"
#include "probes/types/families.h"

namespace pinwatch {
namespace {

struct OneLimit {
    Parameter parameter;
    bool isUpper = false;
    Figures ofRuns;
};

/// Nothing unless all that the type learns are plain limits. Widening tells which way each is loosened.
std::vector<OneLimit> plainLimitsOf(const ProbeDescription &type, const Learner &learner)
{
    static const QStringList plainNames{"min", "max", "limit", "seconds", "count"};
    std::vector<OneLimit> limits;
    Settings low;
    Settings high;
    for (const Parameter &parameter : type.parameters) {
        if (!parameter.learned)
            continue;
        if (!plainNames.contains(parameter.name))
            return {};
        limits.push_back({parameter});
        low.append(parameter.name, 0);
        high.append(parameter.name, 1);
    }
    const Settings looser = learner.widen(low, high);
    if (limits.empty() || looser != learner.widen(high, low))
        return {};
    for (OneLimit &limit : limits)
        limit.isUpper = looser[limit.parameter.name].toDouble() > 0;
    return limits;
}

/// Lets the usual learner find the tightest limits for each run by itself, and applies the rule to those.
class PerRunLearner : public Cloning<PerRunLearner, Learner>, public RuleFollower, public CaseWatcher {
public:
    PerRunLearner(ProbeKind kind, const Learner &usual, std::vector<OneLimit> limits)
        : m_kind(kind), m_blank(usual), m_current(usual), m_limits(std::move(limits))
    {}

    void configure(const Settings &given) override
    {
        m_blank->configure(given);
        m_current = m_blank;
    }

    void see(const Sample &sample) override
    {
        m_current->see(sample);
        if (followsSignal(m_limits.front().parameter))
            m_runs.see(sample);
    }

    void forget() override { m_current->forget(); }
    void seeEnd(const CaseEnd &end) override { showEnd(*m_current, end); }

    void endRun() override
    {
        m_current->endRun();
        const Settings tightest = m_current->propose({}).parameters;
        m_current = m_blank;
        for (OneLimit &limit : m_limits)
            limit.ofRuns.push_back(probes::numberIn(tightest[limit.parameter.name]));
        m_runs.endRun();
    }

    Proposal propose(const Room &room) const override
    {
        Settings limits;
        for (const OneLimit &limit : m_limits) {
            if (limit.ofRuns.empty())
                throw Error("there were too few values to learn from");
            const Interval interval = rule(room).around(limit.ofRuns, floorFor(limit));
            const double edge =
                limit.isUpper ? interval.high : std::max(interval.low, limit.parameter.minimum.value_or(-HUGE_VAL));
            const bool isWhole = limit.parameter.type == Type::Integer;
            limits.append(limit.parameter.name, isWhole ? Value(std::llround(edge)) : Value(edge));
        }
        return {limits};
    }

    Settings widen(const Settings &old, const Settings &learned) const override { return m_blank->widen(old, learned); }

private:
    double floorFor(const OneLimit &limit) const
    {
        constexpr double leastRelativeSpread = 0.05;
        if (limit.parameter.unit != QLatin1String(unitOfSignal))
            return leastRelativeSpread * std::abs(meanOf(limit.ofRuns));
        return m_kind == ProbeKind::SingleValue ? floorOfExtremes(m_runs.all()) : floorOf(m_runs.all());
    }

    ProbeKind m_kind;
    Cloned<Learner> m_blank;
    Cloned<Learner> m_current;
    std::vector<OneLimit> m_limits;
    SummarisedRuns m_runs;
};

} // namespace

bool hasAutomaticMargin(const Settings &probeSettings)
{
    return probeSettings["margin"].text() == u"auto";
}

void SummarisedRuns::see(const Sample &sample)
{
    m_current.add(sample.time, probes::numberIn(sample.value));
}

bool SummarisedRuns::endRun()
{
    RunSummary summary = std::exchange(m_current, {}).result();
    if (summary.statistics.count == 0)
        return false;
    m_runs.push_back(std::move(summary));
    return true;
}

const RunSummaries &SummarisedRuns::all() const
{
    if (m_runs.empty())
        throw Error("there were too few values to learn from");
    return m_runs;
}

std::unique_ptr<Learner> learnerByRule(const ProbeDescription &type, const Learner &usual, const IntervalRule &rule)
{
    std::unique_ptr<Learner> learner = usual.clone();
    if (!dynamic_cast<RuleFollower *>(learner.get())) {
        if (std::vector<OneLimit> limits = plainLimitsOf(type, usual); !limits.empty())
            learner = std::make_unique<PerRunLearner>(type.kind, usual, std::move(limits));
    }
    if (auto *follower = dynamic_cast<RuleFollower *>(learner.get()))
        follower->follow(rule);
    return learner;
}

} // namespace pinwatch
