// Records as the rows of their tables. The spool holds the same rows.

#pragma once

#include "history/record.h"

#include <QVariant>

namespace pinwatch::history {

/// Without the id, and what can be worked out from these.
constexpr const char *runColumns =
    "started_ms, serial, suite, station, verdict, why_no_try, seconds, run_key, suite_hash, saved_run, variables";
constexpr int runColumnCount = 11;
constexpr const char *checkColumns =
    "case_name, case_verdict, check_name, verdict, measured, measured_text, mean, low, high, limit_kind, unit";
constexpr int checkColumnCount = 11;

using Cells = std::function<QVariant(int column)>;

QVariantList rowOf(const RunRecord &run);
QVariantList rowOf(const CheckRecord &check);
RunRecord runFrom(const Cells &cell);
CheckRecord checkFrom(const Cells &cell);

/// Qt would store a QString that was never set as NULL.
QVariant textCell(const QString &text);
/// NULL for NaN and the infinities, on which the two databases disagree.
QVariant numberCell(double number);
double numberIn(const QVariant &cell, double ifNull = NAN);
Verdict verdictIn(const QVariant &cell);

} // namespace pinwatch::history
