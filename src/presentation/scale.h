#pragma once

#include <QList>
#include <QString>

namespace pinwatch {

/// A stretch of an axis.
struct Span {
    double from = 0;
    double to = 1;

    double length() const { return to - from; }
    bool contains(double position) const { return position >= from && position <= to; }
    bool operator==(const Span &) const = default;
};

struct Tick {
    double position = 0;
    QString label;
};

/// The least of 1, 2 or 5 times a power of ten that is at least `size`.
double roundStep(double size);

/// At most about `count` round positions within the span, with just the digits that tell them apart.
QList<Tick> ticksWithin(Span span, int count);

/// The nearest multiple of a round step, as the number that its decimal digits spell: 0.3, not 0.30000000000000004.
double roundedTo(double number, double step);

/// Wider by `share` of its length on either side. Never empty or infinite.
Span padded(Span span, double share);

/// Longer by `factor`, keeping `anchor` in place. Unchanged if floats could no longer tell its parts apart.
Span scaled(Span span, double anchor, double factor);

/// A measured number in a few digits.
QString shortNumber(double number, int digits = 5);

/// The significant digits that tell time stamps apart and hide the noise of binary arithmetic: down to nanoseconds as
/// far as a double has them, and to microseconds for a time since 1970.
int digitsOfTime(double seconds);
/// A time stamp with those digits, and without a unit.
QString timeText(double seconds);

} // namespace pinwatch
