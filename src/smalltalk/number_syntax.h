// Numbers as code spells them, without a sign: 42, 1.5e3, 16rFF, 0xFF.

#pragma once

#include "core/value.h"

namespace pinwatch::smalltalk {

/// The length of the number at the start of `text`, which begins with a digit.
qsizetype numberLength(QStringView text);
/// The same for one that names no base. It may also begin with its point.
qsizetype decimalLength(QStringView text);

/// The worth of what numberLength() measured. Without a decimal point it is exact. Throws an Error.
Value numberValue(QStringView spelling, bool negative);

} // namespace pinwatch::smalltalk
