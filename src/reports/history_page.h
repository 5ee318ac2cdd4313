#pragma once

#include "history/selection.h"

namespace pinwatch {

/// The yield by day, the Pareto, each check's trend and histogram, and the units' runs, in one file that needs neither
/// a network nor scripts. `firstTriesOnly` is about the trends.
QByteArray historyPage(const history::Selection &selection, const QString &storeName, bool firstTriesOnly = false);

} // namespace pinwatch
