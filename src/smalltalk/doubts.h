// When an answer hides that it came from a broken reading: `(x > 130) not` is true of NaN, and `x ~= 0` of "OVL".

#pragma once

#include <QString>

namespace pinwatch::smalltalk {

/// Code that asks `isNaN`, `isFinite` or `isInfinite`, or in a formula `isnan`, is trusted to deal with such values.
bool asksAboutFiniteness(const QString &code);

/// So is code that asks what kind of value it has, or that spells out the very text.
bool expectsText(const QString &code, const QString &text);

} // namespace pinwatch::smalltalk
