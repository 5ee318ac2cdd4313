#pragma once

#include "editor/session/good_run_sources.h"

#include <QDialog>
#include <QTimer>

class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace pinwatch {

class PlotStack;
class ProblemLabel;
class RunThread;

/// Reads good runs, and lists the checks that they suggest, each with its plot, for the user to tick.
class SuggestionReview : public QDialog {
    Q_OBJECT
public:
    /// No check gets one of `takenNames`.
    SuggestionReview(GoodRunSource source, const QStringList &files, QStringList takenNames, QWidget *parent);
    ~SuggestionReview() override;

    /// Adds a button. `ask` gets the file that could not be read, or else the first.
    void offerReadingOptions(const std::function<void(const QString &file)> &ask);
    void readAgain(GoodRunSource source);

    const suggest::GoodRuns &runs() const { return m_found->runs; }
    /// The first that is like the others.
    QString usualRun() const;
    QList<suggest::SuggestedCheck> tickedChecks() const;
    /// Whether the user accepted in order to check other files at once.
    bool wantsToCheckFiles() const { return m_wantsToCheckFiles; }

private:
    struct Found {
        suggest::GoodRuns runs;
        suggest::Suggestion suggestion;
    };

    void layOut();
    void start(const QStringList &files);
    void followWork();
    void showChecks();
    void showPlot(int row);
    void followTick(int row);
    void leaveOutUnusualRuns();

    GoodRunSource m_source;
    QStringList m_takenNames;
    QStringList m_files;
    std::shared_ptr<Found> m_found; ///< The thread's until it has ended
    std::unique_ptr<RunThread> m_thread;
    QTimer m_polling;
    bool m_wantsToCheckFiles = false;

    QLabel *m_heading;
    QProgressBar *m_progress;
    ProblemLabel *m_failure;
    QWidget *m_review;
    QListWidget *m_checks;
    PlotStack *m_plot;
    QLabel *m_remarks;
    QPushButton *m_leaveOut = nullptr;
    QPushButton *m_options = nullptr;
    QPushButton *m_use = nullptr;
    QPushButton *m_useAndCheck = nullptr;
};

} // namespace pinwatch
