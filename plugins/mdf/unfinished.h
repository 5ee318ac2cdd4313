// Files that a logger did not finalise. They are read as they are, and never changed.

#pragma once

#include "mdf/structure.h"

namespace pinwatch::mdf {

/// Gives the groups their numbers of records by reading the data, and ends the data after the last whole record.
void countRecords(File &file, Structure &structure);

} // namespace pinwatch::mdf
