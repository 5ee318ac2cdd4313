#pragma once

#include "history/trend.h"

namespace pinwatch::history {

/// Leaves out retests and runs that are not judged, and works out the chart anew. Trials stay, since they have a switch
/// of their own.
void keepFirstTries(const Selection &selection, Trend &trend);

} // namespace pinwatch::history
