// Trying code on the signals of a case, without judging anything. The editor's preview is made of this.

#pragma once

#include "analysis/session.h"

namespace pinwatch {

/// What code gave over the whole length of the signals.
struct TrialOutcome {
    /// Why it could not be tried, or broke off. Empty also if it names something that is not there.
    QString problem;
    /// Why a step would be INCONCLUSIVE with it.
    QString doubt;
    qint64 points = 0;
    Value last;

    /// Of a condition: the share of the time for which it is true.
    std::optional<double> trueShare;
    std::optional<double> firstTrue;
    std::optional<double> firstFalse;

    /// Of the finite numbers; `lowest` is above `highest` if there were none.
    double lowest = HUGE_VAL;
    double highest = -HUGE_VAL;
    qint64 notFinite = 0;
    QString unit;

    static constexpr qsizetype textsKept = 12;
    /// Each once; one more than `textsKept` if there are more.
    QStringList texts;
};

/// The signals are read once, and code is then tried on them as often as needed, on one thread at a time.
class SignalTrial {
public:
    /// The item's `analysis` is to hold only steps that store signals. Throws Interrupted from the checkpoint.
    SignalTrial(PlanItem item, const Catalog &catalog, Scope scope, const QList<Curve> &probeSignals,
                const Checkpoint &checkpoint);
    Q_DISABLE_COPY_MOVE(SignalTrial)

    /// Lets code call a signal by another name, as a probe calls its own `value`.
    void alias(const QString &name, const QString &signal);
    /// Of those that could be read, by name.
    QHash<QString, QString> units() const;
    TrialOutcome tryCode(const QString &code, const Checkpoint &checkpoint);

private:
    const PlanItem m_item;
    const Scope m_scope;
    AnalysisTask m_task;
    analysis::Session m_session;
    analysis::Range m_whole;
};

} // namespace pinwatch
