#include "editor/panels/log_and_traffic.h"

#include "core/tr.h"
#include "editor/forms/traffic_view.h"
#include "editor/panels/log_panel.h"
#include "editor/session/run_session.h"
#include "editor/widgets/panel_layout.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QStackedWidget>
#include <QTabBar>

namespace pinwatch {
namespace {

class LogAndTraffic : public QWidget {
public:
    explicit LogAndTraffic(RunSession &session)
        : m_session(session), m_pages(new QStackedWidget), m_bar(new QWidget), m_tabs(new QTabBar),
          m_cases(new QComboBox), m_traffic(new TrafficView(TrafficView::Detail::WithTimeAndDevice))
    {
        auto *messages = new LogPanel(session);
        m_pages->addWidget(messages);
        m_pages->addWidget(m_traffic);
        m_traffic->setFrameShape(QFrame::NoFrame);
        assembleBar();
        stackInPanel(*this, {m_pages, m_bar});
        connect(messages, &QWidget::windowTitleChanged, this, &QWidget::setWindowTitle);
        connect(m_tabs, &QTabBar::currentChanged, m_pages, &QStackedWidget::setCurrentIndex);
        connect(m_tabs, &QTabBar::currentChanged, this, &LogAndTraffic::showTraffic);
        connect(m_cases, &QComboBox::activated, this, [this] {
            m_followsRun = false;
            m_tabs->setCurrentIndex(trafficTab);
            showTraffic();
        });
        connect(&session, &RunSession::casesChanged, this, &LogAndTraffic::noteCases);
        connect(&session, &RunSession::cleared, this, &LogAndTraffic::restart);
        restart();
    }

protected:
    void showEvent(QShowEvent *) override { showTraffic(); }

private:
    static constexpr int trafficTab = 1;

    void assembleBar()
    {
        m_tabs->setObjectName("logKind");
        m_tabs->setShape(QTabBar::RoundedSouth);
        m_tabs->setDrawBase(false);
        m_tabs->setUsesScrollButtons(false);
        m_tabs->addTab(Tr::tr("Messages"));
        m_tabs->addTab(Tr::tr("Traffic"));
        m_cases->setObjectName("trafficCase");
        m_cases->setAccessibleName(Tr::tr("Case"));
        m_cases->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        auto *row = new QHBoxLayout(m_bar);
        row->setContentsMargins({});
        row->addWidget(m_tabs);
        row->addWidget(m_cases, 1);
        row->addStretch();
    }

    void restart()
    {
        m_cases->clear();
        m_followsRun = true;
        // The tab that was chosen comes back with the next traffic.
        m_pages->setCurrentIndex(0);
        m_bar->hide();
        m_traffic->setTraffic({});
    }

    QList<TrafficEntry> trafficOf(int index) const
    {
        if (const Progress *running = m_session.progress(); running && running->caseIndex == index)
            return running->traffic;
        const CaseResult *result = m_session.caseWithIndex(index);
        return result ? result->traffic : QList<TrafficEntry>();
    }

    /// Until the user chooses a case, the latest is shown. One that went wrong stays.
    void noteCases(const QList<int> &indices)
    {
        for (const int index : indices) {
            if (trafficOf(index).isEmpty() || m_cases->findData(index) >= 0)
                continue;
            const bool showsFailure =
                m_cases->count() > 0 &&
                m_session.cases().value(m_cases->currentData().toInt()).verdict >= Verdict::Failed;
            m_cases->addItem(m_session.cases().value(index).name, index);
            if (m_followsRun && !showsFailure)
                m_cases->setCurrentIndex(m_cases->count() - 1);
        }
        m_pages->setCurrentIndex(m_cases->count() > 0 ? m_tabs->currentIndex() : 0);
        m_bar->setVisible(m_cases->count() > 0);
        m_cases->setVisible(m_cases->count() > 1);
        showTraffic();
    }

    void showTraffic()
    {
        if (isVisible() && m_tabs->currentIndex() == trafficTab && m_cases->count() > 0)
            m_traffic->setTraffic(trafficOf(m_cases->currentData().toInt()));
    }

    const RunSession &m_session;
    QStackedWidget *m_pages;
    QWidget *m_bar;
    QTabBar *m_tabs;
    QComboBox *m_cases;
    TrafficView *m_traffic;
    bool m_followsRun = true;
};

} // namespace

QWidget *makeLogAndTraffic(RunSession &session)
{
    return new LogAndTraffic(session);
}

} // namespace pinwatch
