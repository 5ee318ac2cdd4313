// What a probe type is made of: a Check that judges values and, if the type learns, a Learner that proposes
// parameters. Modes, silence, NaN, counting and the proof that what was learned passes are the same for all types, and
// are in ProbeRunner and learning.cpp.

#pragma once

#include "core/catalog.h"
#include "core/interrupt.h"
#include "probes/probe_result.h"

#include <memory>

namespace pinwatch {

/// Where a Check puts what it finds.
class Findings {
public:
    /// A violation by the current value, or at the end of a case by the last one. `sentence` says what was expected;
    /// it is called only for the violations that are kept.
    template <class Sentence> void violate(const Sentence &sentence)
    {
        if (++violationCount <= ProbeResult::violationsKept)
            violations.append({index, current.time, current.value, sentence()});
    }

    qint64 index = 0; ///< Of the current value in its case, from 1
    Sample current;
    /// At the end of a case: it was stopped or broke off, so more values might have come.
    bool isCutShort = false;
    Checkpoint checkpoint;

    qint64 violationCount = 0;
    QList<Violation> violations;
    /// Set at the end of a case if the values that came were not enough for a verdict: why.
    QString undecided;
};

/// Judges values. Each function may throw an Error for what it cannot judge.
class Check {
public:
    virtual ~Check() = default;
    virtual std::unique_ptr<Check> clone() const = 0;

    /// Before the first value, and whenever a case brings other settings. The memory stays.
    virtual void configure(const Settings & /*parameters*/, const Settings & /*variables*/) {}
    virtual void beginCase() {}
    virtual void see(const Sample &sample, Findings &findings) = 0;
    /// In place of see(), for NaN or an infinity, which has been counted as a violation already.
    virtual void passOver(const Sample &) {}
    virtual void endCase(Findings &) {}
    /// Before the memory is cleared, and when the run ends.
    virtual void endMemory(Findings &) {}
    virtual void forget() {}
    /// Of a collecting type: the first `atMost` things in its memory.
    virtual std::optional<Array> collected(std::size_t /*atMost*/) const { return std::nullopt; }
};

/// How much room to leave around what was recorded.
struct Room {
    double margin = 0;
    /// Leave so much that only a run which is far from the others can fail.
    bool isGenerous = false;
};

struct Proposal {
    Settings parameters;
    QString remark; ///< Something that the user should know about them
};

/// Learns parameters from runs. It need not make sure that they fit: they are tried on the runs afterwards.
class Learner {
public:
    virtual ~Learner() = default;
    virtual std::unique_ptr<Learner> clone() const = 0;

    /// The parameters that are not up to it: what a person typed, and the defaults.
    virtual void configure(const Settings & /*given*/) {}
    virtual void see(const Sample &sample) = 0;
    virtual void endRun() {}
    /// The probe's memory was cleared.
    virtual void forget() {}
    /// Throws an Error if nothing can be learned.
    virtual Proposal propose(const Room &room) const = 0;
    /// Parameters that pass whatever `old` passes and, where the type allows, whatever `learned` does.
    virtual Settings widen(const Settings &old, const Settings & /*learned*/) const { return old; }
};

/// Gives a Check or a Learner its clone(): `class Equal : public Cloning<Equal, Check>`.
template <class Self, class Base> class Cloning : public Base {
public:
    std::unique_ptr<Base> clone() const override { return std::make_unique<Self>(static_cast<const Self &>(*this)); }
};

/// What a probe type is registered with.
struct ProbeMaker {
    /// Copied for each probe, as is the learner. A type that learns nothing has none.
    std::shared_ptr<const Check> check;
    std::shared_ptr<const Learner> learner;
    /// The limits for a plot whose first value is at `firstTime`. May be left out.
    std::function<std::optional<Band>(const Settings &parameters, double firstTime)> band;
    /// False for types that only count, time or collect: NaN and the infinities are no violation there.
    bool comparesValues = true;
};

} // namespace pinwatch
