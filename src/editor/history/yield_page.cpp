#include "editor/history/yield_page.h"

#include "core/tr.h"
#include "editor/history/history_table.h"
#include "editor/history/yield_plot.h"
#include "editor/plots/bar_plot.h"
#include "editor/widgets/labels.h"
#include "history/wording.h"

#include <QGridLayout>

namespace pinwatch {

YieldPage::YieldPage()
    : m_summary(headingLabel({})), m_yieldPlot(new YieldPlot),
      m_dayTable(new HistoryTable("days", Tr::tr("Yield by day"),
                                  {Tr::tr("Day"), Tr::tr("Units", "under test"), Tr::tr("First pass"), Tr::tr("Final"),
                                   Tr::tr("Retests"), Tr::tr("Not judged")})),
      m_paretoPlot(new BarPlot),
      m_failureTable(
          new HistoryTable("failures", Tr::tr("Failed at the first try"),
                           {Tr::tr("Check"), Tr::tr("Case"), Tr::tr("Units", "under test"), Tr::tr("Of all")}))
{
    m_summary->setObjectName("yieldSummary");
    m_summary->setContentsMargins(8, 6, 8, 6);
    m_paretoPlot->setObjectName("pareto");
    m_dayTable->setWideColumn(5);
    m_failureTable->setWideColumn(3);
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->addWidget(m_summary, 0, 0, 1, 2);
    grid->addWidget(m_yieldPlot, 1, 0);
    grid->addWidget(m_paretoPlot, 1, 1);
    grid->addWidget(m_dayTable, 2, 0);
    grid->addWidget(m_failureTable, 2, 1);
    grid->setRowStretch(1, 3);
    grid->setRowStretch(2, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    connect(m_failureTable, &QTreeView::activated, this, [this](const QModelIndex &index) {
        const history::Failure failure = m_failures.value(index.row());
        Q_EMIT trendWanted(failure.check, failure.caseName);
    });
}

void YieldPage::refresh()
{
    const auto question = [filter = filter()](history::Store &store) {
        const history::Selection selection(store, filter);
        return std::pair(history::yieldByDay(selection), history::paretoOf(selection));
    };
    ask(question, [this](const auto &answer) { showFailures(answer.second, showDays(answer.first).units); });
}

history::Yield YieldPage::showDays(const std::map<QDate, history::Yield> &days)
{
    history::Yield total;
    std::vector<HistoryRow> rows;
    for (const auto &[day, yield] : days) {
        total += yield;
        rows.push_back({{{day.toString(Qt::ISODate)},
                         {QString::number(yield.units)},
                         {history::percentText(yield.firstPassYield())},
                         {history::percentText(yield.finalYield())},
                         {QString::number(yield.tries - yield.units)},
                         {QString::number(yield.notJudged)}}});
    }
    std::ranges::reverse(rows);
    m_dayTable->setRows(std::move(rows));
    m_yieldPlot->setDays(days);
    const bool isUnexplained = total.tries == 0 && total.notJudged > 0;
    m_summary->setText(history::yieldSentence(total) +
                       (isUnexplained ? ' ' + Tr::tr("The page Runs says why.") : QString()));
    return total;
}

void YieldPage::showFailures(const QList<history::Failure> &failures, qint64 units)
{
    constexpr qsizetype mostBars = 10;
    m_failures = failures;
    std::vector<HistoryRow> rows;
    QHash<QString, int> casesOfCheck;
    for (const history::Failure &failure : failures) {
        ++casesOfCheck[failure.check];
        rows.push_back({{{failure.check},
                         {failure.caseName},
                         {QString::number(failure.count)},
                         {history::percentText(double(failure.count) / double(std::max(units, failure.count)))}}});
    }
    m_failureTable->setRows(std::move(rows));
    m_failureTable->setHint(units > 0 ? Tr::tr("No check failed at a first try.") : QString());

    Array counts;
    for (const history::Failure &failure : failures.mid(0, mostBars)) {
        const QString label =
            casesOfCheck[failure.check] > 1 ? fill(Tr::tr("%1 in %2"), failure.check, failure.caseName) : failure.check;
        counts.emplace_back(Array{label, failure.count});
    }
    m_paretoPlot->setPlot({.figure = {Tr::tr("Units that failed at the first try")},
                           .remark = failures.size() > mostBars
                                         ? fill(Tr::tr("the first %1 of %2 checks"), mostBars, failures.size())
                                         : QString(),
                           .counts = counts});
}

} // namespace pinwatch
