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

/// Where a band must end to hold all of a sine that lies on its edge, or just within. `outward` is 1 or -1.
double edgeBeyondPeak(const Spectrum &spectrum, double edge, int outward)
{
    constexpr qint64 reach = 2; // Of a peak, with the Hann window
    constexpr double standsOut = 10;
    constexpr double slack = 0.1;
    const auto powerAt = [&](qint64 line) {
        return line >= 0 && line < std::ssize(spectrum.powers) ? spectrum.powers[line] : 0;
    };
    const qint64 nearest = std::llround(edge);
    qint64 top = nearest + outward;
    for (qint64 inward = 0; inward <= 1; ++inward)
        top = powerAt(nearest - outward * inward) > powerAt(top) ? nearest - outward * inward : top;
    double sum = 0;
    double moment = 0;
    for (qint64 line = top - reach; line <= top + reach; ++line) {
        sum += powerAt(line);
        moment += powerAt(line) * double(line);
    }
    if (!(powerAt(top) > standsOut * powerAt(top + outward * (reach + 1))) || outward * (moment / sum - edge) > slack)
        return edge;
    return outward * std::max(outward * edge, outward * double(top) + reach + 0.5);
}

/// Why the power that `powerIn` takes of the spectrum may be too low; empty if there is no reason. `counted` are the
/// frequencies that it is about.
template <class PowerIn>
QString doubtAboutPower(const SpectrumAnalyser &analyser, Window window, const Spectrum &spectrum, Period counted,
                        const PowerIn &powerIn)
{
    constexpr double noticeableShare = 0.2; // A tenth of the amplitude
    if (!spectrum.doubt.isEmpty())
        return spectrum.doubt;
    const double noticeable = noticeableShare * powerIn(spectrum);
    double faded = 0;
    for (const Spectrum &ends : analyser.fadedOut(window, spectrum))
        faded += powerBetween(ends, counted.from / ends.spacing, counted.to / ends.spacing);
    if (faded > noticeable)
        return analyser.doubtAboutEnds();
    if (counted.from == 0 && analyser.powerBelow(spectrum) > noticeable)
        return analyser.doubtAboutDrift(spectrum);
    if (powerIn(spectrum.atMost()) - powerIn(spectrum) > noticeable)
        return "the samples are too uneven for frequencies so near half the sample rate";
    return {};
}

/// The strongest sine of a signal.
class Tone {
public:
    /// A sine's peak has `reach` lines on either side. It must lie `fewestPeriods` lines above 0.
    Tone(const Excerpt &excerpt, Window window, std::size_t reach, double fewestPeriods) : analyser(excerpt)
    {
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

    SpectrumAnalyser analyser;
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
    const double detail = std::min(band.from, band.length());
    // A band from 0 also asks for what is slow.
    const Spectrum spectrum = analyser.spectrum(Window::Hann, band.from > 0 ? analyser.segmentFor(detail / linesWanted)
                                                                            : SpectrumAnalyser::longestSegment);
    if (const QString shortfall = spectrum.shortfallFor("band", band, widthOfPeak); !shortfall.isEmpty())
        throw Unmeasurable(shortfall);
    const double from = edgeBeyondPeak(spectrum, band.from / spectrum.spacing, -1);
    const double to = edgeBeyondPeak(spectrum, band.to / spectrum.spacing, +1);
    const auto powerIn = [&](const Spectrum &each) { return powerBetween(each, from, to); };
    Reading reading = spectralReading(excerpt, spectrum, std::sqrt(powerIn(spectrum)), {{band.from, band.to}});
    reading.doubt = doubtAboutPower(analyser, Window::Hann, spectrum, band, powerIn);
    return reading;
}

Reading peakFrequencyOf(const Excerpt &excerpt, const Terms &)
{
    const Tone tone(excerpt, Window::Hann, 2, 2.5);
    const double frequency = tone.place * tone.spectrum.spacing;
    Reading reading = spectralReading(excerpt, tone.spectrum, frequency, {{frequency, frequency}});
    const double power = powerBetween(tone.spectrum, tone.place - 2, tone.place + 2);
    reading.doubt = tone.spectrum.doubt;
    for (const Spectrum &ends : tone.analyser.fadedOut(Window::Hann, tone.spectrum)) {
        if (reading.doubt.isEmpty() && std::ranges::max(ends.powers) > power)
            reading.doubt = tone.analyser.doubtAboutEnds();
    }
    return reading;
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
    const auto powerOf = [&](const Spectrum &each, qint64 order) {
        return powerBetween(each, double(order) * tone.place - reach, double(order) * tone.place + reach);
    };
    const auto harmonicsIn = [&](const Spectrum &each) {
        double sum = 0;
        for (qint64 order = 2; order <= highest; ++order)
            sum += powerOf(each, order);
        return sum;
    };
    QList<Shade> shades;
    for (qint64 order = 2; order <= highest && shades.size() < mostShaded; ++order) {
        const double middle = double(order) * fundamental;
        shades.append({middle - reach * spectrum.spacing, middle + reach * spectrum.spacing});
    }
    Reading reading =
        spectralReading(excerpt, spectrum, 100 * std::sqrt(harmonicsIn(spectrum) / powerOf(spectrum, 1)), shades);
    const Period ofHarmonics{1.5 * fundamental, spectrum.nyquist};
    reading.doubt = highest < 3
                        ? shortfall
                        : doubtAboutPower(tone.analyser, Window::BlackmanHarris, spectrum, ofHarmonics, harmonicsIn);
    return reading;
}

} // namespace pinwatch::measures
