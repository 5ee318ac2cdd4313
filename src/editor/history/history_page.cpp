#include "editor/history/history_page.h"

namespace pinwatch {

HistoryPage::HistoryPage()
{
    connect(&m_job, &BackgroundJob::failed, this, &HistoryPage::failed);
}

void HistoryPage::setSubject(const history::Address &store, const history::Filter &filter)
{
    m_store = std::make_shared<const history::Address>(store);
    m_filter = filter;
    outdate();
}

void HistoryPage::outdate()
{
    m_job.cancel();
    if (m_store && isVisible())
        refresh();
}

void HistoryPage::showEvent(QShowEvent *)
{
    // Each time, since a station may have added runs.
    if (m_store)
        refresh();
}

} // namespace pinwatch
