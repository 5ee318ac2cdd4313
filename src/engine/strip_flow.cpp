#include "engine/strip_flow.h"

#include "engine/diagram_run.h"
#include "engine/step_details.h"

#include <map>

namespace pinwatch {
namespace {

/// The first row in which only one of the two has a sample; `endRow` if there is none.
std::size_t firstUnpairedRow(const Strip &one, const Strip &other, std::size_t endRow)
{
    const std::size_t common = std::min(one.size, other.size);
    std::size_t paired = !one.rows && !other.rows && one.firstRow == other.firstRow ? common : 0;
    while (paired < common && one.rowAt(paired) == other.rowAt(paired))
        ++paired;
    for (const Strip *strip : {&one, &other})
        endRow = paired < strip->size ? std::min(endRow, strip->rowAt(paired)) : endRow;
    return endRow;
}

bool takesEveryNumber(const InputPort &port)
{
    const Parameter *checked = port.checkedAs;
    return !checked || (checked->type == Type::Number && !checked->minimum && !checked->maximum);
}

} // namespace

std::size_t writeStrips(Firing &firing, std::span<const Strip> outputs, std::size_t fromRow, std::size_t endRow)
{
    auto *step = dynamic_cast<StepRun *>(&firing);
    return step ? step->writeStrips(outputs, fromRow, endRow) : 0;
}

std::size_t StepRun::writeStrips(std::span<const Strip> outputs, std::size_t fromRow, std::size_t endRow)
{
    if (!areStripsAllowed() || m_manner == Manner::Buffered || turn != Turn::NotNeeded ||
        !m_diagram.isAloneAtWork(*this))
        return 0;
    if (!m_details->flow)
        m_details->flow = StripFlow::below(*this);
    const std::size_t rowCount = m_details->flow ? m_details->flow->write(outputs, fromRow, endRow) : 0;
    m_engine.countMoves(int(rowCount / 4));
    takenInStrips() += std::int64_t(rowCount);
    return rowCount;
}

StripBlock *StepRun::stripBlock()
{
    const bool isSimple = isPlain() && m_trigger == Trigger::AllInputs && turn == Turn::NotNeeded &&
                          ownOutputs().size() == 1 && !controlPort(Done).isUsed();
    return isSimple ? dynamic_cast<StripBlock *>(m_block.get()) : nullptr;
}

bool DiagramRun::isAloneAtWork(const StepRun &source) const
{
    return !m_caller && m_tracers.empty() && !m_hasBackgroundSteps && m_open.all().size() == 1 &&
           m_open.all().front() == &source && !m_hasReady && m_fullPorts.empty() && m_awaitedTurns == 0 &&
           !isStopping() && !m_engine.wantsAttention();
}

void DiagramRun::deliverToProbes(OutputPort &port, const Strip &strip)
{
    port.last = strip.valueAt(strip.size - 1);
    port.wasWritten = true;
    showToProbes(port, [&](ProbeRunner &probe) {
        probe.observe(strip);
        return false;
    });
}

std::unique_ptr<StripFlow> StripFlow::below(StepRun &source)
{
    auto flow = std::make_unique<StripFlow>(source.diagram());
    std::map<int, StepRun *> reached; // By rank
    const auto follow = [&](StepRun &step) {
        for (OutputPort &port : step.ownOutputs()) {
            flow->m_wires.push_back({&port});
            for (const InputPort *target : port.targets)
                reached.emplace(target->step->rank, target->step);
        }
    };
    follow(source);
    for (int lastRank = source.rank; !reached.empty();) {
        StepRun &step = *reached.extract(reached.begin()).mapped();
        const bool isInLoop = std::exchange(lastRank, step.rank) >= step.rank;
        if (isInLoop || !flow->add(step))
            return nullptr;
        follow(step);
    }
    return flow;
}

bool StripFlow::add(StepRun &step)
{
    // Each stage has memory for its strips.
    constexpr std::size_t mostStages = 500;
    StripBlock *block = step.stripBlock();
    if (!block || m_stages.size() == mostStages)
        return false;
    Stage stage{.step = &step, .block = block, .inputs = std::vector<Strip>(step.inputCount())};
    for (const InputPort &port : step.ports) {
        if (port.role != InputPort::Role::Queued || port.sources.size() != 1 || !takesEveryNumber(port))
            return false;
        const auto wire = std::ranges::find(m_wires, port.sources.front(), &Wire::port);
        if (wire == m_wires.end())
            return false;
        stage.wires.push_back(wire - m_wires.begin());
    }
    for (std::size_t slot = 0; slot < stage.inputs.size(); ++slot) {
        if (std::ranges::count(step.ports, int(slot), &InputPort::slot) > 0)
            continue;
        const Value &value = step.input(int(slot));
        if (!fitsDouble(value))
            return false;
        stage.constants.push_back({slot, std::vector(StripResults::capacity, value.toDouble()),
                                   std::vector<std::uint8_t>(value.isInteger() ? StripResults::capacity : 0, 1)});
    }
    m_stages.push_back(std::move(stage));
    return true;
}

std::size_t StripFlow::write(std::span<const Strip> outputs, std::size_t fromRow, std::size_t endRow)
{
    // A value that waits would be paired with one of another row.
    const auto holdsValues = [](const Stage &stage) {
        return std::ranges::any_of(stage.step->ports, &InputPort::hasValue);
    };
    if (std::ranges::any_of(m_stages, holdsValues))
        return 0;
    endRow = std::min(endRow, fromRow + StripResults::capacity);
    while (endRow > fromRow) {
        // If it ends early, the blocks above have gone too far, and so it is done again.
        const std::size_t reached = calculate(outputs, fromRow, endRow);
        if (std::exchange(endRow, reached) == reached) {
            commit();
            break;
        }
    }
    return endRow - fromRow;
}

std::size_t StripFlow::calculate(std::span<const Strip> outputs, std::size_t fromRow, std::size_t endRow)
{
    for (std::size_t index = 0; index < m_wires.size(); ++index) {
        Strip &strip = m_wires[index].strip;
        if (index < outputs.size())
            strip = outputs[index].inRows(fromRow, endRow);
        else
            endRow = calculate(m_stages[index - outputs.size()], strip, endRow);
        for (const ProbeRunner *probe : m_wires[index].port->probes) {
            if (const std::size_t count = probe->countUneventful(strip); count < strip.size)
                endRow = std::min(endRow, strip.rowAt(count));
        }
    }
    return endRow;
}

std::size_t StripFlow::calculate(Stage &stage, Strip &output, std::size_t endRow)
{
    const Strip &first = m_wires[stage.wires.front()].strip;
    for (const std::size_t wire : stage.wires) {
        const Strip &strip = m_wires[wire].strip;
        endRow = firstUnpairedRow(first, strip, endRow);
        if (strip.values && strip.size > 0)
            endRow = std::min(endRow, strip.rowAt(0));
    }
    output = first.part(0, first.countBefore(endRow));
    if (output.size == 0)
        return endRow;
    for (std::size_t port = 0; port < stage.wires.size(); ++port)
        stage.inputs[stage.step->ports[port].slot] = m_wires[stage.wires[port]].strip.part(0, output.size);
    for (const Constant &constant : stage.constants) {
        stage.inputs[constant.slot] = {output.size, output.times, constant.numbers.data(),
                                       constant.isWhole.empty() ? nullptr : constant.isWhole.data()};
    }
    stage.results.hasWholes = false;
    const std::size_t count = stage.block->calculate(stage.inputs, stage.results);
    endRow = count < output.size ? output.rowAt(count) : endRow;
    output.size = count;
    output.numbers = stage.results.numbers.data();
    output.isWhole = stage.results.hasWholes ? stage.results.isWhole.data() : nullptr;
    return endRow;
}

void StripFlow::commit()
{
    const std::size_t sourceWires = m_wires.size() - m_stages.size();
    for (std::size_t index = 0; index < m_wires.size(); ++index) {
        const auto &[port, strip] = m_wires[index];
        if (strip.size == 0)
            continue;
        if (index >= sourceWires) {
            const Stage &stage = m_stages[index - sourceWires];
            stage.block->keepCalculated();
            stage.step->noteFirings(qint64(strip.size), strip.times[strip.size - 1]);
        }
        m_diagram.deliverToProbes(*port, strip);
    }
}

} // namespace pinwatch
