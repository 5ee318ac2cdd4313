// Finds where users convert a unit themselves. A plain factor keeps the unit, so with u in mV, u / 1000 < 5 V converts
// twice and passes 6 V. A factor may also be just that, so all of this only leads to warnings.

#pragma once

#include "smalltalk/formula/term.h"

namespace pinwatch::smalltalk::formula {

/// Of *, / and ^; NaN for other signs.
double plainResult(double left, const QString &sign, double right);
/// Whether it is a plain 273.15, or nearly.
bool isIcePoint(const Term &term);

/// `conversion` is about to bring `term` into the unit of `lead`. Answers the one of them that seems to have been
/// converted for that already; null if neither does.
const Term *convertedAlready(const Term &term, const Term &lead, const Conversion &conversion);
/// Whether a signal seems to have been brought into another usual unit than the one that it still has.
bool seemsConverted(const Dimension &signal);

} // namespace pinwatch::smalltalk::formula
