// What a diagram has to tell: its results, what it left unchecked, and the state of its steps for the display.

#include "engine/diagram_run.h"
#include "engine/step_details.h"
#include "suite/keys.h"

namespace pinwatch {

QList<StepResult> DiagramRun::stepResults() const
{
    QList<StepResult> results;
    for (const auto &step : m_steps) {
        if (step->result().outcome.verdict != Verdict::None)
            results.append(step->result());
    }
    return results;
}

void DiagramRun::warnOfLooseEnds() const
{
    const auto warn = [&](const StepRun &step, const QString &text) {
        m_engine.host().log({m_engine.clock().now(), step.step().name, text, true});
    };
    for (const auto &step : m_steps) {
        for (const InputPort &port : step->ports) {
            if (port.role == InputPort::Role::Queued && !port.queue.isEmpty() && !step->isBackground())
                warn(*step, fill("the diagram ended with %1 unused at the input \"%2\" of %3", port.queue.size(),
                                 port.name, step->step().name));
        }
        if (!step->hasFired() && step->step().options.contains("expect"))
            warn(*step, fill("%1 never fired, so what it expects was not judged", step->step().name));
    }
}

Settings DiagramRun::lastOutputs() const
{
    Settings values;
    auto port = m_outputs.begin();
    for (const auto &output : m_diagram.outputs) {
        if ((*port)->wasWritten)
            values.append(output.name, (*port)->last);
        ++port;
    }
    return values;
}

void DiagramRun::addStates(QList<StepState> &states) const
{
    for (const auto &step : m_steps)
        step->addStates(states);
}

void StepRun::addStates(QList<StepState> &states) const
{
    constexpr std::size_t queuedShown = 20;
    using Activity = StepState::Activity;
    const Activity ofOpen = m_outlook.isWaiting() ? Activity::Waiting : Activity::Running;
    StepState state{m_result.diagram, m_step.name,
                    m_isPausedHere ? Activity::Paused
                    : m_isOpen     ? ofOpen
                                   : Activity::Idle,
                    m_firings, m_result.outcome.verdict};
    const QList<OutputPin> &own = m_details->signature.outputs;
    for (qsizetype i = 0; i < qsizetype(m_outputs.size()); ++i) {
        if (m_outputs[i].wasWritten)
            state.lastValues.append(i < own.size() ? own[i].name : '/' + controlOutputs()[i - own.size()].name,
                                    m_outputs[i].last);
    }
    for (const InputPort &port : ports) {
        Array waiting = port.held ? Array{port.held->value} : Array();
        for (std::size_t i = 0; i < std::min(queuedShown, port.queue.size()); ++i)
            waiting.push_back(port.queue.at(i).value);
        if (!waiting.empty())
            state.queued.set(port.name, waiting);
    }
    states.append(state);
    if (m_details->inner)
        m_details->inner->addStates(states);
}

} // namespace pinwatch
