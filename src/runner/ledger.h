#pragma once

#include "results/listener.h"
#include "results/masking.h"

#include <functional>
#include <map>
#include <mutex>

namespace pinwatch {

/// Holds a run's results and tells the listeners, one call at a time, whichever thread has news. No secret gets
/// past it.
class Ledger {
public:
    explicit Ledger(QList<RunListener *> listeners) : m_listeners(std::move(listeners)) {}

    template <class... Parameters, class... Arguments>
    void publish(void (RunListener::*event)(Parameters...), const Arguments &...arguments)
    {
        tell(event, arguments...);
    }
    void publish(void (RunListener::*event)(const LogEntry &), const LogEntry &entry) { tell(event, masked(entry)); }
    void publish(void (RunListener::*event)(const Progress &), const Progress &news) { tell(event, masked(news)); }

    void finish(const CaseResult &result)
    {
        const std::lock_guard lock(m_mutex);
        tell(&RunListener::caseFinished, m_cases[result.index] = masked(result));
    }

    /// Changes a finished case, and tells of it again.
    void amend(int index, const std::function<void(CaseResult &)> &change)
    {
        const std::lock_guard lock(m_mutex);
        if (const auto found = m_cases.find(index); found != m_cases.end()) {
            change(found->second);
            finish(found->second);
        }
    }

    void add(const Lesson &lesson)
    {
        const std::lock_guard lock(m_mutex);
        m_lessons.append(masked(lesson));
    }

    /// Moves the cases and lessons into the result, and gives it their verdict.
    void closeInto(RunResult &result)
    {
        for (auto &[index, each] : m_cases) {
            result.verdict = std::max(result.verdict, each.verdict);
            result.cases.append(std::move(each));
        }
        result.lessons = m_lessons;
    }

private:
    template <class Event, class... Arguments> void tell(Event event, const Arguments &...arguments)
    {
        const std::lock_guard lock(m_mutex);
        for (RunListener *listener : std::as_const(m_listeners))
            (listener->*event)(arguments...);
    }

    std::recursive_mutex m_mutex;
    QList<RunListener *> m_listeners;
    std::map<int, CaseResult> m_cases;
    QList<Lesson> m_lessons;
};

} // namespace pinwatch
