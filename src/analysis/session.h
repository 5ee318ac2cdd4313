#pragma once

#include "analysis/analysis.h"
#include "analysis/signal.h"

#include <QHash>

#include <deque>

namespace pinwatch::analysis {

/// Keeps the outcome with the higher verdict, or the earlier of two that are level.
inline void keepWorse(Outcome &kept, const Outcome &other)
{
    if (other.verdict > kept.verdict)
        kept = other;
}

/// What the steps of one analysis share.
class Session {
public:
    explicit Session(const AnalysisTask &task) : task(task) {}

    const AnalysisTask &task;
    /// While steps are evaluated, its outcome is the least that the analysis will end in, whatever they say.
    AnalysisResult result;
    /// The files that the signals are from.
    /// The unmet expectations of all assertions so far.
    qint64 unmet = 0;
    /// Why nothing more is evaluated; empty unless a probe has ended the case.
    QString stopCause;
    /// While the steps below an assertion are prepared. It may expect them to fail.
    bool isInAssertion = false;

    /// Whether the next step or range is left out. An assertion may expect the violation that ended the case, but it
    /// cannot vouch for what was never looked at.
    bool leavesOutNext()
    {
        if (!stopCause.isEmpty()) [[unlikely]]
            keepWorse(result.outcome, {Verdict::Inconclusive, stopCause});
        return !stopCause.isEmpty();
    }

    /// A new signal, which from now on hides any other of its name.
    Signal &define(const QString &name)
    {
        Signal &signal = m_signals.emplace_back(Signal{.curve = {.name = name}});
        m_visible.set(name, &signal);
        return signal;
    }
    const OrderedMap<Signal *> &signals() const { return m_visible; }
    /// By name. A signal that could not be read is left out: a step that names it is not judged, and says why.
    QHash<QString, QString> units() const
    {
        QHash<QString, QString> known;
        for (const auto &[name, signal] : m_visible) {
            if (signal->hasKnownUnit())
                known.insert(name, signal->curve.unit);
        }
        return known;
    }

    const Checkpoint &checkpoint() const { return task.terms.checkpoint; }
    /// Called for each small piece of work, such as a point.
    void tick(std::size_t pieces = 1)
    {
        constexpr unsigned ticksPerCheckpoint = 512;
        m_ticks += unsigned(pieces);
        if (m_ticks >= ticksPerCheckpoint) [[unlikely]] {
            m_ticks = 0;
            if (checkpoint())
                checkpoint()();
        }
    }

    void log(const QString &source, const QString &text, bool isWarning = true)
    {
        result.log.append({.source = source, .text = text, .isWarning = isWarning});
    }

private:
    std::deque<Signal> m_signals;
    OrderedMap<Signal *> m_visible;
    unsigned m_ticks = 0;
};

} // namespace pinwatch::analysis
