// The plan as one tree of parts: cases and groups, trace steps, and the cases of a switch.

#pragma once

#include "core/catalog.h"
#include "suite/path.h"
#include "suite/suite.h"

#include <variant>

namespace pinwatch {

using Plan = QList<PlanItem>;
using PlanPart = std::variant<PlanItem, TraceStep, SwitchCase>;

/// The innermost part that a path leads to or into; empty if there is none.
SuitePath innermostPart(const Plan &plan, const SuitePath &path);
/// Likewise the innermost case or group.
SuitePath innermostItem(const Plan &plan, const SuitePath &path);
/// Of all cases and groups, in the order of the file.
SuitePaths planItemPaths(const Plan &plan);

/// Null unless a part of that type is at exactly this path.
template <class Part> const Part *planPart(const Plan &plan, const SuitePath &path);
template <class Part> Part *changeablePart(Plan &plan, const SuitePath &path);
std::optional<PlanPart> copyOfPart(const Plan &plan, const SuitePath &path);

/// Zero for a list that is not there.
qsizetype partCount(const Plan &plan, const SuitePath &list);
/// Whether a list with this path takes parts of that type.
bool fitsList(const PlanPart &part, const SuitePath &list);
/// The lists in which a part holds items or trace steps: one for most containers, several for an `if` or a `switch`.
/// The analysis of a case is not among them.
SuitePaths branchesOf(const Plan &plan, const SuitePath &path, const Catalog &catalog);

/// The first of them gets the path `place`. The answer is their paths.
SuitePaths insertParts(Plan &plan, const SuitePath &place, const QList<PlanPart> &parts);
/// `paths` are in the order of the file, and none is within another.
void removeParts(Plan &plan, const SuitePaths &paths);
/// Moves them before what is now at `place`, which is not within any of them. The answer is their new paths.
SuitePaths moveParts(Plan &plan, SuitePaths paths, const SuitePath &place);

/// Lets `change` work on the plan that is in force. Implied cases become real only if it changes something.
void changePlan(Suite &suite, const std::function<void(Plan &)> &change);

} // namespace pinwatch
