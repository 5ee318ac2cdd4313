// Sending a message. The usual operators on floats and small integers are worked out in place, and read a slot or a
// literal without a call; everything else goes through the selector's table.

#include "core/strip.h"
#include "smalltalk/messages.h"
#include "smalltalk/nodes.h"
#include "smalltalk/numbers.h"

namespace pinwatch::smalltalk {
namespace {

/// An operator on Booleans, in the form of those in numbers.h.
template <class Work> struct Logic {
    [[gnu::always_inline]] static Value apply(const Value &left, const Value &right, const auto &otherwise)
    {
        if (left.isBoolean() && right.isBoolean())
            return Work()(left.bits(), right.bits()) != 0;
        return otherwise();
    }

    static bool onTruths(bool left, bool right) { return Work()(int(left), int(right)) != 0; }
};

template <class Operator, class Answer>
concept AnswersFloatsWith = std::same_as<decltype(Operator::onFloats(0, 0)), Answer>;

/// `answers` has the left operands at first. It is apart from its callers, so that its array is not on the stack once
/// for each link of a long chain.
template <class Operator, class Right>
[[gnu::noinline]] StripKind operateOnStrip(StripKind leftKind, const Right &right, const StripFrame &frame,
                                           double *answers)
{
    std::array<double, longestStrip> operands;
    const StripKind rightKind = leftKind == StripKind::Unknown ? leftKind : right.onStrip(frame, operands.data());
    const auto applyToAll = [&](const auto &work) {
        std::transform(answers, answers + frame.size, operands.begin(), answers, work);
    };
    if constexpr (AnswersFloatsWith<Operator, double>) {
        if (!isNumeric(leftKind) || !isNumeric(rightKind))
            return StripKind::Unknown;
        if (leftKind == StripKind::Floats || rightKind == StripKind::Floats) {
            applyToAll([](double one, double other) { return Operator::onFloats(one, other); });
            return StripKind::Floats;
        }
        // Integers stay exact: they give fractions, and grow beyond what a float holds.
        if (std::same_as<Operator, QuickQuotient>)
            return StripKind::Unknown;
        applyToAll([](double one, double other) {
            const double result = Operator::onFloats(one, other);
            return std::abs(result) < double(largestWholeInDouble) ? result : NAN;
        });
        return StripKind::Numbers;
    } else if constexpr (AnswersFloatsWith<Operator, bool>) {
        if (!isNumeric(leftKind) || !isNumeric(rightKind))
            return StripKind::Unknown;
        applyToAll([](double one, double other) {
            return std::isunordered(one, other) ? NAN : double(Operator::onFloats(one, other));
        });
    } else {
        if (leftKind != StripKind::Truths || rightKind != StripKind::Truths)
            return StripKind::Unknown;
        applyToAll([](double one, double other) {
            return std::isunordered(one, other) ? NAN : double(Operator::onTruths(one == 1, other == 1));
        });
    }
    return StripKind::Truths;
}

/// `answers` has the receivers at first.
StripKind sendOnStrip(const QString &selector, StripKind kind, std::span<double> answers)
{
    if (isNumeric(kind) && selector == u"abs")
        std::ranges::transform(answers, answers.begin(), [](double number) { return std::abs(number); });
    else if (isNumeric(kind) && selector == u"negated")
        std::ranges::transform(answers, answers.begin(), std::negate());
    else if (kind == StripKind::Truths && selector == u"not")
        std::ranges::transform(answers, answers.begin(), [](double truth) { return 1 - truth; });
    else
        return StripKind::Unknown;
    return kind;
}

template <std::size_t... index> class SendNode final : public Node {
public:
    SendNode(const Selector &selector, NodePointer receiver, Nodes arguments)
        : m_selector(selector), m_receiver(std::move(receiver)), m_arguments(std::move(arguments))
    {}

    Value evaluate(Frame &frame) const override
    {
        const Value receiver = m_receiver->evaluate(frame);
        const std::array<Value, sizeof...(index)> arguments{m_arguments[index]->evaluate(frame)...};
        return m_selector.send(frame.machine, receiver, arguments);
    }

    StripKind onStrip(const StripFrame &frame, double *answers) const override
    {
        if (m_arguments.empty())
            return sendOnStrip(m_selector.name, m_receiver->onStrip(frame, answers), {answers, frame.size});
        if (m_selector.name != u"~=")
            return StripKind::Unknown;
        return operateOnStrip<QuickRelation<std::not_equal_to<>>>(m_receiver->onStrip(frame, answers),
                                                                  *m_arguments.front(), frame, answers);
    }

private:
    const Selector &m_selector;
    NodePointer m_receiver;
    Nodes m_arguments;
};

struct AnyOperand {
    NodePointer node;
    Value get(Frame &frame) const { return node->evaluate(frame); }
    double asFloat(const Value *slots) const { return node->asFloat(slots); }
    StripKind onStrip(const StripFrame &frame, double *answers) const { return node->onStrip(frame, answers); }
};

struct SlotOperand {
    int slot;
    const Value &get(Frame &frame) const { return frame.slots[slot]; }
    double asFloat(const Value *slots) const { return floatOrNaN(slots[slot]); }
    StripKind onStrip(const StripFrame &frame, double *answers) const { return copyOnStrip(slot, frame, answers); }
};

struct ConstantOperand {
    Value value;
    double nearest = value.toDouble();
    const Value &get(Frame &) const { return value; }
    double asFloat(const Value *) const { return nearest; }
    StripKind onStrip(const StripFrame &frame, double *answers) const { return repeatOnStrip(value, frame, answers); }
};

bool isPlainConstant(const Node &node)
{
    return node.constant() != nullptr && fitsDouble(*node.constant());
}

/// As Node::formulaSlot(), for an operator between these two.
int formulaSlotOf(const Node &left, const Node &right)
{
    const auto fits = [](const Node &node) { return node.formulaSlot() >= 0 || isPlainConstant(node); };
    return fits(left) && fits(right) ? std::max(left.formulaSlot(), right.formulaSlot()) : -1;
}

template <class Operator, class Left, class Right> class OperatorNode final : public Node {
public:
    OperatorNode(const Selector &selector, Left left, Right right, int slot)
        : m_selector(selector), m_left(std::move(left)), m_right(std::move(right)), m_slot(slot)
    {}

    Value evaluate(Frame &frame) const override
    {
        if constexpr (AnswersFloatsWith<Operator, bool>) {
            if (m_slot >= 0 && frame.slots[m_slot].isFloat()) {
                const double left = m_left.asFloat(frame.slots);
                const double right = m_right.asFloat(frame.slots);
                if (!std::isunordered(left, right)) [[likely]]
                    return Operator::onFloats(left, right);
            }
        }
        const Value &left = m_left.get(frame);
        const Value &right = m_right.get(frame);
        return Operator::apply(left, right, [&] { return sendSlowly(frame, left, right); });
    }

    int formulaSlot() const override { return AnswersFloatsWith<Operator, double> ? m_slot : -1; }

    double asFloat([[maybe_unused]] const Value *slots) const override
    {
        if constexpr (AnswersFloatsWith<Operator, double>)
            return Operator::onFloats(m_left.asFloat(slots), m_right.asFloat(slots));
        return std::nan("");
    }

    StripKind onStrip(const StripFrame &frame, double *answers) const override
    {
        return operateOnStrip<Operator>(m_left.onStrip(frame, answers), m_right, frame, answers);
    }

private:
    [[gnu::noinline]] Value sendSlowly(Frame &frame, const Value &left, const Value &right) const
    {
        // A literal such as 1e-3 is a fraction. Any float but its nearest one lies on the same side of both.
        if constexpr (std::same_as<Right, ConstantOperand> && requires { Operator::onFloats(0, 0); }) {
            if (left.isFloat() && right.isRational() && m_right.nearest != 0 && left.floating() != m_right.nearest)
                return Operator::onFloats(left.floating(), m_right.nearest);
        }
        return m_selector.send(frame.machine, left, {&right, 1});
    }

    const Selector &m_selector;
    Left m_left;
    Right m_right;
    int m_slot;
};

/// between:and: with two literals.
class BetweenNode final : public Node {
public:
    BetweenNode(const Selector &selector, NodePointer receiver, const Value &low, const Value &high)
        : m_selector(selector), m_receiver(std::move(receiver)), m_ends{low, high}, m_low(low.toDouble()),
          m_high(high.toDouble())
    {}

    Value evaluate(Frame &frame) const override
    {
        const Value receiver = m_receiver->evaluate(frame);
        if (fitsDouble(receiver)) [[likely]]
            return smallAsDouble(receiver) >= m_low && smallAsDouble(receiver) <= m_high;
        return m_selector.send(frame.machine, receiver, m_ends);
    }

    StripKind onStrip(const StripFrame &frame, double *answers) const override
    {
        if (!isNumeric(m_receiver->onStrip(frame, answers)))
            return StripKind::Unknown;
        for (double &each : std::span(answers, frame.size))
            each = std::isnan(each) ? each : double(each >= m_low && each <= m_high);
        return StripKind::Truths;
    }

private:
    const Selector &m_selector;
    NodePointer m_receiver;
    std::array<Value, 2> m_ends;
    double m_low;
    double m_high;
};

template <class Operator> NodePointer operatorNode(const Selector &selector, NodePointer left, NodePointer right)
{
    const int formulaSlot = formulaSlotOf(*left, *right);
    const auto withLeft = [&]<class Left>(Left operand) -> NodePointer {
        if (const Value *constant = right->constant())
            return std::make_unique<OperatorNode<Operator, Left, ConstantOperand>>(
                selector, std::move(operand), ConstantOperand{*constant}, formulaSlot);
        return std::make_unique<OperatorNode<Operator, Left, AnyOperand>>(selector, std::move(operand),
                                                                          AnyOperand{std::move(right)}, formulaSlot);
    };
    const int slot = left->fixedSlot();
    return slot >= 0 ? withLeft(SlotOperand{slot}) : withLeft(AnyOperand{std::move(left)});
}

} // namespace

NodePointer sendNode(const Selector &selector, NodePointer receiver, Nodes arguments)
{
    static const QHash<QString, NodePointer (*)(const Selector &, NodePointer, NodePointer)> operators{
        {"+", operatorNode<QuickSum>},
        {"-", operatorNode<QuickDifference>},
        {"*", operatorNode<QuickProduct>},
        {"/", operatorNode<QuickQuotient>},
        {"<", operatorNode<QuickRelation<std::less<>>>},
        {"<=", operatorNode<QuickRelation<std::less_equal<>>>},
        {">", operatorNode<QuickRelation<std::greater<>>>},
        {">=", operatorNode<QuickRelation<std::greater_equal<>>>},
        {"=", operatorNode<QuickRelation<std::equal_to<>>>},
        {"&", operatorNode<Logic<std::bit_and<>>>},
        {"|", operatorNode<Logic<std::bit_or<>>>}};
    if (const auto make = operators.value(selector.name))
        return make(selector, std::move(receiver), std::move(arguments.front()));
    if (selector.name == "between:and:" && isPlainConstant(*arguments[0]) && isPlainConstant(*arguments[1]))
        return std::make_unique<BetweenNode>(selector, std::move(receiver), *arguments[0]->constant(),
                                             *arguments[1]->constant());
    switch (arguments.size()) {
    case 0: return std::make_unique<SendNode<>>(selector, std::move(receiver), std::move(arguments));
    case 1: return std::make_unique<SendNode<0>>(selector, std::move(receiver), std::move(arguments));
    case 2: return std::make_unique<SendNode<0, 1>>(selector, std::move(receiver), std::move(arguments));
    case 3: return std::make_unique<SendNode<0, 1, 2>>(selector, std::move(receiver), std::move(arguments));
    // No selector takes more than four.
    default: return std::make_unique<SendNode<0, 1, 2, 3>>(selector, std::move(receiver), std::move(arguments));
    }
}

} // namespace pinwatch::smalltalk
