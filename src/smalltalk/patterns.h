// Searching text. Each of these can take far longer than the text is long, so each pays as it goes.

#pragma once

#include "smalltalk/collections.h"

namespace pinwatch::smalltalk {

/// Where `part` next occurs in `text`, in UTF-16 units; -1 if nowhere.
qsizetype findPart(Machine &machine, const QString &text, const QString &part, qsizetype from = 0);

/// Whether the whole text matches: `*` stands for any characters and `#` for one.
bool matchesPattern(Machine &machine, const Items &pattern, const Items &text);

/// Whether the whole text matches.
bool matchesRegex(Machine &machine, const QString &pattern, const QString &text);

} // namespace pinwatch::smalltalk
