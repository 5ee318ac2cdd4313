#pragma once

#include "suite/path.h"
#include "suite/suite.h"

namespace pinwatch {

/// Makes the case or group at `path` run for each file, and has what it reads come from those files: the pattern takes
/// in the present file and its like, and the reading steps and signals take the rows' variable. If it reads several
/// different files, none is connected, and validation asks the user to.
void runForEachFile(Suite &suite, const SuitePath &path);

} // namespace pinwatch
