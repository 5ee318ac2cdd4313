// Who waits for whom, and until when. Who follows whom is in turn_followers.cpp.

#include "engine/turns.h"

#include "engine/diagram_run.h"

namespace pinwatch {
namespace {

bool isRunningOrAble(const StepRun &step)
{
    return !step.diagram().isOver() && (step.isOpen() || step.canFire());
}

} // namespace

bool Turns::admit(StepRun &step)
{
    if (step.turn == StepRun::Turn::Awaited)
        return false;
    if (step.turn == StepRun::Turn::ToAsk && !blockersOf(step).empty()) {
        m_waiting.push_back(&step);
        step.diagram().setTurn(step, StepRun::Turn::Awaited);
        return false;
    }
    step.turn = StepRun::Turn::ToAsk;
    if (!devicesClaimedBy(step).isEmpty() && std::ranges::count(m_claimants, &step) == 0)
        m_claimants.push_back(&step);
    return true;
}

bool Turns::release()
{
    const auto endWait = [this](StepRun &step, StepRun::Turn turn) {
        std::erase(m_waiting, &step);
        step.diagram().setTurn(step, turn);
        return true;
    };
    // One at a time, so that sweeps which share a device alternate.
    for (StepRun *step : m_waiting) {
        if (blockersOf(*step).empty())
            return endWait(*step, StepRun::Turn::ToAsk);
    }
    // Steps that only wait for each other: the one furthest downstream goes, as it has the oldest value.
    StepRun *chosen = nullptr;
    for (StepRun *step : m_waiting) {
        StepSet asked;
        const bool isFurther =
            !chosen || (&step->diagram() == &chosen->diagram() ? step->rank > chosen->rank : chosen->countsAsSource);
        if (isFurther && !waitsForMotion(*step, asked))
            chosen = step;
    }
    return chosen && endWait(*chosen, StepRun::Turn::Granted);
}

bool Turns::waitsForMotion(StepRun &step, StepSet &asked)
{
    if (!asked.insert(&step).second)
        return false;
    return std::ranges::any_of(blockersOf(step), [&](const StepRun *blocker) {
        const Outlook &outlook = blocker->outlook();
        const bool waitsInside = outlook.waitsForTurn && !outlook.hasSource() && !outlook.isWaiting();
        if (blocker->turn != StepRun::Turn::Awaited && !waitsInside)
            return true;
        return std::ranges::any_of(
            m_waiting, [&](StepRun *other) { return other->isWithin(*blocker) && waitsForMotion(*other, asked); });
    });
}

Turns::Steps Turns::blockersOf(StepRun &step)
{
    Steps blockers;
    if (step.hasFired())
        addBusyFollowers(step, step, blockers);
    // Another sweep's set point on the same device stays as well.
    for (StepRun *rival : m_claimants) {
        if (!isRival(*rival, step))
            continue;
        if (rival->isOpen())
            blockers.push_back(rival);
        addBusyFollowers(*rival, step, blockers);
    }
    return blockers;
}

void Turns::addBusyFollowers(StepRun &leader, const StepRun &asker, Steps &blockers)
{
    const Followers &followers = followersOf(leader);
    const auto counts = [&](const StepRun *step) {
        return (!step->isBackground() || asker.isBackground()) && isRunningOrAble(*step) && !asker.isWithin(*step) &&
               !needsCancelFrom(asker, *step);
    };
    const auto hasValueOfThisTurn = [&](const InputPort &port) {
        return !port.queue.isEmpty() && std::ranges::any_of(port.feeders, [&](const StepRun *feeder) {
            return leader.isWithin(*feeder) || followers.all.contains(feeder);
        });
    };
    for (StepRun *follower : followers.inOrder) {
        if (counts(follower))
            blockers.push_back(follower);
        if (follower->isOpen() || follower->isBackground() || follower->diagram().isOver() ||
            std::ranges::none_of(follower->ports, hasValueOfThisTurn))
            continue;
        // It lacks an input. That is worth waiting for only if it is on its way, as from a second, slower supply.
        for (const InputPort &port : follower->ports) {
            for (StepRun *above : follower->lacks(port) ? stepsAbove({&port, 1}, asker) : Steps()) {
                if (above->fullTargets == 0 && counts(above) && !asker.diagram().feeds(*above, asker))
                    blockers.push_back(above);
            }
        }
    }
}

/// Waiting for a step that runs until the asker has it cancelled would never end.
bool Turns::needsCancelFrom(const StepRun &asker, const StepRun &step) const
{
    if (!step.isOpen() || step.step().cancel.isEmpty() || !mayBeEndless(step))
        return false;
    const auto isStill = [&](const StepRun *above) {
        return asker.isWithin(*above) || above->turn == StepRun::Turn::Awaited;
    };
    const auto isMoving = [&](const StepRun *above) {
        return !isStill(above) && !above->isBackground() && above->fullTargets == 0 && isRunningOrAble(*above);
    };
    const auto isPaused = [](const StepRun *above) { return above->fullTargets > 0; };
    const Steps above = stepsAbove({&step.ports.back(), 1}, step);
    return (std::ranges::any_of(above, isStill) || std::ranges::any_of(above, isPaused)) &&
           std::ranges::none_of(above, isMoving);
}

} // namespace pinwatch
