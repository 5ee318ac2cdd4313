#include "reports/html/svg_plot.h"

#include "core/text.h"
#include "presentation/sentences.h"
#include "reports/html/report_writer.h"
#include "reports/markup.h"

#include <QRectF>
#include <QSet>

#include <array>
#include <map>

namespace pinwatch::html {
namespace {

/// A band's limits at one time, or the tightest of them over a stretch.
struct Gate {
    double time = 0;
    double lower = 0;
    double upper = 0;
};

Gate gateAt(const Band &band, double time)
{
    const std::size_t next = std::ranges::upper_bound(band.times, time) - band.times.begin();
    const std::size_t previous = next == 0 ? 0 : next - 1;
    const auto between = [&](const std::vector<double> &side) {
        if (next == 0 || next == band.times.size() || !std::isfinite(side[next] - side[previous]))
            return side[previous];
        return std::lerp(side[previous], side[next],
                         (time - band.times[previous]) / (band.times[next] - band.times[previous]));
    };
    return {time, between(band.lower), between(band.upper)};
}

/// The band between two times, with at most one gate for each of `columns`. Where it has more, the widest limits
/// stand for them, just as a curve is drawn by its extremes.
std::vector<Gate> gatesOf(const Band &band, double begin, double end, int columns)
{
    if (!band.times.empty()) {
        begin = std::max(begin, band.times.front());
        end = std::min(end, band.times.back());
    }
    if (begin > end || band.lower.empty())
        return {};
    std::vector<Gate> gates{gateAt(band, begin)};
    for (std::size_t i = 0; i < band.times.size(); ++i) {
        if (band.times[i] <= begin || band.times[i] >= end)
            continue;
        if (Gate &last = gates.back(); band.times[i] - last.time < (end - begin) / columns)
            last = {last.time, std::min(last.lower, band.lower[i]), std::max(last.upper, band.upper[i])};
        else
            gates.push_back({band.times[i], band.lower[i], band.upper[i]});
    }
    gates.push_back(gateAt(band, end));
    return gates;
}

class SvgPlot {
public:
    SvgPlot(const Plot &plot, QSize size) : m_plot(plot), m_figure(plot.figure), m_size(size)
    {
        for (const Curve &curve : m_figure.curves)
            m_data.add(curve.samples.extremes());
        if (m_figure.band)
            m_gates = gatesOf(*m_figure.band, m_data.begin, m_data.end, columns());
        Extremes shown = m_data;
        for (const Mark &mark : m_figure.marks)
            shown.add(Point{mark.time, NAN});
        for (const Gate &gate : m_gates) {
            shown.add(Point{gate.time, gate.lower});
            shown.add(Point{gate.time, gate.upper});
        }
        m_area = QRectF(QPointF(0, 38), QPointF(size.width() - 14, size.height() - 36));
        m_y = {padded({shown.lowest.height, shown.highest.height}, 0.08), {m_area.bottom(), m_area.top()}};
        qsizetype longestLabel = 4;
        for (const Tick &tick : ticksWithin(m_y.numbers, yTicks))
            longestLabel = std::max(longestLabel, tick.label.size());
        m_area.setLeft(24 + characterWidth * double(longestLabel));
        m_x = {padded({shown.begin, shown.end}, 0), {m_area.left(), m_area.right()}};
    }

    QString svg(const QString &origin)
    {
        m_svg = fill(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %1 %2" font-family="sans-serif" )"
                     R"(font-size="10" role="img"><title>%3</title>)",
                     m_size.width(), m_size.height(), escaped(m_figure.title));
        drawBand();
        drawShades();
        drawAxes();
        for (qsizetype i = 0; i < m_figure.curves.size(); ++i)
            drawCurve(m_figure.curves[i].samples, curveColour(i));
        drawMarks();
        drawCaption(origin);
        drawLegend();
        return m_svg + "</svg>\n";
    }

private:
    static constexpr double characterWidth = 6.5;
    static constexpr int yTicks = 6;

    static QString curveColour(qsizetype index)
    {
        constexpr std::array colours{"#1a5fb4", "#e07b00", "#00897b", "#8e44ad", "#6d4c41", "#455a64"};
        return colours[index % colours.size()];
    }

    int columns() const { return m_size.width() / 2; }
    QString at(double time, double height) const { return fill("%1 %2", m_x.pixel(time), m_y.pixel(height)); }

    void text(double x, double y, const char *anchor, const QString &content, const QString &colour = "#52606d")
    {
        m_svg +=
            fill(R"(<text x="%1" y="%2" text-anchor="%3" fill="%4">%5</text>)", x, y, anchor, colour, escaped(content));
    }

    void stroke(const QString &path, const QString &colour, const char *more = "")
    {
        if (!path.isEmpty())
            m_svg += fill(R"(<path d="%1" fill="none" stroke="%2" %3/>)", path, colour, more);
    }

    void tint(const QString &path, Verdict verdict, double opacity)
    {
        m_svg += fill(R"(<path d="%1Z" fill="%2" fill-opacity="%3"/>)", path, colourOf(verdict), opacity);
    }

    void drawAxes()
    {
        QString grid;
        for (const auto &[number, label] : ticksWithin(m_y.numbers, yTicks)) {
            grid += fill("M%1 %2H%3", m_area.left(), m_y.pixel(number), m_area.right());
            text(m_area.left() - 5, m_y.pixel(number) + 3.5, "end", label);
        }
        for (const auto &[number, label] : ticksWithin(m_x.numbers, 8)) {
            grid += fill("M%1 %2V%3", m_x.pixel(number), m_area.top(), m_area.bottom());
            text(m_x.pixel(number), m_area.bottom() + 14, "middle", label);
        }
        stroke(grid, "#52606d", R"(stroke-opacity="0.15")");
        stroke(fill("M%1 %2V%3H%4", m_area.left(), m_area.top(), m_area.bottom(), m_area.right()), "#9aa5b1");
        text(m_area.center().x(), m_size.height() - 6, "middle",
             m_figure.axisLabel.isEmpty() ? "time (s)" : shortened(m_figure.axisLabel));
    }

    void drawBand()
    {
        if (m_gates.empty() || !m_figure.band)
            return;
        std::vector<Gate> gates = m_gates;
        if (m_figure.band->times.empty()) {
            gates.front().time = -HUGE_VAL;
            gates.back().time = HUGE_VAL;
        }
        QString outline;
        const Verdict verdict = m_figure.band->forbidden ? Verdict::Failed : Verdict::Success;
        QString limits;
        for (const auto side : {&Gate::lower, &Gate::upper}) {
            bool isJoined = false;
            for (const Gate &gate : gates) {
                outline += (outline.isEmpty() ? 'M' : 'L') + at(gate.time, gate.*side);
                if (std::isfinite(gate.*side))
                    limits += (isJoined ? 'L' : 'M') + at(gate.time, gate.*side);
                isJoined = std::isfinite(gate.*side);
            }
            std::ranges::reverse(gates);
        }
        tint(outline, verdict, 0.09);
        stroke(limits, colourOf(verdict), R"(stroke-dasharray="5,3")");
    }

    void drawShades()
    {
        std::map<Verdict, QString> paths;
        for (const Shade &shade : m_figure.shades) {
            const double left = m_x.pixel(shade.from);
            if (shade.to >= m_data.begin && shade.from <= m_data.end)
                paths[shade.verdict] += fill("M%1 %2V%3H%4V%2", left, m_area.top(), m_area.bottom(),
                                             std::max(m_x.pixel(shade.to), left + 1));
        }
        for (const auto &[verdict, path] : paths)
            tint(path, verdict, 0.16);
    }

    void drawCurve(const Series &samples, const QString &colour)
    {
        constexpr std::size_t mostDotted = 40;
        const std::vector<Point> points =
            m_plot.isPaired ? pointsInOrder(samples) : samples.outline(m_data.begin, m_data.end, columns());
        const auto isDrawn = [&](std::size_t i) {
            return i < points.size() && std::isfinite(points[i].height) && std::isfinite(points[i].time);
        };
        QString path;
        for (std::size_t i = 0; i < points.size(); ++i) {
            if (!isDrawn(i))
                continue;
            const bool isJoined = i > 0 && isDrawn(i - 1);
            path += (isJoined ? 'L' : 'M') + at(points[i].time, points[i].height);
            if (points.size() <= mostDotted || (!isJoined && !isDrawn(i + 1)))
                m_svg += fill(R"(<circle cx="%1" cy="%2" r="2" fill="%3"/>)", m_x.pixel(points[i].time),
                              m_y.pixel(points[i].height), colour);
        }
        stroke(path, colour, R"(stroke-width="1.2" stroke-linejoin="round")");
    }

    /// A violation whose value is not on the curve is a line across the plot.
    void drawMarks()
    {
        const QString colour = colourOf(Verdict::Failed);
        QSet<QString> drawn;
        QList<Mark> marks = m_figure.marks;
        for (const Point point : m_plot.violating.outline(m_data.begin, m_data.end, columns() / 2))
            marks.append({point.time, point.height});
        for (const Mark &mark : std::as_const(marks)) {
            const double height = heightOf(mark.value);
            if (!m_x.numbers.contains(mark.time) || drawn.contains(at(mark.time, height)))
                continue;
            drawn.insert(at(mark.time, height));
            if (m_y.numbers.contains(height))
                m_svg += fill(R"(<circle cx="%1" cy="%2" r="2.8" fill="%3"><title>%4</title></circle>)",
                              m_x.pixel(mark.time), m_y.pixel(height), colour, escaped(shortened(mark.message)));
            else
                stroke(fill("M%1 %2V%3", m_x.pixel(mark.time), m_area.top(), m_area.bottom()), colour);
        }
    }

    /// The signal if there is one, and otherwise the units.
    QString heightLabel() const
    {
        const QList<Curve> &curves = m_figure.curves;
        if (curves.size() == 1)
            return labelWithUnit(shortened(curves.first().name, 22), shortened(curves.first().unit, 12));
        QStringList units;
        for (const Curve &curve : curves)
            units.append(curve.unit.isEmpty() ? QString("no unit") : curve.unit);
        units.removeDuplicates();
        return units == QStringList{"no unit"} ? QString("value")
                                               : shortened(labelWithUnit("value", units.join(", ")), 30);
    }

    void drawCaption(const QString &origin)
    {
        const QString verdict =
            m_plot.verdict && *m_plot.verdict != Verdict::None ? ": " + verdictName(*m_plot.verdict) : QString();
        const QString title = shortened(m_figure.title, 40) + verdict;
        m_svg += fill(R"(<text x="%1" y="16" font-size="11" font-weight="bold" fill="#1f2933">%2</text>)",
                      m_area.left(), escaped(title));
        const auto room = qsizetype(m_area.width() / characterWidth - 1.25 * double(title.size()));
        // Of a long name, the end has the file.
        text(m_area.right(), 16, "end", origin.size() <= room ? origin : QChar(0x2026) + origin.right(room - 1));
        m_svg += fill(R"svg(<g transform="translate(10 %1) rotate(-90)">)svg", m_area.center().y());
        text(0, 0, "middle", heightLabel());
        m_svg += "</g>";
        text(m_area.right(), m_size.height() - 6, "end", m_plot.remark);
    }

    void drawLegend()
    {
        struct Entry {
            QString label;
            QString colour;
            const char *style;
        };
        QList<Entry> entries;
        for (const Curve &curve : m_figure.curves)
            entries.append({labelWithUnit(curve.name, curve.unit), curveColour(entries.size()), R"(stroke-width="2")"});
        if (const std::optional<Band> &band = m_figure.band; band && !m_gates.empty())
            entries.append({band->forbidden ? "forbidden" : "limit",
                            colourOf(band->forbidden ? Verdict::Failed : Verdict::Success),
                            R"(stroke-dasharray="5,3")"});
        if (!m_figure.marks.isEmpty())
            entries.append({"violation", colourOf(Verdict::Failed),
                            R"(stroke-width="5.6" stroke-linecap="round" stroke-dasharray="0.1,30")"});
        constexpr double sampleWidth = 13;
        const auto room = qsizetype(m_area.width() / characterWidth) / entries.size() - 4;
        double left = m_area.left();
        for (const auto &[label, colour, style] : std::as_const(entries)) {
            const QString shown = shortened(label, std::max<qsizetype>(4, room));
            stroke(fill("M%1 27h%2", left, sampleWidth), colour, style);
            text(left + sampleWidth + 4, 30.5, "start", shown);
            left += characterWidth * double(shown.size() + 4);
        }
    }

    const Plot &m_plot;
    const Figure &m_figure;
    QSize m_size;
    Extremes m_data;
    std::vector<Gate> m_gates;
    QRectF m_area;
    Axis m_x;
    Axis m_y;
    QString m_svg;
};

} // namespace

bool hasSomethingToDraw(const Figure &figure)
{
    return std::ranges::any_of(figure.curves, [](const Curve &curve) {
        const Extremes extremes = curve.samples.extremes();
        return extremes.hasHeights() && std::isfinite(extremes.end - extremes.begin);
    });
}

QString svgOf(const Plot &plot, QSize size, const QString &origin)
{
    return SvgPlot(plot, size).svg(origin);
}

} // namespace pinwatch::html
