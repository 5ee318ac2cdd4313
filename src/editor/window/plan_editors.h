#pragma once

class QMenu;

namespace pinwatch {

class MainWindow;

/// Gives a window its pages and forms for the plan, analyses, variables and devices.
void addPlanEditors(MainWindow &window);
/// The ways to those pages, and the commands of the one in front.
void fillPlanMenu(MainWindow &window, QMenu &menu);

} // namespace pinwatch
