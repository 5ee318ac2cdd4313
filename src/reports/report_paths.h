// {NAME} in the path of a report stands for a variable.

#pragma once

#include "results/results.h"
#include "suite/suite.h"

namespace pinwatch {

/// The names in braces. Braces around anything but a name are ordinary characters.
QStringList variablesInPath(const QString &pattern);

/// `unknown` stands for a variable that is missing or empty. Whatever a value holds, it stays within one name of a
/// file or folder.
QString filledPath(const QString &pattern, const Settings &values, const QString &unknown);

/// The variables that no setup or plan item will change.
Settings settledVariables(const Suite &suite, const Settings &overrides);

/// The suite's variables, but with the values that setups and plan items gave in their place, and those that only
/// they gave. Several values of one variable are joined by `+`.
Settings valuesDuring(const RunResult &run, const QStringList &names);

} // namespace pinwatch
