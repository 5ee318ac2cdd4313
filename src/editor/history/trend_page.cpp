#include "editor/history/trend_page.h"

#include "core/tr.h"
#include "editor/history/history_table.h"
#include "editor/history/trend_plot.h"
#include "editor/plots/bar_plot.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/panel_layout.h"
#include "history/first_tries.h"
#include "history/wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>

namespace pinwatch {
namespace {

/// By a title of history::figuresOf(). Empty if that says it all.
QString explanationOfFigure(const QString &title)
{
    const QHash<QString, QString> explanations{
        {Tr::tr("Control limits"), Tr::tr("The mean ± 3 × sigma within: where a steady process stays.\n"
                                          "They warn of a change, and fail no unit.")},
        {Tr::tr("Sigma within"), Tr::tr("The scatter from one point to the next: their mean distance over 1.128.\n"
                                        "A slow drift hardly changes it.")},
        {Tr::tr("Sigma overall"), Tr::tr("The standard deviation of all points, drift included.\n"
                                         "Well above sigma within, it shows that the process has moved.")},
        {"Cpk", Tr::tr("How well the process could keep its limits without drift:\n"
                       "from the mean to the nearer limit, over 3 × sigma within.\n"
                       "1.33 or more is commonly asked for.")},
        {"Ppk", Tr::tr("How well the process did keep its limits, drift included:\n"
                       "from the mean to the nearer limit, over 3 × sigma overall.\n"
                       "Well below Cpk, it shows that the process has moved.")}};
    return explanations.value(title);
}

} // namespace

struct TrendPage::Answer {
    QStringList checks;
    QStringList cases;
    QString caseName;
    std::shared_ptr<const history::Trend> trend = std::make_shared<const history::Trend>();
    Series values;

    static Answer of(const history::Selection &selection, QString check, std::optional<QString> caseName,
                     bool firstTriesOnly)
    {
        const OrderedMap<QStringList> offered = history::checksWithTrends(selection);
        Answer answer{offered.names()};
        // What was chosen may be of another store.
        if (!offered.contains(check) && !history::hasCheck(selection.store(), check, caseName.value_or(QString()))) {
            check = answer.checks.value(0);
            caseName.reset();
        }
        if (check.isEmpty())
            return answer;
        answer.cases = offered[check];
        if (caseName && !history::hasCheck(selection.store(), check, *caseName))
            caseName.reset();
        answer.caseName = caseName.value_or(history::casesApart(answer.cases).constFirst());
        history::Trend trend = history::trendOf(selection, check, answer.caseName);
        if (firstTriesOnly)
            history::keepFirstTries(selection, trend);
        answer.trend = std::make_shared<const history::Trend>(std::move(trend));
        answer.values = history::seriesOf(*answer.trend);
        if (!answer.checks.contains(check))
            answer.checks.append(check);
        if (!answer.caseName.isEmpty() && !answer.cases.contains(answer.caseName))
            answer.cases.append(answer.caseName);
        return answer;
    }
};

TrendPage::TrendPage()
    : m_checks(new QComboBox), m_cases(new QComboBox), m_withTrials(new QCheckBox(Tr::tr("With trials"))),
      m_firstTriesOnly(new QCheckBox(Tr::tr("First tries only"))), m_notes(new ProblemLabel), m_plot(new TrendPlot),
      m_histogram(new BarPlot),
      m_figures(new HistoryTable("figures", Tr::tr("Figures"), {Tr::tr("Figure", "a statistic"), Tr::tr("Value")})),
      m_alerts(new HistoryTable("alerts", Tr::tr("Alerts"),
                                {Tr::tr("Alert"), Tr::tr("Serial"), Tr::tr("Value"), Tr::tr("Started")}))
{
    m_checks->setObjectName("check");
    m_checks->setAccessibleName(Tr::tr("Check"));
    m_cases->setAccessibleName(Tr::tr("Case"));
    m_withTrials->setObjectName("withTrials");
    m_withTrials->setToolTip(Tr::tr("Also show the points of trials in the editor or with a simulator"));
    m_firstTriesOnly->setObjectName("firstTriesOnly");
    m_firstTriesOnly->setToolTip(Tr::tr("Leave out retests, which can make a drift seem to recover"));
    m_notes->setObjectName("trendNotes");
    m_histogram->setObjectName("histogram");
    m_figures->setWideColumn(1);
    m_alerts->setWideColumn(3);
    layOut();
    connect(m_checks, &QComboBox::activated, this, [this] {
        m_check = m_checks->currentText();
        m_case.reset();
        outdate();
    });
    connect(m_cases, &QComboBox::activated, this,
            [this] { choose(m_checks->currentText(), m_cases->currentData().toString()); });
    connect(m_withTrials, &QCheckBox::toggled, this, &TrendPage::outdate);
    connect(m_firstTriesOnly, &QCheckBox::toggled, this, &TrendPage::outdate);
    connect(m_plot, &TrendPlot::pointChosen, this, &TrendPage::openPoint);
    connect(m_alerts->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &index) { m_plot->markPoint(m_alertPoints.value(index.row())); });
    connect(m_alerts, &QTreeView::activated, this,
            [this](const QModelIndex &index) { openPoint(m_alertPoints[index.row()]); });
}

bool TrendPage::showsFirstTriesOnly() const
{
    return m_firstTriesOnly->isChecked();
}

void TrendPage::layOut()
{
    QToolBar *bar = makePanelToolBar();
    for (QComboBox *choice : {m_checks, m_cases}) {
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choice->setMinimumContentsLength(28);
        bar->addWidget(choice);
        bar->addSeparator();
    }
    bar->addWidget(m_firstTriesOnly);
    bar->addWidget(m_withTrials);
    m_notes->setContentsMargins(8, 2, 8, 2);
    auto *body = new QWidget;
    body->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    auto *grid = new QGridLayout(body);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->addWidget(m_plot, 0, 0);
    grid->addWidget(m_histogram, 0, 1);
    grid->addWidget(m_alerts, 1, 0);
    grid->addWidget(m_figures, 1, 1);
    grid->setRowStretch(0, 3);
    grid->setRowStretch(1, 2);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 1);
    stackInPanel(*this, {bar, m_notes, body});
}

void TrendPage::choose(const QString &check, const QString &caseName)
{
    m_check = check;
    m_case = caseName;
    outdate();
}

void TrendPage::refresh()
{
    history::Filter chosen = filter();
    chosen.withTrials = m_withTrials->isChecked();
    const auto question = [chosen, check = m_check, caseName = m_case,
                           firstTriesOnly = m_firstTriesOnly->isChecked()](history::Store &store) {
        return Answer::of({store, chosen}, check, caseName, firstTriesOnly);
    };
    ask(question, [this](const Answer &answer) {
        showChoices(answer);
        showTrend(answer);
    });
}

void TrendPage::showChoices(const Answer &answer)
{
    m_checks->clear();
    m_checks->addItems(answer.checks);
    m_checks->setCurrentIndex(int(answer.checks.indexOf(answer.trend->check)));
    m_cases->clear();
    m_cases->addItem(Tr::tr("All cases"));
    for (const QString &name : answer.cases)
        m_cases->addItem(name, name);
    m_cases->setCurrentIndex(int(answer.cases.indexOf(answer.caseName)) + 1);
}

void TrendPage::showTrend(const Answer &answer)
{
    constexpr qsizetype mostAlerts = 1000;
    const history::Trend &trend = *answer.trend;
    m_plot->setTrend(answer.trend, answer.values);
    m_histogram->setPlot(m_plot->plot());
    std::vector<HistoryRow> figures;
    for (const auto &[title, value] : history::figuresOf(trend)) {
        const QString tip = explanationOfFigure(title);
        figures.push_back({{{.text = title, .tip = tip}, {.text = value, .tip = tip}}});
    }
    m_figures->setRows(std::move(figures));

    const QList<history::Alert> &alerts = trend.chart.alerts;
    std::vector<HistoryRow> rows;
    m_alertPoints.clear();
    for (auto alert = alerts.crbegin(); alert != alerts.crend() && m_alertPoints.size() < mostAlerts; ++alert) {
        const history::TrendPoint &point = trend.points[alert->point - 1];
        m_alertPoints.append(alert->point);
        rows.push_back({{{.text = history::alertText(*alert, trend), .tint = Verdict::Inconclusive},
                         {point.serial},
                         {history::valueText(point.value, trend)},
                         {history::startText(point.started)}}});
    }
    m_alerts->setRows(std::move(rows));
    m_alerts->setHint(trend.points.empty() ? Tr::tr("No run here has measured a number.") : Tr::tr("No alerts."));
    QStringList notes = trend.notes;
    if (alerts.size() > mostAlerts)
        notes.append(fill(Tr::tr("The latest %1 of %2 alerts are listed."), mostAlerts, alerts.size()));
    m_notes->setProblem(notes.join(' '), false);
}

void TrendPage::openPoint(qsizetype number)
{
    const history::TrendPoint &point = m_plot->trend().points[number - 1];
    Q_EMIT runWanted(point.run, point.serial);
}

} // namespace pinwatch
