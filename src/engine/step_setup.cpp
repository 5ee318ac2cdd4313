// What a step makes of the suite, once: its options, its pins and its block.

#include "engine/diagram_run.h"
#include "engine/step_details.h"
#include "engine/step_watcher.h"
#include "suite/keys.h"
#include "suite/queries.h"

namespace pinwatch {

StepRun::StepRun(const Step &step, DiagramRun &diagram)
    : m_step(step), m_diagram(diagram), m_engine(diagram.engine()), m_result{diagram.name(), step.name},
      m_details(std::make_unique<Details>())
{
    m_details->signature = signatureOf(step, m_engine.host().suite(), m_engine.host().catalog()).value();
    m_details->fullName = diagram.name() + '.' + step.name;
    m_outputs.resize(m_details->signature.outputs.size() + controlOutputs().size());
    try {
        readOptions();
    } catch (const Error &error) {
        m_details->optionsError = error.message();
    }
    addPorts();
    m_details->contact = m_engine.turns().contactOf(step);
    if (contact().acts() && !overlaps())
        turn = Turn::ToAsk;
}

StepRun::~StepRun() = default;

void StepRun::readOptions()
{
    if (m_step.options.isEmpty())
        return;
    const Settings options = m_diagram.scope().resolve(stepKeys(), m_step.options);
    // All that can throw comes first: a step with half of its options would be in no state that the rest knows.
    const Expectations expectations(options["expect"].dictionary());
    Details &details = *m_details;
    m_trigger = options["trigger"].text() == "any" ? Trigger::AnyInput : Trigger::AllInputs;
    m_isBackground = options["background"].isTrue();
    details.held = options["hold"].texts();
    details.overlaps = options["overlap"].isTrue();
    details.isSkipped = options["skip"].isTrue();
    details.timeout = options.contains("timeout") ? options["timeout"].toDouble() : HUGE_VAL;
    details.onTimeout = *verdictNamed(options["on-timeout"].text());
    details.stopsOnFailure = options["on-fail"] == Value("stop");
    details.retries = options["retries"].integer();
    details.expectations = expectations;
    if (options["buffered"].isTrue())
        m_manner = Manner::Buffered;
    else if (details.isSkipped || details.timeout != HUGE_VAL || details.retries > 0 || !expectations.isEmpty())
        m_manner = Manner::Careful;
}

void StepRun::addPorts()
{
    const auto addPort = [&](Role role, const QString &name, const Pins &sources) -> InputPort & {
        m_portSources.append(sources);
        return ports.emplace_back(InputPort{.step = this, .role = role, .name = name});
    };
    for (const Parameter &parameter : std::as_const(m_details->signature.parameters)) {
        if (!parameter.input)
            continue;
        m_inputs.push_back({-HUGE_VAL, {}});
        if (m_step.from[parameter.name].isEmpty())
            continue;
        const Role role = m_details->held.contains(parameter.name) ? Role::Held : Role::Queued;
        InputPort &port = addPort(role, parameter.name, m_step.from[parameter.name]);
        port.slot = int(m_inputs.size()) - 1;
        port.checkedAs = parameter.type == Type::Any ? nullptr : &parameter;
    }
    const auto isHeld = [](const InputPort &port) { return port.role == Role::Held; };
    if (std::ranges::all_of(ports, isHeld))
        m_trigger = Trigger::AllInputs;
    for (const Pin &pin : m_step.enable)
        addPort(Role::Enable, "enable", {pin});
    // Nothing of such a step is ever used up, so it would fire without end.
    if (std::ranges::all_of(ports, isHeld))
        m_trigger = ports.empty() ? Trigger::Start : Trigger::NewHeldValue;
    if (!m_step.cancel.isEmpty())
        m_cancel = &addPort(Role::Cancel, "cancel", m_step.cancel);
}

OutputPort &StepRun::outputPort(const Pin &pin)
{
    const QList<OutputPin> &own = m_details->signature.outputs;
    const QList<OutputPin> &pins = pin.isControl ? controlOutputs() : own;
    return m_outputs.at((pin.isControl ? own.size() : 0) + namesOf(pins).indexOf(pin.name));
}

void StepRun::finishWiring()
{
    for (qsizetype i = 0; i < m_details->signature.outputs.size(); ++i) {
        m_details->feedsSteps = m_details->feedsSteps || !m_outputs[i].targets.empty();
        if (m_outputs[i].isUsed())
            m_details->usedOutputs.append(m_details->signature.outputs[i].name);
    }
    // Nothing can follow such a step, so its values are spared the question.
    if (!m_diagram.caller() &&
        std::ranges::all_of(m_outputs, [](const OutputPort &port) { return port.targets.empty(); }))
        turn = Turn::NotNeeded;
    if (m_step.block == diagramBlock || controlPort(Duration).isUsed())
        m_manner = std::max(m_manner, Manner::Careful);
    if (controlPort(Duration).isUsed())
        m_diagram.spread(controlPort(Duration), {.unit = "s"});
}

void StepRun::prepare()
{
    Details &details = *m_details;
    if (!details.optionsError.isEmpty()) {
        // It is the suite's mistake, so a wire from the step's `error` must not make the case pass.
        m_engine.noteError(details.optionsError);
        throw Error(details.optionsError);
    }
    EngineHost &host = m_engine.host();
    const auto &description = *host.catalog().find<BlockDescription>(m_step.block);
    if (!details.settings) {
        Description withPins = description;
        withPins.parameters = details.signature.parameters;
        details.settings = m_diagram.scope().resolve(withPins, m_step.with);
        if (auto *watcher = dynamic_cast<StepWatcher *>(&host))
            watcher->seeStep(m_step, *details.settings, m_diagram.scope().values());
    }
    int slot = 0;
    for (const Parameter &parameter : std::as_const(details.signature.parameters)) {
        const bool isWired = !m_step.from[parameter.name].isEmpty();
        if (parameter.required && !isWired && !isSet(*details.settings, parameter))
            throw Error("\"%1\" has no value", parameter.name);
        if (parameter.input && !isWired)
            m_inputs[slot].value = (*details.settings)[parameter.name];
        slot += int(parameter.input);
    }
    if (m_step.block == diagramBlock)
        details.inner =
            std::make_unique<DiagramRun>(*named(host.suite().diagrams, calledDiagram(m_step)), m_engine, this);
    else
        m_block = (*host.catalog().maker<BlockMaker>(Family::Block, m_step.block))(
            {m_step.name, *details.settings, details.signature, m_step.from.names(), details.usedOutputs,
             m_diagram.scope(), host});
    if (auto *source = dynamic_cast<TableSource *>(m_block.get())) {
        if (auto *watcher = dynamic_cast<StepWatcher *>(&host))
            source->tellOfTable = std::bind_front(&StepWatcher::seeTable, watcher, std::cref(m_step));
    }
    if (details.inner)
        passOriginsInward();
    else
        showOriginsToBlock();
}

void StepRun::startAfresh()
{
    if (m_block && !m_block->startAfresh())
        m_block.reset();
    for (InputPort &port : ports) {
        port.held.reset();
        for (Sample dropped; !port.queue.isEmpty();)
            m_diagram.pop(port, dropped);
        if (port.slot >= 0)
            m_inputs[port.slot] = {-HUGE_VAL, {}};
    }
}

} // namespace pinwatch
