#pragma once

#include "engine/strip_flow.h"

namespace pinwatch {

/// The part of a StepRun that a plain firing never touches.
struct StepRun::Details {
    Signature signature;
    QString fullName; ///< diagram.step
    std::optional<Settings> settings;
    QStringList usedOutputs;
    std::unique_ptr<DiagramRun> inner;
    std::unique_ptr<StripFlow> flow;

    QStringList held;
    Contact contact;
    bool overlaps = false;
    bool wasSource = false;
    bool isSkipped = false;
    double timeout = HUGE_VAL;
    Verdict onTimeout = Verdict::Error;
    bool stopsOnFailure = false;
    qint64 retries = 0;
    Expectations expectations;
    QString optionsError; ///< Each firing ends with it, so that a teardown's other steps still run
    bool feedsSteps = false;
    bool isPausedHere = false;
    bool hasEverJudged = false;
    bool hasMixedUnits = false;
    bool hasEndedAsSource = false;
    /// How often it has written at the same stamp, or given way. Background work without end must not starve the rest.
    qint64 patienceUsed = 0;
    double lastStamp = 0;
    /// For the display: from the first wait of each firing to its end.
    double secondsWaited = 0;
    double waitingSince = 0;

    // Of the open firing.
    qint64 attempt = 0;
    double beganAt = 0;
    double clockDeadline = HUGE_VAL;
    double realDeadline = HUGE_VAL;
    std::vector<std::pair<int, Sample>> buffer;
    Outcome outcome;
    /// A FAILED or INCONCLUSIVE from before the firing was cancelled or ended in ERROR. Neither may hide it.
    Outcome failure;
    QString origin;
    qint64 unmetInside = 0;
    bool brokeOffInside = false;
};

} // namespace pinwatch
