#pragma once

#include "probes/probe_result.h"

namespace pinwatch {

/// Of all that a check compared with a numeric limit: what was furthest outside it or, if nothing was, nearest to it.
struct Measurement {
    std::optional<double> value; ///< Nothing if nothing was compared
    /// A side without a limit is infinite.
    double low = -HUGE_VAL;
    double high = HUGE_VAL;
    QString unit;
    QString quantity;         ///< What the value is, if not one of the signal's: "step", "mean"
    bool isStrict = false;    ///< A value on the limit violates it
    bool isForbidden = false; ///< Values must stay out of the interval instead
    bool isLowAFloor = false; ///< No value can be below `low`, so it means nothing to be near it

    /// How far outside the limit a number is; negative if it is inside. NaN and the infinities are furthest of all.
    double excessOf(double number) const
    {
        const double outside = std::max(isLowAFloor ? -HUGE_VAL : low - number, number - high);
        return !std::isfinite(number) ? HUGE_VAL : isForbidden ? -outside : outside;
    }
    double excess() const { return value ? excessOf(*value) : -HUGE_VAL; }
    bool isViolated() const { return isStrict || isForbidden ? excess() >= 0 : excess() > 0; }

    Measurement in(const QString &unitOfValues) const
    {
        Measurement copy = *this;
        copy.unit = unitOfValues;
        return copy;
    }

    /// Takes the number for its value if it is worse.
    void see(double number)
    {
        if (!value || excessOf(number) > excess() || std::isnan(number))
            value = number;
    }
};

/// Keeps whichever is further outside its limit, or nearer to it.
void keepWorse(std::optional<Measurement> &kept, const std::optional<Measurement> &other);

/// A Check that judges something other than each value against one interval also is this.
class Measuring {
public:
    virtual ~Measuring() = default;
    /// Of the current case so far. `unit` is that of the values.
    virtual std::optional<Measurement> measurement(const QString &unit) const = 0;
};

/// For a probe that holds each value against one interval, which its extremes are enough for.
std::optional<Measurement> measurementByExtremes(const ProbeResult &probe);

} // namespace pinwatch
