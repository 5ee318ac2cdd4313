// The fields that a value is typed into.

#pragma once

#include "editor/forms/field.h"

namespace pinwatch {

Field *makeLineField(Document &document, const Parameter &parameter);
Field *makeFileField(Document &document, const Parameter &parameter);
Field *makeIntervalField(Document &document, const Parameter &parameter);
Field *makeLinesField(Document &document, const Parameter &parameter);

} // namespace pinwatch
