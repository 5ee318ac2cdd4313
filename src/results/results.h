// What a run leaves behind, as plain data.

#pragma once

#include "analysis/trace_result.h"
#include "engine/step_result.h"
#include "engine/traffic.h"
#include "suite/linked_file.h"
#include "suite/requirement.h"

#include <QDateTime>

#include <memory>

namespace pinwatch {

struct DiagramTraces;

/// A recording that a case read.
struct Source {
    QString file;   ///< An absolute path
    QString sha256; ///< In hex. Empty until it is hashed; see results/sources.h
    QString stamp;  ///< Tells whether it is still the file that was read. It is not saved
};

struct CaseResult {
    /// Its place among the cases of the whole plan, from 0. It is the same in every shard.
    int index = 0;
    QString name;
    QStringList groups; ///< From the outermost
    QStringList path;   ///< Where its plan item is in the suite, as in a Diagnostic
    QString description;
    QStringList tags;
    Settings variables;

    Verdict verdict = Verdict::None;
    /// The error, the text of a step's verdict, or why the case did not run. Violations are with their probes.
    QString message;
    /// The verdict and message as they were before the analysis, for judging it again.
    Outcome beforeAnalysis;
    bool ranToItsEnd = false; ///< Its setup and diagram did
    double seconds = 0;
    QList<JudgedProbe> probes;
    QList<StepResult> steps;
    QList<TraceResult> analysis;
    /// What the analysis read and stored, if RunOptions::keep asks for samples.
    QList<Curve> signals;
    /// From plot blocks and plot steps.
    QList<Figure> figures;
    qsizetype figuresOfDiagrams = 0; ///< How many of them, from the first, are from plot blocks
    QList<LogEntry> log;
    /// With `repeat` or `retries`: every attempt in order. The fields above are from the one that counts.
    QList<CaseResult> attempts;
    /// The later attempts, which are only counted unless RunOptions::listsEveryAttempt.
    struct Unlisted {
        qint64 passed = 0;
        qint64 notPassed = 0;
    } unlistedAttempts;
    /// What else judging the analysis again takes. Only a run that keeps all samples has it, and it is not saved.
    std::shared_ptr<const DiagramTraces> diagramTraces;
    QList<Source> sources;
    QList<TrafficEntry> traffic;
};

struct RunInfo {
    QString suitePath;
    QByteArray suiteText;
    QString suiteHash; ///< SHA-256 of the text, in hex
    QString programVersion;
    QDateTime started;
    /// All the cases that were selected, in order, whichever shard runs them.
    QStringList caseNames;
    QList<int> caseIndices; ///< Of those that this shard runs
    /// The suite's own, as the run began, and those of them that were overridden.
    Settings variables;
    Settings overrides;
    QStringList modeSwitches; ///< As MODE:SELECTOR
    int shard = 1;
    int shardCount = 1;
    /// About the suite and the way in which it was started, each with its place. See results/warnings.h.
    QStringList warnings;
    /// The absolute paths of the files that the suite names and, once the run is over, of all that it used.
    QStringList files;
    QString description; ///< The suite's
    /// As the run began. See results/requirement_results.h for what became of them.
    QList<Requirement> requirements;
    bool requiresCoverage = false;
    bool leavesOutCases = false;   ///< Only some were chosen. It is set only if there are requirements
    QList<LinkedFile> linkedFiles; ///< Its libraries, tables of limits and station
    QString station;               ///< The host name
    /// No case was left out, no variable that was set skips a case or switches a probe off, and it was no recording.
    /// Shards and modeSwitches do not count here. Earlier versions did not save it.
    std::optional<bool> isWholeTest;
};

struct RunResult {
    RunInfo info;
    Verdict verdict = Verdict::None;
    bool wasStopped = false;
    double seconds = 0;
    QList<CaseResult> cases; ///< In the order of the plan
    /// One for each probe that recorded. They are offered whatever the verdict; see isGoodRun().
    QList<Lesson> lessons;
    int stopSignal = 0;                ///< If it was a signal that stopped it
    bool isHeldBackByWarnings = false; ///< It is INCONCLUSIVE only for their sake
    bool isHeldBackByCoverage = false; ///< It is INCONCLUSIVE only because a requirement is not covered

    /// Whether the lessons may be accepted without the user insisting.
    bool isGoodRun() const { return !wasStopped && verdict < Verdict::Failed; }
};

/// A case while it runs.
struct Progress {
    int caseIndex = 0;
    QString caseName;
    bool isPaused = false;
    bool hasOpenDevice = false;
    QList<StepState> steps;
    QList<JudgedProbe> probes;
    QList<TrafficEntry> traffic;
};

} // namespace pinwatch
