// Blocks that make one sample of each. All of them pass NaN and infinities on, for a probe to find.

#include "blocks/rising_times.h"
#include "blocks/strip_blocks.h"
#include "measures/butterworth.h"
#include "series/running_mean.h"

namespace pinwatch::blocks {
namespace {

template <bool isOfSquares> class WindowMean {
public:
    explicit WindowMean(const BlockSetup &setup) : m_mean(setup.settings["window"].integer()) {}

    std::optional<double> next(double, double value)
    {
        m_mean.add(isOfSquares ? value * value : value);
        return isOfSquares ? std::sqrt(m_mean.mean()) : m_mean.mean();
    }

    std::int64_t window() const { return m_mean.window(); }

private:
    RunningMean m_mean;
};

template <bool isOfSquares> class MovingMean : public Remembering<WindowMean<isOfSquares>> {
public:
    using Base = Remembering<WindowMean<isOfSquares>>;
    using Base::Base;

    std::size_t calculate(std::span<const Strip> inputs, StripResults &results) override
    {
        // Each strip costs a copy of the window.
        constexpr std::int64_t widest = 16'384;
        return this->memory().window() <= widest ? Base::calculate(inputs, results) : 0;
    }
};

using measures::Butterworth;

template <Butterworth::Pass pass> class Filtering {
public:
    explicit Filtering(const BlockSetup &setup)
        : m_filter(pass, int(setup.settings["order"].integer()),
                   setup.settings[pass == Butterworth::Pass::Band ? "low" : "cutoff"].toDouble(),
                   setup.settings["high"].toDouble())
    {}

    std::optional<double> next(double time, double value)
    {
        m_times.see(time);
        return std::isfinite(value) ? m_filter.next({time, value}) : value;
    }

    const Butterworth &filter() const { return m_filter; }

private:
    RisingTimes m_times;
    Butterworth m_filter;
};

class HighPass : public Remembering<Filtering<Butterworth::Pass::High>> {
public:
    explicit HighPass(const BlockSetup &setup) : Remembering(setup), m_host(setup.host), m_step(setup.step) {}

    void fire(Firing &firing) override
    {
        Remembering::fire(firing);
        if (m_count <= spacingsWatched && std::isfinite(firing.input(0).toDouble()))
            watchRate(firing.time());
    }

    std::size_t calculate(std::span<const Strip> inputs, StripResults &results) override
    {
        return m_count > spacingsWatched ? Remembering::calculate(inputs, results) : 0;
    }

private:
    static constexpr int spacingsWatched = 8;

    /// The first order takes any spacing, but then leaves so little that the signal would look calm.
    void watchRate(double time)
    {
        m_start = m_count == 0 ? time : m_start;
        const double spacing = (time - m_start) / spacingsWatched;
        const Butterworth &filter = memory().filter();
        if (m_count++ == spacingsWatched && !filter.suits(spacing))
            m_host.log({.time = time, .source = m_step, .text = filter.misfitText(spacing), .isWarning = true});
    }

    BlockHost &m_host;
    QString m_step;
    int m_count = 0;
    double m_start = 0;
};

class Derivative {
public:
    explicit Derivative(const BlockSetup &) {}

    std::optional<double> next(double time, double value)
    {
        m_times.see(time);
        if (!std::isfinite(value))
            return value;
        const std::optional<Point> last = std::exchange(m_last, Point{time, value});
        return last ? std::optional((value - last->height) / (time - last->time)) : std::nullopt;
    }

private:
    RisingTimes m_times;
    std::optional<Point> m_last;
};

class Integral {
public:
    explicit Integral(const BlockSetup &setup) : m_sum(setup.settings["initial"].toDouble()) {}

    std::optional<double> next(double time, double value)
    {
        m_times.see(time);
        if (!std::isfinite(value))
            m_sum = NAN;
        if (const std::optional<Point> last = std::exchange(m_last, Point{time, value}))
            m_sum += (value + last->height) / 2 * (time - last->time);
        return double(m_sum);
    }

private:
    RisingTimes m_times;
    long double m_sum;
    std::optional<Point> m_last;
};

class Plant {
public:
    explicit Plant(const BlockSetup &setup)
        : m_gain(setup.settings["gain"].toDouble()), m_timeConstant(setup.settings["time-constant"].toDouble()),
          m_output(setup.settings["initial"].toDouble())
    {}

    std::optional<double> next(double time, double value)
    {
        if (m_target && time < m_target->time)
            throw Error("the time stamps must not fall, but %1 s follows %2 s", time, m_target->time);
        if (m_target)
            m_output -= (m_target->height - m_output) * std::expm1((m_target->time - time) / m_timeConstant);
        m_target = {time, m_gain * value};
        if (!std::isfinite(m_target->height))
            m_output = NAN;
        return m_output;
    }

private:
    double m_gain;
    double m_timeConstant;
    double m_output;
    std::optional<Point> m_target;
};

QString bandPassConflict(const Settings &settings)
{
    return settings["low"].toDouble() >= settings["high"].toDouble() ? Tr::tr("\"low\" must be less than \"high\"")
                                                                     : QString();
}

void addButterworthBlocks(const Section &section, const Parameter &timed)
{
    const auto corner = [](const QString &name, const QString &title) {
        return Parameter{.name = name,
                         .type = Type::Number,
                         .title = title,
                         .help = Tr::tr("The frequency that is damped by 3 dB."),
                         .unit = "Hz",
                         .required = true,
                         .minimum = 1e-12,
                         .maximum = 1e15};
    };
    const auto order = [](int usual) {
        return Parameter{.name = "order",
                         .type = Type::Integer,
                         .title = Tr::tr("Order"),
                         .help = Tr::tr("Each order makes the filter steeper by 20 dB per decade."),
                         .fallback = usual,
                         .minimum = 1,
                         .maximum = Butterworth::highestOrder};
    };
    const Parameter cutoff = corner("cutoff", Tr::tr("Cutoff"));
    const QList<OutputPin> filtered{{"out", Tr::tr("The filtered signal."), Type::Number}};
    section.add({{.name = "signal.low-pass",
                  .title = Tr::tr("Low-pass filter"),
                  .help = Tr::tr("Damps quick changes, as a Butterworth filter does; the first order is an RC filter. "
                                 "It starts at the first value."),
                  .parameters = {keepingUnit(timed), cutoff, order(1)}},
                 filtered},
                makerOf<Remembering<Filtering<Butterworth::Pass::Low>>>());
    section.add(
        {{.name = "signal.high-pass",
          .title = Tr::tr("High-pass filter"),
          .help = Tr::tr("Removes an offset and slow drift, as a Butterworth filter does; the first order is an "
                         "RC filter. It starts at 0."),
          .parameters = {keepingUnit(timed, unitOfDifference), cutoff, order(1)}},
         filtered},
        makerOf<HighPass>());
    section.add(
        {{.name = "signal.band-pass",
          .title = Tr::tr("Band-pass filter"),
          .help = Tr::tr("Keeps what lies between two frequencies, as a Butterworth filter does. It starts at 0."),
          .parameters = {keepingUnit(timed, unitOfDifference), corner("low", Tr::tr("Lower cutoff")),
                         corner("high", Tr::tr("Upper cutoff")), order(2)},
          .conflict = bandPassConflict},
         filtered},
        makerOf<Remembering<Filtering<Butterworth::Pass::Band>>>());
}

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
                makerOf<Remembering<Derivative>>());
    section.add({{.name = "signal.integral",
                  .title = Tr::tr("Integral"),
                  .help = Tr::tr(
                      "Sums the area under the signal by the trapezoid rule. After NaN or an infinity it stays NaN."),
                  .parameters = {timed, initial}},
                 {{"out", Tr::tr("The area so far, in the signal's unit times seconds."), Type::Number}}},
                makerOf<Remembering<Integral>>());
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
                makerOf<Remembering<Plant>>());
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
    addButterworthBlocks(section, timed);
    addCalculusBlocks(section, timed);
}

} // namespace pinwatch::blocks
