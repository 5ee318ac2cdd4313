#pragma once

#include "series/page.h"

#include <QScopeGuard>

namespace pinwatch::test {

/// Until the result is destroyed, there is no room for samples, in memory or in a temporary file.
[[nodiscard]] inline auto fullDiskForSamples()
{
    const qint64 budget = setSampleMemoryBudget(0);
    const QByteArray temporary = qgetenv("TMPDIR");
    qputenv("TMPDIR", "/dev/null");
    return qScopeGuard([budget, temporary] {
        setSampleMemoryBudget(budget);
        qputenv("TMPDIR", temporary);
    });
}

} // namespace pinwatch::test
