#pragma once

#include "core/interrupt.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <memory>

namespace pinwatch {

/// Work on another thread, of which only the latest counts: starting it anew ends the earlier and drops its news.
class BackgroundJob : public QObject {
    Q_OBJECT
public:
    /// What the work knows of its job.
    struct Context {
        /// Throws once nobody waits for the work any more.
        Checkpoint checkpoint;
        /// Has something done on the job's own thread.
        std::function<void(const std::function<void()> &)> post;
    };

    BackgroundJob();
    ~BackgroundJob() override;

    void start(const std::function<void(const Context &)> &work);
    void cancel();

Q_SIGNALS:
    /// The work threw.
    void failed(const QString &cause);

private:
    std::shared_ptr<std::atomic<bool>> m_isCancelled;
    QThreadPool m_pool;
};

} // namespace pinwatch
