#pragma once

#include "cli/command.h"
#include "core/file_guard.h"
#include "reports/console_report.h"
#include "runner/run_options.h"
#include "store/saved_run.h"

namespace pinwatch::cli {

/// The reports that the command line asks for, and the console's.
class ReportOutputs : private RunListener {
public:
    static QList<QCommandLineOption> options();

    ReportOutputs(const QCommandLineParser &given, const Catalog &catalog);

    /// For a recorded suite that goes to another file. Its path is then checked with those of the reports.
    void makeWayForSuite(const QString &path) { m_recordedSuite = path; }
    /// No report may go there.
    void protect(const QString &path) { m_inputs.append(path); }
    /// Throws if that suite would destroy something. `used` is as in RunInfo::files.
    void checkSuitePath(const QStringList &used) const;

    /// Finds out now, not after a night's run, whether the reports can be written, and throws if not. Makes the run
    /// keep what they need.
    void prepareFor(const Suite &suite, RunOptions &options);
    /// The same for a run that is over.
    void prepareFor(const RunResult &run);
    QList<RunListener *> listeners();

    /// Text for people. It goes to standard error when standard output is taken by a report.
    void say(const QString &text) const;
    /// Writes all that can be written. False, after complaining, if one could not.
    bool write(const RunResult &run);
    /// Where write() has left a saved run; empty if nowhere.
    const QString &savedRun() const { return m_savedRun; }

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
    void checkPaths(const Settings &known, const QStringList &declared, const QStringList &used);
    void protectInputs(FileGuard &guard) const;
    static void claim(const Output &output, const QString &path, FileGuard &guard);
    /// One for each output. None, after complaining, if they cannot be had.
    QStringList finalPaths(const RunResult &run) const;
    bool write(const Output &output, const QString &path, const RunResult &run, FileGuard &guard) const;

    std::vector<Output> m_outputs;
    const Catalog &m_catalog;
    QStringList m_inputs;
    QString m_recordedSuite;
    QString m_unknown;
    bool m_keepsReports;
    QString m_savedRun;
    TerminalProgress m_progress{stderr};
};

} // namespace pinwatch::cli
