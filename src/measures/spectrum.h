// Spectra by Welch's method: the mean power of overlapping, windowed segments, each without its own mean.

#pragma once

#include "measures/excerpt.h"

namespace pinwatch::measures {

enum class Window {
    FlatTop,        ///< A sine reads its amplitude wherever it lies between the lines
    Hann,           ///< The narrowest peaks
    BlackmanHarris, ///< Next to nothing leaks from a strong peak to a weak one
};

struct Spectrum {
    QString unit;
    double spacing = 0; ///< Of the lines, in Hz. The first is at 0
    double nyquist = 0; ///< Half the sample rate
    /// The mean square of the sine that would give each line.
    std::vector<double> powers;
    /// The share by which each line's amplitude may be off, for uneven samples or for a flat top. Otherwise empty.
    std::vector<double> uncertainties;
    /// The sum of all the lines that a sine gives, as a multiple of its mean square.
    double lineWidth = 1;
    /// How many segments would cover the samples without overlapping.
    double segments = 1;
    /// Why its amplitudes may be too low.
    QString doubt;
    QString note;

    double amplitude(std::size_t line) const { return std::sqrt(2 * powers[line]); }
    /// With each line as high as its uncertainty allows.
    Spectrum atMost() const;
    /// Its amplitudes over the frequency.
    Figure figure(const QString &name) const;
    /// Why nothing can be said about some of these frequencies; empty if it can. `what` is "band" or "mask".
    QString shortfallFor(const char *what, Period frequencies, double fewestLines) const;
};

/// Works out spectra of one excerpt. Any thread may have one.
class SpectrumAnalyser {
public:
    static constexpr qint64 usualSegment = 1 << 16;
    static constexpr qint64 longestSegment = 1 << 20;

    /// Throws Unmeasurable for too few samples, a gap, or a sample that is no number.
    explicit SpectrumAnalyser(const Excerpt &excerpt);

    const Survey &survey() const { return m_survey; }
    /// The samples in a segment whose lines are about that many Hz apart.
    qint64 segmentFor(double spacing) const;
    /// A segment is at most the whole excerpt.
    Spectrum spectrum(Window window, qint64 segment = usualSegment) const;
    /// What happens only near the ends of the excerpt, where the window of that spectrum fades it out. These spectra
    /// are coarse, and their powers are means over the whole excerpt.
    std::vector<Spectrum> fadedOut(Window window, const Spectrum &spectrum) const;
    /// The mean square of what is too slow for the spectrum to show. It is 0 unless that is most of the signal.
    double powerBelow(const Spectrum &spectrum) const;
    QString doubtAboutEnds() const;
    QString doubtAboutDrift(const Spectrum &spectrum) const;

private:
    std::vector<double> evenValues(qint64 first, qint64 count) const;

    const Excerpt &m_excerpt;
    Survey m_survey;
};

} // namespace pinwatch::measures
