#include "engine/cause_tracer.h"

#include "engine/diagram_run.h"

namespace pinwatch {
namespace {

std::vector<const StepRun *> stepAndThoseAbove(const StepRun *step)
{
    if (!step)
        return {};
    std::vector<const StepRun *> steps{step};
    std::ranges::copy(stepsAbove(step->ports, *step), std::back_inserter(steps));
    return steps;
}

} // namespace

CauseTracer::CauseTracer(ProbeRunner &probe, End probed, End against)
    : m_probe(probe), m_probed(probed), m_against(against), m_writers{{probed.port, nullptr}, {against.port, nullptr}}
{
    std::vector<const StepRun *> steps = stepAndThoseAbove(probed.step);
    const std::vector<const StepRun *> aboveAgainst = stepAndThoseAbove(against.step);
    const auto nearness = [&](const StepRun *step) { return std::pair(step == against.step, step->rank); };
    for (const StepRun *step : aboveAgainst) {
        if (std::ranges::count(steps, step) == 0)
            steps.push_back(step);
        else if (!m_origin || nearness(step) > nearness(m_origin))
            m_origin = step;
    }
    for (const StepRun *step : steps) {
        if (std::ranges::count(stepAndThoseAbove(step), m_origin) == 0)
            continue;
        for (const OutputPort &output : step->outputs())
            m_writers[&output] = step;
        if (step != m_origin)
            shadowInputsOf(*step);
    }
}

void CauseTracer::shadowInputsOf(const StepRun &step)
{
    for (const InputPort &port : step.ports) {
        if (port.role == InputPort::Role::Cancel)
            continue;
        m_shadows.try_emplace(&port);
        for (const OutputPort *source : port.sources)
            m_writers.try_emplace(source, nullptr);
    }
}

void CauseTracer::startAfresh()
{
    for (auto &each : m_shadows)
        each.second = {};
    m_latest = {};
    m_row = {};
}

void CauseTracer::noteWritten(const OutputPort &port, const Sample &sample)
{
    const StepRun *writer = m_writers.at(&port);
    SharedCause cause;
    if (writer)
        cause = writer == m_origin ? causeAtOrigin(port, sample.time) : causeOfFiring(*writer, port);
    if (&port == m_against.port) {
        m_latest = sample.value;
        if (cause && !std::exchange(cause->hasReachedPin, true))
            cause->first = sample.value;
        if (cause)
            cause->latest = sample.value;
    }
    if (&port == m_probed.port)
        m_probe.pairWith(cause ? cause : newCause(), unitOfPin());
    for (const InputPort *target : port.targets) {
        if (const auto shadow = m_shadows.find(target); shadow != m_shadows.end()) {
            shadow->second.waiting.emplace_back(cause, target->step->firings());
            catchUp(shadow->second, *target, 0);
        }
    }
}

CauseTracer::SharedCause CauseTracer::newCause()
{
    return std::make_shared<Cause>(Cause{++m_causeCount, false, m_latest, m_latest});
}

CauseTracer::SharedCause CauseTracer::causeAtOrigin(const OutputPort &port, double time)
{
    const bool isControl = &port >= &m_origin->donePort();
    const bool continuesRow = m_row.cause && m_row.firing == m_origin->firings() &&
                              (isControl || (m_row.time == time && std::ranges::count(m_row.written, &port) == 0));
    if (!continuesRow)
        m_row = {newCause(), m_origin->firings(), time, {}};
    m_row.written.push_back(&port);
    return m_row.cause;
}

CauseTracer::SharedCause CauseTracer::causeOfFiring(const StepRun &step, const OutputPort &written)
{
    SharedCause cause;
    std::pair<bool, qint64> bestClaim{false, 0};
    for (const InputPort &port : step.ports) {
        const auto found = m_shadows.find(&port);
        if (found == m_shadows.end())
            continue;
        Shadow &shadow = found->second;
        catchUp(shadow, port, std::size_t(std::ranges::count(port.sources, &written)));
        // A held value may have run ahead of the one that fired the step.
        const std::pair<bool, qint64> claim{port.role != InputPort::Role::Held,
                                            shadow.taken ? shadow.taken->number : 0};
        if (shadow.taken && claim > bestClaim) {
            bestClaim = claim;
            cause = shadow.taken;
        }
    }
    return cause;
}

/// Takes from the shadow what the step has since taken from its input.
void CauseTracer::catchUp(Shadow &shadow, const InputPort &port, std::size_t notYetShadowed)
{
    auto &waiting = shadow.waiting;
    const bool isHeld = port.role == InputPort::Role::Held;
    while (!waiting.empty() && (isHeld ? waiting.front().second < port.step->firings()
                                       : waiting.size() + notYetShadowed > port.queue.size())) {
        shadow.taken = std::move(waiting.front().first);
        waiting.pop_front();
    }
    while (isHeld && waiting.size() > 1)
        waiting.pop_front();
}

/// As its recording states it, or else a probe on it.
QString CauseTracer::unitOfPin() const
{
    const OutputPort &port = *m_against.port;
    if (port.origin && !port.origin->unit.isEmpty())
        return port.origin->unit;
    for (const ProbeRunner *probe : port.probes) {
        if (const QString &unit = probe->setup().settings["unit"].text(); !unit.isEmpty())
            return unit;
    }
    return {};
}

} // namespace pinwatch
