#pragma once

#include "core/scope.h"
#include "probes/probe_result.h"
#include "recordings/value_tables.h"
#include "suite/suite.h"

#include <QHash>

namespace pinwatch {

/// What the diagrams of a case have left behind for its analysis, beside their samples and the variables.
struct DiagramTraces {
    /// The last mode that steps gave to each selector, in the order in which they did.
    OrderedMap<ProbeMode> modeSwitches;
    qsizetype logEntries = 0;
    double seconds = 0; ///< That count toward the timeout
    QHash<QString, QByteArray> fileStamps;
    QHash<QString, ValueTable> probeTables; ///< By the probe's name
};

/// For each file that the case's signals come from, something that changes when the file does.
QHash<QString, QByteArray> stampsOfSignalFiles(const PlanItem &work, const Scope &scope);

} // namespace pinwatch
