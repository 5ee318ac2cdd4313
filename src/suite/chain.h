// Edits of a diagram as a list of steps. Each keeps the order of the other steps, and how often they fire. One that
// cannot throws an Error that says why; the suite is then half changed, and must be dropped.

#pragma once

#include "suite/step_order.h"

namespace pinwatch {

/// In a diagram's list: below the step `after`, or at the top if that is empty.
struct ChainPlace {
    QString diagram;
    QString after;
};

/// Puts steps that were just added to the diagram into its chain, in their order.
void chainSteps(Suite &suite, const QStringList &steps, const ChainPlace &place);
/// Moves steps of the diagram `from`, with their probes. Answers their names, which may change in another diagram.
QStringList moveSteps(Suite &suite, const QString &from, const QStringList &steps, const ChainPlace &place);
/// Makes a step, and so all that follow it, wait for another as well.
void putAfter(Diagram &diagram, const Suite &suite, const QString &step, const QString &earlier);
/// Before steps are removed: those that wait for them wait for what they waited for instead. With `alsoByValue`, so do
/// those that only took their values.
void bypassSteps(Diagram &diagram, const Suite &suite, const QStringList &steps, bool alsoByValue);

/// What runs after a diagram whatever happened in it.
struct Cleanup {
    bool isOffered = false; ///< Cases run the diagram, and they agree on their teardown
    QString teardown;       ///< Empty if they have none
};

Cleanup cleanupOf(const Suite &suite, const QString &diagram);
/// The teardown of cleanupOf(). If there is none, the cases that run the diagram get a new and empty one.
QString ensureCleanup(Suite &suite, const QString &diagram);

} // namespace pinwatch
