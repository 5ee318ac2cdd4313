#include "editor/forms/limit_line_cells.h"

#include "core/error.h"
#include "core/tr.h"
#include "core/units.h"
#include "core/value_text.h"

#include <QRegularExpression>

namespace pinwatch {
namespace {

double numberInLineCell(const QString &cell, const QString &unit, qsizetype row)
{
    std::optional<Value> number = parseNumber(cell);
    if (const std::optional<Quantity> quantity = number ? std::nullopt : quantityIn(cell)) {
        if (unit.isEmpty())
            throw Error(Tr::tr("Row %1 has %2, but no unit is known of the signal."), row, cell);
        const Conversion conversion = conversionBetween(quantity->unit, unit);
        if (!conversion.fits())
            throw Error(Tr::tr("Row %1 has %2: %3."), row, cell, misfitText(quantity->unit, unit));
        number = conversion(quantity->number);
    }
    if (!number || !std::isfinite(number->toDouble()))
        throw Error(Tr::tr("Row %1 has \"%2\", where a number such as 4.75 belongs."), row, cell);
    return number->toDouble();
}

/// In brackets it is a unit whatever it says. A last word is one only if it fits: "min" may be either.
QString unitOfPastedColumn(const QString &heading, const QString &unit)
{
    static const QRegularExpression bracketed(R"([\[(]\s*([^\])]+?)\s*[\])]$)");
    static const QRegularExpression lastWord(R"([\s/_,]+(?=\S))");
    if (const QRegularExpressionMatch match = bracketed.match(heading); match.hasMatch())
        return match.captured(1);
    QStringList tails{heading};
    for (const QRegularExpressionMatch &gap : lastWord.globalMatch(heading))
        tails.append(heading.mid(gap.capturedEnd()));
    for (const QString &tail : std::as_const(tails)) {
        if (!unit.isEmpty() && !tail.isEmpty() && !startsLikeNumber(tail) && conversionBetween(tail, unit).fits())
            return tail;
        // Decibels fit nothing, and must not pass for plain amplitudes.
        if (tail.startsWith("dB"))
            return tail;
    }
    return {};
}

} // namespace

CellRows cellsOfLines(const LimitLines &lines)
{
    CellRows rows;
    auto lower = lines.lower.begin();
    auto upper = lines.upper.begin();
    const auto placeOf = [](auto corner, const std::vector<Point> &line) {
        return corner == line.end() ? HUGE_VAL : corner->time;
    };
    while (lower != lines.lower.end() || upper != lines.upper.end()) {
        const double place = std::min(placeOf(lower, lines.lower), placeOf(upper, lines.upper));
        const auto take = [&](auto &corner, const std::vector<Point> &line) {
            return placeOf(corner, line) == place ? numberText((corner++)->height) : QString();
        };
        rows.append({numberText(place), take(lower, lines.lower), take(upper, lines.upper)});
    }
    return rows;
}

LimitLines linesInCells(const CellRows &rows, const LineUnits &units)
{
    LimitLines lines;
    double last = 0;
    for (qsizetype number = 1; number <= rows.size(); ++number) {
        const QStringList &row = rows[number - 1];
        if (row.join(QString()).isEmpty())
            continue;
        const double place = numberInLineCell(row.value(0), units.axis, number);
        if (place < 0)
            throw Error(Tr::tr("Row %1 is at %2 %3, but the axis begins at 0."), number, place, units.axis);
        if (place < std::exchange(last, place))
            throw Error(Tr::tr("Row %1 is at %2 %3, which is less than the row before."), number, place, units.axis);
        if (row.value(1).isEmpty() && row.value(2).isEmpty())
            throw Error(Tr::tr("Row %1 has no limit."), number);
        if (!row.value(1).isEmpty())
            lines.lower.push_back({place, numberInLineCell(row[1], units.height, number)});
        if (!row.value(2).isEmpty())
            lines.upper.push_back({place, numberInLineCell(row[2], units.height, number)});
    }
    return lines;
}

CellRows pastedLineCells(const QString &text, const LineUnits &units, LimitLines::Side side)
{
    CellRows rows = cellRowsIn(text);
    rows.removeIf([](const QStringList &row) { return row.join(QString()).isEmpty(); });
    QStringList headed(3);
    while (!rows.isEmpty() && std::ranges::none_of(rows.first(), startsLikeNumber)) {
        const QStringList headings = rows.takeFirst();
        for (qsizetype column = 0; column < headed.size(); ++column) {
            const QString unit = unitOfPastedColumn(headings.value(column), column == 0 ? units.axis : units.height);
            headed[column] = unit.isEmpty() ? headed[column] : unit;
        }
    }
    const qsizetype width = rows.isEmpty() ? 0 : std::ranges::max(rows, {}, &QStringList::size).size();
    if (width < 2 || width > 3)
        throw Error(Tr::tr("Copy two columns of numbers for one line, or three for a lower and an upper one."));
    const PastedNumbers numbers(rows);
    for (QStringList &row : rows) {
        row.resize(width);
        for (qsizetype column = 0; column < width; ++column) {
            row[column] = numbers.withPoint(row[column]);
            if (parseNumber(row[column]) && !headed[column].isEmpty())
                row[column] += ' ' + headed[column];
        }
        if (width == 2)
            row.insert(side == LimitLines::Side::Upper ? 1 : 2, QString());
    }
    return rows;
}

} // namespace pinwatch
