#pragma once

#include "suggest/proposal.h"
#include "suite/suite.h"

namespace pinwatch::suggest {

/// The variable that names the recording in a suggested suite.
inline const QString recordingVariable = QStringLiteral("log");

/// A suite of one case that reads a recording and makes the checks. `recording` is the variable's first value.
Suite suggestedSuite(const GoodRuns &runs, const QList<SuggestedCheck> &checks, const QString &recording,
                     const Settings &readerOptions);

} // namespace pinwatch::suggest
