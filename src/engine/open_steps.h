#pragma once

#include "engine/step_run.h"

namespace pinwatch {

/// The steps of a diagram that are in the middle of a firing, kept so that choosing among them does not take longer
/// the more sources there are.
class OpenSteps {
public:
    explicit OpenSteps(std::size_t stepCount)
        : m_all(stepCount), m_watched(stepCount), m_openedAt(stepCount), m_winners(2 * stepCount + 2)
    {}

    /// For whenever something has changed that decides when the step goes on.
    void update(StepRun &step)
    {
        if (m_all.set(step, step.isOpen()))
            m_openedAt[step.fileOrder] = ++m_openings;
        m_watched.set(step, step.isOpen() && step.outlook().needsWatching());
        std::size_t node = m_winners.size() / 2 + step.fileOrder;
        const bool mayGoOn = step.countsAsSource && step.fullTargets == 0 && step.turn != StepRun::Turn::Awaited;
        if (!mayGoOn && !m_winners[node])
            return;
        m_winners[node] = mayGoOn ? &step : nullptr;
        for (node /= 2; node > 0; node /= 2)
            m_winners[node] = firstOf(m_winners[2 * node], m_winners[2 * node + 1]);
    }

    /// In no order.
    const std::vector<StepRun *> &all() const { return m_all.steps; }
    /// Those that wait for something, or can time out.
    const std::vector<StepRun *> &watched() const { return m_watched.steps; }
    /// The source that goes on next, or null.
    StepRun *nextSource() const { return m_winners[1]; }

    std::vector<StepRun *> latestFirst() const
    {
        std::vector<StepRun *> steps = all();
        std::ranges::sort(steps, std::greater(), [&](const StepRun *step) { return m_openedAt[step->fileOrder]; });
        return steps;
    }

private:
    struct Subset {
        explicit Subset(std::size_t stepCount) : places(stepCount, -1) {}

        /// True if that adds it.
        bool set(StepRun &step, bool isMember)
        {
            int &place = places[step.fileOrder];
            if (isMember == (place >= 0))
                return false;
            if (isMember) {
                place = int(steps.size());
                steps.push_back(&step);
            } else {
                steps[place] = steps.back();
                places[steps.back()->fileOrder] = place;
                steps.pop_back();
                place = -1;
            }
            return isMember;
        }

        std::vector<StepRun *> steps;
        std::vector<int> places;
    };

    static StepRun *firstOf(StepRun *one, StepRun *other)
    {
        if (!one || !other)
            return one ? one : other;
        if (one->givesWay() != other->givesWay())
            return one->givesWay() ? other : one;
        if (one->outlook().stamp != other->outlook().stamp)
            return one->outlook().stamp < other->outlook().stamp ? one : other;
        return one->fileOrder < other->fileOrder ? one : other;
    }

    Subset m_all;
    Subset m_watched;
    std::vector<quint64> m_openedAt;
    quint64 m_openings = 0;
    /// A tournament: the second half has a place for each step, and node n has the winner of 2n and 2n + 1.
    std::vector<StepRun *> m_winners;
};

} // namespace pinwatch
