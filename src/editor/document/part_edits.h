// Edits of the plan's tree. Each is one undo step, and selects what it has made or moved.

#pragma once

#include "editor/document/plan_parts.h"

namespace pinwatch {

class Document;

/// `change` answers the paths to select.
void editParts(Document &document, const QString &text, const std::function<QList<QStringList>(Plan &)> &change);

/// Inserts them at `place`. Cases and groups get names that their neighbours do not have.
void addParts(Document &document, const QString &text, const QStringList &place, QList<PlanPart> parts);
void deleteParts(Document &document, const QList<QStringList> &paths);
/// The answer says why the case or group cannot have that name.
QString renamePlanItem(Document &document, const QStringList &path, const QString &name);

enum class Direction { Up, Down, Out, In };
/// Where a key moves these parts, as a place for moveParts(); empty if they cannot go that way.
QStringList placeTowards(const Plan &plan, const Catalog &catalog, const QList<QStringList> &paths,
                         Direction direction);

/// Whether they are parts, and all in one list.
bool areSiblings(const Plan &plan, const QList<QStringList> &paths);
/// Puts sibling steps into an assertion; by way of an episode, if it could not hold them as they are.
void wrapInAssertion(Document &document, const QList<QStringList> &paths);
/// Puts siblings into `container`, a group or a trace step, in the place of the first.
void wrapParts(Document &document, const QString &text, const QList<QStringList> &paths, PlanPart container);
/// Replaces a group or a trace step by what it holds.
void unwrapPart(Document &document, const QStringList &path);

} // namespace pinwatch
