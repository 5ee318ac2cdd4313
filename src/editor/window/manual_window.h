// The manual is compiled into the editor, so it is the same in a build, in an install and without a network.

#pragma once

class QWidget;

namespace pinwatch {

/// Opens the manual at its first page, or brings it to the front as it was left.
void showManual(QWidget &window);

} // namespace pinwatch
