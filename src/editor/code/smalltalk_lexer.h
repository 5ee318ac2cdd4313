#pragma once

#include "editor/code/qscintilla.h"

class QPalette;

namespace pinwatch {

/// Colours Smalltalk code and formulas by the tokens that the compiler itself sees.
class SmalltalkLexer final : public QsciLexerCustom {
public:
    enum Style { Plain, Reserved, Selector, Number, Text, Comment, Bracket, Unit, StyleCount };

    using QsciLexerCustom::QsciLexerCustom;

    /// Chooses colours that can be read on the palette's base, be it light or dark.
    void usePalette(const QPalette &palette);

    const char *language() const override { return "Smalltalk"; }
    QString description(int style) const override;
    int braceStyle() const override { return Bracket; }
    void styleText(int start, int end) override;
};

bool hasDarkBase(const QPalette &palette);

/// Whether a name that comes after `before` is a message, because `before` ends with something to send it to.
bool expectsSelector(QStringView before);

} // namespace pinwatch
