// Measures that are read from a spectrum.

#include "measures/families.h"
#include "measures/spectrum.h"

#include <algorithm>

namespace pinwatch::measures {
namespace {

/// The mean square between two places, which count lines. A line stands for half a spacing on either side.
double powerBetween(const Spectrum &spectrum, double from, double to)
{
    double sum = 0;
    const auto end = std::min(spectrum.powers.size(), std::size_t(to + 1.5));
    for (auto line = std::size_t(std::max(0.0, from + 0.5)); line < end; ++line) {
        const double lower = std::max(0.0, double(line) - 0.5);
        const double upper = std::min(spectrum.nyquist / spectrum.spacing, double(line) + 0.5);
        sum += spectrum.powers[line] * std::max(0.0, std::min(to, upper) - std::max(from, lower)) / (upper - lower);
    }
    return sum / spectrum.lineWidth;
}

/// The strongest sine of a signal.
class Tone {
public:
    /// A sine's peak has `reach` lines on either side. It must lie `fewestPeriods` lines above 0.
    Tone(const Excerpt &excerpt, Window window, std::size_t reach, double fewestPeriods)
    {
        const SpectrumAnalyser analyser(excerpt);
        if (analyser.survey().lowest == analyser.survey().highest)
            refuseAsConstant(excerpt, analyser.survey().lowest);
        find(analyser.spectrum(window), reach);
        if (place < fewestPeriods && spectrum.segments > 1)
            find(analyser.spectrum(window, SpectrumAnalyser::longestSegment), reach);
        if (!standsOut())
            throw Unmeasurable("no peak: the spectrum of %1 is as flat as that of noise", excerpt.curve.name);
        if (place < fewestPeriods)
            throw Unmeasurable("too few periods: the strongest part of %1 is below %2, as a drift or a step is",
                               excerpt.curve.name, inWords(fewestPeriods * spectrum.spacing, "Hz"));
    }

    Spectrum spectrum;
    double place = 0; ///< In lines

private:
    void find(Spectrum made, std::size_t reach)
    {
        spectrum = std::move(made);
        const std::vector<double> &powers = spectrum.powers;
        // With its neighbours, a sine between two lines counts as much as one on a line.
        const auto around = [&](std::size_t line) {
            return powers[line - 1] + powers[line] + (line + 1 < powers.size() ? powers[line + 1] : 0);
        };
        m_line = 1;
        for (std::size_t line = 2; line < powers.size(); ++line)
            m_line = around(line) > around(m_line) ? line : m_line;
        double sum = 0;
        double moment = 0;
        for (std::size_t line = m_line - std::min(m_line, reach); line <= m_line + reach && line < powers.size();
             ++line) {
            sum += powers[line];
            moment += powers[line] * double(line);
        }
        place = sum > 0 ? moment / sum : 0;
    }

    /// The highest line of one segment of noise is some 40 times its lower quartile. Averaging evens that out.
    bool standsOut() const
    {
        constexpr double beyondChance = 100;
        std::vector<double> sorted = spectrum.powers;
        const auto quartile = sorted.begin() + std::ssize(sorted) / 4;
        std::ranges::nth_element(sorted, quartile);
        return spectrum.powers[m_line] > *quartile * (4 + beyondChance / spectrum.segments);
    }

    std::size_t m_line = 0;
};

Reading spectralReading(const Excerpt &excerpt, const Spectrum &spectrum, double value, const QList<Shade> &shades)
{
    Reading reading{.value = value, .note = spectrum.note, .figure = spectrum.figure(excerpt.curve.name)};
    reading.figure.shades = shades;
    return reading;
}

} // namespace

Reading bandRmsOf(const Excerpt &excerpt, const Terms &terms)
{
    // Enough for sharp edges. Longer segments would only fade out more of the range's ends.
    constexpr double linesWanted = 200;
    constexpr double widthOfPeak = 4;
    const Period band = terms.band;
    const SpectrumAnalyser analyser(excerpt);
    const double detail = band.from > 0 ? std::min(band.from, band.length()) : band.length();
    const qint64 segment = analyser.segmentFor(detail / linesWanted);
    // A band from 0 also asks for what is slow.
    const Spectrum spectrum =
        analyser.spectrum(Window::Hann, band.from > 0 ? segment : std::max(segment, SpectrumAnalyser::usualSegment));
    if (const QString shortfall = spectrum.shortfallFor("band", band, widthOfPeak); !shortfall.isEmpty())
        throw Unmeasurable(shortfall);
    const double power = powerBetween(spectrum, band.from / spectrum.spacing, band.to / spectrum.spacing);
    Reading reading = spectralReading(excerpt, spectrum, std::sqrt(power), {{band.from, band.to}});
    reading.doubt = spectrum.doubt;
    return reading;
}

Reading peakFrequencyOf(const Excerpt &excerpt, const Terms &)
{
    const Tone tone(excerpt, Window::Hann, 2, 2.5);
    const double frequency = tone.place * tone.spectrum.spacing;
    return spectralReading(excerpt, tone.spectrum, frequency, {{frequency, frequency}});
}

Reading distortionOf(const Excerpt &excerpt, const Terms &)
{
    constexpr double reach = 3.9;
    constexpr qsizetype mostShaded = 20;
    const Tone tone(excerpt, Window::BlackmanHarris, 4, 2 * reach);
    const Spectrum &spectrum = tone.spectrum;
    const double fundamental = tone.place * spectrum.spacing;
    const auto highest = qint64(spectrum.nyquist / fundamental);
    const QString shortfall =
        fill("the %1 harmonic of %2 is beyond half the sample rate, which is %3", highest < 2 ? "second" : "third",
             inWords(fundamental, "Hz"), inWords(spectrum.nyquist, "Hz"));
    if (highest < 2)
        throw Unmeasurable(shortfall);
    const auto powerOf = [&](qint64 order) {
        return powerBetween(spectrum, double(order) * tone.place - reach, double(order) * tone.place + reach);
    };
    double harmonics = 0;
    QList<Shade> shades;
    for (qint64 order = 2; order <= highest; ++order) {
        harmonics += powerOf(order);
        const double middle = double(order) * fundamental;
        if (shades.size() < mostShaded)
            shades.append({middle - reach * spectrum.spacing, middle + reach * spectrum.spacing});
    }
    Reading reading = spectralReading(excerpt, spectrum, 100 * std::sqrt(harmonics / powerOf(1)), shades);
    reading.doubt = highest < 3 ? shortfall : QString();
    return reading;
}

} // namespace pinwatch::measures
