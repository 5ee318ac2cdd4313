#pragma once

#include "mdf/conversion.h"
#include "mdf/version3_file.h"

namespace pinwatch::mdf {

/// Of the CC block that `channel` links to. With `keepsNumbers`, a table that names values leaves them as they are.
/// May throw Unsupported.
Conversion readOldConversion(OldFile &file, Offset channel, Offset link, bool keepsNumbers);

} // namespace pinwatch::mdf
