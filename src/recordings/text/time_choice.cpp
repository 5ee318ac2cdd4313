#include "recordings/text/time_choice.h"

#include "core/value_text.h"
#include "recordings/recording.h"

namespace pinwatch::delimited {
namespace {

constexpr std::size_t mostTimeCandidates = 16;

/// How a column would run as the time.
struct Course {
    TimeAxis axis;
    std::optional<double> last;
    qint64 rises = 0;
    qint64 falls = 0;
    qint64 restarts = 0;
    qint64 unitSteps = 0;
    qint64 count = 0;
    qint64 gaps = 0;

    void follow(const Record &record, DecimalMarks &marks)
    {
        const auto time = axis.of(record, marks);
        if (!time) {
            gaps += record[axis.column].empty();
            return;
        }
        if (last) {
            rises += *time > *last;
            falls += *time < *last;
            restarts += *time < *last && *time <= *last / 2 && !axis.origin;
            unitSteps += *time == *last + 1;
        }
        last = time;
        ++count;
    }

    bool countsRows() const { return count > 0 && unitSteps == count - 1; }
    bool onlyRises() const { return falls == 0 && count > gaps && (rises > 0 || count == 1); }
};

Course courseInHead(const TimeContext &context, const TimeAxis &axis)
{
    Course course{axis};
    for (const SampleRow &row : context.table.body)
        course.follow(row, context.marks);
    return course;
}

void notice(const TimeContext &context, const QString &message)
{
    context.table.remarks.append({Severity::Notice, message});
}

int columnGiven(const TimeContext &context)
{
    const Table &table = context.table;
    const Value &time = context.options.time;
    QList<SignalInfo> columns;
    for (int column = 0; column < table.width(); ++column)
        columns.append({table.title(column), table.columns[column].unit});
    const QString name = displayString(time);
    if (std::ranges::find(columns, name, &SignalInfo::name) == columns.end()) {
        if (name == "none")
            return -1;
        if (const int number = name.toInt(); number >= 1 && number <= table.width())
            return number - 1;
    }
    return findSignal(columns, name, context.source.path + ": the option \"time\"");
}

/// The columns that are a time by name, unit or content. A measured time, such as a pulse width, goes up and down.
std::vector<TimeAxis> timeCandidates(const TimeContext &context)
{
    std::vector<TimeAxis> good;
    std::vector<TimeAxis> poor;
    for (int index = 0; index < context.table.width() && good.size() < mostTimeCandidates; ++index) {
        const Column &column = context.table.columns[index];
        const TimeName name = timeNameOf(column.name);
        const bool timeUnit =
            timeUnitNamed(column.unit) || (index == 0 && column.name.size() > 1 && timeUnitNamed(column.name));
        // The Second of Hour, Minute, Second is only a part of a time.
        if (index > 0 && timeUnitNamed(column.name) && timeUnitNamed(context.table.columns[index - 1].name))
            continue;
        const bool otherUnit = !timeUnit && looksLikeUnit(column.unit) && column.kind != CellKind::Stamp;
        const bool certain = column.kind == CellKind::Stamp || (name == TimeName::Wholly && !otherUnit);
        if (column.kind == CellKind::Empty || !(certain || timeUnit || (name == TimeName::Partly && !otherUnit)))
            continue;
        const TimeAxis axis = draftAxis(context, index);
        const Course course = courseInHead(context, axis);
        const auto stamp = stampIn(context.table.body.front()[axis.column]);
        const bool coarse = !certain || (stamp && stamp->clockParts == 0);
        const bool advances = course.count > course.gaps && (course.rises > 2 * course.falls || course.count == 1) &&
                              (!coarse || 4 * course.rises >= course.count - 1);
        if (advances && std::ranges::find(good, axis.column, &TimeAxis::column) == good.end())
            good.push_back(axis);
        else if (certain)
            poor.push_back(axis);
    }
    if (good.empty() && !poor.empty())
        good.push_back(poor.front());
    return good;
}

/// The first that never starts again. A step may last longer than the head of the file, so this reads on.
TimeAxis steadiest(const TimeContext &context, const std::vector<TimeAxis> &candidates)
{
    if (candidates.size() == 1 || courseInHead(context, candidates.front()).axis.origin)
        return candidates.front();
    std::vector<Course> steady(candidates.begin(), candidates.end());
    visitRows(context.source, context.table, [&](const Record &record) {
        for (Course &course : steady)
            course.follow(record, context.marks);
        std::erase_if(steady, [](const Course &course) { return course.restarts > 0; });
        return !steady.empty() && !steady.front().axis.origin;
    });
    const int column = steady.empty() ? candidates.front().column : steady.front().axis.column;
    return *std::ranges::find(candidates, column, &TimeAxis::column);
}

/// Some programs give each signal a time column of its own.
void warnOfOtherTimes(Table &table, int time)
{
    for (int column = time + 1; column < table.width(); ++column) {
        if (table.columns[column].name.isEmpty() || table.columns[column].name != table.columns[time].name)
            continue;
        const auto differing =
            std::ranges::find_if(table.body, [&](const SampleRow &row) { return row[column] != row[time]; });
        if (differing != table.body.end()) {
            table.warn(differing->line, fill("column %1 has other times than column %2, which all signals go by; the "
                                             "option \"time\" takes a column's number",
                                             column + 1, time + 1));
            return;
        }
    }
}

TimeAxis fromColumn(const TimeContext &context, TimeAxis axis)
{
    settleFormat(context, axis);
    warnOfOtherTimes(context.table, axis.column);
    for (const int column : {axis.column, axis.dateColumn, axis.fractionColumn}) {
        if (column >= 0)
            context.table.columns[column].isSignal = false;
    }
    return axis;
}

/// Samples that are counted, by a column or else by their rows.
TimeAxis fromCount(const TimeContext &context, int column)
{
    const auto interval = context.options.interval ? context.options.interval : context.table.interval;
    TimeAxis axis{.kind = column < 0 ? TimeAxis::Kind::RowNumber : TimeAxis::Kind::Numbers, .column = column};
    axis.unit.times = interval.value_or(1);
    axis.start = interval ? context.table.start.value_or(0) : 0;
    if (column >= 0)
        context.table.columns[column].isSignal = false;
    if (!interval && context.options.time.isNil())
        notice(context, "no column holds the time, so rows are counted from 0; the option \"time\" or \"interval\" "
                        "changes that");
    return axis;
}

TimeAxis withoutTimeColumn(const TimeContext &context)
{
    Table &table = context.table;
    const Column &first = table.columns[0];
    if (first.kind != CellKind::Number || std::ranges::count(table.columns, true, &Column::isSignal) < 2)
        return fromCount(context, -1);
    const TimeAxis axis = draftAxis(context, 0);
    const Course course = courseInHead(context, {.kind = TimeAxis::Kind::Numbers, .column = 0});
    const bool anonymous = isIndexName(first.name);
    if (context.options.interval || table.interval) {
        if (anonymous && course.countsRows())
            return fromCount(context, 0);
        if (context.options.interval || !anonymous)
            return fromCount(context, -1);
    }
    if (!course.onlyRises())
        return fromCount(context, -1);
    notice(context, fill("no column is named as the time, so \"%1\" is taken for it because it rises; the option "
                         "\"time\" changes that",
                         table.title(0)));
    // It may be a measurement after all, such as the voltage of a sweep.
    table.columns[0].isSignal = !anonymous;
    return axis;
}

TimeAxis findTimeAxis(const TimeContext &context)
{
    const Options &options = context.options;
    if (const auto column = options.time.isNil() ? context.table.timeColumn : columnGiven(context)) {
        if (*column < 0 || (options.interval && options.time.isNil()))
            return fromCount(context, -1);
        return options.interval ? fromCount(context, *column) : fromColumn(context, draftAxis(context, *column));
    }
    const std::vector<TimeAxis> candidates = options.interval ? std::vector<TimeAxis>() : timeCandidates(context);
    return candidates.empty() ? withoutTimeColumn(context) : fromColumn(context, steadiest(context, candidates));
}

} // namespace

TimeAxis chooseTime(const TimeContext &context)
{
    TimeAxis axis = findTimeAxis(context);
    axis.start = context.options.start.value_or(axis.start);
    return axis;
}

} // namespace pinwatch::delimited
