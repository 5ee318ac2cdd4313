#pragma once

#include "suggest/proposal.h"

namespace pinwatch::suggest {

/// What the check looks at in each good run, with its limits. The runs must have sketches.
Figure figureOfCheck(const SuggestedCheck &check, const GoodRuns &runs);

} // namespace pinwatch::suggest
