#pragma once

#include "core/value.h"

#include <optional>

namespace pinwatch {

/// A value so that its kind shows: 1.0, (1/3), "text", [1, 2], {a: true}, nil.
QString printString(const Value &value);

/// Like printString, but text as it is, without quotes.
QString displayString(const Value &value);

/// printString cut to a length that suits a message.
QString briefText(const Value &value);

/// The number that the whole text spells: 12, +1.5e3, .5, 0x1F, 0o17. Whole numbers stay exact at any size.
std::optional<Value> parseNumber(QStringView text);

} // namespace pinwatch
