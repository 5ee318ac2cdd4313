// Frequency and duty cycle, from the whole periods between crossings of the middle level.

#include "measures/families.h"

#include <algorithm>
#include <numeric>

namespace pinwatch::measures {
namespace {

class WholePeriods {
public:
    explicit WholePeriods(const Excerpt &excerpt) : m_excerpt(excerpt.withHeld())
    {
        m_excerpt.requireSamples(3);
        const Survey survey(m_excerpt);
        if (survey.lowest == survey.highest)
            refuseAsConstant(excerpt, survey.lowest);
        m_middle = std::midpoint(survey.lowest, survey.highest);
        const Switching switching = switchingOf(survey);
        if (switching != Switching::LoggedOnChange)
            survey.refuseGap(m_excerpt);
        findEdges(survey.highest - survey.lowest, switching != Switching::None);
        if (m_count == 0)
            throw Unmeasurable("too few periods: %1 does not go through a whole one around %2", excerpt.curve.name,
                               inWords(m_middle, excerpt.curve.unit));
        // Each is compared with the one before, so that a frequency may sweep.
        constexpr double mostIrregularity = 0.3;
        if (m_count > 1 && std::sqrt(m_squaredChanges / double(m_count - 1)) > mostIrregularity)
            throw Unmeasurable("no regular periods: %1 crosses %2 as irregularly as noise does", excerpt.curve.name,
                               inWords(m_middle, excerpt.curve.unit));
    }

    Reading frequency() const { return reading(double(m_count) / m_whole.length()); }
    Reading dutyCycle() const
    {
        const double share = m_firstHalves / m_whole.length();
        return reading(100 * (m_startsRising ? share : 1 - share));
    }

private:
    enum class Switching { None, Sampled, LoggedOnChange };

    /// Whether it has only two levels, and if so, whether its samples come only when it changes.
    Switching switchingOf(const Survey &survey) const
    {
        bool hasOtherLevels = false;
        qint64 changes = 0;
        double before = NAN;
        m_excerpt.forEach([&](Point point) {
            hasOtherLevels = hasOtherLevels || (point.height != survey.lowest && point.height != survey.highest);
            changes += qint64(std::exchange(before, point.height) != point.height);
        });
        if (hasOtherLevels)
            return Switching::None;
        return m_excerpt.size() <= changes + 2 ? Switching::LoggedOnChange : Switching::Sampled;
    }

    void findEdges(double swing, bool holdsItsLevels)
    {
        constexpr double hysteresis = 0.2; // Of the swing, on either side
        Point before = m_excerpt.at(m_excerpt.begin);
        int side = 0;
        // Noise crosses several times on the way over.
        Period crossings{NAN, NAN};
        m_excerpt.forEach([&](Point point) {
            if ((before.height < m_middle) != (point.height < m_middle)) {
                const double share = holdsItsLevels ? 1 : (m_middle - before.height) / (point.height - before.height);
                crossings.to = std::lerp(before.time, point.time, share);
                crossings.from = std::fmin(crossings.from, crossings.to);
            }
            before = point;
            if (std::abs(point.height - m_middle) < hysteresis * swing)
                return;
            const int now = point.height > m_middle ? 1 : -1;
            if (std::exchange(side, now) == -now)
                addEdge(std::midpoint(crossings.from, crossings.to), now > 0);
            crossings.from = NAN;
        });
    }

    void addEdge(double time, bool isRising)
    {
        constexpr qint64 mostDrawn = 40;
        if (m_drawn.isEmpty()) {
            m_startsRising = isRising;
            m_whole = {time, time};
        } else if (isRising != m_startsRising) {
            m_lastHalf = time - m_whole.to;
        } else {
            const double period = time - std::exchange(m_whole.to, time);
            if (m_count++ == 0)
                m_firstPeriod = period;
            else
                m_squaredChanges += std::pow((period - m_lastPeriod) / std::midpoint(period, m_lastPeriod), 2);
            m_lastPeriod = period;
            m_firstHalves += m_lastHalf;
        }
        if (m_drawn.size() < mostDrawn)
            m_drawn.append(time, m_middle);
    }

    /// The periods that are there say nothing of a time in which there are none.
    QString doubt() const
    {
        constexpr double mostIdlePeriods = 3;
        const Period &recorded = m_excerpt.recorded;
        if (recorded.to - m_whole.to > mostIdlePeriods * m_lastPeriod)
            return fill("%1 stops oscillating at %2", m_excerpt.curve.name, timeInWords(m_whole.to));
        if (m_whole.from - recorded.from > mostIdlePeriods * m_firstPeriod)
            return fill("%1 starts oscillating only at %2", m_excerpt.curve.name, timeInWords(m_whole.from));
        return {};
    }

    Reading reading(double value) const
    {
        Reading made{.value = value,
                     .doubt = doubt(),
                     .figure = {.curves = {{"crossings", m_excerpt.curve.unit, m_drawn}},
                                .shades = {{m_whole.from, m_whole.to}}}};
        if (made.doubt.isEmpty())
            made.focus =
                Period{m_excerpt.time.from, std::min(m_excerpt.time.to, m_drawn.extremes().end + m_lastPeriod)};
        return made;
    }

    Excerpt m_excerpt;
    double m_middle = 0;
    Series m_drawn;
    bool m_startsRising = false;
    Period m_whole;
    qint64 m_count = 0;
    double m_firstPeriod = 0;
    double m_lastPeriod = 0;
    double m_squaredChanges = 0;
    /// The time from the start of a period to the edge within it: the latest, and the sum over whole periods.
    double m_lastHalf = 0;
    double m_firstHalves = 0;
};

} // namespace

Reading frequencyOf(const Excerpt &excerpt, const Terms &)
{
    return WholePeriods(excerpt).frequency();
}

Reading dutyCycleOf(const Excerpt &excerpt, const Terms &)
{
    return WholePeriods(excerpt).dutyCycle();
}

} // namespace pinwatch::measures
