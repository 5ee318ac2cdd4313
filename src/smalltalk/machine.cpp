#include "smalltalk/machine.h"

#include "core/error.h"
#include "smalltalk/stated_limits.h"

namespace pinwatch::smalltalk {

struct Machine::Block final : Object {
    static constexpr std::int64_t bytes = 80;

    Block(const Routine &ownRoutine, Frame &frame)
        : Object(Type::Block, *frame.owner), routine(ownRoutine), outer(frame)
    {
        outer.machine.allocate(bytes);
        ++outer.machine.m_blockCount;
    }
    ~Block() override
    {
        outer.machine.m_bytes -= bytes;
        --outer.machine.m_blockCount;
    }

    const Routine &routine;
    Frame &outer;
};

/// A frame on the heap. The machine lists them, because a variable may hold a block that holds the variable.
struct Machine::Environment final : Cell {
    Environment(int variableCount, Frame &outer, Value ownOuterOwner)
        : variables(variableCount), frame{outer.machine, outer.slots, variables.data(), &outer},
          outerOwner(std::move(ownOuterOwner)), next(outer.machine.m_environments), link(&outer.machine.m_environments)
    {
        frame.machine.allocate(bytes());
        if (next != nullptr)
            next->link = &next;
        *link = this;
    }
    ~Environment() override
    {
        *link = next;
        if (next != nullptr)
            next->link = link;
        frame.machine.m_bytes -= bytes();
        discardVariables();
        frame.machine.emptyTrash();
    }

    std::int64_t bytes() const { return std::int64_t(sizeof(Environment) + (variables.size() + 3) * sizeof(Value)); }

    void discardVariables()
    {
        for (Value &variable : variables) {
            if (variable.hasCell())
                frame.machine.m_trash.push_back(std::move(variable));
        }
    }

    Array variables;
    Frame frame;
    Value outerOwner;
    Environment *next;
    /// The pointer that points here.
    Environment **link;
};

void raiseMemoryLimit()
{
    throw Error("the evaluation needs more memory than the limit of 1 GiB");
}

void Machine::allocate(std::int64_t count, std::int64_t bytesEach)
{
    if (count > limits::bytes || m_bytes + count * bytesEach > limits::bytes)
        raiseMemoryLimit();
    m_bytes += count * bytesEach;
    // Taking and filling memory takes time too.
    spend(4 + count * bytesEach / 64);
}

void Machine::passCheckpoint()
{
    m_operations += checkpointEvery - std::exchange(m_untilCheckpoint, checkpointEvery);
    if (m_operations > limits::operations)
        throw Error("the evaluation takes more than the limit of 100 million operations");
    if (*m_checkpoint)
        (*m_checkpoint)();
}

Value Machine::makeBlock(const Routine &routine, Frame &frame)
{
    return {Value::Kind::Object, new Block(routine, frame)};
}

int Machine::parameterCount(const Value &block)
{
    return static_cast<const Block *>(block.cell())->routine.parameterCount;
}

Value Machine::callBlock(const Value &block, std::span<const Value> arguments)
{
    const auto &called = *static_cast<const Block *>(block.cell());
    if (called.routine.parameterCount != std::ssize(arguments))
        throw Error("the block takes %1 argument(s), but was given %2", called.routine.parameterCount,
                    arguments.size());
    // Each call may stand deep inside brackets, so the number of calls alone does not bound the stack.
    constexpr std::uintptr_t mostStack = 4 << 20;
    const auto here = std::bit_cast<std::uintptr_t>(__builtin_frame_address(0));
    if (m_depth == 0)
        m_stackStart = here;
    if (++m_depth > limits::nestedCalls)
        throw Error("the recursion is deeper than the limit of 1,000 nested block calls");
    if (std::max(here, m_stackStart) - std::min(here, m_stackStart) > mostStack)
        throw Error("the nested block calls need more than the limit of 4 MiB of stack");
    spend(called.routine.cost);
    Value answer = activate(called.routine, called.outer, called.content, arguments);
    --m_depth;
    return answer;
}

Value Machine::activate(const Routine &routine, Frame &outer, const Value &outerOwner, std::span<const Value> arguments)
{
    if (routine.makesBlocks) {
        auto *environment = new Environment(routine.variableCount, outer, outerOwner);
        const Value owner(Value::Kind::Object, environment);
        environment->frame.owner = &owner;
        std::ranges::copy(arguments, environment->variables.begin());
        return routine.body->evaluate(environment->frame);
    }
    constexpr int usualCount = 4;
    std::array<Value, usualCount> few;
    Array many;
    if (routine.variableCount > usualCount) {
        allocate(routine.variableCount, sizeof(Value));
        many.resize(routine.variableCount);
    }
    Frame frame{*this, outer.slots, many.empty() ? few.data() : many.data(), &outer};
    std::ranges::copy(arguments, frame.variables);
    Value answer = routine.body->evaluate(frame);
    m_bytes -= std::int64_t(many.size() * sizeof(Value));
    return answer;
}

void Machine::breakCycles()
{
    for (Environment *each = m_environments; each != nullptr; each = each->next)
        each->discardVariables();
    emptyTrash();
}

void Machine::emptyTrash()
{
    if (std::exchange(m_emptyingTrash, true))
        return;
    while (!m_trash.empty()) {
        const Value last = std::move(m_trash.back());
        m_trash.pop_back();
    }
    m_emptyingTrash = false;
}

} // namespace pinwatch::smalltalk
