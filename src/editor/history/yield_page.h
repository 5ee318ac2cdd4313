#pragma once

#include "editor/history/history_page.h"
#include "history/questions.h"

class QLabel;

namespace pinwatch {

class BarPlot;
class HistoryTable;
class YieldPlot;

/// The yield by day, and the Pareto of what failed at the first try.
class YieldPage : public HistoryPage {
    Q_OBJECT
public:
    YieldPage();

Q_SIGNALS:
    void trendWanted(const QString &check, const QString &caseName);

protected:
    void refresh() override;

private:
    /// Answers their sum.
    history::Yield showDays(const std::map<QDate, history::Yield> &days);
    void showFailures(const QList<history::Failure> &failures, qint64 units);

    QLabel *m_summary;
    YieldPlot *m_yieldPlot;
    HistoryTable *m_dayTable;
    BarPlot *m_paretoPlot;
    HistoryTable *m_failureTable;
    QList<history::Failure> m_failures;
};

} // namespace pinwatch
