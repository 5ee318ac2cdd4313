#pragma once

#include <QtGlobal>

#include <vector>

namespace pinwatch::tdms {

/// The coefficients begin with the constant.
double polynomialAt(const std::vector<double> &coefficients, double x);

/// One type of thermocouple, with its cold junction at 0 °C. Beyond the range of the standard, both directions give
/// infinity: a polynomial could turn back there, and make a broken wire look like a temperature.
struct Thermocouple {
    struct Stretch {
        double upTo = 0;
        std::vector<double> coefficients;
    };
    struct Curve {
        double from = 0;
        std::vector<Stretch> stretches;

        double operator()(double x) const;
    };

    /// By NI's number for it; null if there is no such.
    static const Thermocouple *ofCode(qint64 code);

    double millivoltsAt(double celsius) const;
    double celsiusAt(double millivolts) const { return inverse(millivolts); }

    qint64 code = 0;
    Curve reference;
    Curve inverse;
};

} // namespace pinwatch::tdms
