#pragma once

#include "results/requirement_results.h"
#include "suite/path.h"

#include <QWidget>

class QLabel;

namespace pinwatch {

class ResultModel;
class ResultView;

/// Requirements, and under each the checks that cover it.
class RequirementsTable : public QWidget {
    Q_OBJECT
public:
    explicit RequirementsTable(QWidget *parent = nullptr);

    /// What is to cover each, before a run.
    void showPlanned(const QList<Requirement> &requirements, const QString &remark = {});
    void showResults(const QList<RequirementResult> &results, const QString &remark);

Q_SIGNALS:
    /// `caseIndex` is that of the case in which the check did worst, or -1.
    void checkChosen(int caseIndex, const pinwatch::SuitePath &path);

private:
    void showSummary(const QString &tally, const QString &remark);

    QLabel *m_summary;
    ResultModel *m_model;
    ResultView *m_view;
};

} // namespace pinwatch
