#include "reports/history_data.h"

#include "core/csv.h"

namespace pinwatch {
namespace {

Value nilUnlessFinite(double number)
{
    return std::isfinite(number) ? Value(number) : Value();
}

Value nilIfEmpty(const QString &text)
{
    return text.isEmpty() ? Value() : Value(text);
}

Value measuredValueOf(const history::CheckRecord &check)
{
    // As text, a leading minus would get an apostrophe.
    if (check.measuredText == numberText(-HUGE_VAL))
        return -HUGE_VAL;
    return std::isfinite(check.measured) ? Value(check.measured) : nilIfEmpty(check.measuredText);
}

} // namespace

Dictionary jsonOf(const QList<history::RunRecord> &runs)
{
    Array items;
    for (const history::RunRecord &run : runs)
        items.emplace_back(Dictionary{{"id", run.id},
                                      {"started", run.startedInUtc()},
                                      {"serial", nilIfEmpty(run.serial)},
                                      {"verdict", verdictName(run.verdict)},
                                      {"variables", run.variableValues()},
                                      {"suite", run.suite},
                                      {"suite_hash", run.suiteHash},
                                      {"station", run.station},
                                      {"seconds", run.seconds},
                                      {"is_try", run.isTry()},
                                      {"why_no_try", nilIfEmpty(run.whyNoTry)},
                                      {"saved_run", nilIfEmpty(run.savedRun)}});
    return {{"runs", std::move(items)}};
}

Dictionary jsonOf(const history::Yield &yield)
{
    return {{"units", yield.units},
            {"first_pass", yield.firstPass},
            {"final_pass", yield.finalPass},
            {"first_pass_yield", nilUnlessFinite(yield.firstPassYield())},
            {"final_yield", nilUnlessFinite(yield.finalYield())},
            {"retests", yield.tries - yield.units},
            {"not_judged", yield.notJudged},
            {"simulated", yield.isSimulated}};
}

Dictionary jsonOf(const QList<history::Failure> &failures)
{
    Array items;
    for (const history::Failure &failure : failures)
        items.emplace_back(Dictionary{{"case", failure.caseName}, {"check", failure.check}, {"count", failure.count}});
    return {{"failures", std::move(items)}};
}

Dictionary jsonOf(const history::Trend &trend)
{
    Array points;
    for (const history::TrendPoint &point : trend.points)
        points.emplace_back(Dictionary{{"run", point.run},
                                       {"serial", nilIfEmpty(point.serial)},
                                       {"case", point.caseName},
                                       {"value", point.value},
                                       {"verdict", verdictName(point.verdict)}});
    const history::ControlChart &chart = trend.chart;
    Array alerts;
    for (const history::Alert &alert : chart.alerts)
        alerts.emplace_back(Dictionary{{"rule", alert.rule}, {"point", alert.point}});
    return {{"check", trend.check},
            {"unit", trend.unit},
            {"low", nilUnlessFinite(trend.low)},
            {"high", nilUnlessFinite(trend.high)},
            {"mean", nilUnlessFinite(chart.mean)},
            {"sigma_within", nilUnlessFinite(chart.sigmaWithin)},
            {"sigma_overall", nilUnlessFinite(chart.sigmaOverall)},
            {"lower_control", nilUnlessFinite(chart.lowerControl)},
            {"upper_control", nilUnlessFinite(chart.upperControl)},
            {"cpk", nilUnlessFinite(chart.cpk)},
            {"ppk", nilUnlessFinite(chart.ppk)},
            {"left_out", trend.leftOut},
            {"notes", Value::fromTexts(trend.notes)},
            {"alerts", std::move(alerts)},
            {"points", std::move(points)}};
}

qint64 writeHistoryCsv(const history::Selection &selection, const std::function<void(const QByteArray &)> &write)
{
    constexpr qsizetype bytesAtOnce = 1 << 16;
    // Without the byte order mark, Excel garbles units such as °C.
    QByteArray text = "\xef\xbb\xbf"
                      "serial,started,case,check,verdict,measured,low,high,unit,run,suite,station,why_no_try\n";
    qint64 rows = 0;
    history::forEachRecord(selection, [&](const history::Record &record) {
        const history::RunRecord &run = record.run;
        const Value started = run.startedInUtc();
        for (const history::CheckRecord &check : record.checks) {
            text += csvLineOf({run.serial, started, check.caseName, check.check, verdictName(check.verdict),
                               measuredValueOf(check), nilUnlessFinite(check.low), nilUnlessFinite(check.high),
                               check.unit, run.id, run.suite, run.station, nilIfEmpty(run.whyNoTry)});
            ++rows;
        }
        if (text.size() >= bytesAtOnce)
            write(std::exchange(text, {}));
    });
    write(text);
    return rows;
}

} // namespace pinwatch
