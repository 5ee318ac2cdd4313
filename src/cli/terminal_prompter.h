#pragma once

#include "engine/prompt.h"

#include <unistd.h>

namespace pinwatch::cli {

/// Asks on a terminal, one question at a time. It is empty, so that a run never waits in vain, if `input` is no
/// terminal, if Pinwatch is a background job of it, or if the environment variable CI is set.
Prompter terminalPrompter(int input = STDIN_FILENO, int output = STDERR_FILENO);

} // namespace pinwatch::cli
