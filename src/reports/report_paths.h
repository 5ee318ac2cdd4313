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

/// `mark` before the extension: units/7 (2).json.
QString markedPath(const QString &path, const QString &mark);

/// Paths at which nothing was, for the reports of one run: those given or, if any is taken, all with the lowest number
/// from 2 that is free. Each is now an empty file, so that no other program can take it; folders are made. Throws, and
/// leaves no file, if one cannot be made.
QStringList takeFreePaths(const QStringList &paths);

/// The variables that no setup or plan item will change.
Settings settledVariables(const Suite &suite, const Settings &overrides);

/// The suite's variables, but with the values that setups and plan items gave in their place, and those that only
/// they gave. Several values of one variable are joined by `+`.
Settings valuesDuring(const RunResult &run, const QStringList &names);

} // namespace pinwatch
