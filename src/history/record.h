// What the history keeps of a run.

#pragma once

#include "results/results.h"

namespace pinwatch::history {

/// What a check's `low` and `high` mean.
enum class LimitKind {
    Within,
    Outside,
    Varying, ///< They change with time, and are those at the measured value
    Upper,   ///< No value can be below `low`
};

const QStringList &limitKindNames();

/// One check in one case.
struct CheckRecord {
    QString caseName;
    Verdict caseVerdict = Verdict::None;
    QString check;
    Verdict verdict = Verdict::None;
    double measured = NAN; ///< The worst value, if that is a finite number
    QString measuredText;  ///< Otherwise what it was
    double mean = NAN;     ///< What a trend shows
    double low = -HUGE_VAL;
    double high = HUGE_VAL;
    LimitKind limitKind = LimitKind::Within;
    QString unit;
};

/// How the `whyNoTry` of a trial begins: of any, and of each kind. Stores hold these texts, so they never change.
constexpr const char *anyTrial = "it was a trial";
constexpr const char *trialInEditor = "it was a trial in the editor";
constexpr const char *trialWithSimulator = "it was a trial with a simulator";

struct RunRecord {
    qint64 id = 0;      ///< Given by the store
    qint64 started = 0; ///< In milliseconds since 1970
    QString serial;     ///< Empty without one
    QString suite;
    QString station;
    Verdict verdict = Verdict::None;
    /// Empty if the run decides about the unit. If it neither passed nor failed, the cause follows after a colon.
    QString whyNoTry;
    double seconds = 0;
    QString key; ///< With `started`, it tells this run from all others
    QString suiteHash;
    QString savedRun;  ///< An absolute path on the station; may be empty
    QString variables; ///< A JSON object

    bool isTry() const { return whyNoTry.isEmpty(); }
    /// With real instruments it would have been one.
    bool isSimulatedTry() const { return whyNoTry == QLatin1StringView(trialWithSimulator); }
    QDateTime startTime() const { return QDateTime::fromMSecsSinceEpoch(started); }
    /// 2026-03-01T08:15:00.000Z
    QString startedInUtc() const;
    Settings variableValues() const;
};

struct Record {
    RunRecord run;
    QList<CheckRecord> checks;
    QStringList simulatorWarnings; ///< None unless it used one. They are not stored
};

/// Why the run would be no try even if it were no trial; empty if it would be one.
QString whyUndecided(const RunResult &run);

/// The same for a run and for its saved run.
Record recordOf(const RunResult &run, const QString &savedRun = {});
Record recordOfTrialInEditor(const RunResult &run);

/// A name or serial number as the store holds it. PostgreSQL takes no NUL, and cannot index a long text.
QString storable(const QString &text);

} // namespace pinwatch::history
