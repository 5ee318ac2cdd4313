// Which steps take turns, and which steps follow each of them. All of this is settled by the wires.

#include "engine/diagram_run.h"
#include "engine/turns.h"
#include "suite/footprint.h"
#include "suite/keys.h"
#include "suite/queries.h"

namespace pinwatch {
namespace {

// Descriptions have no word for these two, and plugins fix their layout.
const char *const promptBlock = "operator.prompt";
const char *const timerBlock = "flow.timer";

bool hasSetPoint(const StepRun &step)
{
    return std::ranges::any_of(step.ports, [](const InputPort &port) { return port.slot >= 0; });
}

bool haveOneInCommon(const QStringList &some, const QStringList &others)
{
    return std::ranges::find_first_of(some, others) != some.end();
}

/// A step that takes the same reading again and again. It must go on watching, whatever one of its readings starts.
bool isMonitor(const StepRun &step)
{
    const auto paces = [&](const StepRun &above) { return &above == &step || above.step().block == timerBlock; };
    const auto isPaced = [&](const InputPort &port) {
        return port.role != InputPort::Role::Cancel && step.diagram().isFedBy(port, paces);
    };
    return !hasSetPoint(step) && (step.isBackground() || std::ranges::any_of(step.ports, isPaced));
}

/// Adds the steps that a value at this pin can fire, also outside of its diagram.
void addFiredBy(const OutputPort &pin, const StepRun &owner, std::vector<StepRun *> &fired)
{
    for (const InputPort *target : pin.targets) {
        if (target->step->isFiredBy(*target) && !target->step->overlaps())
            fired.push_back(target->step);
    }
    const StepRun *caller = owner.diagram().caller();
    for (const int output : caller && !caller->overlaps() ? pin.diagramOutputs : std::vector<int>())
        addFiredBy(caller->outputs()[output], *caller, fired);
}

} // namespace

Contact Turns::contactOf(const Step &step)
{
    if (const Diagram *called = step.block == diagramBlock ? named(m_suite.diagrams, calledDiagram(step)) : nullptr) {
        if (!m_contactOfDiagram.contains(called->name)) {
            Contact all;
            for (const Step &inner : called->steps) {
                const Contact one = contactOf(inner);
                all = {all.usesBench || one.usesBench, all.readsFile || one.readsFile,
                       all.writesFile || one.writesFile};
            }
            m_contactOfDiagram.insert(called->name, all);
        }
        return m_contactOfDiagram[called->name];
    }
    const Footprint footprint = footprintOf(step, m_catalog);
    const bool writesFile = footprint.effect == Effect::WritesFile;
    if ((footprint.actsOutside() && !writesFile) || step.block == promptBlock)
        return {.usesBench = true, .devices = devicesNamedBy(step, m_catalog)};
    return {.readsFile = footprint.takesFiles && footprint.effect == Effect::None, .writesFile = writesFile};
}

bool Turns::isSweep(StepRun &source)
{
    // A timer keeps time, and the sources within a diagram answer for themselves.
    const QString &block = source.step().block;
    if (source.overlaps() || source.isBackground() || source.contact().acts() || block == timerBlock ||
        block == diagramBlock || !source.diagram().isNearBench())
        return false;
    const Steps &followers = followersOf(source).inOrder;
    const auto usesBench = [](const StepRun *step) { return step->contact().usesBench; };
    const auto acts = [](const StepRun *step) { return step->contact().acts(); };
    return std::ranges::any_of(followers, usesBench) && std::ranges::count_if(followers, acts) > 1;
}

bool Turns::setsDevice(const StepRun &step) const
{
    return !step.contact().devices.isEmpty() && hasSetPoint(step);
}

bool Turns::shareFollower(StepRun &one, StepRun &other)
{
    const StepSet &ofOther = followersOf(other).all;
    return std::ranges::any_of(followersOf(one).inOrder, [&](const StepRun *each) { return ofOther.contains(each); });
}

/// A sweep claims all of its devices at once. Two sweeps could otherwise each get one, and need the other's.
const QStringList &Turns::devicesClaimedBy(StepRun &step)
{
    const auto [place, isNew] = m_claimedDevices.try_emplace(&step);
    QStringList &devices = place->second;
    if (!isNew || !setsDevice(step))
        return devices;
    for (const auto &other : step.diagram().steps()) {
        for (const QString &device : other->contact().devices) {
            if (setsDevice(*other) && !devices.contains(device) && shareFollower(step, *other))
                devices.append(device);
        }
    }
    return devices;
}

bool Turns::isRival(StepRun &other, StepRun &step)
{
    const auto hasStepInIt = [&](const StepRun *follower) { return step.isWithin(*follower); };
    if (&other == &step || !haveOneInCommon(devicesClaimedBy(step), devicesClaimedBy(other)))
        return false;
    const bool isLaterStage = std::ranges::any_of(followersOf(other).inOrder, hasStepInIt);
    return !isLaterStage &&
           (haveOneInCommon(other.contact().devices, step.contact().devices) || !shareFollower(step, other));
}

bool Turns::mayBeEndless(const StepRun &step) const
{
    const QString &block = step.step().block;
    return !step.step().options.contains("timeout") &&
           (block == timerBlock || block == diagramBlock || block == promptBlock ||
            m_catalog.find<BlockDescription>(block)->effect == Effect::StartsProgram);
}

const Turns::Followers &Turns::followersOf(StepRun &step)
{
    const auto found = m_followers.find(&step);
    return found != m_followers.end() ? found->second : m_followers[&step] = findFollowers(step);
}

Turns::Followers Turns::findFollowers(StepRun &step)
{
    // Down along the wires,
    Steps reached{&step};
    std::unordered_map<const StepRun *, Steps> firedBy;
    const bool leavesDiagram = setsDevice(step);
    for (std::size_t done = 0; done < reached.size(); ++done) {
        StepRun &from = *reached[done];
        const bool isDoneOnly = done == 0 && step.contact().acts() && isMonitor(step);
        Steps fired;
        for (const OutputPort &pin : isDoneOnly ? std::span(&from.donePort(), 1) : from.outputs())
            addFiredBy(pin, from, fired);
        // A diagram that only sets is followed by what measures once it is done.
        for (const StepRun *caller = from.diagram().caller(); leavesDiagram && caller && !caller->overlaps();
             caller = caller->diagram().caller())
            addFiredBy(caller->donePort(), *caller, fired);
        for (StepRun *next : fired) {
            if (step.isWithin(*next))
                continue;
            if (firedBy[next].empty())
                reached.push_back(next);
            firedBy[next].push_back(&from);
        }
    }
    // and back up from the steps that look.
    Followers followers;
    const auto add = [&](StepRun *follower) {
        if (follower != &step && followers.all.insert(follower).second)
            followers.inOrder.push_back(follower);
    };
    for (StepRun *each : reached) {
        if (each->contact().looks())
            add(each);
    }
    for (std::size_t done = 0; done < followers.inOrder.size();)
        std::ranges::for_each(firedBy[followers.inOrder[done++]], add);
    return followers;
}

} // namespace pinwatch
