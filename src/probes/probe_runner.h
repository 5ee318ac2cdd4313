#pragma once

#include "core/scope.h"
#include "core/units.h"
#include "probes/judged_probe.h"
#include "probes/kept_series.h"
#include "probes/learning.h"
#include "suite/table_limits.h"

namespace pinwatch {

class StripCheck;

/// One probe for the length of a run: its mode, its memory, what it records, and its result in the current case.
/// A copy is a snapshot to go back to.
class ProbeRunner {
public:
    using Keep = KeptSamples;

    /// What a run that is there to record does with the probe.
    enum class Recording {
        AsWritten,  ///< Not such a run
        IfLearning, ///< It records if it is active and is in recording mode, lacks parameters or has learned before
        Chosen,     ///< It records
        NotChosen,  ///< It checks, or rests if it cannot
    };

    struct Setup {
        QString name;
        QString type;
        Settings settings; ///< As the file has them
        QStringList path;
        Recording recording = Recording::AsWritten;
        bool widen = false;
        bool keepsMemory = true; ///< False if it starts afresh with each case, whatever its `reset`
        /// What a table gives it in place of its own settings, for these variables. It may throw, and may be empty.
        std::function<TableLimits(const Settings &)> tableLimits;
        QStringList openLimits; ///< Parameters of its type that it neither needs nor learns
    };

    struct Case {
        QString name;
        Keep keep = Keep::Nothing;
        bool teaches = true; ///< False for a run that is known to be bad
        Checkpoint checkpoint;
        qsizetype automaticCount = 1; ///< How many probes of the case have `margin: auto`
    };

    /// The type must be in the catalog.
    ProbeRunner(Setup setup, const Catalog &catalog);

    const Setup &setup() const { return m_setup; }
    bool isGuard() const { return m_isGuard; }

    void beginCase(const Case &info, const Scope &scope);
    /// Takes its parameters anew, in the middle of a case: a setup has given variables other values.
    void changeScope(const Scope &scope);
    /// Holds for the values that follow in this case.
    void setOrigin(const SignalOrigin &origin);
    /// True if the case is to end here, because of `on-fail` or `guard`.
    bool observe(const Sample &sample);
    /// How many samples at the start are sure not to end the case, nor to show in any way when they came.
    std::size_t countUneventful(const Strip &strip) const;
    /// For such samples: as observing each.
    void observe(const Strip &strip);
    /// For a probe with `against`, after each observe(). `unit` is that of the other pin.
    void pairWith(const std::shared_ptr<const Cause> &cause, const QString &unit);
    /// The other probe that its settings name, whose mean it must be told before the case ends; or empty.
    QString partner() const;
    void takeMeanOf(const ProbeRunner &partner);
    void endCase(bool isCutShort);
    /// Of the current case so far, or of the last one.
    JudgedProbe result() const;
    /// What should be known about that case, though it does not change the verdict.
    QStringList warnings() const;
    /// As they were when the case began, or at the last changeScope().
    const TableLimits &tableLimits() const { return m_tableLimits; }
    /// Why it cannot check anything in this case; empty if it can.
    const QString &setupError() const { return m_setupError; }

    /// For the rest of the run. From recording to checking, it checks against what it has just learned.
    void switchTo(ProbeMode mode);
    /// Its source has ended. If it is checking now, no later switch excuses it from having seen nothing.
    void expectValues() { m_tally.wasSwitchedOn = m_tally.wasSwitchedOn || m_mode == ProbeMode::Checking; }
    bool wasSwitched() const { return m_switchedTo.has_value(); }
    /// This and endRun() can add a violation to result(), even after endCase().
    void clearMemory();
    void endRun();
    /// All that a collecting probe has in its memory. Throws for other types.
    Array collected() const;

    bool isActive() const { return m_mode != ProbeMode::Inactive; }
    bool isRecording() const { return m_mode == ProbeMode::Recording && m_description->kind != ProbeKind::Collecting; }
    bool hasRecorded() const { return !m_runs.isEmpty(); }
    Lesson lesson(const Checkpoint &checkpoint, bool crossCheck = true) const;

    bool outlastsRun() const { return m_resolved["reset"] == Value("manual"); }
    std::shared_ptr<const Check> memory() const { return m_check->clone(); }
    void restoreMemory(const Check &check) { m_check = Cloned<Check>(check); }

private:
    /// What starts afresh with each case.
    struct Tally {
        Findings findings;
        qint64 checkedCount = 0;
        double firstTime = 0;
        StatisticsGatherer statistics;
        KeptSeries samples;
        KeptSeries violating;
        QList<Stretch> stretches;
        std::optional<Pairing> pairing;
        std::optional<double> notFinite; ///< The worst such value that violated the check
        QString error;
        SignalOrigin origin;
        /// That of its samples and limits, fixed by the first value.
        QString unit;
        Conversion ofValues;
        QString unitWarning;
        double partnerMean = NAN;
        bool wasSwitchedOn = false;
        std::optional<Array> collected; ///< As it was at the end of the case
        bool isOver = false;
        ProbeMode modeAtEnd = ProbeMode::Inactive;
    };

    void resolveSettings();
    ProbeMode modeFromSettings() const;
    bool wantsToRecord() const;
    void enter(ProbeMode mode);
    void prepareCheck();
    bool observeWithUnits(const Sample &sample);
    void settleUnits(const Value &first);
    void showUnitToCheck();
    QString unitToWorkIn() const;
    bool take(const Sample &sample);
    const StripCheck *stripCheck() const;
    void takePassing(const Strip &strip);
    void store(const Sample &sample);
    void check();
    void noteViolating(const Sample &sample);
    CaseEnd caseEnd(bool isCutShort) const;
    void closeRecording(bool isCutShort);
    void adoptWhatWasLearned();
    /// A switch after the end of a case does not change that case's result.
    ProbeMode modeInCase() const { return m_tally.isOver ? m_tally.modeAtEnd : m_mode; }
    bool expectsValues() const;
    Outcome outcome() const;
    std::optional<Measurement> measurementFor(const ProbeResult &result) const;

    Setup m_setup;
    std::shared_ptr<const ProbeDescription> m_description;
    const ProbeMaker *m_maker;
    bool m_isGuard;
    Cloned<Check> m_check;

    Case m_case;
    Scope m_scope;
    Settings m_written; ///< The setup's settings, or what it has learned in this run
    TableLimits m_tableLimits;
    Settings m_resolved;
    /// What the check was last configured with.
    std::optional<std::pair<Settings, Settings>> m_configured;
    QString m_setupError;
    QString m_notLearned; ///< Why it had nothing to check against when it was switched from recording
    bool m_stops = false;
    /// Limits as written wait for a value, by which time its unit is known.
    enum class Units { LimitsAsWritten, OriginChanged, ConvertingValues, Settled };
    Units m_units = Units::LimitsAsWritten;
    QString m_unitOfMemory; ///< Of the values that it remembers from earlier cases
    ProbeMode m_mode = ProbeMode::Inactive;
    std::optional<ProbeMode> m_switchedTo;
    bool m_wasToldToRecord = false; ///< By a block, which then also says when to stop
    Tally m_tally;

    QList<RecordedRun> m_runs;
    std::optional<RecordedRun> m_recording;
    bool m_wasClearedSinceRecording = false;
};

} // namespace pinwatch
