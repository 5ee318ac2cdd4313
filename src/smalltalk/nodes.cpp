#include "smalltalk/nodes.h"

#include "core/error.h"
#include "smalltalk/collections.h"
#include "smalltalk/messages.h"
#include "smalltalk/numbers.h"
#include "smalltalk/plain_value.h"

namespace pinwatch::smalltalk {
namespace {

template <class Work> class WorkNode final : public Node {
public:
    explicit WorkNode(Work work) : m_work(std::move(work)) {}
    Value evaluate(Frame &frame) const override { return m_work(frame); }

private:
    Work m_work;
};

template <class Work> NodePointer nodeOf(Work work)
{
    return std::make_unique<WorkNode<Work>>(std::move(work));
}

class ConstantNode final : public Node {
public:
    explicit ConstantNode(Value value) : m_value(std::move(value)) {}
    Value evaluate(Frame &) const override { return m_value; }
    const Value *constant() const override { return &m_value; }
    StripKind onStrip(const StripFrame &frame, double *answers) const override
    {
        return repeatOnStrip(m_value, frame, answers);
    }

private:
    Value m_value;
};

class FixedSlotNode final : public Node {
public:
    explicit FixedSlotNode(int slot) : m_slot(slot) {}
    Value evaluate(Frame &frame) const override { return frame.slots[m_slot]; }
    int fixedSlot() const override { return m_slot; }
    double asFloat(const Value *slots) const override { return floatOrNaN(slots[m_slot]); }
    StripKind onStrip(const StripFrame &frame, double *answers) const override
    {
        return copyOnStrip(m_slot, frame, answers);
    }

private:
    int m_slot;
};

Value &variableAt(Frame &frame, Place place)
{
    if (place.outward == Place::amongSlots)
        return frame.slots[place.index];
    Frame *holder = &frame;
    for (int step = 0; step < place.outward; ++step)
        holder = holder->outer;
    return holder->variables[place.index];
}

bool holds(Frame &frame, const Node &condition, const Selector &selector)
{
    const Value answer = condition.evaluate(frame);
    if (!answer.isBoolean()) [[unlikely]]
        raiseNotBoolean(frame.machine, selector.name, answer);
    return answer.bits() != 0;
}

class BranchNode final : public Node {
public:
    BranchNode(const Selector &selector, NodePointer condition, NodePointer whenTrue, NodePointer whenFalse)
        : m_selector(selector), m_condition(std::move(condition)), m_whenTrue(std::move(whenTrue)),
          m_whenFalse(std::move(whenFalse))
    {}

    Value evaluate(Frame &frame) const override
    {
        return (holds(frame, *m_condition, m_selector) ? m_whenTrue : m_whenFalse)->evaluate(frame);
    }

    StripKind onStrip(const StripFrame &frame, double *answers) const override
    {
        return m_condition->onStrip(frame, answers) == StripKind::Truths ? choose(frame, answers) : StripKind::Unknown;
    }

private:
    /// Apart, so that its arrays are not on the stack once for each link of a long chain.
    [[gnu::noinline]] StripKind choose(const StripFrame &frame, double *answers) const
    {
        std::array<double, longestStrip> ifTrue;
        std::array<double, longestStrip> ifFalse;
        const StripKind one = m_whenTrue->onStrip(frame, ifTrue.data());
        const StripKind other = m_whenFalse->onStrip(frame, ifFalse.data());
        if (one == StripKind::Unknown || (one != other && !(isNumeric(one) && isNumeric(other))))
            return StripKind::Unknown;
        for (std::size_t i = 0; i < frame.size; ++i)
            answers[i] = answers[i] == 1 ? ifTrue[i] : answers[i] == 0 ? ifFalse[i] : NAN;
        return one == other ? one : StripKind::Numbers;
    }

    const Selector &m_selector;
    NodePointer m_condition;
    NodePointer m_whenTrue;
    NodePointer m_whenFalse;
};

} // namespace

StripKind repeatOnStrip(const Value &value, const StripFrame &frame, double *answers)
{
    if (!value.isBoolean() && !fitsDouble(value))
        return StripKind::Unknown;
    std::fill_n(answers, frame.size, value.isFloat() ? value.floating() : double(value.bits()));
    return value.isBoolean() ? StripKind::Truths : value.isFloat() ? StripKind::Floats : StripKind::Numbers;
}

StripKind copyOnStrip(int slot, const StripFrame &frame, double *answers)
{
    const SlotStrip &strip = frame.slots[slot];
    if (strip.kind != StripKind::Unknown)
        std::copy_n(strip.items, frame.size, answers);
    return strip.kind;
}

NodePointer constantNode(Value value)
{
    return std::make_unique<ConstantNode>(std::move(value));
}

NodePointer fixedSlotNode(int slot)
{
    return std::make_unique<FixedSlotNode>(slot);
}

NodePointer readNode(Place place)
{
    return nodeOf([place](Frame &frame) { return variableAt(frame, place); });
}

NodePointer assignNode(std::vector<Place> places, NodePointer value)
{
    return nodeOf([places = std::move(places), value = std::move(value)](Frame &frame) {
        Value assigned = value->evaluate(frame);
        for (const Place place : places) {
            if (place.outward == Place::amongSlots && frame.machine.hasBlocks() && holdsBlock(frame.machine, assigned))
                throw Error("a block lives only during one evaluation, and cannot be kept for the next");
            variableAt(frame, place) = assigned;
        }
        return assigned;
    });
}

NodePointer sequenceNode(Nodes statements)
{
    if (statements.size() <= 1)
        return statements.empty() ? constantNode({}) : std::move(statements.front());
    return nodeOf([statements = std::move(statements)](Frame &frame) {
        for (auto statement = statements.begin();;) {
            Value answer = (*statement)->evaluate(frame);
            if (++statement == statements.end() || frame.returning)
                return answer;
        }
    });
}

NodePointer arrayNode(Nodes items)
{
    return nodeOf([items = std::move(items)](Frame &frame) {
        Builder array(frame.machine, std::ssize(items));
        for (const NodePointer &item : items)
            array.add(item->evaluate(frame));
        return array.finish();
    });
}

NodePointer conversionNode(NodePointer value, const Conversion &conversion)
{
    return nodeOf([value = std::move(value), conversion](Frame &frame) { return conversion(value->evaluate(frame)); });
}

NodePointer blockNode(Routine routine)
{
    return nodeOf([routine = std::move(routine)](Frame &frame) { return frame.machine.makeBlock(routine, frame); });
}

NodePointer returnNode(NodePointer value, bool direct)
{
    return nodeOf([value = std::move(value), direct](Frame &frame) {
        Value answer = value->evaluate(frame);
        if (!direct)
            throw EarlyAnswer{std::move(answer)};
        frame.returning = true;
        return answer;
    });
}

NodePointer branchNode(const Selector &selector, NodePointer condition, NodePointer whenTrue, NodePointer whenFalse)
{
    return std::make_unique<BranchNode>(selector, std::move(condition), std::move(whenTrue), std::move(whenFalse));
}

NodePointer ifNilNode(NodePointer value, NodePointer whenNil)
{
    return nodeOf([value = std::move(value), whenNil = std::move(whenNil)](Frame &frame) {
        Value answer = value->evaluate(frame);
        return answer.isNil() ? whenNil->evaluate(frame) : std::move(answer);
    });
}

NodePointer loopNode(const Selector &selector, NodePointer condition, bool goOnWhile, NodePointer body, int cost)
{
    return nodeOf([&selector, condition = std::move(condition), goOnWhile, body = std::move(body), cost](Frame &frame) {
        while (holds(frame, *condition, selector) == goOnWhile) {
            frame.machine.spend(cost);
            if (Value answer = body->evaluate(frame); frame.returning)
                return answer;
        }
        return Value();
    });
}

} // namespace pinwatch::smalltalk
