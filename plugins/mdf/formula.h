#pragma once

#include <QString>

#include <functional>

namespace pinwatch::mdf {

using Formula = std::function<double(double)>;

/// Compiles the text of an algebraic conversion, such as "(X - 40) / 2". Throws Unsupported for all but arithmetic
/// and common functions; that includes `^` and `log`, which writers do not agree on.
Formula parseFormula(const QString &text);

} // namespace pinwatch::mdf
