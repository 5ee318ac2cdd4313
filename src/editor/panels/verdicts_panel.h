#pragma once

#include "editor/session/edits_since_run.h"
#include "presentation/plots.h"
#include "suite/path.h"

#include <QModelIndex>
#include <QWidget>

class QLabel;

namespace pinwatch {

class Document;
class ResultModel;
class ResultView;
class RunSession;

/// One case of the latest run as a tree of probes, trace steps, ranges and violations, under the numbers of the chosen
/// one. Paths are those of the suite that ran.
class VerdictsPanel : public QWidget {
    Q_OBJECT
public:
    VerdictsPanel(Document &document, RunSession &session, QWidget *parent = nullptr);

    /// Chooses a check of a case, or the step within it that is to blame. Without a path, the worst of the case.
    void chooseCheck(int caseIndex, const SuitePath &path);
    /// Shows what was chosen elsewhere.
    void markCheck(int caseIndex, const SuitePath &path);
    /// Chooses the next thing that did not pass, going round; if all did, the next warning. False if there is neither.
    bool chooseNextFailure();
    bool chooseNextWarning();

Q_SIGNALS:
    void placeChosen(int caseIndex, const SuitePath &path, const std::optional<pinwatch::PlotFocus> &focus);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void followCases(const QList<int> &indices);
    void followEdits();
    void showCase(int caseIndex);
    void fillTree();
    void showEnd();
    void showNotice();
    void showNumbers();
    void expandAnalysis(const QModelIndex &index);
    /// Invalid if no case is shown.
    QModelIndex caseRow() const;
    QModelIndex worstWithin(const QModelIndex &row) const;
    /// The first after the one that is shown, going round; -1 if there is none.
    int nextCase(const std::function<bool(const CaseResult &)> &fits) const;
    void mark(const QModelIndex &index);
    void choose(const QModelIndex &index);
    void goTo(const QModelIndex &index);

    Document &m_document;
    RunSession &m_session;
    ResultModel *m_model;
    ResultView *m_view;
    QLabel *m_notice;
    QLabel *m_heading;
    QLabel *m_numbers;
    int m_caseIndex = -1;
    bool m_followsRun = true; ///< Until the user picks a case
    std::optional<EditsSinceRun> m_shownEdits;
    bool m_isUpdating = false;
};

} // namespace pinwatch
