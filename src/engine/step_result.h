#pragma once

#include "core/expectation.h"

namespace pinwatch {

/// The firings of one step in one case. A step that merely completed has none of these.
struct StepResult {
    QString diagram;
    QString step;
    Outcome outcome; ///< Of the first firing that had the highest verdict
    double time = 0; ///< When that firing ended
    /// Of a step that runs a diagram: the step in there that the outcome is from, as "diagram.step".
    QString origin;
    /// With `expect`: that firing's own verdict, if the expectations changed it, and their details.
    std::optional<Verdict> revaluedFrom;
    QList<ExpectationResult> expectations;
};

/// A step while its diagram runs, or as the diagram left it.
struct StepState {
    enum class Activity { Idle, Running, Waiting, Paused };

    QString diagram;
    QString step;
    Activity activity = Activity::Idle;
    qint64 firings = 0;
    Verdict verdict = Verdict::None;
    /// By output pin; a control output's name has its slash: "/done". "/waited" has the seconds that its firings took.
    Settings lastValues;
    Settings queued; ///< By input pin: an array of the first values that wait there
};

struct LogEntry {
    double time = 0;
    QString source; ///< The step or file that it is about
    QString text;
    bool isWarning = false;
};

} // namespace pinwatch
