// Edits of the plan's tree. Each answers the paths of what it has made or moved, or else of what is nearest.

#pragma once

#include "suite/plan_parts.h"

namespace pinwatch {

/// Inserts them at `place`. Cases and groups get names that their neighbours do not have.
SuitePaths addParts(Plan &plan, const SuitePath &place, QList<PlanPart> parts);
SuitePaths deleteParts(Plan &plan, const SuitePaths &paths);

enum class Direction { Up, Down, Out, In };
/// Where a key moves these parts, as a place for moveParts(); empty if they cannot go that way.
SuitePath placeTowards(const Plan &plan, const Catalog &catalog, const SuitePaths &paths, Direction direction);

/// Whether they are parts, and all in one list.
bool areSiblings(const Plan &plan, const SuitePaths &paths);
/// Puts sibling steps into an assertion; by way of an episode, if it could not hold them as they are.
SuitePaths wrapInAssertion(Plan &plan, const Catalog &catalog, const SuitePaths &paths);
/// Puts sibling items into `group`, in the place of the first.
SuitePaths wrapInGroup(Plan &plan, const SuitePaths &paths, PlanItem group);
/// Replaces a group or a trace step by what it holds.
SuitePaths unwrapPart(Plan &plan, const Catalog &catalog, const SuitePath &path);

} // namespace pinwatch
