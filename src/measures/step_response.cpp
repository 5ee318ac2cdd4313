// How a signal goes from one level to another. All of it is worked out on the signal's progress, which is 0 at the
// first level and 1 at the second, so a falling step is no special case.

#include "measures/families.h"

#include "core/doubles.h"

#include <algorithm>

namespace pinwatch::measures {
namespace {

constexpr double stepBegins = 0.1;
constexpr double stepEnds = 0.9;
constexpr double finalShare = 0.1; ///< Of the range, for the final level
/// Of the step. An exponential is this calm after some six time constants, and its rise time then reads 2% short.
constexpr double mostFinalDrift = 0.005;

/// When the progress passes a level. Noise makes it pass many times, the first too early and the last too late. So the
/// time spent back below the level is added to the first, until the progress is clear of the noise.
class Passage {
public:
    Passage(double level, double noise) : m_level(level), m_noise(noise) {}

    void see(Point before, Point point)
    {
        if (point.height < m_level - m_noise) {
            m_time = m_backSince = NAN;
            m_isClear = false;
        } else if (m_isClear) {
            return;
        } else if (before.height < m_level && point.height >= m_level) {
            const double time = timeOfLevel(before, point, m_level);
            m_time = hasHappened() ? m_time + (time - m_backSince) : time;
        } else if (before.height >= m_level && point.height < m_level) {
            m_backSince = timeOfLevel(before, point, m_level);
        }
        m_isClear = hasHappened() && point.height >= m_level + m_noise;
    }

    bool hasHappened() const { return !std::isnan(m_time); }
    bool isClear() const { return m_isClear; }
    double time() const { return m_time; }

private:
    double m_level;
    double m_noise;
    double m_time = NAN;
    double m_backSince = NAN;
    bool m_isClear = false;
};

class StepResponse {
public:
    StepResponse(const Excerpt &excerpt, const Terms &terms)
        : m_excerpt(excerpt.withHeld()), m_isEndGiven(terms.to.has_value())
    {
        m_excerpt.requireSamples(2);
        const Survey survey(m_excerpt);
        if (survey.lowest == survey.highest)
            refuseAsConstant(excerpt, survey.lowest);
        m_usualSpacing = survey.usualSpacing;
        m_time = {std::max(excerpt.time.from, survey.time.from), std::max(excerpt.recorded.to, survey.time.to)};
        m_finalSince = m_time.to - finalShare * m_time.length();
        const Moments last = momentsSince(m_finalSince);
        m_from = terms.from.value_or(m_excerpt.at(m_excerpt.begin).height);
        m_to = terms.to.value_or(last.mean);
        m_noise = finalNoise();

        // A level that is given is meant, whatever the signal does in the end.
        constexpr double leastStepInDeviations = 5;
        constexpr double leastShareOfSwing = 0.05;
        const double least = terms.to ? leastStepInDeviations * (terms.from ? 0 : m_noise)
                                      : std::max(leastStepInDeviations * last.deviation,
                                                 leastShareOfSwing * (survey.highest - survey.lowest));
        if (std::abs(m_to - m_from) <= least)
            throw Unmeasurable("no step: from %1 to %2 is little beside how much %3 varies; give \"from\" and \"to\"",
                               words(m_from), words(m_to), name());
        m_furthest = std::max(progressOf(survey.lowest), progressOf(survey.highest));
        if (m_furthest < stepEnds)
            throw Unmeasurable("%1 never reaches 90 % of the step from %2 to %3", name(), words(m_from), words(m_to));
        if (std::min(progressOf(survey.lowest), progressOf(survey.highest)) >= stepEnds)
            throw Unmeasurable("no step: %1 is beyond 90 % of the way from %2 to %3 all the time", name(),
                               words(m_from), words(m_to));
    }

    Reading transition(bool isRise) const
    {
        if (isRise != (m_to > m_from))
            throw Unmeasurable("the step %1, from %2 to %3; measure its %4", isRise ? "falls" : "rises", words(m_from),
                               words(m_to), isRise ? "fall-time" : "rise-time");
        const Period edge = firstEdge();
        refuseGapIn(edge);
        requireRest(mostFinalDrift);
        const Period shown{std::max(m_time.from, edge.from - 2 * edge.length()),
                           std::min(m_time.to, edge.to + 3 * edge.length())};
        const bool isCoarse = edge.length() < m_usualSpacing;
        return {.value = edge.length(),
                .note = isCoarse ? QString("the edge is quicker than the samples, so its time is a guess") : QString(),
                .figure = {.curves = {levelLine("10 %", m_excerpt, shown, levelOf(stepBegins)),
                                      levelLine("90 %", m_excerpt, shown, levelOf(stepEnds))},
                           .shades = {{edge.from, edge.to}}},
                .focus = isCoarse ? m_time : shown};
    }

    Reading overshoot() const
    {
        refuseGapIn(m_time);
        requireRest(mostFinalDrift);
        Point peak{0, -HUGE_VAL};
        forEachPair([&](Point, Point point) { peak = point.height > peak.height ? point : peak; });
        const double time = std::max(peak.time, m_time.from);
        return {.value = 100 * std::max(0.0, peak.height - 1),
                .figure = {.curves = {levelLine("to", m_excerpt, m_time, m_to),
                                      levelLine("peak", m_excerpt, m_time, levelOf(peak.height))},
                           .shades = {{time, time}}}};
    }

    Reading settling(double tolerance) const
    {
        refuseGapIn(m_time);
        const double reach = tolerance / 100;
        const auto isOutside = [&](Point point) { return std::abs(point.height - 1) > reach * (1 + 1e-12); };
        double settled = m_time.from;
        forEachPair([&](Point before, Point point) {
            if (isOutside(point))
                settled = HUGE_VAL;
            else if (isOutside(before))
                settled = std::max(m_time.from, timeOfLevel(before, point, before.height > 1 ? 1 + reach : 1 - reach));
        });
        // What swings on may be inside by chance when the data ends.
        if (settled > m_finalSince)
            throw Unmeasurable("%1 never settles: in the last tenth of the range it is still more than %2 % of the "
                               "step away from %3",
                               name(), tolerance, words(m_to));
        // The last part of the way is the slowest, so a small error in the level is a large one in the time.
        constexpr double shareOfTolerance = 0.125;
        requireRest(std::min(mostFinalDrift, shareOfTolerance * reach));
        const double room = reach * std::abs(m_to - m_from);
        const Band band{{m_time.from, m_time.to}, {m_to - room, m_to - room}, {m_to + room, m_to + room}};
        return {.value = settled - m_time.from,
                .figure = {.band = band, .shades = {{m_time.from, settled}}},
                .focus = Period{m_time.from, std::min(m_time.to, settled + 2 * (settled - m_time.from))}};
    }

private:
    const QString &name() const { return m_excerpt.curve.name; }
    QString words(double level) const { return inWords(level, m_excerpt.curve.unit); }
    double progressOf(double level) const { return (level - m_from) / (m_to - m_from); }
    double levelOf(double progress) const { return std::lerp(m_from, m_to, progress); }

    /// With the progress as their heights. The first point comes with itself.
    template <class Visit> void forEachPair(const Visit &visit) const
    {
        Point before = m_excerpt.at(m_excerpt.begin);
        before.height = progressOf(before.height);
        m_excerpt.forEach([&](Point point) {
            point.height = progressOf(point.height);
            visit(std::exchange(before, point), point);
        });
    }

    Moments momentsSince(double time) const
    {
        Excerpt recorded = m_excerpt;
        recorded.time = m_time;
        return Moments(recorded, time);
    }

    /// The end of a step that is cut off is not its final level, and makes it look quicker than it is. So the last two
    /// eighths of the time since it began must agree, as far as noise and ripple let that be seen.
    void requireRest(double mostDrift) const
    {
        constexpr double parts = 8;
        constexpr double deviationsOfNoise = 4;
        constexpr double shareOfRipple = 0.6;
        if (m_isEndGiven)
            return;
        double began = m_time.from;
        forEachPair(
            [&](Point, Point point) { began = point.height < stepBegins ? std::max(began, point.time) : began; });
        const double lasted = m_time.to - began;
        const double part = std::min(std::max(lasted / parts, m_usualSpacing), lasted / 2);
        const Moments last = momentsSince(m_time.to - part);
        const double drift = 2 * std::abs(last.mean - momentsSince(m_time.to - 2 * part).mean);
        const double ripple = std::sqrt(std::max(0.0, last.deviation * last.deviation - m_noise * m_noise));
        const double step = std::abs(m_to - m_from);
        if (drift > std::max({mostDrift * step, shareOfRipple * ripple,
                              deviationsOfNoise * m_noise * std::sqrt(2 * m_usualSpacing / part)}))
            throw Unmeasurable("the step is not over: %1 still moves by %2 % of it in the last %3; record for longer, "
                               "or give \"to\"",
                               name(), roundedToDigits(100 * drift / step, 2), inWords(part, "s"));
    }

    /// From second differences, which a slow drift or swing hardly adds to.
    double finalNoise() const
    {
        constexpr qint64 fewest = 8;
        Excerpt last = m_excerpt;
        last.begin = std::max(last.begin, last.curve.samples.indexAt(m_finalSince));
        if (last.size() < fewest)
            return 0;
        double earlier = NAN;
        double before = NAN;
        double squares = 0;
        last.forEach([&](Point point) {
            const double bend = point.height - 2 * before + earlier;
            squares += std::isnan(bend) ? 0 : bend * bend;
            earlier = std::exchange(before, point.height);
        });
        return std::sqrt(squares / 6 / double(last.size() - 2));
    }

    Period firstEdge() const
    {
        constexpr double mostNoise = 0.08;
        const double noise = std::min(3 * m_noise / std::abs(m_to - m_from), mostNoise);
        Passage begin(stepBegins, noise);
        Passage end(stepEnds, std::min(noise, m_furthest - stepEnds));
        bool isOver = false;
        forEachPair([&](Point before, Point point) {
            if (isOver)
                return;
            begin.see(before, point);
            end.see(before, point);
            isOver = begin.hasHappened() && end.isClear();
        });
        if (!begin.hasHappened() || !end.hasHappened())
            throw Unmeasurable("%1 does not go all the way from 10 % to 90 % of the step from %2 to %3 in the range",
                               name(), words(m_from), words(m_to));
        return {begin.time(), end.time()};
    }

    /// A simulation widens its steps where little happens. So only a spacing that is far wider than those on both sides
    /// is taken for a gap.
    void refuseGapIn(Period time) const
    {
        Period earlier{0, HUGE_VAL};
        Period middle = earlier;
        const auto see = [&](Period later) {
            const double usual = std::max({m_usualSpacing, earlier.length(), later.length()});
            if (middle.length() > spacingsOfGap * usual && middle.to > time.from && middle.from < time.to)
                refuseGap(m_excerpt, middle);
            earlier = std::exchange(middle, later);
        };
        forEachPair([&](Point before, Point point) {
            if (point.time > before.time)
                see({before.time, point.time});
        });
        if (m_time.to > middle.to) {
            see({middle.to, m_time.to});
            see({});
        }
    }

    Excerpt m_excerpt;
    bool m_isEndGiven;
    Period m_time;
    double m_finalSince = 0;
    double m_usualSpacing = 0;
    double m_from = 0;
    double m_to = 0;
    double m_noise = 0;
    double m_furthest = 0; ///< The highest progress
};

} // namespace

Reading riseTimeOf(const Excerpt &excerpt, const Terms &terms)
{
    const std::optional<Reading> ofClock = edgeTimeOfClock(excerpt, terms, true);
    return ofClock ? *ofClock : StepResponse(excerpt, terms).transition(true);
}

Reading fallTimeOf(const Excerpt &excerpt, const Terms &terms)
{
    const std::optional<Reading> ofClock = edgeTimeOfClock(excerpt, terms, false);
    return ofClock ? *ofClock : StepResponse(excerpt, terms).transition(false);
}

Reading overshootOf(const Excerpt &excerpt, const Terms &terms)
{
    const std::optional<Reading> ofClock = overshootOfClock(excerpt, terms);
    return ofClock ? *ofClock : StepResponse(excerpt, terms).overshoot();
}

Reading settlingTimeOf(const Excerpt &excerpt, const Terms &terms)
{
    return StepResponse(excerpt, terms).settling(terms.tolerance);
}

} // namespace pinwatch::measures
