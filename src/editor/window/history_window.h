// A history other than the open suite's. It has a window of its own, so that its figures are never taken for those.

#pragma once

#include <QWidget>

namespace pinwatch {

class RunFiles;

/// Asks for a file or a server's address, and opens the window once that has answered as a history.
void chooseHistory(QWidget *parent, RunFiles &files);

} // namespace pinwatch
