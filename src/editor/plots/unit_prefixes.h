// Numbers as an instrument shows them: 150 ns, 17.75 MHz.

#pragma once

#include <QString>

namespace pinwatch {

struct PrefixedUnit {
    QString unit;
    double size = 1; ///< In the plain unit
};

/// For numbers of about that magnitude. Those that are easy to read, and units that take no prefix, get none.
PrefixedUnit prefixedUnit(double magnitude, const QString &unit);
QString withPrefix(double number, const QString &unit, int digits = 6);

} // namespace pinwatch
