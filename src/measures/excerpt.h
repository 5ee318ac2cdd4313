// The part of a signal that is measured. Nothing is copied: each measure makes a few passes over the series.

#pragma once

#include "core/error.h"
#include "core/interrupt.h"
#include "series/figure.h"

namespace pinwatch::measures {

/// The data does not have what was asked for. That is no fault of the suite, and the message says what is lacking.
class Unmeasurable : public Error {
public:
    using Error::Error;
};

struct Period {
    double from = 0;
    double to = 0;

    double length() const { return to - from; }
};

struct Excerpt {
    /// Its time never runs backwards.
    const Curve &curve;
    /// The indices of the samples within `time`.
    qint64 begin = 0;
    qint64 end = 0;
    Period time;
    /// The part of `time` in which the signal was being recorded.
    Period recorded;
    /// The sample before `begin` is still in force when `time` starts.
    bool holdsEarlier = false;
    Checkpoint checkpoint;

    qint64 size() const { return end - begin; }
    /// With the sample that is held into it as its first.
    Excerpt withHeld() const { return {curve, begin - qint64(holdsEarlier), end, time, recorded, false, checkpoint}; }
    Point at(qint64 index) const;

    /// Calls `visit` with each Point in order. Throws Unmeasurable at one that is no finite number or Boolean.
    template <class Visit> void forEach(Visit &&visit) const
    {
        SeriesCursor cursor(curve.samples);
        for (qint64 index = begin; index < end;) {
            for (const qint64 pause = std::min(end, index + qint64(Page::capacity)); index < pause; ++index) {
                const Sample &sample = cursor[index];
                const double height = heightOf(sample.value);
                if (!std::isfinite(height)) [[unlikely]]
                    refuse(sample);
                visit(Point{sample.time, height});
            }
            if (checkpoint)
                checkpoint();
        }
    }

    /// Throws Unmeasurable if it has fewer.
    void requireSamples(qint64 fewest) const;
    /// Enough of the curve between two times for a plot.
    Curve sketch(Period shown) const;

private:
    [[noreturn]] void refuse(const Sample &sample) const;
};

/// The samples from one time to another, both included, as far as the curve goes.
Excerpt excerptOf(const Curve &curve, Period time, const Checkpoint &checkpoint = {});

/// What one pass tells about the samples of an excerpt, which must have two or more.
struct Survey {
    explicit Survey(const Excerpt &excerpt);

    Period time;
    double lowest = HUGE_VAL;
    double highest = -HUGE_VAL;
    /// The mean square of the differences between neighbours.
    double roughness = 0;
    double meanSpacing = 0;
    double usualSpacing = 0; ///< The median
    /// No sample is far from where even spacing would put it. Rounded time stamps are near enough.
    bool isEven = true;
    /// The longest time without a sample. Those before the first and after the last count too.
    Period widest;

    /// Throws Unmeasurable if `widest` is a gap.
    void refuseGap(const Excerpt &excerpt) const;
};

/// So many usual spacings without a sample are a gap.
constexpr double spacingsOfGap = 5;

[[noreturn]] void refuseGap(const Excerpt &excerpt, Period gap);

/// A calculated number with as many digits as a sentence needs, and its unit.
QString inWords(double number, const QString &unit = {});
/// A time in seconds, without the digits that are only rounding.
QString timeInWords(double time);

} // namespace pinwatch::measures
