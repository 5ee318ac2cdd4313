#pragma once

#include "smalltalk/program.h"

namespace pinwatch::smalltalk {

struct ComparedText {
    QString slot;
    QString text;
};

/// Where code asks whether a slot is a fixed text, or is among some: `mode = 'off'`, `previous(mode) in ("on", state)`.
/// The text may be that of a variable. Code with a mistake has none.
QList<ComparedText> comparedTexts(const QString &code, const Names &names);

} // namespace pinwatch::smalltalk
