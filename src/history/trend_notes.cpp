#include "history/trend_notes.h"

#include "core/tr.h"
#include "core/units.h"
#include "history/wording.h"

namespace pinwatch::history {
namespace {

QString shiftSentence(const Trend &trend)
{
    const std::span points(trend.points);
    const std::size_t third = std::max<std::size_t>(1, points.size() / 3);
    // Medians, so that one stray unit is not taken for a shift.
    const double before = medianOf(valuesOf(points.first(third)));
    const double now = medianOf(valuesOf(points.last(third)));
    // Twice the standard error of the difference of two medians.
    const double noise = 3.5 * trend.chart.sigmaWithin / std::sqrt(double(third));
    if (std::abs(now - before) <= noise)
        return Tr::tr(
            "Not stable: there are alerts, but no clear shift from the first third of the points to the last.");
    return fill(now > before ? Tr::tr("Not stable: the values have risen by %1, from about %2 in the first third of "
                                      "the points to %3 in the last.")
                             : Tr::tr("Not stable: the values have fallen by %1, from about %2 in the first third of "
                                      "the points to %3 in the last."),
                (shortNumber(std::abs(now - before), 3) + ' ' + trend.unit).trimmed(), valueText(before, trend),
                valueText(now, trend));
}

bool isSameLimit(double limit, const Conversion &conversion, double latest)
{
    if (!std::isfinite(limit) || !std::isfinite(latest) || !conversion.changesNumbers())
        return limit == latest;
    return std::abs(conversion(limit).toDouble() - latest) <= 1e-12 * std::abs(latest);
}

} // namespace

void Origins::add(const Origin &origin, qint64 started)
{
    Use &use = m_uses.try_emplace(origin, Use{0, started, started}).first->second;
    use = {use.count + 1, std::min(use.first, started), std::max(use.last, started)};
}

void Origins::forgetTrials()
{
    std::erase_if(m_uses, [](const auto &each) { return each.first.isTrial; });
}

QStringList Origins::suites() const
{
    QStringList names;
    for (const auto &each : m_uses)
        names.append(each.first.suite);
    names.removeDuplicates();
    return names;
}

Origins::OtherLimits Origins::otherThan(const CheckRecord &latest) const
{
    qint64 count = 0;
    qint64 firstOfLatest = std::numeric_limits<qint64>::max();
    qint64 lastOfOthers = std::numeric_limits<qint64>::min();
    for (const auto &[origin, use] : m_uses) {
        const bool isAlike = origin.unit == latest.unit || origin.unit.isEmpty() || latest.unit.isEmpty();
        const Conversion conversion = isAlike ? Conversion() : conversionBetween(origin.unit, latest.unit);
        if (!conversion.fits())
            continue;
        if (isSameLimit(origin.low, conversion, latest.low) && isSameLimit(origin.high, conversion, latest.high)) {
            firstOfLatest = std::min(firstOfLatest, use.first);
        } else {
            count += use.count;
            lastOfOthers = std::max(lastOfOthers, use.last);
        }
    }
    return {count, lastOfOthers >= firstOfLatest};
}

QString stabilitySentence(const Trend &trend)
{
    constexpr qsizetype enoughPoints = 20;
    const qsizetype count = std::ssize(trend.points);
    if (count < 2)
        return {};
    if (trend.chart.alerts.isEmpty())
        return fill(count < enoughPoints
                        ? Tr::tr("No alert so far, but %1 points are too few to call the process stable.")
                        : Tr::tr("Stable: no alert in %1 points."),
                    count);
    return shiftSentence(trend) + ' ' +
           Tr::tr("Until the process is stable, Cpk and the control limits mean little, and a good unit can have an "
                  "alert.");
}

} // namespace pinwatch::history
