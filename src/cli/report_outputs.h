#pragma once

#include "cli/command.h"
#include "reports/console_report.h"
#include "runner/run_options.h"

namespace pinwatch::cli {

/// The reports that the command line asks for, and the console's.
class ReportOutputs {
public:
    static QList<QCommandLineOption> options();

    explicit ReportOutputs(const QCommandLineParser &given);

    /// What the run must keep for them.
    KeptSamples neededSamples() const { return KeptSamples::Nothing; }
    QList<RunListener *> listeners();

    /// Text for people. It goes to standard error when standard output is taken by a report.
    void say(const QString &text) const;
    /// False, after complaining, if one could not be written.
    bool write(const RunResult &run) const;

private:
    QStringList m_jsonPaths;
    TerminalProgress m_progress{stderr};
};

} // namespace pinwatch::cli
