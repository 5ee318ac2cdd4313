// The nodes that the compiler builds code from.

#pragma once

#include "core/units.h"
#include "smalltalk/machine.h"

namespace pinwatch::smalltalk {

struct Selector;
using Nodes = std::vector<NodePointer>;

/// Where a variable lives: among the slots, or in the frame so many steps outward.
struct Place {
    static constexpr int amongSlots = -1;
    int outward = 0;
    int index = 0;
};

/// As Node::onStrip(), for a literal and for a slot.
StripKind repeatOnStrip(const Value &value, const StripFrame &frame, double *answers);
StripKind copyOnStrip(int slot, const StripFrame &frame, double *answers);

NodePointer constantNode(Value value);
NodePointer fixedSlotNode(int slot);
NodePointer readNode(Place place);
NodePointer assignNode(std::vector<Place> places, NodePointer value);
NodePointer sequenceNode(Nodes statements);
NodePointer arrayNode(Nodes items);
NodePointer conversionNode(NodePointer value, const Conversion &conversion);
NodePointer blockNode(Routine routine);
/// `direct` says that only statements, branches and loops of the outermost frame stand around it.
NodePointer returnNode(NodePointer value, bool direct);

// Messages whose literal blocks run in the frame around them.
NodePointer branchNode(const Selector &selector, NodePointer condition, NodePointer whenTrue, NodePointer whenFalse);
NodePointer ifNilNode(NodePointer value, NodePointer whenNil);
NodePointer loopNode(const Selector &selector, NodePointer condition, bool goOnWhile, NodePointer body, int cost);

/// Any other message.
NodePointer sendNode(const Selector &selector, NodePointer receiver, Nodes arguments);

} // namespace pinwatch::smalltalk
