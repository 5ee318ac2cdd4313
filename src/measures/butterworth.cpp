#include "measures/butterworth.h"

#include "measures/excerpt.h"

#include <complex>
#include <numbers>

namespace pinwatch::measures {

Butterworth::Butterworth(Pass pass, int order, double corner, double upper)
    : m_pass(pass), m_order(order), m_corner(corner), m_upper(pass == Pass::Band ? upper : corner),
      m_sections(design(m_corner, m_upper))
{}

std::vector<Butterworth::Section> Butterworth::design(double corner, double upper) const
{
    const bool isBand = m_pass == Pass::Band;
    const double width = upper - corner;
    const double middle = std::sqrt(corner * upper);
    std::vector<Section> sections;
    for (int pair = 0; pair < m_order / 2; ++pair) {
        const std::complex<double> pole = std::polar(1.0, std::numbers::pi * (0.5 + (pair + 0.5) / m_order));
        if (!isBand) {
            sections.push_back({corner, -2 * pole.real()});
            continue;
        }
        const std::complex<double> half = pole * width / 2.0;
        const std::complex<double> root = std::sqrt(half * half - middle * middle);
        for (const std::complex<double> each : {half + root, half - root})
            sections.push_back({std::abs(each), -2 * each.real() / std::abs(each), width / std::abs(each)});
    }
    if (m_order % 2 == 1)
        sections.push_back(isBand ? Section{middle, width / middle, width / middle} : Section{corner, 2, 1, true});
    return sections;
}

void Butterworth::tune(double spacing)
{
    constexpr double roundingOfStamps = 1e-6;
    if (std::abs(spacing - m_tunedFor) <= roundingOfStamps * spacing)
        return;
    m_tunedFor = spacing;
    const double corner = std::tan(std::numbers::pi * m_corner * spacing);
    if (m_pass != Pass::Band) {
        for (Section &section : m_sections)
            section.rate = corner;
        return;
    }
    const std::vector<Section> tuned = design(corner, std::tan(std::numbers::pi * m_upper * spacing));
    for (std::size_t i = 0; i < tuned.size(); ++i) {
        m_sections[i].rate = tuned[i].rate;
        m_sections[i].damping = tuned[i].damping;
        m_sections[i].gain = tuned[i].gain;
    }
}

/// Integrates by the trapezoid rule.
void Butterworth::Section::step(double input)
{
    if (hasOnePole) {
        low = (low + rate * (high + input)) / (1 + rate);
        high = input - low;
        return;
    }
    const double bandAhead = band + rate * high;
    const double lowAhead = low + rate * band;
    high = (input - (damping + rate) * bandAhead - lowAhead) / (1 + rate * (damping + rate));
    band = bandAhead + rate * high;
    low = lowAhead + rate * band;
}

double Butterworth::start(double input)
{
    m_spacing = HUGE_VAL;
    for (Section &section : m_sections) {
        section.high = section.band = 0;
        section.low = input;
        input = m_pass == Pass::Low ? input : 0;
    }
    return input;
}

double Butterworth::step(double input)
{
    for (Section &section : m_sections) {
        section.step(input);
        input = m_pass == Pass::Low ? section.low : m_pass == Pass::High ? section.high : section.gain * section.band;
    }
    return input;
}

double Butterworth::next(Point point)
{
    const std::optional<Point> last = std::exchange(m_last, point);
    if (!last)
        return start(point.height);
    const double spacing = point.time - last->time;
    if (isRc()) {
        const double span = spacing * (2 * std::numbers::pi * m_corner);
        double &high = m_sections.front().high;
        high = high * std::exp(-span) - (point.height - last->height) * std::expm1(-span) / span;
        return m_pass == Pass::High ? high : point.height - high;
    }
    if (!suits(spacing))
        throw Unmeasurable("from %1 to %2, %3", timeInWords(last->time), timeInWords(point.time), misfitText(spacing));
    // Where a sample is missing, one long step would be warped much more than the others.
    const int parts = spacing > 1.5 * std::exchange(m_spacing, spacing) ? 2 : 1;
    tune(spacing / parts);
    if (parts > 1)
        step((last->height + point.height) / 2);
    return step(point.height);
}

bool Butterworth::suits(double spacing) const
{
    constexpr double nearlyHalf = 0.499;
    return m_upper * spacing < nearlyHalf;
}

QString Butterworth::misfitText(double spacing) const
{
    return fill("the corner at %1 is not below half the sample rate, which is %2", inWords(m_upper, "Hz"),
                inWords(0.5 / spacing, "Hz"));
}

double Butterworth::startUpTime() const
{
    double slowest = HUGE_VAL;
    for (const Section &section : design(m_corner, m_upper)) {
        const double half = section.damping / 2;
        slowest = std::min(slowest, section.rate * (half - std::sqrt(std::max(0.0, half * half - 1))));
    }
    return 5 / (2 * std::numbers::pi * slowest);
}

} // namespace pinwatch::measures
