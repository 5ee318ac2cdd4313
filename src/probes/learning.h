// From recorded runs to parameters that people can trust. Whatever a type proposes is tried on the runs that it came
// from, with the very check that will use it, so that what was recorded passes.

#pragma once

#include "core/value_order.h"
#include "probes/check.h"
#include "probes/signal_origin.h"

namespace pinwatch {

/// A Check or a Learner with the semantics of a value.
template <class Base> class Cloned {
public:
    explicit Cloned(const Base &original) : m_own(original.clone()) {}
    Cloned(const Cloned &other) : Cloned(*other) {}
    Cloned &operator=(Cloned other)
    {
        m_own.swap(other.m_own);
        return *this;
    }
    Base &operator*() const { return *m_own; }
    Base *operator->() const { return m_own.get(); }

private:
    std::unique_ptr<Base> m_own;
};

/// The values that a probe recorded in one case, or in one range of a trigger.
struct RecordedRun {
    QString name;
    Settings settings; ///< The probe's, resolved for that case
    Settings variables;
    Series samples;
    /// The memory was cleared before the samples with these indices.
    std::vector<qint64> clearedAt;
    bool isCutShort = false;
    /// Its unit is that of the samples, and empty unless a recording stated one.
    SignalOrigin origin;
    CaseEnd end;
    qsizetype automaticCount = 1; ///< How many probes of its case have `margin: auto`
    QString fault;                ///< Why nothing can be learned from it
};

struct LearningTask {
    const ProbeDescription &description;
    const ProbeMaker &maker;
    const Settings &written; ///< The probe's settings as the file has them
    const QList<RecordedRun> &runs;
    bool widen = false;
    bool crossCheck = true;
    Checkpoint checkpoint;
    /// False for a probe that is inactive until a block switches it on, and must stay so.
    bool setsChecking = true;
};

/// A lesson without its name and path. Its `after` is still a file's settings, to be resolved.
Lesson learn(const LearningTask &task);

/// The required parameters that the settings lack.
QStringList missingParameters(const ProbeDescription &description, const Settings &settings);

/// Whether its parameters are from a recording. A variable among them was typed, whatever `learned` says.
bool hasLearnedBefore(const ProbeDescription &description, const Settings &written);

/// The result of leaving each run out, in sentences for the user.
QStringList crossCheckRemarks(qsizetype runCount, const QStringList &wouldFail, const QStringList &farOff);

/// Warnings about a case that passed limits which were learned from something else: from far more values, or from
/// recordings in other units.
QStringList departuresFromLearned(const Settings &settings, qint64 valueCount, const SignalOrigin &origin);

/// The rare half of showToCheck().
void rejectNonFinite(Check &check, Findings &findings);

/// Shows a value to a check, or counts it as a violation if it is NaN or infinite and the type compares values.
inline void showToCheck(Check &check, bool comparesValues, Findings &findings)
{
    const Value &value = findings.current.value;
    if (comparesValues && (value.hasCell() ? holdsNonFinite(value) : value.isNonFinite())) [[unlikely]]
        rejectNonFinite(check, findings);
    else
        check.see(findings.current, findings);
}

} // namespace pinwatch
