#pragma once

#include "measures/measure.h"

#include <QTest>

#include <numbers>
#include <random>

namespace pinwatch::test {

using Shape = std::function<double(double time)>;

inline double sine(double hertz, double time)
{
    return std::sin(2 * std::numbers::pi * hertz * time);
}

/// Evenly between -0.5 and 0.5, and the same with every standard library.
class Noise {
public:
    double operator()() { return double(m_random()) / std::minstd_rand::modulus - 0.5; }

private:
    std::minstd_rand m_random;
};

struct Sampling {
    int count = 2001;
    double rate = 1000;
    double jitter = 0; ///< The width of the scatter of the times, in spacings
    double noise = 0;  ///< That of the values
};

inline Curve wave(const Shape &shape, const Sampling &sampling = {})
{
    Curve curve{"x", "V"};
    Noise noise;
    for (int i = 0; i < sampling.count; ++i) {
        const double time = (i + (sampling.jitter > 0 && i > 0 ? sampling.jitter * noise() : 0)) / sampling.rate;
        curve.samples.append(time, shape(time) + sampling.noise * noise());
    }
    return curve;
}

inline measures::Excerpt allOf(const Curve &curve)
{
    return measures::excerptOf(curve, {-HUGE_VAL, HUGE_VAL});
}

inline measures::Reading readingOf(const char *what, const Curve &curve, const measures::Terms &terms = {})
{
    return measures::measureNamed(what).value().of(allOf(curve), terms);
}

} // namespace pinwatch::test

#define VERIFY_NEAR(actual, expected, tolerance)                                                                       \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                           \
             qPrintable(pinwatch::fill("%1, expected %2", double(actual), double(expected))))
