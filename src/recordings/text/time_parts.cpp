#include "recordings/text/time_parts.h"

#include "recordings/text/cell_value.h"

#include <QRegularExpression>

namespace pinwatch::delimited {
namespace {

bool staysBelow(const Table &table, int column, double limit)
{
    return std::ranges::all_of(table.body, [&](const SampleRow &row) {
        const auto number = numberIn(row[column], row[column].find(',') == std::string::npos ? '.' : ',');
        return !number || (number->toDouble() >= 0 && number->toDouble() < limit);
    });
}

/// How many of the column's numbers make a second, if its name says that it goes with the column before; else 0.
double fractionsPerSecond(const Column &before, const Column &column)
{
    static const QHash<QString, double> byName{{"millitm", 1e3}, {"fractional seconds", 1}};
    const auto per = [](const QString &word) { return timeUnitNamed(word).value_or(TimeUnit{0, 0}); };
    if (before.kind == CellKind::Stamp)
        return per(column.name).per > 1 ? per(column.name).per : byName.value(column.name.toLower());
    QStringList whole = wordsOf(before.name);
    QStringList rest = wordsOf(column.name);
    if (whole.isEmpty() || rest.isEmpty())
        return 0;
    const TimeUnit wholeUnit = per(whole.takeLast());
    const TimeUnit restUnit = per(rest.takeLast());
    // "delay_s, delay_ms" are two measurements, unlike "stamp.sec, stamp.nanosec".
    const bool isTime = whole.isEmpty() || whole.last() == "tv" || timeNameOf(before.name) != TimeName::No;
    return isTime && whole == rest && wholeUnit.times == 1 && wholeUnit.per == 1 && restUnit.per > 1 ? restUnit.per : 0;
}

/// Empty if the name is that of no part.
std::optional<TimeAxis::Part> partNamed(const QString &heading, bool followsHour)
{
    static const std::array<QRegularExpression, TimeAxis::PartCount> names{
        QRegularExpression("^(?:year|yyyy|yy|yr|jahr)$"), QRegularExpression("^(?:month|mon|mo|mm|monat)$"),
        QRegularExpression("^(?:day|dd|dy|tag)$"),        QRegularExpression("^(?:hours?|hh|hr|h|stunde)$"),
        QRegularExpression("^(?:minutes?|min|mn|mi)$"),   QRegularExpression("^(?:seconds?|secs?|ss|s|sekunde)$")};
    QStringList words = wordsOf(splitHeading(heading).name);
    words.removeIf([](const QString &word) { return word == "utc" || word == "gps" || word == "rtc"; });
    const QString name = words.join(' ');
    if (followsHour && (name == "mm" || name == "m"))
        return TimeAxis::Minute;
    const auto *found = std::ranges::find_if(names, [&](const auto &each) { return each.match(name).hasMatch(); });
    return found == names.end() ? std::nullopt : std::optional(TimeAxis::Part(found - names.begin()));
}

} // namespace

void findFractionColumn(Table &table)
{
    for (int column = 1; column < table.width() && table.fractionColumn < 0; ++column) {
        const Column &before = table.columns[column - 1];
        const double parts = fractionsPerSecond(before, table.columns[column]);
        const auto isWhole = [&](const SampleRow &row) {
            return row[column - 1].find_first_of(".,") == std::string::npos;
        };
        if (parts == 0 || table.columns[column].kind != CellKind::Number || !staysBelow(table, column, parts))
            continue;
        if (before.kind == CellKind::Number && !std::ranges::all_of(table.body, isWhole))
            continue;
        table.fractionColumn = column;
        table.fractionsPerSecond = parts;
    }
}

std::optional<TimeAxis> axisOfParts(const Table &table)
{
    TimeAxis axis{.kind = TimeAxis::Kind::Parts};
    auto &parts = axis.partColumns;
    for (int column = 0; column < table.width(); ++column) {
        if (table.columns[column].kind != CellKind::Number)
            continue;
        const auto part = partNamed(table.columns[column].name, column > 0 && parts[TimeAxis::Hour] == column - 1);
        if (part && parts[*part] < 0 && staysBelow(table, column, TimeAxis::partLimits[*part]))
            parts[*part] = column;
    }
    const auto has = [&](TimeAxis::Part part) { return parts[part] >= 0; };
    // A part counts only with the larger ones, and a clock also without a date.
    if (!has(TimeAxis::Year) || !has(TimeAxis::Month) || !has(TimeAxis::Day))
        parts[TimeAxis::Year] = parts[TimeAxis::Month] = parts[TimeAxis::Day] = -1;
    for (const auto part : {TimeAxis::Minute, TimeAxis::Second})
        parts[part] = parts[part - 1] < 0 ? -1 : parts[part];
    if (const auto date = stampIn(table.body.front()[parts[TimeAxis::Hour] - 1]);
        date && date->hasDate && date->clockParts == 0 && !has(TimeAxis::Year))
        axis.dateColumn = parts[TimeAxis::Hour] - 1;
    if (!has(TimeAxis::Year) && axis.dateColumn < 0 && !has(TimeAxis::Second))
        return std::nullopt;
    axis.column = *std::find_if(parts.rbegin(), parts.rend(), [](int column) { return column >= 0; });
    if (has(TimeAxis::Second) && table.fractionColumn == axis.column + 1) {
        axis.fractionColumn = table.fractionColumn;
        axis.fractionsPerSecond = table.fractionsPerSecond;
    }
    return axis;
}

} // namespace pinwatch::delimited
