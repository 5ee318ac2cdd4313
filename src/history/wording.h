// Answers in words and rounded numbers, for the terminal, the page and the editor alike.

#pragma once

#include "history/questions.h"
#include "history/trend.h"
#include "presentation/measured.h"
#include "presentation/scale.h"
#include "series/distribution.h"

namespace pinwatch::history {

/// "97.5 %". Only a yield without a failure is "100 %".
QString percentText(double share);
/// In local time.
QString startText(qint64 started);
/// "4 units: 50 % passed at the first try, 75 % in the end. Runs not judged: 1."
QString yieldSentence(const Yield &yield);
QString simulationSentence();
/// Why the run is no try; empty if it is one.
QString reservationOf(const RunRecord &run);
/// "suite = pump, since 2026-03-01 00:00:00"; empty without conditions.
QString filterText(const Filter &filter);

/// Titles and values: the mean, the limits, Cpk and so on, as far as they are known.
QList<std::pair<QString, QString>> figuresOf(const Trend &trend);
/// With as many digits as the spread of the trend calls for, and its unit.
QString valueText(double value, const Trend &trend);
/// What the rule has seen: "six in a row rising".
QString alertText(const Alert &alert, const Trend &trend);
MeasuredTexts textsOf(const CheckRecord &check);

/// The values over the numbers of their points, from 1.
Series seriesOf(const Trend &trend);
/// The heights that a chart has to show: the values, the limits and the control limits.
Span spanOf(const Trend &trend);
/// The same for the yields of these days, in percent.
Span spanOf(const std::map<QDate, Yield> &days);

} // namespace pinwatch::history
