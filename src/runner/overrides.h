#pragma once

#include "core/catalog.h"
#include "core/diagnostic.h"
#include "runner/run_options.h"
#include "suite/suite.h"

namespace pinwatch {

/// Throws unless the suite declares the variable, and no `each` sets it.
void checkOverride(const Suite &suite, const QString &name);

/// What a user means by typing `text` for a variable: the text itself if the variable holds text, so that 0012 keeps
/// its zeros, and otherwise a YAML value. Throws like checkOverride, and for text that is no YAML.
Value overrideFromText(const Suite &suite, const QString &name, const QString &text);

/// A warning for each override that the chosen cases do not use, other than `labels`, which are there for reports.
/// Throws for a file that no case of the suite would read: the run would pass on some other file.
Diagnostics checkOverridesAreUsed(const Suite &suite, const Catalog &catalog, const RunOptions &options,
                                  const QStringList &labels);

} // namespace pinwatch
