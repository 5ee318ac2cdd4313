// One evaluation: its budget of operations and memory, its calls, and the variables that blocks hold on to.
//
// Compiled code is a tree of nodes that evaluate themselves. It is never changed, so threads share it; all that
// changes is here. Whatever loops or allocates pays first, with spend() and allocate(). That is how the limits hold
// and how Stop is noticed, also inside a primitive.

#pragma once

#include "core/interrupt.h"
#include "smalltalk/objects.h"
#include "smalltalk/strips.h"

#include <memory>
#include <span>

namespace pinwatch::smalltalk {

class Machine;

/// The variables of one call of a block, or of the whole code.
struct Frame {
    Machine &machine;
    Value *slots = nullptr;
    Value *variables = nullptr;
    Frame *outer = nullptr;
    /// What a block made here must hold to keep the frame alive.
    const Value *owner = nullptr;
    /// Set by a ^ that needs no exception to get out.
    bool returning = false;
};

inline double floatOrNaN(const Value &value)
{
    return value.isFloat() ? value.floating() : std::nan("");
}

class Node {
public:
    Node() = default;
    virtual ~Node() = default;
    Q_DISABLE_COPY_MOVE(Node)

    virtual Value evaluate(Frame &frame) const = 0;
    /// For nodes that their parent can read without a call: a literal, and a slot that code cannot assign.
    virtual const Value *constant() const { return nullptr; }
    virtual int fixedSlot() const { return -1; }

    /// A formula is such a slot, or arithmetic on formulas and literals. This is one of its slots; -1 for other nodes.
    virtual int formulaSlot() const { return fixedSlot(); }
    /// Works out a formula in registers. NaN, as when a slot holds no float, means that evaluate() must decide.
    virtual double asFloat(const Value * /*slots*/) const { return std::nan(""); }

    /// Writes what evaluate() would answer at each point, if it is that simple.
    virtual StripKind onStrip(const StripFrame &, double * /*answers*/) const { return StripKind::Unknown; }
};
using NodePointer = std::unique_ptr<const Node>;

/// A compiled block, or the whole code.
struct Routine {
    NodePointer body;
    int parameterCount = 0;
    /// With the parameters, which come first.
    int variableCount = 0;
    /// The operations that one call counts as.
    int cost = 1;
    /// Whether its frame may outlive the call.
    bool makesBlocks = false;
};

/// Thrown by ^ inside a block.
struct EarlyAnswer {
    Value answer;
};

class Machine {
public:
    Machine() = default;
    Q_DISABLE_COPY_MOVE(Machine)

    /// Starts an evaluation with a full budget. finish() must follow, whatever happens.
    void start(const Checkpoint &checkpoint)
    {
        m_checkpoint = &checkpoint;
        m_untilCheckpoint = checkpointEvery;
        m_operations = 0;
        m_bytes = 0;
        m_depth = 0;
    }
    void finish()
    {
        if (m_environments != nullptr) [[unlikely]]
            breakCycles();
    }

    Value run(const Routine &code, Value *slots)
    {
        Frame frame{*this, slots};
        return code.variableCount == 0 && !code.makesBlocks ? code.body->evaluate(frame)
                                                            : activate(code, frame, {}, {});
    }

    void spend(std::int64_t operations)
    {
        m_untilCheckpoint -= operations;
        if (m_untilCheckpoint < 0) [[unlikely]]
            passCheckpoint();
    }
    /// Counts memory that is about to be taken. Nothing is given back when a collection or text is dropped.
    void allocate(std::int64_t count, std::int64_t bytesEach = 1);

    /// A text or Boolean that was tested for equality with a number; see Program::takeStray().
    Value stray;

    Value makeBlock(const Routine &routine, Frame &frame);
    bool hasBlocks() const { return m_blockCount > 0; }
    static int parameterCount(const Value &block);
    Value callBlock(const Value &block, std::span<const Value> arguments);

private:
    struct Block;
    struct Environment;
    static constexpr std::int64_t checkpointEvery = 20'000;

    Value activate(const Routine &routine, Frame &outer, const Value &outerOwner, std::span<const Value> arguments);
    void passCheckpoint();
    void breakCycles();
    void emptyTrash();

    const Checkpoint *m_checkpoint = nullptr;
    std::int64_t m_untilCheckpoint = 0;
    std::int64_t m_operations = 0;
    std::int64_t m_bytes = 0;
    int m_depth = 0;
    std::uintptr_t m_stackStart = 0;
    std::int64_t m_blockCount = 0;
    Environment *m_environments = nullptr;
    /// What dying environments held. A chain of blocks of any length is freed from here, without recursion.
    Array m_trash;
    bool m_emptyingTrash = false;
};

[[noreturn]] void raiseMemoryLimit();

} // namespace pinwatch::smalltalk
