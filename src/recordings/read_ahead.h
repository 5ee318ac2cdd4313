#pragma once

#include "recordings/columns.h"

namespace pinwatch {

/// A checkpoint for a reader that may be moved to the thread of readingColumnsAhead(). There it does not call
/// `checkpoint`, and only ends the work once nobody waits for it any more.
Checkpoint safeForReadingAhead(Checkpoint checkpoint);

/// The same rows, parsed a few batches ahead on a second thread. That thread never calls the checkpoint that was given
/// to openRecording(); `checkpoint` is called while a read waits for it.
std::unique_ptr<ColumnReader> readingColumnsAhead(std::unique_ptr<Reader> reader, const Checkpoint &checkpoint = {});

/// Is told, with each batch that the calling thread takes from such a reader, how much of the file has been read: from
/// 0 to 1. It may be empty.
using ReadingListener = std::function<void(double)>;
ReadingListener &readingListener();

} // namespace pinwatch
