// A history's answers for programs and spreadsheets.

#pragma once

#include "history/questions.h"
#include "history/trend.h"

namespace pinwatch {

Dictionary jsonOf(const QList<history::RunRecord> &runs);
Dictionary jsonOf(const history::Yield &yield);
Dictionary jsonOf(const QList<history::Failure> &failures);
Dictionary jsonOf(const history::Trend &trend);

/// A row for each measurement, in pieces. Answers the number of rows.
qint64 writeHistoryCsv(const history::Selection &selection, const std::function<void(const QByteArray &)> &write);

} // namespace pinwatch
