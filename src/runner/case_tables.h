#pragma once

#include "core/scope.h"
#include "probes/impossible_texts.h"
#include "suite/suite.h"

#include <map>

namespace pinwatch {

/// The value tables of the signals that a case's diagrams have read, followed along the wires.
class CaseTables {
public:
    CaseTables(const Suite &suite, const Catalog &catalog) : m_suite(suite), m_catalog(catalog) {}

    /// A pin that has had several files can have the texts of any.
    void add(const QString &step, const QString &pin, const TableTexts &texts);
    bool hasAny() const;

    /// What can come out of a pin of `diagram`. `reached` has that, and all that may run it.
    TabledSignal at(const Pin &pin, const Diagram &diagram, const QList<const Diagram *> &reached) const;
    /// Why a comparison of that step can never come true; empty if all can.
    QString impossibleTextOf(const Step &step, const Diagram &diagram, const QList<const Diagram *> &reached,
                             const Scope &scope) const;

private:
    using PlacedPin = std::pair<const Diagram *, Pin>;

    TabledSignal atAnyOf(const Pins &pins, const Diagram &diagram, const QList<const Diagram *> &reached) const;
    QList<PlacedPin> feedersOf(const PlacedPin &placed, const QList<const Diagram *> &reached) const;

    const Suite &m_suite;
    const Catalog &m_catalog;
    std::map<std::pair<QString, QString>, TableTexts> m_read; ///< By step and pin
};

} // namespace pinwatch
