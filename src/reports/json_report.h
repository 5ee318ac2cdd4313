#pragma once

#include "results/results.h"

namespace pinwatch {

/// The run for programs, and as the production record. Its fields are a public interface: they may only be added to.
QByteArray jsonReport(const RunResult &run);

} // namespace pinwatch
