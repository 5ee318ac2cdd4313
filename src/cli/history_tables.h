// A history's answers for the terminal.

#pragma once

#include "history/questions.h"
#include "history/trend.h"

namespace pinwatch::cli {

QString tableOf(const QList<history::RunRecord> &runs);
QString tableOf(const std::map<QDate, history::Yield> &days);
QString tableOf(const QList<history::Failure> &failures);
QString tableOf(const history::Trend &trend);

} // namespace pinwatch::cli
