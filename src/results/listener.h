#pragma once

#include "results/results.h"

namespace pinwatch {

/// Hears of a run as it goes. Calls come from the run's threads, one at a time, and must not throw.
class RunListener {
public:
    virtual ~RunListener() = default;

    virtual void runStarted(const RunInfo &) {}
    virtual void caseStarted(int /*index*/, const QString & /*name*/) {}
    /// A few times a second while it reads a long recording: how much of that has been read, from 0 to 1.
    virtual void caseAdvanced(int /*index*/, double /*share*/) {}
    /// With RunOptions::live: about ten times a second, on pausing, and when a diagram ends.
    virtual void progressed(const Progress &) {}
    virtual void logged(const LogEntry &) {}
    /// May come again for the same index, and then replaces the earlier result: what a probe learned, or that it
    /// was left half-way through a sequence, is only known later.
    virtual void caseFinished(const CaseResult &) {}
    virtual void runFinished(const RunResult &) {}
};

} // namespace pinwatch
