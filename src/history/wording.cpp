#include "history/wording.h"

#include "core/tr.h"

namespace pinwatch::history {

QString percentText(double share)
{
    if (std::isnan(share))
        return "-";
    const double tenths = std::round(1000 * share);
    return numberText((share > 0 && share < 1 ? std::clamp(tenths, 1.0, 999.0) : tenths) / 10) + " %";
}

QString startText(qint64 started)
{
    return QDateTime::fromMSecsSinceEpoch(started).toString("yyyy-MM-dd HH:mm:ss");
}

QString simulationSentence()
{
    return Tr::tr("These figures are SIMULATED: no real test is on record yet.");
}

QString reservationOf(const RunRecord &run)
{
    // A simulated try may be standing in.
    return run.isTry() || run.isSimulatedTry() ? run.whyNoTry : "not judged: " + run.whyNoTry;
}

QString yieldSentence(const Yield &yield)
{
    if (yield == Yield())
        return Tr::tr("No run matches.");
    QString sentence = yield.tries > 0
                           ? Tr::tr("No yield: these units count on the day of their first test, which was earlier.")
                           : Tr::tr("No yield: a run counts only if it is the whole test, is no trial in the editor or "
                                    "with a simulator, and ends in SUCCESS or FAILED.");
    if (yield.units > 0)
        sentence = fill(yield.units == 1 ? Tr::tr("%1 unit: %2 passed at the first try, %3 in the end.")
                                         : Tr::tr("%1 units: %2 passed at the first try, %3 in the end."),
                        yield.units, percentText(yield.firstPassYield()), percentText(yield.finalYield()));
    if (yield.isSimulated)
        sentence.prepend(simulationSentence() + ' ');
    if (yield.tries > yield.units)
        sentence += ' ' + fill(Tr::tr("Retests: %1."), yield.tries - yield.units);
    if (yield.notJudged > 0)
        sentence += ' ' + fill(Tr::tr("Runs not judged: %1."), yield.notJudged);
    return sentence;
}

QString filterText(const Filter &filter)
{
    QStringList parts;
    for (const auto &[name, values] : filter.where)
        parts.append(name + " = " + values.join(" | "));
    if (filter.since.isValid())
        parts.append(fill(Tr::tr("since %1"), startText(filter.since.toMSecsSinceEpoch())));
    if (filter.until.isValid())
        parts.append(fill(Tr::tr("before %1"), startText(filter.until.toMSecsSinceEpoch())));
    return parts.join(", ");
}

QString valueText(double value, const Trend &trend)
{
    // 10.000003 MHz needs more than 50.8 l/min.
    const double wanted = 2 + std::ceil(std::log10(std::abs(value) / trend.chart.sigmaOverall));
    const int digits = std::isfinite(wanted) ? int(std::clamp(wanted, 4.0, 15.0)) : 6;
    return (shortNumber(value, digits) + ' ' + trend.unit).trimmed();
}

QList<std::pair<QString, QString>> figuresOf(const Trend &trend)
{
    const ControlChart &chart = trend.chart;
    QList<std::pair<QString, QString>> figures{{Tr::tr("Points"), QString::number(trend.points.size())}};
    const auto add = [&](const QString &title, double number, const QString &text) {
        if (std::isfinite(number))
            figures.append({title, text});
    };
    const auto spread = [&](double sigma) { return (shortNumber(sigma, 3) + ' ' + trend.unit).trimmed(); };
    add(Tr::tr("Mean"), chart.mean, valueText(chart.mean, trend));
    add(Tr::tr("Limits"), std::isfinite(trend.low) ? trend.low : trend.high,
        pinwatch::textsOf({.low = trend.low, .high = trend.high, .unit = trend.unit}, Verdict::None).allowed);
    add(Tr::tr("Control limits"), chart.lowerControl,
        fill(Tr::tr("%1 to %2"), valueText(chart.lowerControl, trend).section(' ', 0, 0),
             valueText(chart.upperControl, trend)));
    add(Tr::tr("Sigma within"), chart.sigmaWithin, spread(chart.sigmaWithin));
    add(Tr::tr("Sigma overall"), chart.sigmaOverall, spread(chart.sigmaOverall));
    add("Cpk", chart.cpk, QString::number(chart.cpk, 'f', 2));
    add("Ppk", chart.ppk, QString::number(chart.ppk, 'f', 2));
    return figures;
}

QString alertText(const Alert &alert, const Trend &trend)
{
    const double value = trend.points[alert.point - 1].value;
    const bool isAbove = value > trend.chart.mean;
    if (alert.rule == 1)
        return isAbove ? Tr::tr("above the upper control limit") : Tr::tr("below the lower control limit");
    if (alert.rule == 2)
        return isAbove ? Tr::tr("nine in a row above the mean") : Tr::tr("nine in a row below the mean");
    return value > trend.points[alert.point - 2].value ? Tr::tr("six in a row rising") : Tr::tr("six in a row falling");
}

MeasuredTexts textsOf(const CheckRecord &check)
{
    Measurement measured{
        .low = check.low, .high = check.high, .unit = check.unit, .isForbidden = check.limitKind == LimitKind::Outside};
    if (std::isfinite(check.measured))
        measured.value = check.measured;
    MeasuredTexts texts = pinwatch::textsOf(measured, check.verdict);
    if (!measured.value)
        texts.value = check.measuredText;
    if (!std::isfinite(check.low) && !std::isfinite(check.high))
        texts.allowed.clear();
    return texts;
}

Series seriesOf(const Trend &trend)
{
    Series series;
    for (std::size_t i = 0; i < trend.points.size(); ++i)
        series.append(double(i + 1), trend.points[i].value);
    series.seal();
    return series;
}

Span spanOf(const Trend &trend)
{
    if (trend.points.empty())
        return {};
    Span span{HUGE_VAL, -HUGE_VAL};
    const auto include = [&](double height) {
        if (std::isfinite(height))
            span = {std::min(span.from, height), std::max(span.to, height)};
    };
    for (const TrendPoint &point : trend.points)
        include(point.value);
    for (const double height : {trend.low, trend.high, trend.chart.lowerControl, trend.chart.upperControl})
        include(height);
    return padded(span, 0.08);
}

Span spanOf(const std::map<QDate, Yield> &days)
{
    double lowest = 90;
    for (const auto &[day, yield] : days) {
        if (yield.units > 0)
            lowest = std::min({lowest, 100 * yield.firstPassYield(), 100 * yield.finalYield()});
    }
    return padded({lowest, 100}, 0.06);
}

} // namespace pinwatch::history
