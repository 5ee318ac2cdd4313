// What is done to the first rows of a file, so that the shape of its table shows.

#pragma once

#include "recordings/text/file_head.h"

namespace pinwatch::delimited {

/// Counts 19.5°C and 1A0 as numbers where their column is full of such. Alone they may be names.
void countNearNumbers(std::span<SampleRow> rows);

/// Empties a short list of settings that stands to the left of a table with names, beyond an empty column.
void emptySettingsBeside(std::span<SampleRow> rows);

/// A terminal puts its clock before greetings and names too, which does not make them rows.
void emptyClocksBeforeWords(std::span<SampleRow> rows);

} // namespace pinwatch::delimited
