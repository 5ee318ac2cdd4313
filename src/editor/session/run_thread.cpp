#include "editor/session/run_thread.h"
#include "core/message_of.h"

#include "core/threads.h"

namespace pinwatch {

QString stepKey(const QString &diagram, const QString &step)
{
    return diagram + '.' + step;
}

RunThread::RunThread(Work work) : m_work(std::move(work))
{
    setStackSize(runStackSize);
}

RunThread::~RunThread()
{
    m_control.stop();
    wait();
}

void RunThread::startOrFail()
{
    if (!tryToStart(*this))
        m_news.failure = threadRefused().message();
}

RunNews RunThread::takeNews()
{
    const std::lock_guard lock(m_mutex);
    m_news.estimate = m_pace.estimate();
    return std::exchange(m_news, {});
}

void RunThread::run()
{
    try {
        RunResult result = m_work(m_control, *this);
        const std::lock_guard lock(m_mutex);
        m_news.result = std::move(result);
    } catch (const std::exception &error) {
        // Also a lack of memory: the window may hold work that is not saved.
        const std::lock_guard lock(m_mutex);
        m_news.failure = messageOf(error);
    }
}

void RunThread::runStarted(const RunInfo &info)
{
    const std::lock_guard lock(m_mutex);
    m_news.info = info;
    m_pace.runStarted(info);
}

void RunThread::caseStarted(int index, const QString &name)
{
    const std::lock_guard lock(m_mutex);
    m_news.progress = Progress{.caseIndex = index, .caseName = name};
    m_pace.caseStarted(index, name);
}

void RunThread::caseAdvanced(int index, double share)
{
    const std::lock_guard lock(m_mutex);
    m_pace.caseAdvanced(index, share);
}

void RunThread::progressed(const Progress &progress)
{
    const std::lock_guard lock(m_mutex);
    for (const StepState &state : progress.steps)
        m_news.steps.insert(stepKey(state.diagram, state.step), state);
    m_pace.progressed(progress);
    m_news.progress = progress;
    m_news.progress->steps.clear();
}

void RunThread::logged(const LogEntry &entry)
{
    const std::lock_guard lock(m_mutex);
    m_news.log.append(entry);
    if (m_news.log.size() > RunNews::logLinesKept) {
        m_news.log.removeFirst();
        ++m_news.logLinesDropped;
    }
}

void RunThread::caseFinished(const CaseResult &result)
{
    const std::lock_guard lock(m_mutex);
    m_pace.caseFinished(result);
    m_news.finishedCases.insert(result.index, result);
    if (m_news.progress && m_news.progress->caseIndex == result.index)
        m_news.progress.reset();
}

} // namespace pinwatch
