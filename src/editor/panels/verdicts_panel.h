#pragma once

#include "editor/session/edits_since_run.h"
#include "presentation/plots.h"
#include "suite/path.h"

#include <QModelIndex>
#include <QWidget>

class QLabel;
class QSortFilterProxyModel;

namespace pinwatch {

class Document;
class ResultModel;
class ResultView;
class RunSession;

/// The latest run as a tree of cases, probes, trace steps and ranges.
class VerdictsPanel : public QWidget {
    Q_OBJECT
public:
    VerdictsPanel(Document &document, RunSession &session, QWidget *parent = nullptr);

    /// Chooses the next thing that did not pass, going round; if all did, the next warning. False if there is neither.
    bool chooseNextFailure();
    bool chooseNextWarning();

    QSize sizeHint() const override { return {580, 240}; }

Q_SIGNALS:
    void placeChosen(int caseIndex, const SuitePath &path, const std::optional<pinwatch::PlotFocus> &focus);

private:
    QWidget *makeToolBar();
    void showCases(const QList<int> &indices);
    void showEnd();
    void showNotice();
    void showDetails();
    void followEdits();
    void expandAnalysis(const QModelIndex &index);
    void choose(const QModelIndex &index);
    bool chooseNextOf(const QModelIndexList &rows);
    void goTo(const QModelIndex &index);

    Document &m_document;
    RunSession &m_session;
    ResultModel *m_model;
    QSortFilterProxyModel *m_proxy;
    ResultView *m_view;
    QLabel *m_notice;
    QLabel *m_details;
    std::optional<EditsSinceRun> m_shownEdits;
    bool m_isUpdating = false;
};

} // namespace pinwatch
