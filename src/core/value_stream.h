#pragma once

#include "core/value.h"

#include <QDataStream>

namespace pinwatch {

/// A plain value as bytes, losing nothing. Saved runs hold these bytes, so the layout may only be added to.
QDataStream &operator<<(QDataStream &stream, const Value &value);
/// Marks the stream as corrupt if the bytes are no value.
QDataStream &operator>>(QDataStream &stream, Value &value);

} // namespace pinwatch
