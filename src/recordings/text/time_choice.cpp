#include "recordings/text/time_choice.h"

#include "core/value_text.h"
#include "recordings/signal_finder.h"
#include "recordings/text/time_parts.h"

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
        if (index == context.table.fractionColumn)
            continue;
        const bool otherUnit = !timeUnit && looksLikeUnit(column.unit) && column.kind != CellKind::Stamp;
        const bool certain = column.kind == CellKind::Stamp || (name == TimeName::Wholly && !otherUnit) ||
                             index + 1 == context.table.fractionColumn;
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

/// For a table that has several time columns, of which only one is used.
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
    for (const int column : axis.columns())
        context.table.columns[column].isSignal = false;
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
        context.table.notice(
            0, "no column holds the time, so rows are counted from 0; the option \"time\" or \"interval\" "
               "changes that");
    return axis;
}

TimeAxis withoutTimeColumn(const TimeContext &context)
{
    Table &table = context.table;
    const Column &first = table.columns[0];
    if (first.kind != CellKind::Number || first.form != CellForm::Plain ||
        std::ranges::count(table.columns, true, &Column::isSignal) < 2)
        return fromCount(context, -1);
    TimeAxis axis = draftAxis(context, 0);
    const Course course = courseInHead(context, {.kind = TimeAxis::Kind::Numbers, .column = 0});
    const bool anonymous = isIndexName(first.name);
    if (context.options.interval || table.interval) {
        if (anonymous && course.countsRows())
            return fromCount(context, 0);
        if (context.options.interval || !anonymous)
            return fromCount(context, -1);
    }
    // Among labelled values, a time would be labelled as one.
    if (!course.onlyRises() || (table.labels && !first.name.isEmpty()))
        return fromCount(context, -1);
    table.notice(0, fill("no column is named as the time, so \"%1\" is taken for it because it rises; the option "
                         "\"time\" changes that",
                         table.title(0)));
    if (first.name.isEmpty())
        settleFormat(context, axis);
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
    if (const auto parts = options.interval ? std::nullopt : axisOfParts(context.table)) {
        // A column with the whole time goes first.
        const std::vector<int> columns = parts->columns();
        const auto isPart = [&](const TimeAxis &each) { return std::ranges::count(columns, each.column) > 0; };
        const auto other = std::ranges::find_if_not(candidates, isPart);
        const bool isRivalled =
            other != candidates.end() && (other->kind == TimeAxis::Kind::Stamps ||
                                          timeNameOf(context.table.columns[other->column].name) == TimeName::Wholly);
        return fromColumn(context, isRivalled ? *other : *parts);
    }
    return candidates.empty() ? withoutTimeColumn(context) : fromColumn(context, steadiest(context, candidates));
}

/// The words of a column's name, less those of the signal after it: "Time 2" and "Speed time" both give "time".
QStringList timeWordsOf(const Table &table, int column)
{
    QStringList words = wordsOf(splitHeading(table.columns[column].name).name);
    if (column + 1 < table.width()) {
        const QStringList ofSignal = wordsOf(table.columns[column + 1].name);
        words.removeIf(
            [&](const QString &word) { return ofSignal.contains(word) && timeNameOf(word) == TimeName::No; });
    }
    return words;
}

/// The columns that are named like the time and each have a signal after them, with that time itself.
std::vector<int> timeColumnsLike(const Table &table, int time)
{
    const QStringList words = timeWordsOf(table, time);
    const bool isNamed = table.timeColumn || timeNameOf(table.columns[time].name) != TimeName::No;
    std::vector<int> found;
    for (int column = 0; column + 1 < table.width() && isNamed && !words.isEmpty(); ++column) {
        if (table.columns[column].kind != table.columns[time].kind || timeWordsOf(table, column) != words)
            continue;
        if (timeWordsOf(table, column + 1) == words)
            return {};
        found.push_back(column);
    }
    return std::ranges::count(found, time) > 0 ? found : std::vector<int>();
}

/// Some programs give each signal a time column of its own. Empty if the table has no such, or they are all the same.
std::vector<TimeAxis> ownTimes(const TimeContext &context, const TimeAxis &main)
{
    Table &table = context.table;
    const std::vector<int> columns = timeColumnsLike(table, main.column);
    if (columns.size() < 2)
        return {};
    std::vector<TimeAxis> axes;
    for (const int column : columns) {
        axes.push_back(column == main.column ? main : draftAxis(context, column));
        // A measured time, such as a pulse width, goes up and down.
        if (const Course course = courseInHead(context, axes.back()); 2 * course.falls > course.rises)
            return {};
    }
    bool differ = false;
    visitRows(context.source, table, [&](const Record &record) {
        differ = std::ranges::any_of(columns, [&](int column) { return record[column] != record[main.column]; });
        return !differ;
    });
    if (!differ)
        return {};
    for (TimeAxis &axis : axes)
        axis = axis.column == main.column ? axis : fromColumn(context, axis);
    const TimeAxis begun = courseInHead(context, axes.front()).axis;
    for (TimeAxis &axis : axes) {
        axis.origin = begun.origin;
        axis.hasDates = begun.hasDates;
    }
    return axes;
}

void warnOfUnusedOptions(const TimeContext &context, const TimeAxis &axis)
{
    const Options &options = context.options;
    if (!options.timeUnit.isEmpty() && (axis.kind == TimeAxis::Kind::RowNumber || options.interval))
        context.table.warn(0, "the option \"time-unit\" has no effect, as the samples are counted");
    if (!options.timeFormat.isEmpty() && axis.kind != TimeAxis::Kind::Stamps && axis.dateColumn < 0)
        context.table.warn(0, "the option \"time-format\" has no effect, as no column of dates or clocks is the time");
}

} // namespace

std::vector<TimeAxis> chooseTimes(const TimeContext &context)
{
    findFractionColumn(context.table);
    const TimeAxis main = findTimeAxis(context);
    warnOfUnusedOptions(context, main);
    std::vector<TimeAxis> axes;
    if (main.column >= 0 && !context.options.interval) {
        if (context.options.time.isNil())
            axes = ownTimes(context, main);
        if (axes.empty())
            warnOfOtherTimes(context.table, main.column);
    }
    if (axes.empty())
        axes.push_back(main);
    for (TimeAxis &axis : axes)
        axis.start = context.options.start.value_or(axis.start);
    return axes;
}

} // namespace pinwatch::delimited
