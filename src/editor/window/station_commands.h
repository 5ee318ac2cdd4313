#pragma once

class QMenu;

namespace pinwatch {

class MainWindow;

/// Adds a submenu to choose, create and edit the station file, and a sign in the status bar while one is in force.
void addStationCommands(MainWindow &window, QMenu &menu);

} // namespace pinwatch
