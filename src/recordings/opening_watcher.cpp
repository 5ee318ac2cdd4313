#include "recordings/opening_watcher.h"

#include <utility>

namespace pinwatch {
namespace {

thread_local OpeningWatcher *watcherOfThread = nullptr;

} // namespace

OpeningWatcher::OpeningWatcher(std::function<void(const QString &)> hear)
    : m_hear(std::move(hear)), m_outer(std::exchange(watcherOfThread, this))
{}

OpeningWatcher::~OpeningWatcher()
{
    watcherOfThread = m_outer;
}

void OpeningWatcher::tell(const QString &path)
{
    if (watcherOfThread)
        watcherOfThread->m_hear(path);
}

} // namespace pinwatch
