// Blocks that make one sample of each. All of them pass NaN and infinities on, for a probe to find.

#include "blocks/timed_signal.h"
#include "series/running_mean.h"

#include <numbers>

namespace pinwatch::blocks {
namespace {

template <bool isOfSquares> class MovingMean : public Block {
public:
    explicit MovingMean(const BlockSetup &setup) : m_mean(setup.settings["window"].integer()) {}

    void fire(Firing &firing) override
    {
        const double value = firing.input(0).toDouble();
        m_mean.add(isOfSquares ? value * value : value);
        firing.write(0, isOfSquares ? std::sqrt(m_mean.mean()) : m_mean.mean());
    }

private:
    RunningMean m_mean;
};

/// The exact response of an RC filter to straight lines between the samples, so their spacing does not matter.
template <bool isHighPass> class FirstOrderFilter : public TimedSignal {
public:
    explicit FirstOrderFilter(const BlockSetup &setup)
        : m_rate(2 * std::numbers::pi * setup.settings["cutoff"].toDouble())
    {}

    void fire(Firing &firing) override
    {
        const SignalPoint now = nextPoint(firing);
        if (!std::isfinite(now.value))
            return firing.write(0, now.value);
        if (m_last) {
            const double span = (now.time - m_last->time) * m_rate;
            m_high = m_high * std::exp(-span) - (now.value - m_last->value) * std::expm1(-span) / span;
        }
        m_last = now;
        firing.write(0, isHighPass ? m_high : now.value - m_high);
    }

private:
    double m_rate;
    double m_high = 0; ///< What the low-pass leaves out
    std::optional<SignalPoint> m_last;
};

class Derivative : public TimedSignal {
public:
    void fire(Firing &firing) override
    {
        const SignalPoint now = nextPoint(firing);
        if (!std::isfinite(now.value))
            return firing.write(0, now.value);
        if (const std::optional<SignalPoint> last = std::exchange(m_last, now))
            firing.write(0, (now.value - last->value) / (now.time - last->time));
    }

private:
    std::optional<SignalPoint> m_last;
};

class Integral : public TimedSignal {
public:
    explicit Integral(const BlockSetup &setup) : m_sum(setup.settings["initial"].toDouble()) {}

    void fire(Firing &firing) override
    {
        const SignalPoint now = nextPoint(firing);
        if (!std::isfinite(now.value))
            m_sum = NAN;
        if (const std::optional<SignalPoint> last = std::exchange(m_last, now))
            m_sum += (now.value + last->value) / 2 * (now.time - last->time);
        firing.write(0, m_sum);
    }

private:
    long double m_sum;
    std::optional<SignalPoint> m_last;
};

class Plant : public Block {
public:
    explicit Plant(const BlockSetup &setup)
        : m_gain(setup.settings["gain"].toDouble()), m_timeConstant(setup.settings["time-constant"].toDouble()),
          m_output(setup.settings["initial"].toDouble())
    {}

    void fire(Firing &firing) override
    {
        if (m_target && firing.time() < m_target->time)
            throw Error("the time stamps must not fall, but %1 s follows %2 s", firing.time(), m_target->time);
        if (m_target)
            m_output -= (m_target->value - m_output) * std::expm1((m_target->time - firing.time()) / m_timeConstant);
        m_target = {firing.time(), m_gain * firing.input(0).toDouble()};
        if (!std::isfinite(m_target->value))
            m_output = NAN;
        firing.write(0, m_output);
    }

private:
    double m_gain;
    double m_timeConstant;
    double m_output;
    std::optional<SignalPoint> m_target;
};

void addCalculusBlocks(const Section &section, const Parameter &timed)
{
    const Parameter initial{.name = "initial",
                            .type = Type::Number,
                            .title = Tr::tr("Initial value"),
                            .help = Tr::tr("The output at the first sample."),
                            .fallback = 0};
    section.add({{.name = "signal.derivative",
                  .title = Tr::tr("Derivative"),
                  .help = Tr::tr("Writes the slope from each sample to the next, so nothing for the first."),
                  .parameters = {timed}},
                 {{"out", Tr::tr("The change per second."), Type::Number}}},
                makerOf<Derivative>());
    section.add({{.name = "signal.integral",
                  .title = Tr::tr("Integral"),
                  .help = Tr::tr(
                      "Sums the area under the signal by the trapezoid rule. After NaN or an infinity it stays NaN."),
                  .parameters = {timed, initial}},
                 {{"out", Tr::tr("The area so far, in the signal's unit times seconds."), Type::Number}}},
                makerOf<Integral>());
    section.add({{.name = "signal.plant",
                  .title = Tr::tr("First-order plant"),
                  .help = Tr::tr("Simulates something that settles, such as a heater or a supply. Each "
                                 "input acts from its time stamp until the next."),
                  .parameters = {mainInput(Type::Number, Tr::tr("The set point or drive.")),
                                 {.name = "time-constant",
                                  .type = Type::Number,
                                  .title = Tr::tr("Time constant"),
                                  .help = Tr::tr("The time in which it covers 63 % of a step."),
                                  .unit = "s",
                                  .required = true,
                                  .minimum = 1e-15},
                                 {.name = "gain",
                                  .type = Type::Number,
                                  .title = Tr::tr("Gain"),
                                  .help = Tr::tr("The settled output for an input of 1."),
                                  .fallback = 1},
                                 initial}},
                 {{"out", Tr::tr("The plant's output at the time of each input."), Type::Number}}},
                makerOf<Plant>());
}

} // namespace

void addFilterBlocks(Catalog &catalog)
{
    const Section section{catalog, Tr::tr("Signals")};
    const Parameter signal = keepingUnit(mainInput(Type::Number, Tr::tr("The signal.")));
    const Parameter timed = mainInput(Type::Number, Tr::tr("The signal. Its time stamps must rise, evenly or not."));
    const Parameter window{.name = "window",
                           .type = Type::Integer,
                           .title = Tr::tr("Window"),
                           .help = Tr::tr("How many values the mean is taken of."),
                           .required = true,
                           .minimum = 1};
    const Parameter cutoff{.name = "cutoff",
                           .type = Type::Number,
                           .title = Tr::tr("Cutoff"),
                           .help = Tr::tr("The frequency that is damped by 3 dB."),
                           .unit = "Hz",
                           .required = true,
                           .minimum = 1e-12,
                           .maximum = 1e15};
    const QList<OutputPin> filtered{{"out", Tr::tr("The filtered signal."), Type::Number}};
    section.add({{.name = "signal.moving-average",
                  .title = Tr::tr("Moving average"),
                  .help = Tr::tr("Writes, for each value, the mean of the latest ones. Until the "
                                 "window is full, that is the mean of all so far."),
                  .parameters = {signal, window}},
                 {{"out", Tr::tr("The mean."), Type::Number}}},
                makerOf<MovingMean<false>>());
    section.add({{.name = "signal.rms",
                  .title = Tr::tr("RMS"),
                  .help = Tr::tr("Writes, for each value, the root of the mean square of the latest "
                                 "ones. Until the window is full, that is of all so far."),
                  .parameters = {signal, window}},
                 {{"out", Tr::tr("The root mean square."), Type::Number}}},
                makerOf<MovingMean<true>>());
    section.add({{.name = "signal.low-pass",
                  .title = Tr::tr("Low-pass filter"),
                  .help = Tr::tr("Damps quick changes, as a first-order RC filter does. It starts at the first value."),
                  .parameters = {keepingUnit(timed), cutoff}},
                 filtered},
                makerOf<FirstOrderFilter<false>>());
    section.add({{.name = "signal.high-pass",
                  .title = Tr::tr("High-pass filter"),
                  .help = Tr::tr("Removes an offset and slow drift, as a first-order RC filter does. It starts at 0."),
                  .parameters = {keepingUnit(timed, unitOfDifference), cutoff}},
                 filtered},
                makerOf<FirstOrderFilter<true>>());
    addCalculusBlocks(section, timed);
}

} // namespace pinwatch::blocks
