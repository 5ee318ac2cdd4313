// Equality and order as Smalltalk has them. For plain values they agree with core/value_order.h.

#pragma once

#include "smalltalk/machine.h"

#include <compare>

namespace pinwatch::smalltalk {

bool areEqual(Machine &machine, const Value &left, const Value &right);
bool areIdentical(Machine &machine, const Value &left, const Value &right);
std::size_t hashOf(Machine &machine, const Value &value);

/// Orders numbers, characters, strings and associations among themselves, and throws for any other pair.
std::partial_ordering order(Machine &machine, const Value &left, const Value &right);

/// The greater of the two, or the lesser. NaN wins either way, so that it cannot hide behind a good value.
const Value &extreme(Machine &machine, const Value &left, const Value &right, bool greater);

} // namespace pinwatch::smalltalk
