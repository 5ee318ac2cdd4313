#pragma once

#include "probes/impossible_texts.h"
#include "suite/suite.h"

#include <map>

namespace pinwatch {

/// The value tables of the signals that a case's diagrams have read, followed along the wires.
class CaseTables {
public:
    CaseTables(const Suite &suite, const Catalog &catalog) : m_suite(suite), m_catalog(catalog) {}

    /// A pin that has had several files can have the texts of any.
    void add(const Step &step, const QString &pin, const ValueTable &table);
    bool hasAny() const;
    /// Only steps that have run are looked at, with the settings and variables that they had.
    void addRun(const Step &step, const Settings &settings, const Settings &variables);
    void forgetRuns() { m_runs.clear(); }

    /// What can come out of these pins of `diagram`. `reached` has that, and all that may run it.
    TabledSignal atAnyOf(const Pins &pins, const Diagram &diagram, const QList<const Diagram *> &reached) const;
    /// The comparisons of that step which can never come true.
    TextSlips slipsOf(const Step &step, const Diagram &diagram, const QList<const Diagram *> &reached) const;

private:
    using PlacedPin = std::pair<const Diagram *, Pin>;
    struct Run {
        Settings settings;
        Settings variables;
    };

    QList<PlacedPin> feedersOf(const PlacedPin &placed, const QList<const Diagram *> &reached) const;
    QList<Value> fixedAt(const QString &input, const Step &step, const Diagram &diagram,
                         const QList<const Diagram *> &reached) const;
    QList<Value> fixedFrom(const Step &source) const;
    TextSlips slipsOfScript(const Step &step, const Diagram &diagram, const QList<const Diagram *> &reached) const;

    const Suite &m_suite;
    const Catalog &m_catalog;
    std::map<std::pair<const Step *, QString>, ValueTable> m_read; ///< By step and pin
    QHash<const Step *, QList<Run>> m_runs;
};

} // namespace pinwatch
