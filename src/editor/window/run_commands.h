#pragma once

#include "editor/session/run_choice.h"
#include "editor/window/recording_choice.h"
#include "editor/window/side_effects.h"
#include "editor/window/suggesting.h"

class QAction;
class QKeySequence;
class QMenu;
class QToolBar;

namespace pinwatch {

class RunSession;

/// The commands that start and steer runs, with the questions before a run and the review after it.
class RunCommands : public QObject {
    Q_OBJECT
public:
    RunCommands(Document &document, RunSession &session, QWidget *window);

    void fillMenu(QMenu &menu) const;
    void fillToolBar(QToolBar &toolBar) const;
    /// For the context menu of the selected steps: the breakpoint, and running the cases that use them.
    QList<QAction *> stepActions() const;
    QAction *otherFilesAction() const { return command("runFiles"); }
    /// Runs the suite on these files and folders. If it reads several files, it asks which one they stand in for.
    void checkFiles(const QStringList &paths);
    /// Runs new checks on the good files, or on others that the user now chooses.
    void tryOut(const AcceptedSuggestion &accepted);
    /// What the latest run was started on.
    const RunChoice &ranChoice() const { return m_ranChoice; }

Q_SIGNALS:
    /// A run was refused for the suite's errors.
    void problemsWanted();
    void resultsWanted();
    void learned(const QStringList &probes);

private:
    using Purpose = RunOptions::Purpose;
    using Inputs = QList<CaseInput>;

    /// `name` is for finding it; it stays the same in every language.
    QAction *addCommand(const char *name, const QString &text, const QKeySequence &shortcut, const QString &help,
                        const std::function<void()> &perform, const std::function<bool()> &isPossible);
    void addStartCommands();
    void addSteeringCommands();
    void updateCommands();
    QAction *command(const char *name) const { return findChild<QAction *>(name); }

    bool isReady(Purpose purpose);
    void followEdits();
    void aimAtFiles(const QStringList &files);
    void noteCheckedFiles(const QStringList &files);
    void storeCheckedFolder() const;
    void launch(const RunChoice &choice, RunOptions options);
    void runAgain();
    void runAll(Purpose purpose);
    void runSelection();
    void runFailed();
    bool canJudgeAgain() const;
    void judgeAgain();
    void chooseInputs(Purpose purpose, const std::function<void(const Inputs &)> &chosen);
    void runOnOtherFiles(Purpose purpose);
    QString folderToOffer(const Inputs &inputs, RunsWanted wanted) const;
    void chooseRunsFor(const Inputs &inputs, RunsWanted wanted, const std::function<void(const QStringList &)> &take);
    void suggestProbes(const Inputs &inputs);
    void toggleBreakpoints();
    void review();

    Document &m_document;
    RunSession &m_session;
    QWidget *m_window;
    EffectConsent m_consent;
    QList<std::pair<QAction *, std::function<bool()>>> m_commands;
    RunChoice m_lastChoice;  ///< What Run does next
    RunChoice m_ranChoice;   ///< What the results are of
    QString m_checkedFolder; ///< Of the files that were last checked, as opposed to learned from
    bool m_lastChoiceApplies = true;
};

} // namespace pinwatch
