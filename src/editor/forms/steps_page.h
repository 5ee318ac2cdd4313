#pragma once

#include "editor/forms/property_page.h"

namespace pinwatch {

/// One form for all the steps among the selected things. Null unless the first is a step and there are more.
PropertyPage *makeStepsPage(Document &document, const SuitePaths &selection);

} // namespace pinwatch
