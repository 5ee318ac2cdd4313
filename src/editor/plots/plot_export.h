#pragma once

#include <QString>

namespace pinwatch {

class Document;
class PlotStack;
class RunSession;

/// Writes the plots as they are on view to a .png or .svg file, or all their samples to a .csv file. The file is
/// replaced at once or, with an Error, not at all.
void exportPlots(const PlotStack &stack, const QString &path);
/// Asks for the file, and refuses one that the suite or the run uses.
void chooseExport(PlotStack &stack, const Document &document, const RunSession &session);

} // namespace pinwatch
