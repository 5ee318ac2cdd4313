#pragma once

#include "cli/command.h"

namespace pinwatch::cli {

/// Sees to it that what an earlier run left at the paths of the reports cannot pass for this run's, however early this
/// one ends. Reports are emptied at once. A saved run holds measurements that cannot be had again, so one that passed
/// and is still there in the end is only moved out of the way.
class EarlierReports {
public:
    EarlierReports(const QCommandLineParser &given, const Catalog &catalog);
    ~EarlierReports();
    Q_DISABLE_COPY_MOVE(EarlierReports)

private:
    /// Each path, with what tells its file from a later one.
    OrderedMap<QString> m_savedRuns;
};

/// Complains if it cannot.
void emptyEarlierReport(const QString &path);

} // namespace pinwatch::cli
