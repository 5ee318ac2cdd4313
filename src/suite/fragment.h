// Taking steps out of a diagram: to copy them, or to make a diagram of them.

#pragma once

#include "suite/graph.h"

namespace pinwatch {

/// A suite that stands on its own. Its first diagram has the steps and notes of `parts`, with their probes and the
/// wires among them; the rest is what those need: diagrams, devices and variables.
Suite fragmentOf(const Suite &suite, const Catalog &catalog, const Diagram &diagram, const DiagramParts &parts);

/// Adds a fragment to a diagram, with its top left corner at `corner`, and answers the new parts. What would clash is
/// renamed, except for variables and devices: there the suite's own are used.
DiagramParts insertFragment(Suite &suite, const Catalog &catalog, const QString &diagram, Suite fragment,
                            QPointF corner);

/// Moves the steps and notes of `parts` into a new diagram, puts a step that runs it in their place, and answers that
/// step's name. Wires that crossed the border become inputs and outputs, and so do the pins in `results`.
QString extractSubDiagram(Suite &suite, const QString &diagram, const DiagramParts &parts, const Pins &results = {});

} // namespace pinwatch
