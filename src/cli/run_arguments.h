#pragma once

#include "cli/command.h"
#include "runner/run_options.h"

namespace pinwatch::cli {

/// The options that say what to run, for `run` and `record`.
QList<QCommandLineOption> selectionOptions();

RunOptions runOptionsFrom(const QCommandLineParser &given, const LoadedSuite &loaded, const Catalog &catalog);

/// Reads --shard K/N, if it is given.
void applyShard(const QCommandLineParser &given, RunOptions &options);

} // namespace pinwatch::cli
