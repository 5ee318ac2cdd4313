// All that the validator, the runner, the reports and the editor know about a kind of trace step.
//
// Three names of parameters mean the same in every kind: `signal` and `signals` name signals that the step reads, and
// `store` names one that it makes.

#pragma once

#include "core/catalog.h"
#include "core/scope.h"
#include "suite/suite.h"

namespace pinwatch {

/// A step's settings, for its sentence. A variable whose value is not known reads {name}.
struct Wording {
    Settings settings;
    const Catalog &catalog;

    QString operator[](const QString &key) const;
    /// A pair of numbers, as "0 to 0.2".
    QString span(const QString &key) const;
    /// `pattern` with the setting for its %1; nothing if that is not set.
    QString clause(const QString &key, const QString &pattern) const;
};

/// Every trace step in a catalog is one of these.
struct TraceStepKind : TraceStepDescription {
    /// How it chooses a branch. The code of a step that does so reads variables only.
    enum class Branching { None, ByCondition, ByValue };
    /// Keys that go together, and exclude those of the other ways. The first takes over when the way is changed.
    struct Way {
        QString title;
        QStringList keys;
    };

    QString icon = QStringLiteral("block");
    /// What a step demands or does, with its conditions.
    std::function<QString(const Wording &)> sentence;
    /// A step without a name is called after the first of these that it has: "when pedal = 1".
    QStringList namingKeys;
    /// Takes precedence, unless it answers nothing. May be left out, as may the next.
    std::function<QString(const Settings &)> defaultName;
    /// The keys that a step with these settings has no use for, and that its form leaves out.
    std::function<QStringList(const Settings &)> idleKeys;
    /// Its form offers a choice of that title, and shows the keys of the chosen way only.
    QString waysTitle;
    QList<Way> ways;

    Branching branching = Branching::None;
    Effect effect = Effect::None;
    /// It is a probe of the type that its `type` names, and has that type's keys too.
    bool choosesProbeType = false;
    /// It checks and learns through a probe of this type, and has its keys too. One limit is enough.
    QString fixedProbeType;
    /// It takes one number of each range, and holds that to its `min` and `max`.
    bool takesOneNumber = false;
    /// It holds exactly one step, says in `expect` how that must end, and is named after that.
    bool asserts = false;
    bool canBeAsserted = true;
    /// The time that it takes is measured, and so can be asserted.
    bool isTimed = false;
    /// Its results list these, even where there are none.
    bool findsRanges = false;
    bool measuresLatency = false;

    /// As it is added in the editor.
    TraceStep freshStep() const
    {
        return {.kind = name, .cases = std::vector(hasCases(), SwitchCase{1}), .otherwiseKey = otherwiseKey()};
    }
    bool isBranching() const { return branching != Branching::None; }
    bool hasCases() const { return branching == Branching::ByValue; }
    /// The file's key for the branch that is taken if no other is.
    QString otherwiseKey() const { return hasCases() ? QStringLiteral("default") : QStringLiteral("else"); }
    bool isProbe() const { return choosesProbeType || !fixedProbeType.isEmpty(); }
    QString probeType(const Settings &settings) const
    {
        return choosesProbeType ? settings["type"].text() : fixedProbeType;
    }
};

/// An unknown kind has no name, no keys and no traits.
const TraceStepKind &kindNamed(const QString &name, const Catalog &catalog);
const TraceStepKind &kindOf(const TraceStep &step, const Catalog &catalog);

/// "When pedal = 1, pressure > 50 within 0 to 0.2 s". Variables that `scope` knows are replaced by their values. Empty
/// for a step that only holds others.
QString traceStepSentence(const TraceStep &step, const Catalog &catalog, const Scope &scope = Scope());

/// A setting in a few words. A variable is shown as {name}.
QString settingSummary(const Value &value);

} // namespace pinwatch
