#pragma once

#include "runner/run_options.h"

class QWidget;

namespace pinwatch {

/// A run's question, on the window's thread.
struct PosedPrompt : Prompt {
    QString image; ///< A file, or empty
    /// Nothing declines. Only the first call counts, and none once the question is withdrawn.
    std::function<void(const std::optional<QString> &)> answer;
};

/// Shows a question, and answers how to take it off the screen, which may be done after it was answered.
using ShowPrompt = std::function<std::function<void()>(const PosedPrompt &)>;

/// Brings a run's questions to the thread of `window`, which must outlive the run.
Prompter windowPrompter(QWidget *window, const ShowPrompt &show);

/// Puts them in dialogs over `window`. They are not modal, so that Stop stays within reach.
Prompter dialogPrompter(QWidget *window);

} // namespace pinwatch
