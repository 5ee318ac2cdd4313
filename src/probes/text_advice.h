// What to tell the user when a text stands where a number belongs, such as a bus's "SNA".

#pragma once

#include "core/error.h"
#include "core/value_text.h"

namespace pinwatch {

/// Whether that is what the error is about. It goes by the wording, which assertions match too and which is so fixed.
inline bool refusesAsNoNumber(const Error &error, const Value &value)
{
    const QString &message = error.message();
    return value.isText() && (message.contains(" cannot be compared with ") || message.endsWith(" is not a number"));
}

/// The message with the ways out. `means` is where the formula goes, and `name` is what that calls the value.
inline QString withAdviceOnText(const Error &error, const Value &text, const QString &means, const QString &name)
{
    return fill("%1; if the text is from a value table, the option \"raw\" gives its number; to allow it, use %2 such "
                "as: = %3 = %4 or ...",
                error.message(), means, name, briefText(text));
}

} // namespace pinwatch
