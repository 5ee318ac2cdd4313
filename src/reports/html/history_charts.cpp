#include "reports/html/history_charts.h"

#include "history/wording.h"
#include "reports/html/svg_plot.h"
#include "reports/markup.h"

#include <QRectF>

namespace pinwatch::html {
namespace {

const char *const valueColour = "#1a5fb4";
const char *const scaleColour = "#52606d";

/// An area with two scales, in an `svg` element.
class ChartSheet {
public:
    ChartSheet(const QString &title, QRectF area, Span across, Span up)
        : m_area(area), m_across{across, {area.left(), area.right()}}, m_up{up, {area.bottom(), area.top()}}
    {
        m_svg = fill(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 %1" font-family="sans-serif" )"
                     R"(font-size="11" role="img" aria-label="%2">)",
                     area.bottom() + 24, escaped(title));
        for (const auto &[height, label] : ticksWithin(up, 6)) {
            path(fill("M%1 %2H%3", area.left(), y(height), area.right()), "#e4e8ec");
            text(area.left() - 6, y(height) + 4, "end", label);
        }
        path(fill("M%1 %2V%3H%4", area.left(), area.top(), area.bottom(), area.right()), "#9aa5b1");
    }

    double x(double position) const { return m_across.pixel(position); }
    double y(double height) const { return m_up.pixel(height); }

    void add(const QString &markup) { m_svg += markup; }
    void path(const QString &steps, const QString &colour, const char *more = "")
    {
        m_svg += fill(R"(<path d="%1" fill="none" stroke="%2" %3/>)", steps, colour, more);
    }
    void text(double left, double baseline, const char *anchor, const QString &content,
              const QString &colour = scaleColour)
    {
        m_svg += fill(R"(<text x="%1" y="%2" text-anchor="%3" fill="%4">%5</text>)", left, baseline, anchor, colour,
                      escaped(content));
    }
    void labelBelow(double position, const QString &label) { text(x(position), m_area.bottom() + 16, "middle", label); }
    void legend(const QList<std::pair<QString, QString>> &labelsAndColours)
    {
        double left = m_area.left();
        for (const auto &[label, colour] : labelsAndColours) {
            text(left, m_area.top() - 9, "start", label, colour);
            left += 6.5 * double(label.size()) + 16;
        }
    }
    QString dot(double position, double height, double radius, const QString &colour, const QString &tip) const
    {
        return fill(R"(<circle cx="%1" cy="%2" r="%3" fill="%4"><title>%5</title></circle>)", x(position), y(height),
                    radius, colour, escaped(tip));
    }
    Html finished() const { return Html::of(m_svg + "</svg>\n"); }

private:
    QRectF m_area;
    Axis m_across;
    Axis m_up;
    QString m_svg;
};

constexpr double histogramLeft = 775;
constexpr double histogramWidth = 115;

void drawHistogram(ChartSheet &sheet, const Histogram &histogram)
{
    const auto highest = std::ranges::max_element(histogram.counts);
    for (std::size_t i = 0; i < histogram.counts.size(); ++i) {
        const double from = histogram.begin + double(i) * histogram.binWidth;
        const double top = sheet.y(from + histogram.binWidth);
        sheet.add(fill(R"(<rect x="%1" y="%2" width="%3" height="%4" fill="%5" fill-opacity="0.45">)"
                       "<title>%6</title></rect>",
                       histogramLeft, top, std::ceil(histogramWidth * double(histogram.counts[i]) / double(*highest)),
                       std::max(0.5, std::round(10 * (sheet.y(from) - top) - 4) / 10), valueColour,
                       histogram.counts[i]));
    }
}

/// Of many points, only those that call for attention, and one for each place.
void drawPoints(ChartSheet &sheet, const history::Trend &trend, const QSet<qint64> &listedRuns)
{
    constexpr std::size_t mostDotted = 300;
    QHash<qsizetype, QString> alerts;
    for (const history::Alert &alert : trend.chart.alerts)
        alerts[alert.point] += ", " + history::alertText(alert, trend);
    QSet<std::pair<int, int>> places;
    for (const bool ofFailures : {true, false}) {
        for (std::size_t i = 0; i < trend.points.size(); ++i) {
            const history::TrendPoint &point = trend.points[i];
            const auto number = double(i + 1);
            const QString alert = alerts.value(qsizetype(i + 1));
            const bool standsOut = ofFailures || !alert.isEmpty();
            const std::pair place(int(sheet.x(number) / 5), int(sheet.y(point.value) / 5));
            if ((point.verdict == Verdict::Failed) != ofFailures ||
                (trend.points.size() > mostDotted && (!standsOut || places.contains(place))))
                continue;
            places.insert(place);
            const QString colour =
                standsOut ? colourOf(ofFailures ? Verdict::Failed : Verdict::Inconclusive) : valueColour;
            const QString tip = fill("%1 %2: %3, %4%5", history::startText(point.started), point.serial,
                                     history::valueText(point.value, trend), verdictName(point.verdict), alert);
            const QString dot = sheet.dot(number, point.value, standsOut ? 3.5 : 2.2, colour, tip);
            sheet.add(listedRuns.contains(point.run) ? fill(R"(<a href="#run-%1">%2</a>)", point.run, dot) : dot);
        }
    }
}

} // namespace

Html yieldChart(const std::map<QDate, history::Yield> &days)
{
    const QDate first = days.begin()->first;
    const qint64 length = first.daysTo(days.rbegin()->first);
    ChartSheet sheet("Yield by day", QRectF(70, 24, 790, 150), {-0.5, double(length) + 0.5}, history::spanOf(days));
    for (qint64 day = 0; day <= length; day += 1 + length / 9)
        sheet.labelBelow(double(day), first.addDays(day).toString(Qt::ISODate));
    const QString finalColour = colourOf(Verdict::Success);
    for (const bool isFinal : {true, false}) {
        QString line;
        for (const auto &[day, yield] : days) {
            if (yield.units == 0)
                continue;
            const auto position = double(first.daysTo(day));
            const double percent = 100 * (isFinal ? yield.finalYield() : yield.firstPassYield());
            line += fill(line.isEmpty() ? "M%1 %2" : "L%1 %2", sheet.x(position), sheet.y(percent));
            sheet.add(sheet.dot(position, percent, isFinal ? 3.5 : 2.5, isFinal ? finalColour : valueColour,
                                day.toString(Qt::ISODate) + ": " + history::yieldSentence(yield)));
        }
        sheet.path(line, isFinal ? finalColour : valueColour, R"(pointer-events="none")");
    }
    sheet.legend({{"\u25cf first pass (%)", valueColour}, {"\u25cf final (%)", finalColour}});
    return sheet.finished();
}

Html trendChart(const history::Trend &trend, const QSet<qint64> &listedRuns)
{
    if (trend.points.empty())
        return {};
    const auto count = double(trend.points.size());
    const QRectF area(70, 24, 695, 190);
    ChartSheet sheet(trend.check, area, {0.5, count + 0.5}, history::spanOf(trend));
    for (const auto &[number, label] : ticksWithin({0.5, count + 0.5}, 8)) {
        if (number == std::floor(number))
            sheet.labelBelow(number, numberText(number));
    }
    const Series series = history::seriesOf(trend);
    if (trend.chart.sigmaOverall > 0)
        drawHistogram(sheet, histogramOf(series));
    const auto level = [&](double height, const QString &colour, const char *style) {
        if (std::isfinite(height))
            sheet.path(fill("M%1 %2H%3", area.left(), sheet.y(height), histogramLeft + histogramWidth), colour, style);
    };
    const QString limitColour = colourOf(Verdict::Failed);
    const QString alertColour = colourOf(Verdict::Inconclusive);
    level(trend.chart.mean, scaleColour, "");
    for (const double height : {trend.chart.lowerControl, trend.chart.upperControl})
        level(height, alertColour, R"(stroke-dasharray="5,3")");
    for (const double height : {trend.low, trend.high})
        level(height, limitColour, R"(stroke-width="1.5")");
    QString line;
    for (const Point point : series.outline(1, count, int(area.width()) / 2))
        line += fill(line.isEmpty() ? "M%1 %2" : "L%1 %2", sheet.x(point.time), sheet.y(point.height));
    sheet.path(line, valueColour, R"(stroke-opacity="0.6" stroke-linejoin="round")");
    drawPoints(sheet, trend, listedRuns);
    sheet.legend(
        {{trend.unit.isEmpty() ? "\u25cf value" : fill("\u25cf value [%1]", shortened(trend.unit, 20)), valueColour},
         {"\u2014 mean", scaleColour},
         {"- - control limits", alertColour},
         {"\u2014 limits", limitColour},
         {"\u25cf alert", alertColour},
         {"\u25cf failed", limitColour}});
    return sheet.finished();
}

} // namespace pinwatch::html
