// In which order the wires of a diagram let its steps run, as far as that can be told without running them.

#pragma once

#include "suite/graph.h"

namespace pinwatch {

inline Pin donePinOf(const QString &step)
{
    return {step, QStringLiteral("done"), true};
}

inline Pin enablePinOf(const QString &step)
{
    return {step, QStringLiteral("enable"), true};
}

/// Whether it only says "this step, then that one".
inline bool isThenWire(const Wire &wire)
{
    return wire.source == donePinOf(wire.source.step) && wire.target == enablePinOf(wire.target.step);
}

/// One row of a step list.
struct ListedStep {
    QString name;
    /// The steps that it waits for, without those that they wait for in turn.
    QStringList after;
    QStringList afterErrorOf; ///< Those among them whose `error` it takes
    bool waitsForAny = false; ///< One of the wires to it is enough
    bool isInLoop = false;    ///< Its own values come back to it
    bool waitsForItself = false;
    /// See StepOrder::paceOf() and StepOrder::isStarved().
    QStringList pace;
    bool isStarved = false;
};

class StepOrder {
public:
    StepOrder(Diagram diagram, const Suite &suite);

    /// Each step after those that it waits for, and a branch in one piece.
    QList<ListedStep> list() const;
    /// Whether wires lead from the one to the other.
    bool isAfter(const QString &step, const QString &earlier) const { return m_above.value(step).contains(earlier); }
    /// Whether the step cannot fire until the other has.
    bool needs(const QString &step, const QString &earlier) const;

    /// The steps, sorted, that make this one fire more often than once, or less: lists, timers, gates.
    QStringList paceOf(const QString &step) const;
    QStringList paceOf(const Pin &pin) const;
    /// Whether it waits for pins of different paces, so that values would be left over at one of them.
    bool isStarved(const QString &step) const;
    /// Whether one value comes out of the pin each time that its step fires.
    bool keepsPace(const Pin &pin) const;

    /// The pins of other steps of which each firing takes a value.
    Pins triggersOf(const QString &step) const;

private:
    const Step &stepNamed(const QString &name) const { return m_diagram.steps[m_indices.value(name)]; }
    QStringList feedersOf(const QString &step) const;
    ListedStep rowOf(const QString &step) const;

    Diagram m_diagram;
    QHash<QString, qsizetype> m_indices;
    QSet<QString> m_uneven;
    QHash<QString, QSet<QString>> m_above;
    mutable QHash<QString, QStringList> m_paces;
};

/// Why `later` cannot be made to wait for `earlier`; empty if it can.
QString circleProblem(const Diagram &diagram, const QString &earlier, const QString &later);

} // namespace pinwatch
