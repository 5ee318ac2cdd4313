// Sources of given values.

#include "blocks/families.h"
#include "core/arithmetic.h"
#include "core/value_order.h"

namespace pinwatch::blocks {
namespace {

class ValueList : public Block {
public:
    void fire(Firing &firing) override
    {
        const std::size_t times = firing.input(Times).array().size();
        if (!firing.input(Times).isNil() && times != firing.input(Values).array().size())
            throw Error("there are %1 values, but %2 times", firing.input(Values).array().size(), times);
        if (holdsNonFinite(firing.input(Times)))
            throw Error("the times must be finite");
        m_next = 0;
        announce(firing);
    }

    void resume(Firing &firing) override
    {
        firing.write(0, Sample{stamp(firing), firing.input(Values).array()[m_next]});
        ++m_next;
        announce(firing);
    }

    bool startAfresh() override { return true; }

private:
    enum Input { Values, Times };

    double stamp(const Firing &firing) const
    {
        return firing.input(Times).isNil() ? firing.time() : firing.input(Times).array()[m_next].toDouble();
    }

    void announce(Firing &firing) const
    {
        if (m_next < firing.input(Values).array().size())
            firing.continueAt(stamp(firing));
    }

    std::size_t m_next = 0;
};

class ValueRange : public Block {
public:
    void fire(Firing &firing) override
    {
        const Value &step = firing.input(Step);
        if (firing.input(From).isNonFinite() || step.isNonFinite() || std::isnan(firing.input(To).toDouble()))
            throw Error("\"from\" and \"step\" must be finite, and \"to\" a number");
        if (step.toDouble() == 0)
            throw Error("\"step\" must not be 0");
        // Decimal steps are counted in whole units of their last place, so that 0.1 three times is 0.3.
        m_scale = std::max(decimalScale(firing.input(From)), decimalScale(step));
        m_index = 0;
        announce(firing);
    }

    void resume(Firing &firing) override
    {
        firing.write(0, m_value);
        ++m_index;
        announce(firing);
    }

    bool startAfresh() override { return true; }

private:
    enum Input { From, To, Step };

    /// The least power of ten that makes the number whole; infinite if it has too many places for that to be exact.
    static double decimalScale(const Value &number)
    {
        const double worth = number.toDouble();
        double scale = 1;
        for (int places = 0; places <= 12 && std::abs(worth) * scale < 1e12; ++places, scale *= 10) {
            if (std::round(worth * scale) / scale == worth)
                return scale;
        }
        return HUGE_VAL;
    }

    void announce(Firing &firing)
    {
        const Value &from = firing.input(From);
        const Value &step = firing.input(Step);
        const Value &to = firing.input(To);
        if (std::isfinite(m_scale) && (from.isFloat() || step.isFloat()))
            m_value =
                (std::round(from.toDouble() * m_scale) + double(m_index) * std::round(step.toDouble() * m_scale)) /
                m_scale;
        else
            m_value = add(from, multiply(m_index, step));
        const bool isPast = step.toDouble() > 0 ? std::is_gt(compare(m_value, to)) : std::is_lt(compare(m_value, to));
        if (isPast && m_value.isFloat() &&
            std::abs(m_value.floating() - to.toDouble()) <= roundingSlack(from.toDouble(), m_value.floating()))
            m_value = to.toDouble();
        else if (isPast)
            return;
        firing.continueAt(firing.time());
    }

    double m_scale = 1;
    qint64 m_index = 0;
    Value m_value;
};

} // namespace

void addValueBlocks(Catalog &catalog)
{
    const Section section{catalog, Tr::tr("Sources")};
    section.add(
        {{.name = "values.constant",
          .title = Tr::tr("Constant"),
          .help = Tr::tr("Writes one value each time it fires."),
          .parameters =
              {{.name = "value", .title = Tr::tr("Value"), .help = Tr::tr("A value of any kind."), .required = true}}},
         {{"out", Tr::tr("The value.")}}},
        BlockMaker([](const BlockSetup &setup) {
            return makerOf([value = setup.settings["value"]](Firing &firing) { firing.write(0, value); })(setup);
        }));
    section.add({{.name = "values.list",
                  .title = Tr::tr("List"),
                  .help = Tr::tr("Writes the values of a list, one after the other."),
                  .parameters = {input("values", Type::List, Tr::tr("Values"), Tr::tr("Values of any kind.")),
                                 {.name = "times",
                                  .type = Type::Numbers,
                                  .title = Tr::tr("Times"),
                                  .help = Tr::tr("A time stamp for each value. Nothing waits for them."),
                                  .unit = "s",
                                  .input = true,
                                  .advanced = true}}},
                 {{"out", Tr::tr("Each value.")}}},
                makerOf<ValueList>());
    section.add(
        {{.name = "values.range",
          .title = Tr::tr("Range"),
          .help = Tr::tr("Counts from one number to another in equal steps."),
          .parameters = {input("from", Type::Number, Tr::tr("From"), Tr::tr("The first number.")),
                         input("to", Type::Number, Tr::tr("To"), Tr::tr("The last number, if a step lands on it.")),
                         optionalInput("step", Type::Number, Tr::tr("Step"), Tr::tr("Negative to count down."), 1)}},
         {{"out", Tr::tr("Each number."), Type::Number}}},
        makerOf<ValueRange>());
}

} // namespace pinwatch::blocks
