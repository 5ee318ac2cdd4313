// Blocks about when a signal has its samples.

#include "blocks/rising_times.h"
#include "core/value_order.h"
#include "engine/origins.h"
#include "series/extremes.h"

namespace pinwatch::blocks {
namespace {

class Edges : public Block {
public:
    explicit Edges(const BlockSetup &setup)
        : m_level(setup.settings["level"].toDouble()), m_reach(setup.settings["hysteresis"].toDouble() / 2)
    {}

    void fire(Firing &firing) override
    {
        const Value &value = firing.input(0);
        if (!value.isNumber() && !value.isBoolean())
            throw Error("\"in\" must be a number, true or false, not %1", briefText(value));
        requireFinite(value, "in");
        const double threshold = !m_isHigh ? m_level : *m_isHigh ? m_level - m_reach : m_level + m_reach;
        const bool isHigh = value.isBoolean() ? value.isTrue() : value.toDouble() >= threshold;
        if (!m_isHigh) {
            for (const Output output : {Rising, Falling})
                announceOrigin(firing, output, {.unit = "s"});
        }
        if (std::exchange(m_isHigh, isHigh) == !isHigh)
            firing.write(isHigh ? Rising : Falling, firing.time());
    }

private:
    enum Output { Rising, Falling };

    double m_level;
    double m_reach;
    std::optional<bool> m_isHigh;
};

class TimeStamps : public Block {
public:
    void fire(Firing &firing) override
    {
        if (!std::exchange(m_hasFired, true))
            announceOrigin(firing, 0, {.unit = "s"});
        firing.write(0, firing.time());
    }

private:
    bool m_hasFired = false;
};

class Resample : public Block {
public:
    explicit Resample(const BlockSetup &setup)
        : m_rate(setup.settings["rate"].toDouble()), m_isLinear(setup.settings["method"].text() == "linear")
    {}

    void fire(Firing &firing) override
    {
        m_times.see(firing.time());
        m_before = std::exchange(m_latest, Point{firing.time(), firing.input(0).toDouble()});
        if (m_written == 0)
            m_start = m_latest.time;
        announce(firing);
    }

    void resume(Firing &firing) override
    {
        const double time = nextTime();
        const bool isOnSample = time >= m_latest.time - slack();
        const double part = (time - m_before.time) / (m_latest.time - m_before.time);
        const double between =
            m_isLinear ? m_before.height + part * (m_latest.height - m_before.height) : m_before.height;
        firing.write(0, Sample{time, isOnSample ? m_latest.height : between});
        ++m_written;
        if (!isOnSample)
            announce(firing);
    }

private:
    double nextTime() const { return m_start + double(m_written) / m_rate; }
    double slack() const { return roundingSlack(m_start, m_latest.time); }

    void announce(Firing &firing) const
    {
        if (nextTime() <= m_latest.time + slack())
            firing.continueAt(nextTime());
        else if (!std::isfinite(m_latest.height))
            firing.write(0, m_latest.height);
    }

    double m_rate;
    bool m_isLinear;
    double m_start = 0;
    qint64 m_written = 0;
    RisingTimes m_times;
    Point m_before;
    Point m_latest;
};

} // namespace

void addSamplingBlocks(Catalog &catalog)
{
    const Section section{catalog, Tr::tr("Signals")};
    section.add(
        {{.name = "signal.edges",
          .title = Tr::tr("Edges"),
          .help = Tr::tr(
              "Finds where a signal crosses a level. The first sample is no edge. NaN or an infinity is an error."),
          .parameters = {mainInput(Type::Any, Tr::tr("Numbers, or true and false.")),
                         {.name = "level",
                          .type = Type::Number,
                          .title = Tr::tr("Level"),
                          .help = Tr::tr("From here up, a number counts as high."),
                          .fallback = 0.5},
                         {.name = "hysteresis",
                          .type = Type::Number,
                          .title = Tr::tr("Hysteresis"),
                          .help = Tr::tr("The width of a band around the level that the signal must cross whole."),
                          .fallback = 0,
                          .minimum = 0}}},
         {{"rising", Tr::tr("The time of the first high sample after a low one."), Type::Number},
          {"falling", Tr::tr("The time of the first low sample after a high one."), Type::Number}}},
        makerOf<Edges>());
    section.add(
        {{.name = "signal.resample",
          .title = Tr::tr("Resample"),
          .help = Tr::tr("Writes evenly spaced samples, from the time of the first. A peak between two of them is "
                         "lost; NaN or an infinity is written even there."),
          .parameters =
              {keepingUnit(mainInput(Type::Number, Tr::tr("The signal. Its time stamps must rise, evenly or not."))),
               {.name = "rate",
                .type = Type::Number,
                .title = Tr::tr("Sample rate"),
                .help = Tr::tr("Samples per second."),
                .unit = "Hz",
                .required = true,
                .minimum = 1e-9,
                .maximum = 1e15},
               choice("method", Tr::tr("Method"), Tr::tr("Between two samples: a straight line, or the earlier value."),
                      {"linear", "hold"})}},
         {{"out", Tr::tr("The new samples."), Type::Number}}},
        makerOf<Resample>());
    section.add({{.name = "signal.time",
                  .title = Tr::tr("Time stamp"),
                  .help = Tr::tr("Writes the time stamp of each value."),
                  .parameters = {mainInput(Type::Any, Tr::tr("Values of any kind."))}},
                 {{"out", Tr::tr("The stamp, in seconds."), Type::Number}}},
                makerOf<TimeStamps>());
}

} // namespace pinwatch::blocks
