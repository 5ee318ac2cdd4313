#pragma once

#include "results/results.h"

namespace pinwatch {

struct Shard {
    QString file; ///< For messages
    RunResult run;
};

/// The one run that these, at least one, are the parts of. Throws if a part is missing, repeated or of another run.
RunResult mergeShards(const QList<Shard> &shards);

} // namespace pinwatch
