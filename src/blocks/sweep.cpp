#include "blocks/families.h"

#include "core/doubles.h"

namespace pinwatch::blocks {
namespace {

class Sweep : public Block {
public:
    explicit Sweep(const BlockSetup &setup) : m_isLogarithmic(setup.settings["scale"].text() == "logarithmic") {}

    void fire(Firing &firing) override
    {
        requireFinite(firing.input(From), "from");
        requireFinite(firing.input(To), "to");
        m_from = firing.input(From).toDouble();
        m_to = firing.input(To).toDouble();
        if (m_isLogarithmic && (m_from == 0 || m_to == 0 || (m_from < 0) != (m_to < 0)))
            throw Error("a logarithmic sweep cannot reach or cross 0, as one from %1 to %2 would", m_from, m_to);
        m_last = firing.input(Count).integer() - 1;
        m_index = 0;
        firing.continueAt(firing.time());
    }

    void resume(Firing &firing) override
    {
        firing.write(0, m_index == 0 ? m_from : m_index == m_last ? m_to : innerPoint());
        if (m_index++ < m_last)
            firing.continueAt(firing.time());
    }

    bool startAfresh() override { return true; }

private:
    enum Input { From, To, Count };

    /// Rounded to 15 digits, so that an instrument is sent 0.3 and not 0.30000000000000004.
    double innerPoint() const
    {
        const long double from = m_from;
        const long double part = static_cast<long double>(m_index) / m_last;
        const auto point = double(m_isLogarithmic ? from * std::pow(m_to / from, part) : from + (m_to - from) * part);
        const bool isZero = !m_isLogarithmic && std::abs(point) < 1e-15 * std::abs(m_from);
        return isZero ? 0 : roundedToDigits(point, 15);
    }

    bool m_isLogarithmic;
    double m_from = 0;
    double m_to = 0;
    qint64 m_index = 0;
    qint64 m_last = 0;
};

} // namespace

void addSweepBlock(Catalog &catalog)
{
    const Section section{catalog, Tr::tr("Sources")};
    section.add({{.name = "values.sweep",
                  .title = Tr::tr("Sweep"),
                  .help = Tr::tr("Writes a given count of numbers, spread evenly from one to another."),
                  .parameters = {input("from", Type::Number, Tr::tr("From"), Tr::tr("The first number.")),
                                 input("to", Type::Number, Tr::tr("To"), Tr::tr("The last number.")),
                                 input({.name = "count",
                                        .type = Type::Integer,
                                        .title = Tr::tr("Count"),
                                        .help = Tr::tr("How many, with both ends."),
                                        .minimum = 2}),
                                 choice("scale", Tr::tr("Scale"), Tr::tr("Equal differences or equal ratios."),
                                        {"linear", "logarithmic"})}},
                 {{"out", Tr::tr("Each number."), Type::Number}}},
                makerOf<Sweep>());
}

} // namespace pinwatch::blocks
