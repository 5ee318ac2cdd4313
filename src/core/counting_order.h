#pragma once

#include <QString>

namespace pinwatch {

/// Texts that are sorted by this come in the order in which people count: run 1, run 2, run 10. It is the same in every
/// locale, as the shards of a run need it to be.
QString countingKey(const QString &text);

} // namespace pinwatch
