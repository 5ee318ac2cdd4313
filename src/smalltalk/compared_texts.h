#pragma once

#include "smalltalk/program.h"

namespace pinwatch::smalltalk {

struct ComparedText {
    /// Which way a match can turn the answer of the whole code.
    enum class Effect { MakesTrue, MakesFalse, Unknown };

    QString slot;
    Value value; ///< A text or a Boolean, as it is written
    /// If the text is a pattern or a part: the regular expression that finds the same.
    QString regex;
    Effect effect = Effect::MakesTrue;
};

/// Where code asks whether a slot is a fixed text, is among some, or fits one: `mode = 'off'`, `mode in ("on", state)`.
/// The text may be that of a variable. A part of the code that the variables rule out has none, nor has faulty code.
QList<ComparedText> comparedTexts(const QString &code, const Names &names);

} // namespace pinwatch::smalltalk
