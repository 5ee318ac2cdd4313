// A time that is spread over several columns.

#pragma once

#include "recordings/text/time_format.h"

namespace pinwatch::delimited {

/// Notes in the table a column with the rest of a second, after a clock or a count of whole seconds.
void findFractionColumn(Table &table);

/// The time from columns such as Year, Month, Day, Hour, Minute and Second, if the table has enough of them.
std::optional<TimeAxis> axisOfParts(const Table &table);

} // namespace pinwatch::delimited
