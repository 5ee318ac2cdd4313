// Takes the secrets (core/secrets.h) out of results. The runner does so before any listener sees them.
//
// The names of cases, steps and probes and the paths of files stay: things are found by them, and a secret such as the
// user name "root" is often part of one by chance.

#pragma once

#include "results/results.h"

namespace pinwatch {

CaseResult masked(CaseResult result);
RunInfo masked(RunInfo info);
LogEntry masked(LogEntry entry);
/// Its samples stay as they are. They are many, come ten times a second, and are not stored.
Progress masked(Progress progress);
/// One that would write a secret into the suite has failed.
Lesson masked(Lesson lesson);

} // namespace pinwatch
