#pragma once

#include "core/catalog.h"
#include "core/diagnostic.h"

class QCommandLineParser;

namespace pinwatch {

/// `pinwatch --operator`, until its screen is closed. Answers the exit code.
int runOperatorProgram(const QCommandLineParser &given, const Catalog &catalog, const Diagnostics &ofPlugins);

} // namespace pinwatch
