#pragma once

#include "cli/command.h"
#include "reports/console_report.h"
#include "reports/saved_run.h"
#include "runner/run_options.h"

namespace pinwatch::cli {

/// The reports that the command line asks for, and the console's.
class ReportOutputs : private RunListener {
public:
    static QList<QCommandLineOption> options();

    /// No report may take the place of one of `inputs`.
    ReportOutputs(const QCommandLineParser &given, QStringList inputs);

    /// Finds out now, not after a night's run, whether the reports can be written, and throws if not. Makes the run
    /// keep what they need.
    void prepareFor(const Suite &suite, RunOptions &options);
    /// The same for a run that is over.
    void prepareFor(const RunResult &run);
    QList<RunListener *> listeners();

    /// Text for people. It goes to standard error when standard output is taken by a report.
    void say(const QString &text) const;
    /// Writes all that can be written. False, after complaining, if one could not.
    bool write(const RunResult &run) const;

private:
    struct Format;
    struct Output {
        const Format *format = nullptr;
        QString pattern;
        /// As far as it is known before the run.
        QString firstPath;
        /// Of a run that is saved as it goes.
        std::unique_ptr<SavedRunWriter> writer;
    };

    void runStarted(const RunInfo &) override;
    static const QList<Format> &formats();
    void checkPaths(const Settings &known, const QStringList &declared);
    void claim(const QString &path, QStringList &taken) const;
    bool write(const Output &output, const RunResult &run, QStringList &taken) const;

    std::vector<Output> m_outputs;
    QStringList m_inputs;
    QString m_unknown;
    TerminalProgress m_progress{stderr};
};

} // namespace pinwatch::cli
