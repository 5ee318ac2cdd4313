// `margin: auto`: limits from how the good runs differ from each other; see interval_rule.h.

#pragma once

#include "probes/check.h"
#include "probes/interval_rule.h"

namespace pinwatch {

bool hasAutomaticMargin(const Settings &probeSettings);

/// What a Learner also is if it can learn by the rule.
class RuleFollower {
public:
    virtual ~RuleFollower() = default;

    void follow(const IntervalRule &rule) { m_rule = rule; }

protected:
    bool hasRule() const { return m_rule.has_value(); }
    IntervalRule rule(const Room &room) const
    {
        const IntervalRule plain = m_rule.value_or(IntervalRule::forChecks(1));
        return room.isGenerous ? plain.generous() : plain;
    }

private:
    std::optional<IntervalRule> m_rule;
};

/// Gives a Learner a summary of each run.
class SummarisedRuns {
public:
    /// Throws for what is no number.
    void see(const Sample &sample);
    /// False if no value came.
    bool endRun();
    /// Throws if there is none.
    const RunSummaries &all() const;

private:
    SummaryGatherer m_current;
    RunSummaries m_runs;
};

/// A learner of the type that follows the rule. For a type without numeric limits, such as a set, it is the usual one.
std::unique_ptr<Learner> learnerByRule(const ProbeDescription &type, const Learner &usual, const IntervalRule &rule);

} // namespace pinwatch
