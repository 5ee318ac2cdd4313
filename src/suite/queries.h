// Questions about a suite that the validator, the runner and the editor all ask.

#pragma once

#include "core/catalog.h"
#include "core/scope.h"
#include "suite/path.h"
#include "suite/suite.h"

namespace pinwatch {

/// The step that a path leads to or into; null if there is none.
template <class AnySuite> auto stepAt(AnySuite &suite, const SuitePath &path)
{
    auto *diagram = named(suite.diagrams, path.nameOf(PartKind::Diagram));
    return diagram ? named(diagram->steps, path.nameOf(PartKind::Step)) : nullptr;
}

/// Likewise the probe on a pin.
template <class AnySuite> auto probeAt(AnySuite &suite, const SuitePath &path)
{
    auto *diagram = named(suite.diagrams, path.nameOf(PartKind::Diagram));
    return diagram ? named(diagram->probes, path.nameOf(PartKind::Probe)) : nullptr;
}

/// A step's parameters and pins, given its settings. Nothing if its block, or the diagram that it runs, is unknown.
std::optional<Signature> signatureOf(const Step &step, const Suite &suite, const Catalog &catalog);

/// The diagram that a step runs; empty for other blocks.
QString calledDiagram(const Step &step);

/// `names` and every diagram that they run at any depth, each once.
QList<const Diagram *> diagramsReachedFrom(const QStringList &names, const Suite &suite);

/// The diagrams that a plan item itself runs, with its setup and teardown, at any depth.
QList<const Diagram *> diagramsOf(const PlanItem &item, const Suite &suite);

/// The variables that an item's `each` sets.
QStringList eachVariables(const PlanItem &item, const Suite &suite);

/// The plan, or without one a case for every diagram of its own that no other uses.
QList<PlanItem> effectivePlan(const Suite &suite);

/// Every variable that is declared anywhere: in the suite, by plan items, by their rows and by setups.
QStringList declaredVariables(const Suite &suite);

/// `scope` with those of `variables` declared that do not depend on something that is yet unknown.
Scope withKnownOf(const Settings &variables, Scope scope);

/// For a new device of this type, such that it hides no library's device and the station does not replace it.
QString unusedDeviceName(const QString &type, const Suite &suite);

/// The names that the code in `parameter` of a step may read, beside the variables.
QStringList codeNamesOf(const Parameter &parameter, const Signature &signature);

/// A probe on a pin, or a probe step in an analysis.
struct ProbeSite {
    QString name;
    QString type;
    Settings settings;
    SuitePath path;
    /// The limits that it does without, as it has another.
    QStringList openLimits;

    bool isOnPin() const { return path.is(PartKind::Probe); }
};

QList<ProbeSite> allProbes(const Suite &suite, const Catalog &catalog);

/// The settings of the probe at a ProbeSite's path; null if there is none.
Settings *probeSettingsAt(Suite &suite, const Catalog &catalog, const SuitePath &path);

/// Whether the probe keeps values from one case for the next, unless it is reset.
bool remembersValues(const ProbeDescription &type, const Settings &probeSettings);

/// Whether `*`, `LIBRARY.*`, a group's name or a probe's name stands for this probe. No selector reaches a guard.
bool isSelected(const QString &selector, const QString &probeName, const Settings &probeSettings);

/// `*`, then every group, then every probe.
QStringList allSelectors(const Suite &suite, const Catalog &catalog);

} // namespace pinwatch
