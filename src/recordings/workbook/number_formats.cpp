#include "recordings/workbook/number_formats.h"

#include <QDate>
#include <QRegularExpression>

#include <charconv>
#include <cmath>

namespace pinwatch::workbook {
namespace {

constexpr qint64 microsecondsPerDay = 86'400'000'000;

QByteArray clockText(qint64 microseconds)
{
    const long long seconds = microseconds / 1'000'000;
    std::array<char, 64> text{};
    std::snprintf(text.data(), text.size(), "%02lld:%02lld:%02lld.%06lld", seconds / 3600, seconds / 60 % 60,
                  seconds % 60, microseconds % 1'000'000);
    return text.data();
}

QByteArray shortestText(double number)
{
    std::array<char, 32> text{};
    const bool isWhole = std::abs(number) < 1e15 && number == std::trunc(number);
    const char *end = isWhole ? std::to_chars(text.begin(), text.end(), qint64(number)).ptr
                              : std::to_chars(text.begin(), text.end(), number).ptr;
    return {text.data(), end - text.data()};
}

} // namespace

Shown shownByBuiltIn(int formatId)
{
    const auto isIn = [&](int first, int last) { return formatId >= first && formatId <= last; };
    if (isIn(9, 10))
        return Shown::Percent;
    if (isIn(18, 21) || isIn(32, 33) || formatId == 45 || formatId == 47)
        return Shown::Clock;
    // Those from 27 on are the dates of East Asia.
    if (isIn(14, 17) || isIn(27, 36) || isIn(50, 58))
        return Shown::Date;
    return formatId == 22 ? Shown::DateAndClock : formatId == 46 ? Shown::Span : Shown::Number;
}

Shown shownBy(QStringView formatCode)
{
    static const QRegularExpression literal(R"("[^"]*"|[\\_*].|general|am/pm|a/p)");
    static const QRegularExpression elapsed(R"(\[(h+|m+|s+)\])");
    static const QRegularExpression bracketed(R"(\[[^\]]*\])");
    QString code = formatCode.left(1024).toString().toLower().remove(literal);
    if (code.contains(elapsed))
        return Shown::Span;
    code = code.remove(bracketed).section(';', 0, 0);
    // Some writers leave a unit unquoted, as in 0.0 mm. In a time, zeros only follow the seconds.
    static const QRegularExpression digits(R"([#?]|^[^s]*0)");
    if (code.contains(digits))
        return code.contains('%') ? Shown::Percent : Shown::Number;
    const bool hasClock = code.contains('h') || code.contains('s');
    if (code.contains('y') || code.contains('d') || (code.contains('m') && !hasClock))
        return hasClock ? Shown::DateAndClock : Shown::Date;
    return hasClock ? Shown::Clock : Shown::Number;
}

QByteArray cellText(double number, Shown shown, bool countsFrom1904)
{
    constexpr double lastDay = 2'958'465;
    // A cell that shows only the clock may hold the date as well. A test does not run for that many days.
    constexpr double longestSpan = 10'000;
    if (shown <= Shown::Percent || !(std::abs(number) < lastDay))
        return shortestText(number);
    const double days = std::floor(std::abs(number));
    const qint64 microseconds =
        qint64(days) * microsecondsPerDay + std::llround((std::abs(number) - days) * microsecondsPerDay);
    if (number < 0 || shown == Shown::Span || (shown == Shown::Clock && number < longestSpan))
        return (number < 0 ? "-" : "") + clockText(microseconds);
    const QDate dayZero = countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30);
    const QByteArray date = dayZero.addDays(microseconds / microsecondsPerDay).toString(Qt::ISODate).toLatin1();
    const qint64 clock = microseconds % microsecondsPerDay;
    return shown == Shown::Date && clock == 0 ? date : date + ' ' + clockText(clock);
}

} // namespace pinwatch::workbook
