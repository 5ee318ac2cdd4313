#pragma once

#include "core/interrupt.h"
#include "core/value.h"

namespace pinwatch {

enum class JsonLayout {
    OneLine,
    Indented,
    ForPython, ///< One line, with NaN and the infinities as bare words
};

/// A value as JSON. Unlike QJsonDocument it keeps the order of keys and every digit of an integer, and writes the
/// numbers that JSON lacks as "NaN", "Infinity" and "-Infinity".
QByteArray toJson(const Value &value, JsonLayout layout = JsonLayout::OneLine);

/// Keeps the order of keys and every digit of an integer. Throws with the line and column, also for a repeated key.
Value fromJson(const QByteArray &utf8, const Checkpoint &checkpoint = {});

} // namespace pinwatch
