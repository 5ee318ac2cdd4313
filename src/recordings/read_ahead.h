#pragma once

#include "core/interrupt.h"

namespace pinwatch {

/// A checkpoint for a reader that may be moved to the thread of readingAhead(). There it does not call `checkpoint`,
/// and only ends the work once nobody waits for it any more.
Checkpoint safeForReadingAhead(Checkpoint checkpoint);

} // namespace pinwatch
