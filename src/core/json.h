#pragma once

#include "core/value.h"

namespace pinwatch {

enum class JsonLayout { OneLine, Indented };

/// A value as JSON. Unlike QJsonDocument it keeps the order of keys and every digit of an integer, and writes the
/// numbers that JSON lacks as "NaN", "Infinity" and "-Infinity".
QByteArray toJson(const Value &value, JsonLayout layout = JsonLayout::OneLine);

} // namespace pinwatch
