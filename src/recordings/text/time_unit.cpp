#include "recordings/text/time_unit.h"

#include <QRegularExpression>

namespace pinwatch::delimited {
namespace {

/// As in "Time (10 ms)", time_10ms or "Time (min:s)", where the unit alone would give the wrong scale.
bool isScaled(const Column &column)
{
    static const QRegularExpression factor(R"([\d:] ?[mun]?s(?:ec)?[)\]]?$)");
    return timeNameOf(column.name) != TimeName::No &&
           factor.match(column.unit.isEmpty() ? column.name : column.unit).hasMatch();
}

/// How the first numbers of a time column run.
struct Pace {
    double first = 0;
    double last = 0;
    double step = 0; ///< The median of those that go forward; 0 if none does
    bool isWhole = true;

    Pace(const TimeContext &context, int column)
    {
        std::vector<double> steps;
        bool isFirst = true;
        for (const SampleRow &row : context.table.body) {
            const auto number = context.marks.number(row[column], column);
            if (!number || !std::isfinite(number->toDouble()))
                continue;
            const double time = number->toDouble();
            if (std::exchange(isFirst, false))
                first = time;
            else if (time > last)
                steps.push_back(time - last);
            last = time;
            isWhole = isWhole && time == std::floor(time);
        }
        std::ranges::sort(steps);
        step = steps.empty() ? 0 : steps[(steps.size() - 1) / 2];
    }

    /// Whether it starts between 2008 and 2039, counted since 1970 with so many ticks to a second.
    bool isRecent(double perSecond) const { return first >= 1.2e9 * perSecond && first < 2.2e9 * perSecond; }

    /// Whether, as seconds, the step is one that people set a slow logger to.
    bool stepsByMinutes() const
    {
        const auto minutes = std::llround(std::min(step / 60, 1e9));
        return minutes > 0 && std::abs(step - double(minutes) * 60) <= 2 &&
               (60 % minutes == 0 || (minutes % 60 == 0 && 1440 % minutes == 0) || minutes % 1440 == 0);
    }

    /// Whether it looks like the milliseconds or microseconds since a controller was switched on.
    bool mayBeTicks() const
    {
        if (!isWhole || stepsByMinutes())
            return false;
        const bool mayBeSince1970 = first >= 6e8 && first < 2.2e9;
        return step >= (mayBeSince1970 ? 1000 : 100) || (step > 1 && first >= 1e4 && !mayBeSince1970);
    }

    /// Whether it looks like the days of a spreadsheet, of MATLAB or of astronomers. Their steps are no round numbers.
    bool mayBeDays() const
    {
        const bool isDate =
            (first > 3e4 && first < 7e4) || (first > 7.2e5 && first < 7.5e5) || (first > 2.44e6 && first < 2.47e6);
        const auto isRound = [](double number, double within) {
            return number > 0.5 && std::abs(number - std::round(number)) < within;
        };
        return isDate && step > 0 && step < 1 && !isRound(step * 1e4, 1e-3) &&
               (isRound(step * 86400, 0.5) || step < 1e-5) && (step < 1e-3 || isRound(step * 1440, 0.02));
    }
};

/// A count since 1970 shows its unit by its size, unless its steps are so large that it may be the nanoseconds since a
/// computer was started.
QString unitSince1970(const Pace &pace)
{
    if (pace.isRecent(1e9))
        return "ns";
    if (pace.step == 0 || pace.step >= 1e6)
        return {};
    return pace.isRecent(1e6) ? "us" : pace.isRecent(1e3) ? "ms" : "";
}

} // namespace

std::optional<TimeUnit> statedUnit(const TimeContext &context, const Column &column)
{
    if (const auto given = timeUnitNamed(context.options.timeUnit))
        return given;
    if (const auto named = timeUnitNamed(column.unit))
        return named;
    if (isScaled(column))
        return std::nullopt;
    if (const auto within = timeUnitWithin(column.unit); within && timeNameOf(column.name) != TimeName::No)
        return within;
    return timeNameOf(column.name) != TimeName::No || timeUnitNamed(column.name) ? timeUnitWithin(column.name)
                                                                                 : std::nullopt;
}

TimeUnit unstatedUnit(const TimeContext &context, int index)
{
    static const QRegularExpression harmless("^(?:utc|gmt|unix|epoch|posix|rel|abs|$)",
                                             QRegularExpression::CaseInsensitiveOption);
    Table &table = context.table;
    const Column &column = table.columns[index];
    const SampleRow &row = typicalRow(table, index);
    const QString advice = "; set the option \"time-unit\" to s, ms, us, ns, min, h or d";
    const bool named = timeNameOf(column.name) != TimeName::No;
    if (isScaled(column) || (named && !harmless.match(column.unit).hasMatch())) {
        throw context.source.error(
            row.line,
            fill("\"%1\" is no known unit of time", column.unit.isEmpty() ? column.name : column.unit) + advice);
    }
    // The first column of a sweep, such as a frequency, only stands in for a time.
    if (!named && !column.name.isEmpty() && context.options.time.isNil())
        return {};

    const Pace pace(context, index);
    const QString time = "the time " + row.textAt(index);
    if (const QString unit = unitSince1970(pace); !unit.isEmpty()) {
        table.notice(row.line,
                     fill("%1 is taken for %2 since 1970; the option \"time-unit\" changes that", time, unit));
        return *timeUnitNamed(unit);
    }
    if (named && pace.first > 1e11)
        throw context.source.error(row.line, time + " is too large to be in seconds" + advice);
    if (column.name.contains("date", Qt::CaseInsensitive) && pace.first > 25'000 && pace.first < 75'000)
        throw context.source.error(row.line, time + " may be a spreadsheet's count of days" + advice);
    if (pace.mayBeDays())
        table.warn(row.line, time + " is taken for seconds, but may be a spreadsheet's count of days" + advice);
    else if (pace.mayBeTicks() || pace.first > 1e11)
        table.warn(row.line,
                   fill("%1 has no unit and is taken for seconds, which puts the rows %2 s apart", time, pace.step) +
                       advice);
    else if (pace.isWhole && pace.step > 1 && pace.last >= 1000 && !pace.stepsByMinutes() && !pace.isRecent(1))
        table.notice(row.line, time + " has no unit and is taken for seconds; the option \"time-unit\" changes that");
    return {};
}

} // namespace pinwatch::delimited
