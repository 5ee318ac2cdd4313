#include "cli/history_output.h"

#include "history/serial_doubts.h"
#include "history/station.h"

namespace pinwatch::cli {

QCommandLineOption HistoryOutput::option()
{
    return {"history", "Adds the run to a history: an SQLite file, a postgresql:// address, or a suite for its own.",
            "STORE"};
}

HistoryOutput::HistoryOutput(const QCommandLineParser &given)
{
    for (const QString &text : given.values("history"))
        m_stores.append(history::Address(text));
}

QStringList HistoryOutput::files() const
{
    QStringList paths;
    for (const history::Address &store : m_stores) {
        if (!store.isServer())
            paths.append(store.file());
    }
    return paths;
}

bool HistoryOutput::add(const RunResult &run, const QString &savedRun) const
{
    if (m_stores.isEmpty())
        return true;
    const history::Record record = history::recordOf(run, savedRun);
    for (const QString &doubt : record.simulatorWarnings + history::doubtsAboutSerial(run))
        complain("warning: " + doubt);
    bool isSafe = true;
    for (const history::Address &store : m_stores) {
        const history::Kept kept = history::keep(store, record);
        const bool isLost = kept.place == history::Kept::Place::Nowhere;
        for (const QString &warning : kept.warnings)
            complain((isLost ? "pinwatch-cli: " : "warning: ") + warning);
        if (kept.earlierRunsDelivered > 0)
            complain(fill("Runs delivered from the spool to %1: %2", store.name(), kept.earlierRunsDelivered));
        isSafe = isSafe && !isLost;
    }
    return isSafe;
}

} // namespace pinwatch::cli
