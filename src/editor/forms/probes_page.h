#pragma once

#include "editor/forms/property_page.h"

namespace pinwatch {

/// One form for all the probes among the selected things. Null unless the first is a probe and there are more.
PropertyPage *makeProbesPage(Document &document, const SuitePaths &selection);

} // namespace pinwatch
