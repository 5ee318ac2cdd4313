#include "editor/session/background_job.h"

#include "core/message_of.h"

namespace pinwatch {

BackgroundJob::BackgroundJob()
{
    m_pool.setMaxThreadCount(1);
}

BackgroundJob::~BackgroundJob()
{
    cancel();
    m_pool.waitForDone();
}

void BackgroundJob::start(const std::function<void(const Context &)> &work)
{
    cancel();
    const auto isCancelled = m_isCancelled = std::make_shared<std::atomic<bool>>(false);
    const auto checkpoint = [isCancelled] {
        if (*isCancelled)
            throw Interrupted();
    };
    const auto post = [this, isCancelled](const std::function<void()> &news) {
        const auto tell = [isCancelled, news] {
            if (!*isCancelled)
                news();
        };
        QMetaObject::invokeMethod(this, tell, Qt::QueuedConnection);
    };
    m_pool.start([this, work, context = Context{checkpoint, post}] {
        try {
            work(context);
        } catch (const std::exception &failure) {
            // Nobody hears of an Interrupted, as only cancelled work meets one.
            context.post([this, cause = messageOf(failure)] { Q_EMIT failed(cause); });
        }
    });
}

void BackgroundJob::cancel()
{
    if (m_isCancelled)
        *m_isCancelled = true;
    m_pool.clear();
}

} // namespace pinwatch
