// Values as SCPI spells them. What cannot be spelled or read is thrown as an Error.

#pragma once

#include "core/value.h"

namespace pinwatch::devices {

/// A Spelling under which no value can end its argument, its string or its command.
QString scpiSpelling(const Value &value, QStringView before);

/// Whether the command asks something: it has a question mark outside its strings.
bool isQuery(QStringView command);

/// `answer` has no padding. `form` is number, numbers, boolean or text.
Value scpiValue(const QByteArray &answer, const QString &query, const QString &form);

/// `element` names a BinaryNumber.
Array scpiElements(const QByteArray &block, const QString &element, QSysInfo::Endian order);

} // namespace pinwatch::devices
