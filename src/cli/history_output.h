#pragma once

#include "cli/command.h"
#include "history/address.h"
#include "results/results.h"

namespace pinwatch::cli {

/// The stores that `--history` names.
class HistoryOutput {
public:
    static QCommandLineOption option();

    /// Throws for a faulty address. Whether the store can be reached does not matter before the run is over.
    explicit HistoryOutput(const QCommandLineParser &given);

    QStringList files() const;
    /// Warns if the run has to wait in the spool. False if there is no room for it even there.
    bool add(const RunResult &run, const QString &savedRun) const;

private:
    QList<history::Address> m_stores;
};

} // namespace pinwatch::cli
