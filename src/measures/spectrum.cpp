#include "measures/spectrum.h"

#include "core/late_library.h"
#include "core/units.h"
#include "measures/families.h"
#include "measures/resampler.h"

#include <fftw3.h>
#include <soname.h>

#include <algorithm>
#include <memory>
#include <mutex>
#include <numbers>
#include <numeric>
#include <span>

namespace pinwatch::measures {
namespace {

constexpr qint64 shortestSegment = 16;

struct Fftw : LateLibrary {
    Fftw() : LateLibrary(PINWATCH_LIBFFTW) {}

    PINWATCH_LATE_FUNCTION(allocateReal, fftw_alloc_real);
    PINWATCH_LATE_FUNCTION(allocateComplex, fftw_alloc_complex);
    PINWATCH_LATE_FUNCTION(release, fftw_free);
    PINWATCH_LATE_FUNCTION(plan, fftw_plan_dft_r2c_1d);
    PINWATCH_LATE_FUNCTION(execute, fftw_execute);
    PINWATCH_LATE_FUNCTION(destroy, fftw_destroy_plan);
};

constexpr auto fftw = lateLibrary<Fftw>;

/// The Fourier transform of `size` real numbers.
class Transform {
public:
    explicit Transform(std::size_t size)
        : m_input(fftw().allocateReal(size), fftw().release),
          m_output(fftw().allocateComplex(size / 2 + 1), fftw().release)
    {
        if (!m_input || !m_output)
            throw std::bad_alloc();
        // An estimated plan takes no time to make, and is the same in every run, as its results then are.
        const std::lock_guard lock(planner());
        m_plan = fftw().plan(int(size), m_input.get(), m_output.get(), FFTW_ESTIMATE);
    }
    ~Transform()
    {
        const std::lock_guard lock(planner());
        fftw().destroy(m_plan);
    }
    Q_DISABLE_COPY_MOVE(Transform)

    double *input() { return m_input.get(); }
    const fftw_complex *run()
    {
        fftw().execute(m_plan);
        return m_output.get();
    }

private:
    /// Several threads may run FFTW's plans, but only one may make or destroy any.
    static std::mutex &planner()
    {
        static std::mutex shared;
        return shared;
    }

    std::unique_ptr<double, void (*)(void *)> m_input;
    std::unique_ptr<fftw_complex, void (*)(void *)> m_output;
    fftw_plan m_plan = nullptr;
};

std::vector<double> cosineTermsOf(Window window)
{
    if (window == Window::Hann)
        return {0.5, -0.5};
    if (window == Window::BlackmanHarris)
        return {0.35875, -0.48829, 0.14128, -0.01168};
    return {0.21557895, -0.41663158, 0.277263158, -0.083578947, 0.006947368};
}

std::vector<double> weightsOf(Window window, std::size_t size)
{
    const std::vector<double> terms = cosineTermsOf(window);
    std::vector<double> weights(size);
    for (std::size_t i = 0; i <= size / 2; ++i) {
        for (std::size_t term = 0; term < terms.size(); ++term)
            weights[i] += terms[term] * std::cos(2 * std::numbers::pi * double(term * i) / double(size));
        weights[(size - i) % size] = weights[i];
    }
    return weights;
}

/// Takes a known number of even samples, and spreads its segments so that the last ends with them.
class Averager {
public:
    Averager(Window window, qint64 segment, qint64 sampleCount)
        : m_weights(weightsOf(window, segment)), m_transform(segment), m_buffer(segment), m_sums(segment / 2 + 1),
          m_lastStart(sampleCount - segment)
    {
        // With less overlap, what happens between the middles of two segments would hardly count.
        const qint64 longestHop = segment / (window == Window::Hann ? 3 : 4);
        m_hops = (m_lastStart + longestHop - 1) / longestHop;
    }

    void add(double value)
    {
        m_buffer[m_filled] = value;
        if (++m_filled == m_buffer.size()) [[unlikely]]
            closeSegment();
    }

    /// For the next samples.
    void restart()
    {
        std::ranges::fill(m_sums, 0);
        m_done = 0;
        m_filled = 0;
    }

    void fillIn(Spectrum &spectrum) const
    {
        const double sum = std::reduce(m_weights.begin(), m_weights.end());
        const double squares = std::inner_product(m_weights.begin(), m_weights.end(), m_weights.begin(), 0.0);
        spectrum.lineWidth = double(m_weights.size()) * squares / (sum * sum);
        spectrum.powers = m_sums;
        for (std::size_t line = 0; line < m_sums.size(); ++line) {
            const bool hasMirrorImage = line > 0 && 2 * line < m_buffer.size();
            spectrum.powers[line] *= (hasMirrorImage ? 2 : 1) / (sum * sum * double(m_done));
        }
    }

    /// That of one sample, in all the segments that have it.
    double weightAt(qint64 index) const
    {
        const qint64 size = std::ssize(m_weights);
        double sum = 0;
        qint64 segment = m_hops == 0 ? 0 : std::max<qint64>(0, index - size) * m_hops / m_lastStart;
        for (; segment <= m_hops && startOf(segment) <= index; ++segment)
            sum += index - startOf(segment) < size ? m_weights[index - startOf(segment)] : 0;
        return sum;
    }

private:
    qint64 startOf(qint64 segment) const { return m_hops == 0 ? 0 : segment * m_lastStart / m_hops; }

    void closeSegment()
    {
        const std::size_t size = m_buffer.size();
        const double mean = std::reduce(m_buffer.begin(), m_buffer.end()) / double(size);
        double *input = m_transform.input();
        for (std::size_t i = 0; i < size; ++i)
            input[i] = (m_buffer[i] - mean) * m_weights[i];
        const fftw_complex *lines = m_transform.run();
        for (std::size_t line = 0; line < m_sums.size(); ++line)
            m_sums[line] += lines[line][0] * lines[line][0] + lines[line][1] * lines[line][1];
        ++m_done;
        const qint64 hop = startOf(m_done) - startOf(m_done - 1);
        std::shift_left(m_buffer.begin(), m_buffer.end(), hop);
        m_filled = size - hop;
    }

    std::vector<double> m_weights;
    Transform m_transform;
    std::vector<double> m_buffer;
    std::vector<double> m_sums;
    qint64 m_lastStart;
    qint64 m_hops = 0;
    qint64 m_done = 0;
    std::size_t m_filled = 0;
};

/// Gives back what interpolation took.
void restoreGain(Spectrum &spectrum, const Resampler &resampler, const Averager &averager)
{
    constexpr std::size_t pieces = 32;
    constexpr double deviations = 3;
    const std::vector<Resampler::Gain> gains =
        resampler.gains(0.5 / pieces, pieces + 2, [&](qint64 index) { return averager.weightAt(index); });
    for (std::size_t line = 0; line < spectrum.powers.size(); ++line) {
        const double place = pieces * double(line) * spectrum.spacing / spectrum.nyquist;
        const auto piece = std::size_t(place);
        const double share = std::lerp(gains[piece].share, gains[piece + 1].share, place - double(piece));
        spectrum.powers[line] /= share * share;
        spectrum.uncertainties.push_back(deviations * gains[piece + 1].scatter);
    }
}

/// A window fades out both ends of the range. If much happens only there, the signal is rougher than its spectrum says.
bool missesMuch(const Spectrum &spectrum, double roughness)
{
    constexpr double leastShareSeen = 0.25;
    double seen = 0;
    for (std::size_t line = 0; line < spectrum.powers.size(); ++line) {
        const double sine = std::sin(std::numbers::pi / 2 * double(line) * spectrum.spacing / spectrum.nyquist);
        seen += 4 * sine * sine * spectrum.powers[line] / spectrum.lineWidth;
    }
    return seen < leastShareSeen * roughness;
}

/// Near 0 and half the sample rate, a sine and its mirror image may cancel. Half a line away, it can read 45%.
void doubtOuterLines(Spectrum &spectrum)
{
    constexpr std::size_t outerLines = 3;
    constexpr double uncertainty = 1.25;
    std::vector<double> &uncertainties = spectrum.uncertainties;
    uncertainties.resize(spectrum.powers.size());
    for (std::size_t line = 0; line < outerLines; ++line) {
        uncertainties[line] += uncertainty;
        uncertainties[uncertainties.size() - 1 - line] += uncertainty;
    }
}

/// Holds short pieces near one end of a segment against pieces from further in, line by line.
class EndWatch {
public:
    /// `segmentWeights` is the window that fades the ends out.
    EndWatch(qint64 piece, const std::vector<double> &segmentWeights)
        : m_piece(piece), m_weights(segmentWeights), m_averager(Window::BlackmanHarris, piece, piece),
          m_meanSquare(std::inner_product(m_weights.begin(), m_weights.end(), m_weights.begin(), 0.0) /
                       double(m_weights.size()))
    {}

    /// `values` are a segment's, from that end on. Adds the powers that only the first `reach` of them have, each times
    /// the samples that it lasts.
    void addExcess(const std::vector<double> &values, qint64 reach, Spectrum &sums)
    {
        constexpr double beyondChance = 10;
        constexpr std::size_t firstLine = 4; // Below it, a drift would show
        const std::vector<double> usual = highestWithin(values);
        sums.powers.resize(usual.size());
        sums.lineWidth = m_latest.lineWidth;
        for (qint64 start = 0; start + m_piece / 2 < reach; start += hop()) {
            const double unseen = std::max(0.0, 1 - std::pow(m_weights[start + m_piece / 2], 2) / m_meanSquare);
            const std::vector<double> &powers = powersAt(values, start);
            for (std::size_t line = firstLine; line < powers.size(); ++line) {
                if (powers[line] > beyondChance * usual[line])
                    sums.powers[line] += unseen * powers[line] * double(hop());
            }
        }
    }

private:
    qint64 hop() const { return m_piece / 4; }

    const std::vector<double> &powersAt(const std::vector<double> &values, qint64 start)
    {
        m_averager.restart();
        for (const double value : std::span(values).subspan(start, m_piece))
            m_averager.add(value);
        m_averager.fillIn(m_latest);
        return m_latest.powers;
    }

    /// Of each line and its neighbours, from just before the middle of the segment to three quarters of it.
    std::vector<double> highestWithin(const std::vector<double> &values)
    {
        constexpr std::size_t neighbours = 2;
        std::vector<double> highest(m_piece / 2 + 1);
        const qint64 size = std::ssize(values);
        for (qint64 middle = size * 9 / 20; middle <= size * 3 / 4; middle += hop()) {
            const std::vector<double> &powers = powersAt(values, middle - m_piece / 2);
            for (std::size_t line = 0; line < powers.size(); ++line) {
                const std::size_t end = std::min(line + neighbours + 1, powers.size());
                for (std::size_t near = line - std::min(line, neighbours); near < end; ++near)
                    highest[line] = std::max(highest[line], powers[near]);
            }
        }
        return highest;
    }

    qint64 m_piece;
    const std::vector<double> &m_weights;
    Averager m_averager;
    double m_meanSquare;
    Spectrum m_latest;
};

const Excerpt &longEnough(const Excerpt &excerpt)
{
    excerpt.requireSamples(shortestSegment);
    return excerpt;
}

} // namespace

Figure Spectrum::figure(const QString &name) const
{
    Curve curve{name, unit};
    for (std::size_t line = 1; line < powers.size(); ++line)
        curve.samples.append(double(line) * spacing, amplitude(line));
    curve.samples.seal();
    return {.title = name, .curves = {curve}, .axisLabel = "frequency (Hz)"};
}

Spectrum Spectrum::atMost() const
{
    Spectrum highest = *this;
    for (std::size_t line = 0; line < uncertainties.size(); ++line)
        highest.powers[line] *= std::pow(1 + uncertainties[line], 2);
    return highest;
}

QString Spectrum::shortfallFor(const char *what, Period frequencies, double fewestLines) const
{
    constexpr double slack = 1e-4; // Time stamps are rounded
    if (frequencies.to > nyquist * (1 + slack))
        return fill("the %1 reaches %2, beyond half the sample rate, which is %3", what, inWords(frequencies.to, "Hz"),
                    inWords(nyquist, "Hz"));
    if (frequencies.length() * (1 + slack) < fewestLines * spacing)
        return fill("the %1 is too narrow for the resolution: it must span %2, as the lines are %3 apart", what,
                    inWords(fewestLines * spacing, "Hz"), inWords(spacing, "Hz"));
    if (frequencies.from > 0 && frequencies.from * (1 + slack) < spacing)
        return fill("the %1 starts at %2, below the first line, which is at %3", what, inWords(frequencies.from, "Hz"),
                    inWords(spacing, "Hz"));
    return {};
}

SpectrumAnalyser::SpectrumAnalyser(const Excerpt &excerpt) : m_excerpt(excerpt), m_survey(longEnough(excerpt))
{
    m_survey.refuseGap(excerpt);
}

qint64 SpectrumAnalyser::segmentFor(double spacing) const
{
    const double samples = 1 / (spacing * m_survey.meanSpacing);
    return std::llround(std::clamp(samples, double(shortestSegment), double(longestSegment)));
}

Spectrum SpectrumAnalyser::spectrum(Window window, qint64 segment) const
{
    segment = std::min(segment, m_excerpt.size());
    Spectrum made{.unit = differenceUnit(m_excerpt.curve.unit),
                  .spacing = 1 / (double(segment) * m_survey.meanSpacing),
                  .nyquist = 0.5 / m_survey.meanSpacing,
                  .segments = double(m_excerpt.size()) / double(segment)};
    Averager averager(window, segment, m_excerpt.size());
    // So that a large offset leaves no rounding behind, and a constant nothing at all.
    const double offset = m_survey.lowest;
    if (m_survey.isEven) {
        m_excerpt.forEach([&](Point point) { averager.add(point.height - offset); });
        averager.fillIn(made);
    } else {
        Resampler resampler(m_survey.time.from, m_survey.meanSpacing, m_excerpt.size());
        const auto write = [&](double value) { averager.add(value); };
        m_excerpt.forEach([&](Point point) { resampler.add({point.time, point.height - offset}, write); });
        resampler.finish(write);
        averager.fillIn(made);
        restoreGain(made, resampler, averager);
        made.note = fill("%1 is sampled unevenly, and was resampled at %2", m_excerpt.curve.name,
                         inWords(1 / m_survey.meanSpacing, "Hz"));
    }
    if (!std::ranges::all_of(made.powers, [](double power) { return std::isfinite(power); }))
        throw Unmeasurable("the values of %1 are too large to calculate with", m_excerpt.curve.name);
    if (missesMuch(made, m_survey.roughness))
        made.doubt =
            fill("%1 changes most near the ends of the range, which a spectrum fades out", m_excerpt.curve.name);
    if (window == Window::FlatTop)
        doubtOuterLines(made);
    return made;
}

std::vector<double> SpectrumAnalyser::evenValues(qint64 first, qint64 count) const
{
    Excerpt part = m_excerpt;
    part.begin += first;
    part.end = part.begin + count;
    std::vector<double> values;
    values.reserve(count);
    const auto write = [&](double value) { values.push_back(value - m_survey.lowest); };
    const Period time{part.at(part.begin).time, part.at(part.end - 1).time};
    if (m_survey.isEven || !(time.length() > 0)) {
        part.forEach([&](Point point) { write(point.height); });
        return values;
    }
    Resampler resampler(time.from, time.length() / double(count - 1), count);
    part.forEach([&](Point point) { resampler.add(point, write); });
    resampler.finish(write);
    return values;
}

std::vector<Spectrum> SpectrumAnalyser::fadedOut(Window window, const Spectrum &spectrum) const
{
    const qint64 size = m_excerpt.size();
    const qint64 segment = std::llround(double(size) / spectrum.segments);
    const std::vector<double> weights = weightsOf(window, segment);
    const std::vector<double> head = evenValues(0, segment);
    std::vector<double> tail = evenValues(size - segment, segment);
    std::ranges::reverse(tail);
    std::vector<Spectrum> faded;
    qint64 reach = segment * 2 / 5;
    // The pieces have a window too, so shorter ones take over for the very ends.
    for (const qint64 pieces : {16, 128}) {
        const qint64 piece = std::max(shortestSegment, segment / pieces);
        if (piece > segment / 4 || piece / 2 >= reach)
            break;
        Spectrum &sums = faded.emplace_back(Spectrum{
            .unit = spectrum.unit, .spacing = 1 / (double(piece) * m_survey.meanSpacing), .nyquist = spectrum.nyquist});
        EndWatch watch(piece, weights);
        watch.addExcess(head, reach, sums);
        watch.addExcess(tail, reach, sums);
        for (double &power : sums.powers)
            power /= double(size);
        reach = piece / 2;
    }
    return faded;
}

double SpectrumAnalyser::powerBelow(const Spectrum &spectrum) const
{
    Excerpt sampled = m_excerpt;
    sampled.time = m_survey.time;
    sampled.holdsEarlier = false;
    const double all = std::pow(Moments(sampled).deviation, 2);
    const double seen = std::reduce(spectrum.powers.begin(), spectrum.powers.end()) / spectrum.lineWidth;
    return seen < all / 2 ? all - seen : 0;
}

QString SpectrumAnalyser::doubtAboutEnds() const
{
    return fill("%1 has something only near the ends of the range, which a spectrum fades out; let the range go on "
                "beyond it, or leave it out",
                m_excerpt.curve.name);
}

QString SpectrumAnalyser::doubtAboutDrift(const Spectrum &spectrum) const
{
    return fill("%1 changes more slowly than the first line, which is at %2; start above 0 Hz to leave that out",
                m_excerpt.curve.name, inWords(spectrum.spacing, "Hz"));
}

} // namespace pinwatch::measures
