// What the editor says where another file has the last word.

#pragma once

#include "suite/queries.h"

namespace pinwatch {

class Document;

/// Those that the plan sets nowhere. Only they tell before a run which row of a table is in force.
Settings variablesOfEveryCase(const Document &document);

/// A probe's limits in a few characters. Those of a table are marked as such.
QString limitsSummary(const ProbeSite &probe, const Document &document);

/// Which of the probe's limits a table replaces, and by what; empty if it has no rows.
QString remarkOnTable(const ProbeSite &probe, const Document &document);

/// For FormContent::locked: the keys whose own value no row leaves in force.
OrderedMap<QString> keysLockedByTable(const ProbeSite &probe, const Document &document);

/// That the part is a library's, or that the station replaces it; otherwise empty.
QString remarkOnOrigin(const SuitePath &path, const Suite &suite);

} // namespace pinwatch
