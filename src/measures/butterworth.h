#pragma once

#include "series/extremes.h"

#include <optional>

namespace pinwatch::measures {

/// A Butterworth filter for samples at any spacing. It starts as if the signal had always had its first value.
///
/// At an even spacing it is the usual digital one, made by the bilinear transform. A low-pass or high-pass of the first
/// order is instead the exact response of an RC filter to straight lines between the samples.
class Butterworth {
public:
    enum class Pass { Low, High, Band };
    static constexpr int highestOrder = 10;

    /// The corners are in Hz, and only a band has an `upper` one. Its order is that of each flank.
    Butterworth(Pass pass, int order, double corner, double upper = 0);

    /// The output at a finite point that is later than the last. Throws Unmeasurable if the two are too far apart for
    /// the corners, unless it is an RC filter.
    double next(Point point);
    void restart() { m_last.reset(); }

    /// Whether the corners are below half the rate of samples that are so far apart.
    bool suits(double spacing) const;
    /// Says that they are not.
    QString misfitText(double spacing) const;
    /// The seconds after which less than a hundredth is left of how it started.
    double startUpTime() const;

private:
    /// A state-variable filter of two poles, or of one. Its states keep their meaning when the spacing changes.
    struct Section {
        double rate = 0; ///< Its own frequency as tan(π f T)
        double damping = 0;
        double gain = 1;
        bool hasOnePole = false;
        double high = 0;
        double band = 0;
        double low = 0;

        void step(double input);
    };

    bool isRc() const { return m_order == 1 && m_pass != Pass::Band; }
    /// The corners are given as a Section's rate is.
    std::vector<Section> design(double corner, double upper) const;
    void tune(double spacing);
    double start(double input);
    double step(double input);

    Pass m_pass;
    int m_order;
    double m_corner;
    double m_upper;
    std::vector<Section> m_sections;
    double m_tunedFor = 0;
    double m_spacing = HUGE_VAL;
    std::optional<Point> m_last;
};

} // namespace pinwatch::measures
