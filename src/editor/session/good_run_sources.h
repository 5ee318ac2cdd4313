// The two ways in which the editor gets good runs to suggest checks from. Both work on a RunThread.

#pragma once

#include "editor/session/partial_runs.h"
#include "runner/runner.h"
#include "suggest/proposal.h"

namespace pinwatch {

/// Tells the listener of each file as of a case, and throws Interrupted after Stop.
using GoodRunSource = std::function<suggest::GoodRuns(const QStringList &files, RunControl &, RunListener &)>;

/// Every signal of the files themselves.
GoodRunSource signalsOfFiles(const Catalog &catalog, const Settings &readerOptions);

/// Some pins of the diagram that a case runs.
struct WatchedPins {
    CaseInput input;
    QString diagram;
    /// By the name that each has as a signal.
    OrderedMap<Pin> pins;
};

/// The pins that may carry numbers: of the selected steps, or of all if none is selected. Throws if there is none.
WatchedPins pinsToWatch(const Suite &suite, const Catalog &catalog, const CaseInput &input,
                        const SuitePaths &selection);

/// What the pins carry while the case runs on each file.
GoodRunSource valuesOfPins(const Suite &suite, const Catalog &catalog, const WatchedPins &watched,
                           const RunOptions &options);

} // namespace pinwatch
