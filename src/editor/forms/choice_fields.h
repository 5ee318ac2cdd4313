// The fields in which a value is chosen.

#pragma once

#include "editor/forms/field.h"

namespace pinwatch {

Field *makeCheckField(Document &document, const Parameter &parameter);
Field *makeChoiceField(Document &document, const Parameter &parameter);

} // namespace pinwatch
