#pragma once

#include "results/results.h"

namespace pinwatch::html {

/// The plots that a report shows of a case: its probes, the worst first, its analysis, and its own figures.
QList<Figure> figuresOf(const CaseResult &result);

} // namespace pinwatch::html
