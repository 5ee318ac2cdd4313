#pragma once

#include "results/listener.h"

#include <QMap>

#include <functional>

namespace pinwatch {

struct Estimate {
    int percent = 0;
    qint64 secondsLeft = 0;

    bool operator==(const Estimate &) const = default;
};

/// "40 s", "12 min" or "3 h 20 min": no more exact than an estimate is.
QString roughDurationText(qint64 seconds);

/// Follows a run, and tells from its pace so far how long it will go on. All cases count alike.
class RunPace : public RunListener {
public:
    /// `now` gives seconds.
    explicit RunPace(std::function<double()> now = steadySeconds) : m_now(std::move(now)) {}

    /// Nothing for the first seconds, in which most runs end, nor before there has been any progress.
    std::optional<Estimate> estimate() const;
    qsizetype caseCount() const { return m_total; }

    void runStarted(const RunInfo &info) override;
    void caseStarted(int index, const QString &name) override;
    void caseAdvanced(int index, double share) override;
    void progressed(const Progress &progress) override;
    void caseFinished(const CaseResult &result) override;

private:
    static double steadySeconds();
    double shareDone() const;

    std::function<double()> m_now;
    qsizetype m_total = 0;
    qsizetype m_finished = 0;
    QMap<int, double> m_running; ///< The share of each
    /// When and where the pace is measured from.
    double m_since = 0;
    double m_doneBefore = 0;
    std::optional<double> m_pausedAt;
};

} // namespace pinwatch
