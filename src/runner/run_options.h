#pragma once

#include "core/diagnostic.h"
#include "engine/prompt.h"
#include "probes/probe_result.h"
#include "results/results.h"

namespace pinwatch {

class ProbeMemories;

struct ModeSwitch {
    ProbeMode mode = ProbeMode::Checking;
    QString selector = "*";
};

/// A variable that is to hold each file in turn. Patterns are as in a plan's `each`, but start at the working folder.
struct EachFile {
    QString variable;
    QStringList patterns;
};

struct RunOptions {
    using Keep = KeptSamples;
    enum class Purpose {
        Check,  ///< Nothing will be saved, so a probe that is still recording at the end is INCONCLUSIVE
        Review, ///< Modes are as the suite has them, and the user will be offered what was learned
        Record, ///< Switches to recording the probes that may learn, or those of `recordSelectors`
    };

    /// The file that the suite is from. Relative paths start at its folder; if empty, at the working folder.
    QString suitePath;
    /// Goes into the results, with its hash. If empty, the suite is written out for that.
    QByteArray suiteText;

    /// New values for declared variables. As paths they start at the working folder.
    Settings overrides;
    /// A case runs if it fits every one of these three that is not empty.
    QStringList casePatterns;
    QStringList tags;
    QStringList caseNames;
    QList<ModeSwitch> modes;

    Purpose purpose = Purpose::Check;
    QStringList recordSelectors;
    bool widen = false;
    bool leavesLibrariesAlone = false; ///< Their probes do not record

    Keep keep = Keep::Nothing;
    /// If not, a case lists its first attempts and counts the rest, so that a long `repeat` needs no more memory.
    bool listsEveryAttempt = true;
    bool live = false;
    int jobs = 1;
    int shard = 1;
    int shardCount = 1;
    /// Holds the memories of `reset: manual` probes from one run to the next. May be null.
    std::shared_ptr<ProbeMemories> memories;
    /// If given, no diagram runs: each case's analysis is judged again on the signals of this run, which kept all
    /// samples.
    std::shared_ptr<const RunResult> earlier;
    /// If empty, nobody can be asked.
    Prompter prompter;

    /// What loading found, whose warnings go into the results. If not given, the suite is validated for that.
    std::optional<Diagnostics> diagnostics;
    /// A run with warnings is at least INCONCLUSIVE.
    bool isStrict = false;
    /// Where the results will be written. No step may write there.
    QStringList reportPaths;

    /// The chosen cases run once for each file, as `CASE [FILE NAME]`; with several variables, for each combination.
    QList<EachFile> each;
    /// Otherwise the sources of the cases have no hashes, until withHashedSources() is called.
    bool hashesSources = false;
    /// A run that leaves a requirement uncovered is at least INCONCLUSIVE.
    bool requiresCoverage = false;
};

} // namespace pinwatch
