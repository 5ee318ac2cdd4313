// Simulated signals.

#include "blocks/families.h"

#include <numbers>
#include <random>

namespace pinwatch::blocks {
namespace {

/// Normally distributed numbers that are the same for a seed everywhere, which std::normal_distribution's are not.
class GaussianNoise {
public:
    explicit GaussianNoise(qint64 seed = 0) : m_bits(seed) {}

    double next()
    {
        const double radius = std::sqrt(-2 * std::log(uniform()));
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }

private:
    double uniform() { return (double(m_bits() >> 11) + 0.5) * 0x1p-53; }

    std::mt19937_64 m_bits;
};

/// A wave's height from -1 to 1, at a phase from 0 to 1.
using Shape = double (*)(double);

const OrderedMap<Shape> &shapes()
{
    static const OrderedMap<Shape> all{
        {"sine", [](double phase) { return std::sin(2 * std::numbers::pi * phase); }},
        {"square", [](double phase) { return phase < 0.5 ? 1.0 : -1.0; }},
        {"triangle",
         [](double phase) { return phase < 0.25   ? 4 * phase
                                   : phase < 0.75 ? 2 - 4 * phase
                                                  : 4 * phase - 4; }},
        {"sawtooth", [](double phase) { return 2 * phase - 1; }},
        {"constant", [](double) { return 1.0; }}};
    return all;
}

class Generator : public Block {
public:
    explicit Generator(const BlockSetup &setup)
        : m_shape(shapes()[setup.settings["shape"].text()]), m_rate(setup.settings["rate"].toDouble()),
          m_count(std::ceil(setup.settings["duration"].toDouble() * m_rate - 1e-9)),
          m_deviation(setup.settings["noise"].toDouble()), m_noise(setup.settings["seed"].integer())
    {}

    void fire(Firing &firing) override
    {
        m_index = 0;
        announce(firing);
    }

    void resume(Firing &firing) override
    {
        const double cycles = m_index * firing.input(Frequency).toDouble() / m_rate;
        const double wave = firing.input(Amplitude).toDouble() * m_shape(cycles - std::floor(cycles));
        const double noise = m_deviation > 0 ? m_deviation * m_noise.next() : 0;
        firing.write(0, Sample{stamp(firing), firing.input(Offset).toDouble() + wave + noise});
        ++m_index;
        announce(firing);
    }

private:
    enum Input { Amplitude, Offset, Frequency };

    double stamp(const Firing &firing) const { return firing.time() + m_index / m_rate; }

    void announce(Firing &firing) const
    {
        if (m_index < m_count)
            firing.continueAt(stamp(firing));
    }

    Shape m_shape;
    double m_rate;
    double m_count;
    double m_deviation;
    GaussianNoise m_noise;
    double m_index = 0;
};

class AddNoise : public Block {
public:
    explicit AddNoise(const BlockSetup &setup) : m_noise(setup.settings["seed"].integer()) {}

    void fire(Firing &firing) override
    {
        firing.write(0, firing.input(0).toDouble() + firing.input(1).toDouble() * m_noise.next());
    }

private:
    GaussianNoise m_noise;
};

} // namespace

void addGeneratorBlocks(Catalog &catalog)
{
    const Parameter seed{.name = "seed",
                         .type = Type::Integer,
                         .title = Tr::tr("Seed"),
                         .help = Tr::tr("The same seed gives the same noise in every run."),
                         .fallback = 1};
    const Parameters wave{
        choice("shape", Tr::tr("Shape"), Tr::tr("The form of the wave."), shapes().names()),
        optionalInput("amplitude", Type::Number, Tr::tr("Amplitude"), Tr::tr("From the middle to a peak."), 1),
        optionalInput("offset", Type::Number, Tr::tr("Offset"), Tr::tr("The height of the middle."), 0),
        {.name = "frequency",
         .type = Type::Number,
         .title = Tr::tr("Frequency"),
         .help = Tr::tr("Cycles per second."),
         .fallback = 1,
         .unit = "Hz",
         .input = true,
         .minimum = 0},
        {.name = "rate",
         .type = Type::Number,
         .title = Tr::tr("Sample rate"),
         .help = Tr::tr("Samples per second."),
         .fallback = 100,
         .unit = "Hz",
         .minimum = 1e-9,
         .maximum = 1e15},
        {.name = "duration",
         .type = Type::Number,
         .title = Tr::tr("Duration"),
         .help = Tr::tr("The length of the signal. No real time passes."),
         .fallback = 10,
         .unit = "s",
         .minimum = 0},
        {.name = "noise",
         .type = Type::Number,
         .title = Tr::tr("Noise"),
         .help = Tr::tr("The standard deviation of added noise."),
         .fallback = 0,
         .minimum = 0},
        seed};
    const Section sources{catalog, Tr::tr("Sources")};
    sources.add({{.name = "signal.generator",
                  .title = Tr::tr("Signal generator"),
                  .help = Tr::tr("Writes a sampled wave, with noise if you like."),
                  .parameters = wave},
                 {{"out", Tr::tr("The samples."), Type::Number}}},
                makerOf<Generator>());
    const Section filters{catalog, Tr::tr("Signals")};
    filters.add({{.name = "signal.noise",
                  .title = Tr::tr("Add noise"),
                  .help = Tr::tr("Adds seeded, normally distributed noise to each value."),
                  .parameters = {mainInput(Type::Number, Tr::tr("The clean signal.")),
                                 input({.name = "deviation",
                                        .type = Type::Number,
                                        .title = Tr::tr("Deviation"),
                                        .help = Tr::tr("The standard deviation of the noise."),
                                        .minimum = 0}),
                                 seed}},
                 {{"out", Tr::tr("The noisy signal."), Type::Number}}},
                makerOf<AddNoise>());
}

} // namespace pinwatch::blocks
