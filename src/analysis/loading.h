#pragma once

#include "analysis/session.h"

namespace pinwatch::analysis {

/// Defines the signals of the case's probes and files. Answers the range from their earliest sample to their latest.
Range loadSignals(Session &session);

} // namespace pinwatch::analysis
