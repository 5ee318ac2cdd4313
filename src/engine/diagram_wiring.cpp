// Turning a diagram's names into pointers, and what follows from the wires: the order of flow, and who feeds whom.

#include "engine/diagram_run.h"

#include <queue>
#include <unordered_set>

namespace pinwatch {

OutputPort &DiagramRun::portOf(const Pin &pin)
{
    StepRun *step = m_stepNamed.value(pin.step);
    return step ? step->outputPort(pin) : m_inputs.at(m_diagram.inputs.indexOf(pin.name));
}

void DiagramRun::wire()
{
    for (const auto &step : m_steps) {
        for (std::size_t i = 0; i < step->ports.size(); ++i) {
            for (const Pin &pin : step->portSources()[qsizetype(i)]) {
                portOf(pin).targets.push_back(&step->ports[i]);
                step->ports[i].sources.push_back(&portOf(pin));
                if (StepRun *feeder = m_stepNamed.value(pin.step))
                    step->ports[i].feeders.push_back(feeder);
            }
        }
    }
    for (const Probe &probe : m_diagram.probes) {
        OutputPort &port = portOf(probe.pin);
        if (port.probes.empty())
            m_probedPorts.push_back(&port);
        port.probes.push_back(&m_engine.host().probe(probe.name));
        if (probe.settings["against"].isText())
            portOf(Pin::parse(probe.settings["against"].text())).isPlottedAgainst = true;
    }
    for (const auto &output : m_diagram.outputs) {
        portOf(output.value).diagramOutputs.push_back(int(m_outputs.size()));
        portOf(output.value).hasRareTakers = true;
        m_outputs.push_back(&portOf(output.value));
    }
    for (const auto &step : m_steps)
        step->finishWiring();
}

void DiagramRun::rankSteps()
{
    std::vector<std::vector<int>> fed(m_steps.size());
    std::vector<int> unrankedFeeders(m_steps.size());
    for (const auto &step : m_steps) {
        for (const InputPort &port : step->ports) {
            for (const StepRun *feeder : port.feeders)
                fed[feeder->fileOrder].push_back(step->fileOrder);
            unrankedFeeders[step->fileOrder] += int(port.feeders.size());
        }
    }
    // First those whose feeders are all ranked; in a loop there is none, and then the step at which values enter it.
    enum Claim { AllFeedersRanked, SomeFeederRanked, NoFeederRanked };
    std::priority_queue<std::pair<Claim, int>, std::vector<std::pair<Claim, int>>, std::greater<>> claims;
    for (const auto &step : m_steps)
        claims.emplace(unrankedFeeders[step->fileOrder] == 0 ? AllFeedersRanked : NoFeederRanked, step->fileOrder);
    for (std::vector<bool> isRanked(m_steps.size()); !claims.empty();) {
        const int index = claims.top().second;
        claims.pop();
        if (isRanked[index])
            continue;
        isRanked[index] = true;
        m_steps[index]->rank = int(m_ranked.size());
        m_ranked.push_back(m_steps[index].get());
        for (const int below : fed[index])
            claims.emplace(--unrankedFeeders[below] == 0 ? AllFeedersRanked : SomeFeederRanked, below);
    }
}

void DiagramRun::traceCauses()
{
    const auto endOf = [&](const Pin &pin) { return CauseTracer::End{&portOf(pin), m_stepNamed.value(pin.step)}; };
    for (const Probe &probe : m_diagram.probes) {
        if (!probe.settings["against"].isText())
            continue;
        const CauseTracer &tracer = m_tracers.emplace_back(m_engine.host().probe(probe.name), endOf(probe.pin),
                                                           endOf(Pin::parse(probe.settings["against"].text())));
        const auto watch = [&](OutputPort &port) { port.hasRareTakers = port.hasRareTakers || tracer.watches(port); };
        std::ranges::for_each(m_inputs, watch);
        for (const auto &step : m_steps)
            std::ranges::for_each(step->outputPorts(), watch);
    }
}

std::vector<StepRun *> stepsAbove(std::span<const InputPort> ports, const StepRun &avoided)
{
    std::vector<StepRun *> above;
    std::unordered_set<const StepRun *> seen{&avoided};
    const auto addFeeders = [&](const InputPort &fed) {
        std::ranges::copy_if(fed.feeders, std::back_inserter(above),
                             [&](const StepRun *feeder) { return seen.insert(feeder).second; });
    };
    std::ranges::for_each(ports, addFeeders);
    for (std::size_t done = 0; done < above.size();)
        std::ranges::for_each(above[done++]->ports, addFeeders);
    return above;
}

const std::vector<StepRun *> &DiagramRun::ancestorsOf(const StepRun &step)
{
    const auto [place, isNew] = m_ancestors.try_emplace(&step);
    if (isNew)
        place->second = stepsAbove(step.ports, step);
    return place->second;
}

bool DiagramRun::feeds(const StepRun &above, const StepRun &step)
{
    if (&above.diagram() != this)
        return m_caller && m_caller->diagram().feeds(above, *m_caller);
    return std::ranges::count(ancestorsOf(step), &above) > 0;
}

bool DiagramRun::isFedBy(const InputPort &port, const std::function<bool(const StepRun &)> &isSought)
{
    const auto matches = [&](const StepRun *step) { return isSought(*step); };
    return std::ranges::any_of(port.feeders, [&](const StepRun *feeder) {
        return matches(feeder) || std::ranges::any_of(ancestorsOf(*feeder), matches);
    });
}

} // namespace pinwatch
