// What to tell someone whose formula is written as it would be in another language, or in a requirements document.

#pragma once

#include "smalltalk/formula/tokens.h"
#include "smalltalk/program.h"

namespace pinwatch::smalltalk::formula {

/// Why `found` cannot follow `before`, if more can be said than what was expected there; otherwise empty.
QString adviceOn(QStringView code, const Token &before, const Token &found);

/// Whether the comma stands directly between two digits, as in 4,75.
bool mayBeDecimalComma(QStringView code, const Token &comma);
QString decimalCommaAdvice();

QString unknownFunctionMessage(const QString &name, const Names &names);

/// The message of an error that a formula ran into, with the formula's words in place of Smalltalk's selectors.
QString inFormulaWords(const QString &message);

} // namespace pinwatch::smalltalk::formula
