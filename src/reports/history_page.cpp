#include "reports/history_page.h"

#include "core/language.h"
#include "history/first_tries.h"
#include "history/wording.h"
#include "reports/html/history_charts.h"
#include "reports/html/report_writer.h"

namespace pinwatch {
namespace {

using html::Html;

/// By themselves, the verdicts of a unit's runs would not show that one did not count.
Html verdictOfRun(const history::RunRecord &run)
{
    return Html::of(R"(<div id="run-%1">%2 %3</div>)", QString::number(run.id), html::badge(run.verdict),
                    html::muted(history::reservationOf(run)));
}

void addYieldByDay(html::ReportWriter &out, const std::map<QDate, history::Yield> &days)
{
    if (days.empty())
        return;
    out.heading("Yield by day");
    out.add(html::yieldChart(days));
    QList<html::Row> rows;
    for (const auto &[day, yield] : days)
        rows.prepend({day.toString(Qt::ISODate), QString::number(yield.units),
                      history::percentText(yield.firstPassYield()), history::percentText(yield.finalYield()),
                      QString::number(yield.tries - yield.units), QString::number(yield.notJudged)});
    constexpr qsizetype mostShown = 31;
    out.table({},
              {{"Day"},
               {"Units", 15, true},
               {"First pass", 15, true},
               {"Final", 15, true},
               {"Retests", 15, true},
               {"Not judged", 15, true}},
              rows.mid(0, mostShown), rows.size());
}

void addPareto(html::ReportWriter &out, const QList<history::Failure> &failures, qint64 units)
{
    constexpr qsizetype mostShown = 30;
    if (failures.isEmpty())
        return;
    QList<html::Row> rows;
    for (const history::Failure &failure : failures.mid(0, mostShown))
        rows.append({failure.check, failure.caseName, QString::number(failure.count),
                     history::percentText(double(failure.count) / double(std::max(units, failure.count))),
                     Html::of(R"(<div class="FAILED" style="height:14px;width:%1%"></div>)",
                              numberText(std::ceil(100.0 * double(failure.count) / double(failures.first().count))))});
    out.heading("What failed at the first try");
    out.table({}, {{"Check", 22}, {"Case", 22}, {"Units", 8, true}, {"Of all", 10, true}, {" "}}, rows,
              failures.size());
}

void addTrend(html::ReportWriter &out, const history::Trend &trend, const QString &title,
              const QSet<qint64> &listedRuns)
{
    constexpr qsizetype mostAlerts = 10;
    out.add(Html::of("<h3>%1</h3>", title));
    Html figures;
    for (const auto &[name, value] : history::figuresOf(trend))
        figures += Html::of(R"(<span style="white-space:nowrap;margin-right:14px">%1 <b>%2</b></span> )",
                            html::muted(name), value);
    out.add(Html::of("<p>%1</p>", figures));
    for (const QString &note : trend.notes)
        out.note(html::stressed(note, Verdict::Inconclusive));
    out.add(html::trendChart(trend, listedRuns));
    const QList<history::Alert> &alerts = trend.chart.alerts;
    QList<html::Row> rows;
    for (const history::Alert &alert : alerts.last(std::min(mostAlerts, alerts.size()))) {
        const history::TrendPoint &point = trend.points[alert.point - 1];
        rows.prepend({html::stressed(history::alertText(alert, trend), Verdict::Inconclusive),
                      history::startText(point.started), point.serial, history::valueText(point.value, trend)});
    }
    out.table({}, {{"Alert, the latest first"}, {"Started", 22}, {"Serial", 22}, {"Value", 18, true}}, rows,
              alerts.size());
}

/// Each suite has its own, since two suites may give one name to different things.
void addTrends(html::ReportWriter &out, const history::Selection &selection, const QStringList &suites,
               const QSet<qint64> &listedRuns, bool firstTriesOnly)
{
    constexpr qsizetype mostShown = 100;
    qsizetype count = 0;
    for (const QString &suite : suites) {
        history::Filter filter = selection.filter();
        filter.where.set("suite", {suite});
        const history::Selection ofSuite(selection.store(), filter);
        const QString prefix = suites.size() > 1 ? suite + ": " : QString();
        for (const auto &[check, cases] : history::checksWithTrends(ofSuite)) {
            for (const QString &caseName : history::casesApart(cases)) {
                if (++count == 1)
                    out.heading("Trends");
                if (count > mostShown)
                    continue;
                history::Trend trend = history::trendOf(ofSuite, check, caseName);
                if (firstTriesOnly)
                    history::keepFirstTries(ofSuite, trend);
                addTrend(out, trend, prefix + (caseName.isEmpty() ? check : fill("%1 in %2", check, caseName)),
                         listedRuns);
            }
        }
    }
    if (count > mostShown)
        out.note(fill("%1 of %2 trends are shown.", mostShown, count));
}

void addRunsByUnit(html::ReportWriter &out, QList<history::RunRecord> runs, qint64 total)
{
    if (runs.isEmpty())
        return;
    std::ranges::stable_sort(runs, {}, &history::RunRecord::serial);
    QList<html::Row> rows;
    for (const history::RunRecord &run : std::as_const(runs))
        rows.append({run.serial, history::startText(run.started), verdictOfRun(run), run.suite, run.station,
                     QString::number(run.id)});
    out.heading("Runs by serial number");
    if (total > runs.size())
        out.note(fill("These are the latest %1 of %2 runs.", runs.size(), total));
    out.add(Html::of("<style>tr:has(:target) { background: #fff3c4; } :target { scroll-margin: 40vh; }</style>"));
    out.table({}, {{"Serial", 18}, {"Started", 18}, {"Verdict"}, {"Suite", 15}, {"Station", 15}, {"Run", 8, true}},
              rows);
}

} // namespace

QByteArray historyPage(const history::Selection &selection, const QString &storeName, bool firstTriesOnly)
{
    constexpr qsizetype mostRuns = 1000;
    const Untranslated inEnglish;
    const std::map<QDate, history::Yield> days = history::yieldByDay(selection);
    history::Yield total;
    for (const auto &each : days)
        total += each.second;
    const QList<history::RunRecord> runs = history::runsIn(selection, mostRuns);
    QSet<qint64> listedRuns;
    QStringList suites;
    for (const history::RunRecord &run : runs) {
        listedRuns.insert(run.id);
        suites.append(run.suite);
    }
    suites.removeDuplicates();

    html::ReportWriter out(html::ReportWriter::Medium::Browser);
    out.note("Pinwatch history in " + storeName);
    out.add(
        Html::of("<h1>%1</h1>", suites.isEmpty() ? QString("No runs") : "Yield and trends of " + suites.join(", ")));
    const QString conditions = history::filterText(selection.filter());
    out.note(fill("%1. Times are local (%2).", conditions.isEmpty() ? QString("All runs") : "Runs: " + conditions,
                  QDateTime::currentDateTime().timeZoneAbbreviation()));
    out.add(Html::of(R"(<p style="font-size:18px">%1</p>)", history::yieldSentence(total)));
    for (const QString &doubt : selection.doubts())
        out.note(html::stressed(doubt, Verdict::Inconclusive));
    addYieldByDay(out, days);
    addPareto(out, history::paretoOf(selection), total.units);
    addTrends(out, selection, suites, listedRuns, firstTriesOnly);
    addRunsByUnit(out, runs, total.tries + total.notJudged);
    return out.finish("History of " + storeName).html.toUtf8();
}

} // namespace pinwatch
