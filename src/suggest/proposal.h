// Which checks suit some good runs, with their limits. Each becomes an ordinary probe, which `record` learns again by
// the same rule. docs/suggest.md explains the method.

#pragma once

#include "suggest/good_runs.h"

namespace pinwatch::suggest {

struct SuggestedCheck {
    QString name;
    QString signal;
    QString type;
    Settings settings;
    /// In words, with its limits: "torque stays between -0.943 and 2.359 Nm".
    QString sentence;
    QString partner; ///< Of a relation: the other signal
};

struct Suggestion {
    QList<SuggestedCheck> checks;
    /// The good runs that would fail checks learned from the others, and those among them that are far from the rest.
    QStringList wouldFail;
    QStringList farOff;
    /// Sentences for the user: those two lists, what was left out, and advice.
    QStringList remarks;

    /// The runs that most deserve a look.
    const QStringList &unusualRuns() const { return farOff.isEmpty() ? wouldFail : farOff; }
};

/// No check gets one of `takenNames`.
Suggestion suggestChecks(const GoodRuns &runs, const QStringList &takenNames = {});

} // namespace pinwatch::suggest
