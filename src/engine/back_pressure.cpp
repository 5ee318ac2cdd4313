// A full queue pauses the steps that feed it. That alone could deadlock, as when a join needs a source's `done` before
// it takes the source's values. So when nothing else can move, a full queue that no wait is going to drain gets more
// room.

#include "engine/diagram_run.h"

namespace pinwatch {
namespace {

bool isHeldUp(const StepRun &step)
{
    return step.fullTargets > 0 && (step.isOpen() ? step.countsAsSource : step.canFire());
}

bool isWaiting(const StepRun &step)
{
    return step.isOpen() && step.outlook().isWaiting();
}

} // namespace

void DiagramRun::noteGrown(InputPort &port)
{
    constexpr qint64 mostQueued = 50'000'000;
    if (++m_engine.queuedBeyondRoom > mostQueued)
        m_engine.halt(DiagramResult::Ending::BrokeOff,
                      fill("more than the limit of 50 million values are queued; the input \"%1\" of %2 holds %3",
                           port.name, port.step->step().name, port.queue.size()));
    setFull(port, port.queue.size() >= port.limit);
}

void DiagramRun::noteShrunk(InputPort &port)
{
    --m_engine.queuedBeyondRoom;
    setFull(port, port.queue.size() >= port.limit);
}

void DiagramRun::setFull(InputPort &port, bool isFull)
{
    if (std::exchange(port.isFull, isFull) == isFull)
        return;
    if (isFull)
        m_fullPorts.push_back(&port);
    else
        std::erase(m_fullPorts, &port);
    for (StepRun *feeder : port.feeders) {
        feeder->fullTargets += isFull ? 1 : -1;
        m_open.update(*feeder);
        if (feeder->fullTargets == 0)
            markReady(*feeder);
    }
}

bool DiagramRun::makeRoom()
{
    // The one furthest downstream first: room there may be all that those above it need.
    InputPort *chosen = nullptr;
    for (InputPort *port : m_fullPorts) {
        std::vector<const InputPort *> asked;
        const bool holdsUp =
            std::ranges::any_of(port->feeders, [](const StepRun *feeder) { return isHeldUp(*feeder); });
        if (holdsUp && (!chosen || port->step->rank > chosen->step->rank) && !willDrain(*port, asked))
            chosen = port;
    }
    if (!chosen)
        return false;
    chosen->limit = 2 * chosen->queue.size();
    setFull(*chosen, false);
    return true;
}

bool DiagramRun::willDrain(const InputPort &port, std::vector<const InputPort *> &asked)
{
    if (std::ranges::count(asked, &port) > 0)
        return false;
    asked.push_back(&port);
    const StepRun &step = *port.step;
    if (isWaiting(step)) {
        const InputPort &last = step.ports.back();
        return last.role != InputPort::Role::Cancel || !isFedBy(last, isHeldUp);
    }
    if (isHeldUp(step)) {
        return std::ranges::all_of(m_fullPorts, [&](const InputPort *below) {
            return std::ranges::count(below->feeders, &step) == 0 || willDrain(*below, asked);
        });
    }
    return std::ranges::all_of(step.ports, [&](const InputPort &other) {
        return !step.lacks(other) || (isFedBy(other, isWaiting) && !isFedBy(other, isHeldUp));
    });
}

} // namespace pinwatch
