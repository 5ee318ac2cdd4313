#include "cli/history_tables.h"

#include "cli/command.h"
#include "history/wording.h"
#include "reports/console_report.h"

namespace pinwatch::cli {
namespace {

/// A scanner or a device has written some of the cells.
QString safeColumns(QList<QStringList> rows)
{
    for (QStringList &row : rows) {
        while (row.size() > 1 && row.last().isEmpty())
            row.removeLast();
        for (QString &cell : row)
            cell = safeForTerminal(cell).replace('\n', ' ');
    }
    return alignedColumns(rows);
}

} // namespace

QString tableOf(const QList<history::RunRecord> &runs)
{
    QList<QStringList> rows{{"Run", "Started", "Serial", "Suite", "Station", "Verdict"}};
    for (const history::RunRecord &run : runs)
        rows.append({QString::number(run.id), history::startText(run.started), run.serial, run.suite, run.station,
                     verdictName(run.verdict), history::reservationOf(run)});
    return runs.isEmpty() ? QString() : safeColumns(rows);
}

QString tableOf(const std::map<QDate, history::Yield> &days)
{
    QList<QStringList> rows{{"Day", "Units", "First pass", "Final", "Retests", "Not judged"}};
    history::Yield total;
    for (const auto &[day, yield] : days) {
        const auto share = [](qint64 count, double part) { return fill("%1 (%2)", count, history::percentText(part)); };
        rows.append({day.toString(Qt::ISODate), QString::number(yield.units),
                     share(yield.firstPass, yield.firstPassYield()), share(yield.finalPass, yield.finalYield()),
                     QString::number(yield.tries - yield.units), QString::number(yield.notJudged)});
        total += yield;
    }
    return days.empty() ? QString() : alignedColumns(rows) + '\n' + history::yieldSentence(total) + '\n';
}

QString tableOf(const QList<history::Failure> &failures)
{
    QList<QStringList> rows{{"Units", "Check", "Case"}};
    for (const history::Failure &failure : failures)
        rows.append({QString::number(failure.count), failure.check, failure.caseName});
    return failures.isEmpty() ? QString() : safeColumns(rows);
}

QString tableOf(const history::Trend &trend)
{
    QHash<qsizetype, QStringList> alerts;
    for (const history::Alert &alert : trend.chart.alerts)
        alerts[alert.point].append(fill("rule %1: %2", alert.rule, history::alertText(alert, trend)));
    QList<QStringList> rows{{"Point", "Run", "Started", "Serial", "Case", "Value", "Verdict", "Alerts"}};
    for (const history::TrendPoint &point : trend.points)
        rows.append({QString::number(rows.size()), QString::number(point.run), history::startText(point.started),
                     point.serial, point.caseName, history::valueText(point.value, trend), verdictName(point.verdict),
                     alerts.value(rows.size()).join("; ")});
    QList<QStringList> figures;
    for (const auto &[title, value] : history::figuresOf(trend))
        figures.append({title, value});
    figures.append({"Alerts", QString::number(trend.chart.alerts.size())});
    QString text = trend.points.empty() ? QString() : safeColumns(rows) + '\n' + safeColumns(figures);
    for (const QString &note : trend.notes)
        text += safeForTerminal(note) + '\n';
    return text;
}

} // namespace pinwatch::cli
