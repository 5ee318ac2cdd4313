// Exact numbers beyond 64 bits. Kept apart so that only their users pay for compiling GMP's header.

#pragma once

#include "core/value.h"

#include <gmpxx.h>

namespace pinwatch {

/// An Integer where that fits, else a Rational. `number` must be in lowest terms, as GMP's arithmetic leaves it.
Value exactValue(mpq_class number);

/// The content of a value that is a Rational.
const mpq_class &rationalOf(const Value &value);

/// The exact worth of any finite number.
mpq_class toRational(const Value &number);

/// Rounds to nearest, where GMP's own conversion truncates.
double nearestDouble(const mpq_class &number);

} // namespace pinwatch
