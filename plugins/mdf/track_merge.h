#pragma once

#include "mdf/track.h"

namespace pinwatch::mdf {

/// Each row of a batch costs a look at every track, and each track a wide window.
constexpr std::size_t mostTracksInBatch = 16;

/// Fills the batch with records of the tracks, by time, until one of them has no more at hand. Records of several
/// tracks that have the same time share a row. Answers of each track whether it gave any.
std::vector<bool> mergeIntoBatch(const std::vector<Track *> &tracks, Batch &batch);

} // namespace pinwatch::mdf
