#include "probes/types/envelope_band.h"

namespace pinwatch::probes {
namespace {

std::vector<double> numbersIn(const Value &list)
{
    std::vector<double> numbers;
    for (const Value &each : list.array())
        numbers.push_back(each.toDouble());
    return numbers;
}

} // namespace

EnvelopeBand EnvelopeBand::from(const Settings &parameters)
{
    return {numbersIn(parameters["times"]), numbersIn(parameters["lower"]), numbersIn(parameters["upper"])};
}

Settings EnvelopeBand::toSettings() const
{
    const auto list = [](const std::vector<double> &numbers) { return Array(numbers.begin(), numbers.end()); };
    return {{"times", list(times)}, {"lower", list(lower)}, {"upper", list(upper)}};
}

std::vector<Interval> EnvelopeBand::slices() const
{
    std::vector<Interval> slices;
    for (std::size_t i = 0; i < lower.size(); ++i)
        slices.push_back({lower[i], upper[i]});
    return slices;
}

EnvelopeBand EnvelopeBand::stretchedTo(double length) const
{
    EnvelopeBand band = *this;
    for (double &time : band.times)
        time = times.back() > 0 ? time / times.back() * length : time;
    return band;
}

Interval EnvelopeBand::at(double time) const
{
    const std::size_t next = std::ranges::upper_bound(times, time) - times.begin();
    if (next == 0)
        return {lower.front(), upper.front()};
    if (next == times.size())
        return {lower.back(), upper.back()};
    const double part = (time - times[next - 1]) / (times[next] - times[next - 1]);
    const auto between = [part](double from, double to) {
        // An open side is infinite all the way to the next point.
        return part == 0 ? from : std::isinf(from) || std::isinf(to) ? from + to : std::lerp(from, to, part);
    };
    return {between(lower[next - 1], lower[next]), between(upper[next - 1], upper[next])};
}

Interval EnvelopeBand::over(double from, double to) const
{
    const Interval first = at(from);
    const Interval last = at(to);
    Interval reach{std::min(first.low, last.low), std::max(first.high, last.high)};
    for (std::size_t i = std::ranges::lower_bound(times, from) - times.begin(); i < times.size() && times[i] <= to; ++i)
        reach = {std::min(reach.low, lower[i]), std::max(reach.high, upper[i])};
    return reach;
}

void EnvelopeBand::include(double time, Interval reach)
{
    const Interval now = at(time);
    if (now.low <= reach.low && now.high >= reach.high)
        return;
    const std::size_t next = std::ranges::lower_bound(times, time) - times.begin();
    const std::size_t last = std::min(next, times.size() - 1);
    const bool isBetweenPoints = next > 0 && next == last && times[next] != time;
    for (std::size_t i = isBetweenPoints ? next - 1 : last; i <= last; ++i) {
        if (now.low > reach.low)
            lower[i] = std::min(lower[i], reach.low);
        if (now.high < reach.high)
            upper[i] = std::max(upper[i], reach.high);
    }
}

} // namespace pinwatch::probes
