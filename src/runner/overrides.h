#pragma once

#include "suite/suite.h"

namespace pinwatch {

/// Throws unless the suite declares the variable, and no `each` sets it.
void checkOverride(const Suite &suite, const QString &name);

/// What a user means by typing `text` for a variable: the text itself if the variable holds text, so that 0012 keeps
/// its zeros, and otherwise a YAML value. Throws like checkOverride, and for text that is no YAML.
Value overrideFromText(const Suite &suite, const QString &name, const QString &text);

} // namespace pinwatch
