#pragma once

#include "runner/run_options.h"

class QWidget;

namespace pinwatch {

/// Puts a run's questions in dialogs over `window`, which must outlive the run. They are not modal, so that Stop
/// stays within reach.
Prompter dialogPrompter(QWidget *window);

} // namespace pinwatch
