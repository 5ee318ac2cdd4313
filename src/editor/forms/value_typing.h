// Between a setting and the text of its field. Whatever is typed becomes a value, if need be a text that validation
// then objects to, so the suite always holds what the user sees.

#pragma once

#include "core/parameter.h"

namespace pinwatch {

QString fieldText(Type type, const Value &value);
/// Nothing for an empty field.
std::optional<Value> fieldValue(Type type, const QString &text);

/// Says how to write a number that was typed with a decimal comma, and so became a text. Otherwise it is empty.
QString decimalCommaHint(Type type, const Value &value);

} // namespace pinwatch
