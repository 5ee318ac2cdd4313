// The saved run (.pwrun): all of a RunResult, samples included, in an SQLite file.

#pragma once

#include "core/interrupt.h"
#include "results/listener.h"

#include <map>

namespace pinwatch {

namespace saved {
class RunFile;
}

/// Saves a run as it goes. Each case is in the file before the run goes on.
class SavedRunWriter : public RunListener {
public:
    /// Throws if the path cannot be written. A file that is there is only replaced once the run has started.
    explicit SavedRunWriter(QString path);
    ~SavedRunWriter() override;
    Q_DISABLE_COPY_MOVE(SavedRunWriter)

    void runStarted(const RunInfo &info) override;
    void caseFinished(const CaseResult &result) override;
    void runFinished(const RunResult &run) override;

    /// Once the run is over: why the file does not hold all of it. Empty if it does.
    const QString &failure() const { return m_failure; }

private:
    /// False, and failure() says why, if `work` throws.
    bool attempt(const std::function<void()> &work);
    void putUnsaved();

    QString m_path;
    QString m_failure;
    std::unique_ptr<saved::RunFile> m_file;
    bool m_hasBegun = false;
    std::map<int, CaseResult> m_unsaved;
};

/// Replaces the file at once or, with an Error, not at all.
void saveRun(const RunResult &run, const QString &path);

/// Gives a finished one another path, where it is as private as the file that it replaces. Throws if it cannot.
void moveSavedRun(const QString &from, const QString &to);

/// Whether it came to its end with nothing worse than SUCCESS. False if it cannot be read.
bool holdsPassingRun(const QString &path);

/// Throws for a file that is damaged, of a newer format, or no saved run. A run that never came to its end counts as
/// stopped and is at least INCONCLUSIVE, as is each case that it did not finish.
RunResult openSavedRun(const QString &path, const Checkpoint &checkpoint = {});

} // namespace pinwatch
