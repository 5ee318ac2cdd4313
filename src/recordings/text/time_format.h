// How to read the cells of a time column: in which unit, and in which order of day and month.

#pragma once

#include "recordings/text/time_axis.h"

namespace pinwatch::delimited {

/// What finding the time needs to know.
struct TimeContext {
    const Source &source;
    const Options &options;
    Table &table;
    DecimalMarks &marks;
};

/// The column as a time axis, by its first rows and with a guess for whatever is open.
TimeAxis draftAxis(const TimeContext &context, int column);

/// Replaces the guesses with what the whole column shows. Throws if only the user can tell.
void settleFormat(const TimeContext &context, TimeAxis &axis);

} // namespace pinwatch::delimited
