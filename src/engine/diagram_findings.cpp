// What a diagram has to tell: its results, what it left unchecked, and the state of its steps for the display.

#include "engine/diagram_run.h"
#include "engine/step_details.h"
#include "suite/keys.h"
#include "suite/queries.h"

namespace pinwatch {
namespace {

bool isCheck(const Step &step, const Catalog &catalog)
{
    return findParameter(catalog.find<BlockDescription>(step.block)->parameters, "optional") != nullptr;
}

} // namespace

QList<StepResult> DiagramRun::stepResults() const
{
    QList<StepResult> results;
    for (const auto &step : m_steps) {
        if (step->result().outcome.verdict != Verdict::None)
            results.append(step->result());
    }
    return results;
}

void DiagramRun::warnOfUnusedValues()
{
    for (const auto &step : m_steps) {
        for (InputPort &port : step->ports) {
            if (port.role != InputPort::Role::Queued || port.queue.isEmpty() || step->isBackground() ||
                std::exchange(port.wasWarnedOf, true))
                continue;
            m_engine.warn(step->step().name, fill("the diagram ended with %1 unused at the input \"%2\" of %3",
                                                  port.queue.size(), port.name, step->step().name));
        }
    }
}

QList<StepResult> DiagramRun::findSilentChecks() const
{
    StepsUsed used;
    addUsed(used);
    const auto isOn = [&](const Value &flag) {
        return flag.isTrue() || m_scope.values()[referencedVariable(flag)].isTrue();
    };
    QList<StepResult> silent;
    // From the suite, since a diagram whose step never fired has not been made.
    QList<const Diagram *> diagrams{&m_diagram};
    for (qsizetype i = 0; i < diagrams.size(); ++i) {
        for (const Step &step : diagrams[i]->steps) {
            if (isOn(step.options["skip"]))
                continue;
            const Diagram *called = named(m_engine.host().suite().diagrams, calledDiagram(step));
            if (called && !diagrams.contains(called))
                diagrams.append(called);
            if (!used.judged.contains(&step) && isCheck(step, m_engine.host().catalog()) &&
                !isOn(step.with["optional"]))
                silent.append({diagrams[i]->name,
                               step.name,
                               {Verdict::Inconclusive, "nothing came to be judged"},
                               m_engine.clock().now()});
            else if (!used.fired.contains(&step) && step.options.contains("expect"))
                m_engine.warn(step.name, fill("%1 never fired, so what it expects was not judged", step.name));
        }
    }
    return silent;
}

void DiagramRun::addUsed(StepsUsed &used) const
{
    for (const auto &step : m_steps)
        step->addUsed(used);
}

void StepRun::addUsed(StepsUsed &used) const
{
    if (m_firings > 0)
        used.fired.insert(&m_step);
    if (m_details->hasEverJudged)
        used.judged.insert(&m_step);
    if (m_details->inner)
        m_details->inner->addUsed(used);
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
                    m_details->isPausedHere ? Activity::Paused
                    : isOpen()              ? ofOpen
                                            : Activity::Idle,
                    m_firings, m_result.outcome.verdict};
    const QList<OutputPin> &own = m_details->signature.outputs;
    for (qsizetype i = 0; i < qsizetype(m_outputs.size()); ++i) {
        if (m_outputs[i].wasWritten)
            state.lastValues.append(i < own.size() ? own[i].name : '/' + controlOutputs()[i - own.size()].name,
                                    m_outputs[i].last);
    }
    if (const double seconds = secondsWaited(); seconds > 0)
        state.lastValues.append("/waited", seconds);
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
