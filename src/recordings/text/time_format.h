// How to read the cells of a time column, and in which order day and month come.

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

/// The first row whose cell in that column is of the column's kind.
const SampleRow &typicalRow(const Table &table, int column);

/// The column as a time axis, by its first rows and with a guess for whatever is open.
TimeAxis draftAxis(const TimeContext &context, int column);

/// Replaces the guesses with what the whole column shows. Throws if only the user can tell.
void settleFormat(const TimeContext &context, TimeAxis &axis);

} // namespace pinwatch::delimited
