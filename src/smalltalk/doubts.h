// When an answer hides that it came from a broken reading: `(x > 130) not` is true of NaN, and `x ~= 0` of "OVL".

#pragma once

#include <QStringList>

namespace pinwatch::smalltalk {

struct Names;

/// Code that asks `isNaN`, `isFinite` or `isInfinite` of a name, or in a formula `isnan`, is trusted to deal with such
/// values of it. A name may be a pair such as "previous speed". Where Smalltalk asks it of something else, such as a
/// temporary, there is no telling which is meant, and all count.
QStringList askedAboutFiniteness(const QString &code, const QStringList &names);

/// So is code that asks what kind of value it has, or that spells out the very text.
bool expectsText(const QString &code, const QString &text);

/// The warnings that show only once the units of the slots are known, and so not before a run.
QStringList doubtsAboutUnits(const QString &code, const Names &names);

} // namespace pinwatch::smalltalk
