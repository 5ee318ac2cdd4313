// Mistakes in a suite's text that YAML reads without complaint, or complains of in words that do not help.

#pragma once

#include "core/catalog.h"
#include "suite/yaml/node.h"

namespace pinwatch {

Diagnostics findConflictMarkers(const QStringList &lines);

/// Unquoted text that runs into a `#`, as in `message: Error #54`: YAML drops the rest as a comment.
Diagnostics findTextCutShort(const yaml::Node &root, const QStringList &lines, const Catalog &catalog);

} // namespace pinwatch
