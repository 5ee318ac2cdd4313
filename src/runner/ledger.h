#pragma once

#include "results/listener.h"

#include <functional>
#include <map>
#include <mutex>

namespace pinwatch {

/// Holds a run's results and tells the listeners, one call at a time, whichever thread has news.
class Ledger {
public:
    explicit Ledger(QList<RunListener *> listeners) : m_listeners(std::move(listeners)) {}

    template <class... Parameters, class... Arguments>
    void publish(void (RunListener::*event)(Parameters...), const Arguments &...arguments)
    {
        const std::lock_guard lock(m_mutex);
        for (RunListener *listener : std::as_const(m_listeners))
            (listener->*event)(arguments...);
    }

    void finish(const CaseResult &result)
    {
        const std::lock_guard lock(m_mutex);
        m_cases[result.index] = result;
        publish(&RunListener::caseFinished, result);
    }

    /// Changes a finished case, and tells of it again.
    void amend(int index, const std::function<void(CaseResult &)> &change)
    {
        const std::lock_guard lock(m_mutex);
        if (const auto found = m_cases.find(index); found != m_cases.end()) {
            change(found->second);
            publish(&RunListener::caseFinished, found->second);
        }
    }

    void add(const Lesson &lesson)
    {
        const std::lock_guard lock(m_mutex);
        m_lessons.append(lesson);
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
    std::recursive_mutex m_mutex;
    QList<RunListener *> m_listeners;
    std::map<int, CaseResult> m_cases;
    QList<Lesson> m_lessons;
};

} // namespace pinwatch
