#include "presentation/run_pace.h"

#include "core/text.h"

#include <chrono>
#include <numeric>

namespace pinwatch {

QString roughDurationText(qint64 seconds)
{
    if (seconds < 100)
        return fill("%1 s", seconds);
    const qint64 minutes = (seconds + 30) / 60;
    return minutes < 100 ? fill("%1 min", minutes) : fill("%1 h %2 min", minutes / 60, minutes % 60);
}

double RunPace::steadySeconds()
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double RunPace::shareDone() const
{
    return std::accumulate(m_running.begin(), m_running.end(), double(m_finished)) /
           double(std::max<qsizetype>(1, m_total));
}

std::optional<Estimate> RunPace::estimate() const
{
    constexpr double quietSeconds = 2;
    const double elapsed = m_pausedAt.value_or(m_now()) - m_since;
    const double done = shareDone();
    if (elapsed < quietSeconds || done <= m_doneBefore || done >= 1)
        return std::nullopt;
    return Estimate{int(100 * done), qint64(std::ceil(elapsed * (1 - done) / (done - m_doneBefore)))};
}

void RunPace::runStarted(const RunInfo &info)
{
    m_total = info.caseIndices.size();
    m_since = m_now();
}

void RunPace::caseStarted(int index, const QString &)
{
    m_running.insert(index, 0);
}

void RunPace::caseAdvanced(int index, double share)
{
    const auto running = m_running.find(index);
    if (running == m_running.end())
        return;
    // It has begun another file. How many more it will read is not known, so a lone case tells of one at a time.
    if (share < *running && m_total == 1) {
        m_since = m_now();
        m_doneBefore = *running = share;
    }
    *running = std::max(*running, share);
}

void RunPace::progressed(const Progress &progress)
{
    if (progress.isPaused && !m_pausedAt)
        m_pausedAt = m_now();
    else if (!progress.isPaused && m_pausedAt)
        m_since += m_now() - *std::exchange(m_pausedAt, std::nullopt);
}

void RunPace::caseFinished(const CaseResult &result)
{
    m_finished += m_running.remove(result.index);
}

} // namespace pinwatch
