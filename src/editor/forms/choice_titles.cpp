#include "editor/forms/choice_titles.h"

#include <QCoreApplication>

#include <array>

namespace pinwatch {
namespace {

/// Only for lupdate to find. Units, verdicts and technical names such as `int16` are the same in every language.
[[maybe_unused]] constexpr std::array translatedChoices{
    QT_TRANSLATE_NOOP("Choice", "accept"),
    QT_TRANSLATE_NOOP("Choice", "all"),
    QT_TRANSLATE_NOOP("Choice", "always"),
    QT_TRANSLATE_NOOP("Choice", "any"),
    QT_TRANSLATE_NOOP("Choice", "auto"),
    QT_TRANSLATE_NOOP("Choice", "boolean"),
    QT_TRANSLATE_NOOP("Choice", "case"),
    QT_TRANSLATE_NOOP("Choice", "checking"),
    QT_TRANSLATE_NOOP("Choice", "coils"),
    QT_TRANSLATE_NOOP("Choice", "comma"),
    QT_TRANSLATE_NOOP("Choice", "constant"),
    QT_TRANSLATE_NOOP("Choice", "contains"),
    QT_TRANSLATE_NOOP("Choice", "continue"),
    QT_TRANSLATE_NOOP("Choice", "discrete-inputs"),
    QT_TRANSLATE_NOOP("Choice", "drop"),
    QT_TRANSLATE_NOOP("Choice", "ends-with"),
    QT_TRANSLATE_NOOP("Choice", "equal"),
    QT_TRANSLATE_NOOP("Choice", "error"),
    QT_TRANSLATE_NOOP("Choice", "even"),
    QT_TRANSLATE_NOOP("Choice", "greater"),
    QT_TRANSLATE_NOOP("Choice", "greater-or-equal"),
    QT_TRANSLATE_NOOP("Choice", "high-first"),
    QT_TRANSLATE_NOOP("Choice", "hold"),
    QT_TRANSLATE_NOOP("Choice", "holding-registers"),
    QT_TRANSLATE_NOOP("Choice", "inactive"),
    QT_TRANSLATE_NOOP("Choice", "inconclusive"),
    QT_TRANSLATE_NOOP("Choice", "indented"),
    QT_TRANSLATE_NOOP("Choice", "input-registers"),
    QT_TRANSLATE_NOOP("Choice", "less"),
    QT_TRANSLATE_NOOP("Choice", "less-or-equal"),
    QT_TRANSLATE_NOOP("Choice", "logarithmic"),
    QT_TRANSLATE_NOOP("Choice", "low-first"),
    QT_TRANSLATE_NOOP("Choice", "manual"),
    QT_TRANSLATE_NOOP("Choice", "never"),
    QT_TRANSLATE_NOOP("Choice", "none"),
    QT_TRANSLATE_NOOP("Choice", "not-equal"),
    QT_TRANSLATE_NOOP("Choice", "note"),
    QT_TRANSLATE_NOOP("Choice", "number"),
    QT_TRANSLATE_NOOP("Choice", "numbers"),
    QT_TRANSLATE_NOOP("Choice", "odd"),
    QT_TRANSLATE_NOOP("Choice", "once"),
    QT_TRANSLATE_NOOP("Choice", "one-line"),
    QT_TRANSLATE_NOOP("Choice", "point"),
    QT_TRANSLATE_NOOP("Choice", "real"),
    QT_TRANSLATE_NOOP("Choice", "recording"),
    QT_TRANSLATE_NOOP("Choice", "run"),
    QT_TRANSLATE_NOOP("Choice", "sawtooth"),
    QT_TRANSLATE_NOOP("Choice", "simulated"),
    QT_TRANSLATE_NOOP("Choice", "sine"),
    QT_TRANSLATE_NOOP("Choice", "skip"),
    QT_TRANSLATE_NOOP("Choice", "square"),
    QT_TRANSLATE_NOOP("Choice", "starts-with"),
    QT_TRANSLATE_NOOP("Choice", "stop"),
    QT_TRANSLATE_NOOP("Choice", "triangle"),
    QT_TRANSLATE_NOOP("Choice", "warning"),
};

} // namespace

QString choiceTitle(const QString &word)
{
    const QString translated = QCoreApplication::translate("Choice", word.toUtf8().constData());
    return translated == word ? word : translated + " (" + word + ')';
}

} // namespace pinwatch
