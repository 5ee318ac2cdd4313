#pragma once

#include "editor/session/background_job.h"
#include "history/patience.h"
#include "history/selection.h"

#include <QWidget>

namespace pinwatch {

/// One kind of question to a history. It asks only while it is in sight, and never on the window's thread.
class HistoryPage : public QWidget {
    Q_OBJECT
public:
    /// Counting a year of runs gives no sign of life until it is done.
    static constexpr std::chrono::minutes patience{2};

    HistoryPage();

    /// The answer so far is outdated, also if these are as they were.
    void setSubject(const history::Address &store, const history::Filter &filter);

Q_SIGNALS:
    void asked();
    void answered();
    void failed(const QString &cause);
    void foundNoStore();

protected:
    /// Calls ask().
    virtual void refresh() = 0;

    const history::Filter &filter() const { return m_filter; }
    void outdate();
    void showEvent(QShowEvent *event) override;

    /// Gives `take` what `question` makes of the store. That runs on another thread, and must own all that it uses.
    template <class Question, class Take> void ask(const Question &question, const Take &take)
    {
        Q_EMIT asked();
        ask(m_job, question, [this, take](const auto &answer) {
            take(answer);
            Q_EMIT answered();
        });
    }

    /// The same beside the page's main question.
    template <class Question, class Take> void ask(BackgroundJob &job, const Question &question, const Take &take)
    {
        job.start([this, store = *m_store, question, take](const BackgroundJob::Context &context) {
            try {
                using Answer = std::invoke_result_t<Question, history::Store &>;
                const auto answer =
                    std::make_shared<const Answer>(history::askStore(store, question, patience, context.checkpoint));
                context.post([take, answer] { take(*answer); });
            } catch (const history::NoStoreYet &) {
                context.post([this] { Q_EMIT foundNoStore(); });
            }
        });
    }

private:
    std::shared_ptr<const history::Address> m_store;
    history::Filter m_filter;
    BackgroundJob m_job;
};

} // namespace pinwatch
