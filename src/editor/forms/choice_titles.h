#pragma once

#include <QString>

namespace pinwatch {

/// A word of the file format as a form offers it. A translation is followed by the word, which help texts, messages and
/// the manual use: "Rechteck (square)".
QString choiceTitle(const QString &word);

} // namespace pinwatch
