#pragma once

#include "editor/session/partial_runs.h"
#include "editor/window/side_effects.h"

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
    QList<QAction *> stepActions() const;

Q_SIGNALS:
    /// A run was refused for the suite's errors.
    void problemsWanted();
    void learned(const QStringList &probes);

private:
    using Purpose = RunOptions::Purpose;
    /// How to make a run of the suite, so that it can be made again after an edit.
    using Recipe = std::function<RunRequest(const Suite &)>;

    /// `name` is for finding it; it stays the same in every language.
    QAction *addCommand(const char *name, const QString &text, const QKeySequence &shortcut, const QString &help,
                        const std::function<void()> &perform, const std::function<bool()> &isPossible);
    void addStartCommands();
    void addSteeringCommands();
    void updateCommands();
    QAction *command(const char *name) const { return findChild<QAction *>(name); }

    bool isReady(Purpose purpose);
    void launch(const Recipe &recipe, RunOptions options);
    void runAll(Purpose purpose);
    void runSelection();
    void runFailed();
    bool canJudgeAgain() const;
    void judgeAgain();
    void chooseInput(Purpose purpose);
    void chooseFiles(const CaseInput &input, Purpose purpose);
    void toggleBreakpoints();
    void review();

    Document &m_document;
    RunSession &m_session;
    QWidget *m_window;
    EffectConsent m_consent;
    QList<std::pair<QAction *, std::function<bool()>>> m_commands;
    Recipe m_lastRecipe;
};

} // namespace pinwatch
