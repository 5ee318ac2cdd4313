// A workbook stores dates and times as numbers of days. Only a cell's format tells them from other numbers.

#pragma once

#include <QString>

namespace pinwatch::workbook {

enum class Shown : quint8 { Number, Percent, Date, DateAndClock, Clock, Span };

Shown shownByBuiltIn(int formatId);
/// Of a format such as dd.mm.yyyy or 0.0 "mm".
Shown shownBy(QStringView formatCode);

/// As delimited text would have it: 1.5, 2024-01-31 10:00:00.250000 or 26:00:00.000000. A share stays a fraction.
QByteArray cellText(double number, Shown shown, bool countsFrom1904);

} // namespace pinwatch::workbook
