#pragma once

#include "editor/plots/good_runs.h"
#include "presentation/plots.h"
#include "suite/path.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;
class QToolBar;

namespace pinwatch {

class PlotStack;
struct CaseResult;

/// The plots of one case of the latest run: those of the selected probes or trace steps, or those ticked in its menu.
class PlotsPanel : public QWidget {
    Q_OBJECT
public:
    PlotsPanel(Document &document, RunSession &session, QWidget *parent = nullptr);

    GoodRuns &goodRuns() { return m_goodRuns; }
    /// No limit can be dragged.
    void setReadOnly() { m_isReadOnly = true; }
    /// Goes to a case and, if it has plots of `subject`, to those. The path is that of the suite that ran.
    void showPlace(int caseIndex, const SuitePath &subject, const std::optional<PlotFocus> &focus);

    /// Plots the selected probes or trace steps, in the case in which the first did worst, at its violation.
    void showSelection();

Q_SIGNALS:
    /// It has gone to another case or subject, other than by showPlace().
    void placeShown(int caseIndex, const SuitePath &subject);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QToolBar *makeToolBar();
    void fillSubjectMenu(QMenu &menu);
    const CaseResult *shownCase() const;
    QList<Plot> plotsIn(const CaseResult &result, const SuitePaths &subjects) const;
    void followCases(const QList<int> &indices);
    void showVerdictOfCase(int row);
    void followSelection();
    SuitePaths selectedSubjects() const;
    void showChosenCase();
    void refresh(bool hasGrown);

    Document &m_document;
    RunSession &m_session;
    GoodRuns m_goodRuns;
    PlotStack *m_stack;
    QLabel *m_hint;
    QComboBox *m_cases;
    QToolBar *m_toolBar = nullptr;
    QAction *m_showGoodRun = nullptr;
    QAction *m_drawLines = nullptr;
    SuitePaths m_subjects;
    SuitePath m_placed; ///< By showPlace(), whose caller goes on to select it
    bool m_casesLookStale = false;
    bool m_isReadOnly = false;
    bool m_followsRun = true; ///< Until the user picks a case
    bool m_isBehind = false;  ///< It was hidden when something changed
};

} // namespace pinwatch
