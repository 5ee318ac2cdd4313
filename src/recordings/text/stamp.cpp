#include "recordings/text/stamp.h"

#include "recordings/text/record.h"

#include <chrono>
#include <span>

namespace pinwatch::delimited {
namespace {

constexpr std::array<std::string_view, 12> monthNames{"january",   "february", "march",    "april",
                                                      "may",       "june",     "july",     "august",
                                                      "september", "october",  "november", "december"};
constexpr std::array<std::string_view, 7> dayNames{"monday", "tuesday",  "wednesday", "thursday",
                                                   "friday", "saturday", "sunday"};
constexpr std::array<std::pair<std::string_view, int>, 19> zoneHours{{{"z", 0},
                                                                      {"utc", 0},
                                                                      {"gmt", 0},
                                                                      {"bst", 1},
                                                                      {"cet", 1},
                                                                      {"cest", 2},
                                                                      {"mez", 1},
                                                                      {"mesz", 2},
                                                                      {"eet", 2},
                                                                      {"eest", 3},
                                                                      {"jst", 9},
                                                                      {"est", -5},
                                                                      {"edt", -4},
                                                                      {"cst", -6},
                                                                      {"cdt", -5},
                                                                      {"mst", -7},
                                                                      {"mdt", -6},
                                                                      {"pst", -8},
                                                                      {"pdt", -7}}};

/// Each step either takes what it is named after or leaves the text as it was.
class StampParser {
public:
    explicit StampParser(std::string_view text) : m_rest(text) {}

    std::optional<Stamp> parse(bool compact)
    {
        if (attempt([&] { return compactDate(compact); }) || attempt([&] { return date(); })) {
            skip(" ,T_-:/@");
            if (!m_rest.empty() && m_stamp.clockParts == 0 && !clock())
                return std::nullopt;
        } else if (!duration()) {
            return std::nullopt;
        }
        return zone(m_stamp.hasDate) && m_rest.empty() ? std::optional(m_stamp) : std::nullopt;
    }

private:
    bool compactDate(bool digitsSuffice)
    {
        if (digitCount() != 8 && digitCount() != 14 && digitCount() != 12)
            return false;
        m_stamp = {.hasDate = true, .date = {number(4), number(2), number(2)}, .order = DateOrder::YearFirst};
        if (!digitsSuffice && !(m_rest.size() > 6 && std::string_view("T_- ").find(m_rest[0]) != std::string::npos))
            return false;
        skip("T_- ");
        if (digitCount() == 6 || digitCount() == 4) {
            const std::array parts{number(2), number(2), number(2)};
            m_stamp.clockParts = 3;
            m_stamp.seconds = parts[0] * 3600 + parts[1] * 60 + parts[2];
            fraction(".,");
            return parts[0] < 24 && parts[1] < 60 && parts[2] <= 60;
        }
        return true;
    }

    template <class Step> bool attempt(const Step &step)
    {
        const StampParser before = *this;
        if (step())
            return true;
        *this = before;
        return false;
    }

    int digitCount() const { return int(std::ranges::find_if_not(m_rest, isDigit) - m_rest.begin()); }

    int number(int mostDigits)
    {
        int value = 0;
        for (; mostDigits > 0 && !m_rest.empty() && isDigit(m_rest[0]); --mostDigits, m_rest.remove_prefix(1))
            value = value * 10 + (m_rest[0] - '0');
        return value;
    }

    char take(std::string_view characters)
    {
        if (m_rest.empty() || std::ranges::find(characters, m_rest[0]) == characters.end())
            return 0;
        return std::exchange(m_rest, m_rest.substr(1))[0];
    }

    void skip(std::string_view characters)
    {
        while (take(characters)) {
        }
    }

    /// Takes the next word if it is `word`, or its first `shortest` letters or more.
    bool takeWord(std::string_view word, std::size_t shortest = 0)
    {
        const auto isLetter = [](char each) { return (each | 0x20) >= 'a' && (each | 0x20) <= 'z'; };
        const std::size_t size = std::ranges::find_if_not(m_rest, isLetter) - m_rest.begin();
        if (size < (shortest ? shortest : word.size()) || size > word.size() ||
            qstrnicmp(m_rest.data(), word.data(), size) != 0)
            return false;
        m_rest.remove_prefix(size);
        return true;
    }

    /// From 1; 0 if the text has none of them.
    int takeName(std::span<const std::string_view> names)
    {
        if (digitCount() > 0)
            return 0;
        const auto found = std::ranges::find_if(names, [&](std::string_view name) { return takeWord(name, 3); });
        return found == names.end() ? 0 : int(found - names.begin()) + 1;
    }

    bool date()
    {
        if (takeName(dayNames))
            skip(", ");
        std::array<int, 3> digits{};
        std::array<char, 2> marks{};
        int named = -1;
        for (int part = 0; part < 3; ++part) {
            // C's asctime puts the clock before the year, and Java and `date` the zone too.
            if (part == 2 && named == 0)
                attempt([&] { return clock() && zone(true); });
            skip(" ");
            digits[part] = digitCount();
            m_stamp.date[part] = part < 2 ? takeName(monthNames) : 0;
            if (m_stamp.date[part] > 0)
                named = part;
            else if (digits[part] == 1 || digits[part] == 2 || (digits[part] == 4 && part != 1))
                m_stamp.date[part] = number(4);
            else
                return false;
            if (part == 2)
                break;
            marks[part] = take("-/., ");
            if (!marks[part])
                return false;
            skip(" ");
        }
        if (named < 0 && (marks[0] != marks[1] || marks[0] == ' ' || marks[0] == ','))
            return false;
        m_stamp.hasDate = true;
        m_stamp.dotted = marks[0] == '.';
        m_stamp.shortYear = digits[0] != 4 && digits[2] != 4;
        if (digits[0] == 4)
            m_stamp.order = DateOrder::YearFirst;
        else if (named >= 0)
            m_stamp.order = named == 0 ? DateOrder::MonthFirst : DateOrder::DayFirst;
        return digits[0] == 4 ? digits[2] <= 2 : digits[2] >= 2;
    }

    bool fraction(std::string_view marks)
    {
        if (m_rest.size() < 2 || !isDigit(m_rest[1]) || !take(marks))
            return false;
        const int digits = std::min(digitCount(), 9);
        m_stamp.nanoseconds = number(9);
        for (int missing = digits; missing < 9; ++missing)
            m_stamp.nanoseconds *= 10;
        skip("0123456789");
        return true;
    }

    bool clock()
    {
        if (digitCount() == 0)
            return false;
        std::int64_t hours = number(6);
        const char mark = take(m_stamp.hasDate ? ":.-" : ":");
        if (!mark || digitCount() == 0)
            return false;
        const std::int64_t minutes = number(2);
        m_stamp.clockParts = m_stamp.hasDate ? 3 : 2;
        if (take({&mark, 1})) {
            if (digitCount() == 0)
                return false;
            m_stamp.clockParts = 3;
            m_stamp.seconds = number(2);
            // Some loggers write milliseconds after a third colon.
            if (!fraction(".,") && take(":"))
                m_stamp.nanoseconds = digitCount() == 3 ? number(3) * 1'000'000 : -1;
        } else if (!m_stamp.hasDate && fraction(".,")) {
            m_stamp.clockParts = 3;
            m_stamp.seconds = hours * 60 + minutes;
            return minutes < 60;
        }
        const bool valid = minutes < 60 && m_stamp.seconds <= 60 && m_stamp.nanoseconds >= 0 && halfOfDay(hours);
        m_stamp.seconds += hours * 3600 + minutes * 60;
        return valid && (!m_stamp.hasDate || hours <= 24);
    }

    /// False if AM or PM follows an hour that cannot have it.
    bool halfOfDay(std::int64_t &hours)
    {
        char half = 0;
        const bool found = !m_rest.empty() && attempt([&] {
            skip(" \u202F\u00A0");
            half = take("aApP");
            skip(". ");
            return half && takeWord("m");
        });
        if (!found)
            return true;
        skip(".");
        m_stamp.isTimeOfDay = true;
        m_stamp.clockParts = 3;
        return std::exchange(hours, hours % 12 + ((half | 0x20) == 'p' ? 12 : 0)) <= 12;
    }

    bool duration()
    {
        const bool negative = take("-+") == '-';
        std::int64_t days = 0;
        const bool hasDays = attempt([&] {
            if (digitCount() == 0)
                return false;
            days = number(6);
            if (take("."))
                return std::ranges::count(m_rest, ':') == 2;
            skip(" ");
            return takeWord("days", 1) && take(", ");
        });
        skip(" ");
        if (!clock())
            return false;
        if (hasDays) {
            m_stamp.seconds += days * 86400;
            m_stamp.clockParts = 3;
        }
        if (negative) {
            m_stamp.seconds = -m_stamp.seconds;
            m_stamp.nanoseconds = -m_stamp.nanoseconds;
        }
        return true;
    }

    /// False for a broken offset.
    bool zone(bool isOfDate)
    {
        skip(" ");
        if (m_rest.empty())
            return true;
        m_stamp.isTimeOfDay = true;
        const auto *named = std::ranges::find_if(zoneHours, [&](const auto &each) { return takeWord(each.first); });
        if (named != zoneHours.end())
            m_stamp.seconds -= named->second * 3600;
        else if (isOfDate)
            takeOtherZone();
        const char sign = take("+-");
        if (!sign)
            return true;
        if (digitCount() == 0)
            return false;
        const int hours = number(2);
        take(":");
        m_stamp.seconds -= (sign == '-' ? -60 : 60) * (hours * 60 + number(2));
        // JavaScript spells the zone out once more.
        if (m_rest.starts_with(" (") && m_rest.ends_with(')'))
            m_rest = {};
        return hours <= 14;
    }

    /// Such as IST, which stands for several. The clock is then taken as written.
    void takeOtherZone()
    {
        const std::size_t size = std::min(m_rest.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ"), m_rest.size());
        if (size >= 3 && size <= 5 && m_rest[size - 1] == 'T')
            m_rest.remove_prefix(size);
    }

    std::string_view m_rest;
    Stamp m_stamp;
};

} // namespace

std::optional<std::int64_t> Stamp::day(DateOrder assumed) const
{
    using namespace std::chrono;
    const DateOrder used = order.value_or(assumed);
    int fullYear = date[used == DateOrder::YearFirst ? 0 : 2];
    if (shortYear)
        fullYear += fullYear < 69 ? 2000 : 1900;
    const int ofYear = date[used == DateOrder::MonthFirst ? 0 : 1];
    const int ofMonth = date[used == DateOrder::DayFirst ? 0 : used == DateOrder::MonthFirst ? 1 : 2];
    const year_month_day whole = year(fullYear) / ofYear / ofMonth;
    if (ofMonth > 31 || !whole.ok())
        return std::nullopt;
    return sys_days(whole).time_since_epoch().count();
}

std::optional<Stamp> stampIn(std::string_view cell, bool compact)
{
    return StampParser(cell).parse(compact);
}

} // namespace pinwatch::delimited
