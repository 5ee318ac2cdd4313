#pragma once

class QMainWindow;

namespace pinwatch {

class Document;

/// Pops up a search over the suite's diagrams, steps, probes, notes, cases, variables and devices.
void findInSuite(QMainWindow &window, Document &document);

/// Pops up a search over the commands of the menu bar that can be given now.
void findCommand(QMainWindow &window);

} // namespace pinwatch
