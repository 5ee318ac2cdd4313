// Headers, such as SOUR:VOLT, which have a long and a short form and may leave nodes out.

#pragma once

#include <QStringList>

namespace pinwatch::devices {

/// The header of each command in a line, in capitals, with its question mark and without a leading colon.
QStringList headersIn(QStringView commands);

/// One answer without the header that some instruments put before it. Only a header that fits a query among `headers`
/// is taken off, so that ERROR 113 does not become a reading.
QByteArray withoutHeader(const QByteArray &answer, const QStringList &headers);

/// The quote that opened the string in which the text ends; null if it ends outside one.
QChar openQuote(QStringView text);

} // namespace pinwatch::devices
