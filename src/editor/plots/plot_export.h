#pragma once

#include <QString>

namespace pinwatch {

class PlotStack;

/// Writes the plots as they are on view to a .png or .svg file, or all their samples to a .csv file. The file is
/// replaced at once or, with an Error, not at all.
void exportPlots(const PlotStack &stack, const QString &path);

} // namespace pinwatch
