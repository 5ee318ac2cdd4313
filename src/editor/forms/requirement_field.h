#pragma once

#include "editor/forms/field.h"

namespace pinwatch {

/// Ids of requirements with commas between them. It completes from their ids and texts, and shows what they say.
Field *makeRequirementField(Document &document, const Parameter &parameter);

} // namespace pinwatch
