// The plan as one tree of parts: cases and groups, trace steps, and the cases of a switch.
//
// A part's path is a Diagnostic's: pairs of a list's key and an index, as in plan, 0, analysis, 2, else, 1. Without
// its last index, it is the path of the list.

#pragma once

#include "core/catalog.h"
#include "suite/suite.h"

#include <variant>

namespace pinwatch {

using Plan = QList<PlanItem>;
using PlanPart = std::variant<PlanItem, TraceStep, SwitchCase>;

inline QStringList pathBelow(QStringList path, const QString &key)
{
    return path << key;
}

inline QStringList pathBelow(QStringList list, qsizetype index)
{
    return list << QString::number(index);
}

inline QStringList pathAbove(const QStringList &path)
{
    return path.mid(0, path.size() - 1);
}

/// The innermost part that a path leads to or into; empty if there is none.
QStringList innermostPart(const Plan &plan, const QStringList &path);
/// Likewise the innermost case or group.
QStringList innermostItem(const Plan &plan, const QStringList &path);
/// Of all cases and groups, in the order of the file.
QList<QStringList> planItemPaths(const Plan &plan);

/// Null unless a part of that type is at exactly this path.
template <class Part> const Part *planPart(const Plan &plan, const QStringList &path);
template <class Part> Part *changeablePart(Plan &plan, const QStringList &path);
std::optional<PlanPart> copyOfPart(const Plan &plan, const QStringList &path);

/// Zero for a list that is not there.
qsizetype partCount(const Plan &plan, const QStringList &list);
/// Whether a list with this path takes parts of that type.
bool fitsList(const PlanPart &part, const QStringList &list);
/// The lists in which a part holds items or trace steps: one for most containers, several for an `if` or a `switch`.
/// The analysis of a case is not among them.
QList<QStringList> branchesOf(const Plan &plan, const QStringList &path, const Catalog &catalog);

/// The first of them gets the path `place`. The answer is their paths.
QList<QStringList> insertParts(Plan &plan, const QStringList &place, const QList<PlanPart> &parts);
/// `paths` are in the order of the file, and none is within another.
void removeParts(Plan &plan, const QList<QStringList> &paths);
/// Moves them before what is now at `place`, which is not within any of them. The answer is their new paths.
QList<QStringList> moveParts(Plan &plan, QList<QStringList> paths, const QStringList &place);

/// Lets `change` work on the plan that is in force. Implied cases become real only if it changes something.
void changePlan(Suite &suite, const std::function<void(Plan &)> &change);

/// Visits these steps and all below them.
void forEachTraceStep(QList<TraceStep> &steps, const std::function<void(TraceStep &)> &visit);

} // namespace pinwatch
