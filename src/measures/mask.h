#pragma once

#include "measures/spectrum.h"

namespace pinwatch::measures {

/// The highest allowed amplitude over the frequency: two or more points, joined by straight lines. A Point's time is
/// its frequency, which never falls.
class Mask {
public:
    struct Contact {
        double frequency = 0;
        double amplitude = 0;
        double limit = 0;

        bool isAbove() const { return amplitude > limit; }
        double share() const { return amplitude == limit ? 1 : amplitude / limit; }
    };

    struct Comparison {
        /// Where the spectrum is highest as a share of the mask; nothing if the mask covers no line.
        std::optional<Contact> worst;
        /// The highest point of each of the first stretches above the mask.
        QList<Contact> peaksAbove;
    };

    explicit Mask(std::vector<Point> points) : m_points(std::move(points)) {}

    /// Reads a list of pairs [frequency, amplitude], each of which may have a unit. Throws if it is no mask.
    /// Amplitudes become `unit`, and are left as they are if that is not known yet.
    static Mask from(const Value &setting, const std::optional<QString> &unit);

    const std::vector<Point> &points() const { return m_points; }
    Period frequencies() const { return {m_points.front().time, m_points.back().time}; }
    /// At an upright edge, the lower of its ends.
    double limitAt(double frequency) const;
    Band band() const;
    Comparison compare(const Spectrum &spectrum) const;

private:
    std::vector<Point> m_points;
};

} // namespace pinwatch::measures
