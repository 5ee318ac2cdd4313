// Taking parts out of a suite with all that they need: to copy them, or to make a diagram of them.

#pragma once

#include "suite/graph.h"
#include "suite/plan_parts.h"

namespace pinwatch {

/// A suite that stands on its own. Its first diagram has the steps and notes of `parts`, with their probes and the
/// wires among them; the rest is what those need: diagrams, devices and variables.
Suite fragmentOf(const Suite &suite, const Catalog &catalog, const Diagram &diagram, const DiagramParts &parts);

/// Adds a fragment to a diagram, with its top left corner at `corner`, and answers the new parts. What would clash is
/// renamed, except for variables and devices: there the suite's own are used.
DiagramParts insertFragment(Suite &suite, const Catalog &catalog, const QString &diagram, Suite fragment,
                            QPointF corner);

/// Cases and groups, trace steps, or cases of a switch, in their suite as it was when they were copied.
struct CopiedParts {
    Suite suite;
    QString file;
    SuitePaths paths;
};

/// Adds the parts at `place`, with the variables, devices and diagrams that they need and do not find there. If they
/// are `fromElsewhere`, a diagram that only shares its name with one here is added under another. Answers their paths.
SuitePaths insertCopiedParts(Suite &suite, const QString &file, const Catalog &catalog, const SuitePath &place,
                             const CopiedParts &copied, bool fromElsewhere);

/// Gives a fragment the diagrams that it has `called`, and the devices and those of `variables` that it uses.
void addWhatIsNeeded(Suite &fragment, const Suite &suite, const Catalog &catalog, const QStringList &called,
                     const Settings &variables);

/// Adds a fragment's diagrams, variables and devices. The suite's own variables and devices are kept.
void bringAlong(Suite &suite, const Suite &fragment);

/// The variables that the suite's settings refer to, and every word of its code.
QStringList namesReadIn(Suite suite, const Catalog &catalog);

/// Those of `variables` that have one of the names, and those that their values name in turn.
Settings variablesNeededBy(QStringList names, const Settings &variables);

/// Moves the steps and notes of `parts` into a new diagram, puts a step that runs it in their place, and answers that
/// step's name. Wires that crossed the border become inputs and outputs, and so do the pins in `results`.
QString extractSubDiagram(Suite &suite, const QString &diagram, const DiagramParts &parts, const Pins &results = {});

} // namespace pinwatch
