// Judging an outcome against what was expected of it. Assertions and a diagram step's `expect` share this.

#pragma once

#include "core/parameter.h"
#include "core/verdict.h"

namespace pinwatch {

/// One expectation beside what happened.
struct ExpectationResult {
    QString key; ///< verdict, message, text, min-time or max-time
    QString expected;
    QString actual;
    bool met = false;
    /// The range of time in which it was judged, if inside a trigger.
    std::optional<std::pair<double, double>> range;
};

/// The `expect` key, with its fields.
const Parameter &expectParameter();

class Expectations {
public:
    Expectations() = default;
    /// Takes resolved settings. Throws if the expected verdict is not a verdict.
    explicit Expectations(const Settings &expect);

    bool isEmpty() const { return !judgesOutcome() && !boundsTime(); }
    bool judgesOutcome() const { return !m_verdicts.isEmpty() || m_message || m_text; }
    bool boundsTime() const { return m_minTime || m_maxTime; }

    QList<ExpectationResult> judge(const Outcome &outcome, double seconds) const;

    /// "Expect SUCCESS or FAILED", or "Assertion" if no verdict is expected.
    QString name() const;
    /// Warnings about what is allowed but probably not meant.
    QStringList likelySlips() const;

private:
    QStringList m_verdicts;
    std::optional<QString> m_message;
    std::optional<QString> m_text;
    std::optional<double> m_minTime;
    std::optional<double> m_maxTime;
};

qint64 countUnmet(const QList<ExpectationResult> &results);

/// "1 expectation not met": an assertion's result text.
QString unmetText(qint64 unmet);

} // namespace pinwatch
