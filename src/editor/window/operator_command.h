#pragma once

class QMenu;

namespace pinwatch {

class MainWindow;

/// Adds the command that starts the operator's screen for the window's suite and station. That is a program of its
/// own, which goes on when the editor is closed.
void addOperatorCommand(MainWindow &window, QMenu &menu);

} // namespace pinwatch
