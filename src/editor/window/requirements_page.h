#pragma once

namespace pinwatch {

class MainWindow;

/// Gives the window the page on which the list of requirements is chosen, and shown with what covers each.
void addRequirementsPage(MainWindow &window);

} // namespace pinwatch
