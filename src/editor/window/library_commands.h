#pragma once

#include "suite/path.h"

class QMenu;

namespace pinwatch {

class MainWindow;

/// Adds the commands for libraries that fit the diagram or library at `path`, which may be empty.
void addLibraryCommands(MainWindow &window, QMenu &menu, const SuitePath &path);

/// Keeps them at the end of the menu, for the diagram in front, and offers them in the Suite panel.
void offerLibraryCommands(MainWindow &window, QMenu &menu);

} // namespace pinwatch
