#pragma once

#include "results/results.h"

#include <QTreeWidget>

namespace pinwatch {

struct CheckResult;

/// A unit's checks with their values and limits.
class UnitChecks : public QTreeWidget {
public:
    UnitChecks();

    /// While the run goes on: the latest first.
    void showLatest(const QMap<int, CaseResult> &cases);
    /// Those that did not pass or, if all did, those. A reason that is in `toldAlready` is not repeated.
    void showOutcome(const QList<CaseResult> &cases, const QString &toldAlready);
    void turnPage(int pages);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void addCheck(const CaseResult &result, const CheckResult &check, const QString &toldAlready = {});
};

} // namespace pinwatch
