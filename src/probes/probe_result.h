#pragma once

#include "series/figure.h"
#include "series/statistics.h"

namespace pinwatch {

enum class ProbeMode { Inactive, Recording, Checking };

/// inactive, recording, checking.
const QStringList &probeModeNames();
QString probeModeName(ProbeMode mode);
std::optional<ProbeMode> probeModeNamed(const QString &name);

/// How much of what probes see is kept for plots.
enum class KeptSamples { Nothing, Sketch, Samples };

struct Violation {
    qint64 index = 0; ///< From 1, among the values of the case
    double time = 0;
    Value value;
    QString message;
};

/// What one probe saw and found in one case.
struct ProbeResult {
    static constexpr qsizetype violationsKept = 100;
    static constexpr std::size_t collectedKept = 10'000;

    QString name;
    QString type;
    ProbeMode mode = ProbeMode::Checking;
    Settings parameters; ///< Those of its type, resolved
    QString unit;

    Verdict verdict = Verdict::None;
    QString message; ///< Why the verdict is what it is; empty with SUCCESS
    qint64 count = 0;
    qint64 violationCount = 0;
    QList<Violation> violations; ///< The first ones
    Statistics statistics;
    Value last;
    std::optional<Array> collected; ///< Of a collecting probe: the start of its memory

    /// As RunOptions::keep asks: nothing, a sketch, or all.
    Series samples;
    bool hasAllSamples = false;
    std::optional<Band> band;
};

/// The probe's values with its limits and violations.
Figure figureOf(const ProbeResult &result);

/// What a recording made of one probe.
struct Lesson {
    QString name;
    QStringList path; ///< Where the probe is in the suite; see ProbeSite
    /// Why it has not learned; empty if it has.
    QString failure;
    /// Its settings as the file has them, and as they are to be: with what it learned, and checking.
    Settings before;
    Settings after;
    /// The parameters that it learned, changed or not.
    QStringList parameters;
    bool replacesTyped = false; ///< Accepting it overwrites a limit that a person typed
    qint64 valueCount = 0;
    qint64 runCount = 0;

    /// Leaving one run out, done with three runs or more: the runs that would fail limits learned from the others,
    /// and those among them that are far from the rest.
    bool isCrossChecked = false;
    QStringList wouldFail;
    QStringList farOff;
    /// Sentences for the user: the result of leaving one out, advice, that a band is a guess.
    QStringList remarks;

    bool hasLearned() const { return failure.isEmpty(); }
};

} // namespace pinwatch
