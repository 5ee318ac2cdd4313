#pragma once

#include <QString>

namespace pinwatch::history {

/// The SQLite file in which the editor and the operator's screen keep a suite's runs, unless they are given another
/// store. It is among the user's data, and the same for every path that leads to the suite. It is made on first use.
QString defaultStoreOf(const QString &suiteFile);

} // namespace pinwatch::history
