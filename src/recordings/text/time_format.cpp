#include "recordings/text/time_format.h"

#include "recordings/text/time_unit.h"

#include <QRegularExpression>

namespace pinwatch::delimited {
namespace {

std::optional<Stamp> typicalStamp(const Table &table, int column)
{
    if (column < 0 || column >= table.width())
        return std::nullopt;
    return stampIn(typicalRow(table, column)[column], timeNameOf(table.columns[column].name) != TimeName::No);
}

/// The neighbour that holds the date of a clock, or the clock of a date; -1 if there is none.
int partnerOf(const Table &table, int column, bool wantsDate)
{
    for (const int other : {wantsDate ? column - 1 : column + 1, wantsDate ? column + 1 : column - 1}) {
        const auto stamp = typicalStamp(table, other);
        if (stamp && stamp->hasDate == wantsDate && (stamp->clockParts == 0) == wantsDate)
            return other;
    }
    return -1;
}

/// The order in a pattern such as dd/MM/yyyy, %m/%d/%y or dmy.
std::optional<DateOrder> orderIn(const QString &pattern)
{
    static const QRegularExpression date(R"((?<![a-z])%?([dmy])\1*[-/. ]*%?([dmy])\2*[-/., ]*%?[dmy])",
                                         QRegularExpression::CaseInsensitiveOption);
    const QString order = date.match(QString(pattern).replace("%b", "%m")).captured(1).toLower();
    if (order.isEmpty())
        return std::nullopt;
    return order == "d" ? DateOrder::DayFirst : order == "m" ? DateOrder::MonthFirst : DateOrder::YearFirst;
}

/// The dates of a column as one order reads them.
struct DateReading {
    DateOrder order;
    std::optional<std::int64_t> firstDay;
    std::int64_t lastOffset = 0;
    std::int64_t travelled = 0; ///< The days from row to row, summed up

    bool follow(const Stamp &stamp)
    {
        const auto day = stamp.day(order);
        if (!day)
            return false;
        firstDay = firstDay.value_or(*day);
        travelled += std::abs(*day - *firstDay - lastOffset);
        lastOffset = *day - *firstDay;
        return true;
    }
};

DateOrder surveyDateOrder(const TimeContext &context, int column, const Stamp &typical)
{
    std::vector<DateReading> readings{{DateOrder::DayFirst}};
    if (!typical.dotted || !typical.day(DateOrder::DayFirst))
        readings.push_back({DateOrder::MonthFirst});
    if (typical.shortYear)
        readings.push_back({DateOrder::YearFirst});
    visitRows(context.source, context.table, [&](const Record &record) {
        const auto stamp = stampIn(record[column]);
        // A date that no order can read is reported when its row is read.
        if (stamp && stamp->hasDate && std::ranges::any_of(readings, [&](const DateReading &each) {
                return stamp->day(each.order).has_value();
            })) {
            for (auto each = readings.begin(); each != readings.end();)
                each = each->follow(*stamp) ? each + 1 : readings.erase(each);
        }
        return readings.size() > 1;
    });

    // With two-digit years, the reading that leaps a year each night is the wrong one.
    const DateReading &calmest = *std::ranges::min_element(readings, {}, &DateReading::travelled);
    const bool rivalled = std::ranges::any_of(readings, [&](const DateReading &each) {
        const bool yearsLeap =
            each.travelled >= 365 && (each.order == DateOrder::YearFirst || calmest.order == DateOrder::YearFirst);
        return !yearsLeap && (each.travelled != calmest.travelled || each.lastOffset != calmest.lastOffset);
    });
    if (rivalled) {
        const SampleRow &row = typicalRow(context.table, column);
        throw context.source.error(row.line, fill("no date shows whether the day or the month comes first in \"%1\"; "
                                                  "set the option \"time-format\" to dd/MM/yyyy or MM/dd/yyyy",
                                                  row.textAt(column)));
    }
    return calmest.order;
}

void settleStamps(const TimeContext &context, TimeAxis &axis)
{
    const Table &table = context.table;
    const int dateColumn = axis.dateColumn < 0 ? axis.column : axis.dateColumn;
    const QString &format = context.options.timeFormat;
    const auto hints = [&](int column) { return table.columns[column].name + ' ' + table.columns[column].unit; };
    const auto date = typicalStamp(table, dateColumn);
    if (date && date->hasDate && !date->order) {
        const auto stated = orderIn(format) ? orderIn(format) : orderIn(hints(dateColumn));
        axis.order = stated ? *stated : surveyDateOrder(context, dateColumn, *date);
    }

    const auto clock = typicalStamp(table, axis.column);
    if (!clock || clock->clockParts != 2 || axis.dateColumn >= 0)
        return;
    static const QRegularExpression parts("(h+:%?m+)|m+(?:in)?:%?s+", QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch stated = parts.match(format + ' ' + hints(axis.column));
    if (!stated.hasMatch()) {
        const SampleRow &row = typicalRow(table, axis.column);
        throw context.source.error(row.line, fill("\"%1\" may be hours and minutes, or minutes and seconds; set the "
                                                  "option \"time-format\" to h:mm or mm:ss",
                                                  row.textAt(axis.column)));
    }
    axis.minutesFirst = stated.captured(1).isEmpty();
}

} // namespace

const SampleRow &typicalRow(const Table &table, int column)
{
    const auto found = std::ranges::find(table.body, table.columns[column].kind,
                                         [&](const SampleRow &row) { return row.kind(column); });
    return found == table.body.end() ? table.body.front() : *found;
}

TimeAxis draftAxis(const TimeContext &context, int column)
{
    const Table &table = context.table;
    TimeAxis axis{.kind = TimeAxis::Kind::Numbers, .column = column};
    const bool isDate = orderIn(context.options.timeFormat) ||
                        (table.columns[column].name.compare("date", Qt::CaseInsensitive) == 0 &&
                         typicalStamp(table, column) && typicalStamp(table, column)->day(DateOrder::YearFirst));
    const auto stamp = stampIn(typicalRow(table, column)[column], isDate);
    if (!stamp) {
        axis.unit = statedUnit(context, table.columns[column]).value_or(TimeUnit());
        if (table.fractionColumn == column + 1 && axis.unit.seconds(1) == 1) {
            axis.fractionColumn = table.fractionColumn;
            axis.fractionsPerSecond = table.fractionsPerSecond;
        }
        return axis;
    }
    axis.kind = TimeAxis::Kind::Stamps;
    axis.compactDates = isDate;
    if (!stamp->hasDate) {
        axis.dateColumn = partnerOf(table, column, true);
    } else if (const int clock = stamp->clockParts == 0 ? partnerOf(table, column, false) : -1; clock >= 0) {
        axis.dateColumn = std::exchange(axis.column, clock);
    }
    if (table.fractionColumn == axis.column + 1 && stamp->nanoseconds == 0) {
        axis.fractionColumn = table.fractionColumn;
        axis.fractionsPerSecond = table.fractionsPerSecond;
    }
    if (const auto date = axis.dateColumn < 0 ? stamp : typicalStamp(table, axis.dateColumn);
        date && !date->day(axis.order))
        axis.order = DateOrder::MonthFirst;
    return axis;
}

void settleFormat(const TimeContext &context, TimeAxis &axis)
{
    if (axis.kind != TimeAxis::Kind::Numbers)
        settleStamps(context, axis);
    else if (!statedUnit(context, context.table.columns[axis.column]))
        axis.unit = unstatedUnit(context, axis.column);
}

} // namespace pinwatch::delimited
