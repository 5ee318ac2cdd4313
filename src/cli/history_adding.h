#pragma once

#include "cli/command.h"
#include "history/address.h"

namespace pinwatch::cli {

/// `history STORE add`: adds the saved runs that can be read, and what waits in the spool. Answers the exit code.
/// Without `jsonPath`, it says in words what it has done.
int addSavedRuns(const history::Address &address, const QStringList &paths, const Catalog &catalog,
                 const QString &jsonPath);

} // namespace pinwatch::cli
