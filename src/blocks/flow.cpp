// Steering values without changing them.

#include "blocks/families.h"
#include "suite/keys.h"

namespace pinwatch::blocks {
namespace {

class ForEach : public Block {
public:
    void fire(Firing &firing) override
    {
        m_written = 0;
        firing.write(Count, firing.input(0).array().size());
        announce(firing);
    }

    void resume(Firing &firing) override
    {
        firing.write(Out, firing.input(0).array()[m_written]);
        firing.write(Index, ++m_written);
        announce(firing);
    }

    bool startAfresh() override { return true; }

private:
    enum Output { Out, Index, Count };

    void announce(Firing &firing) const
    {
        if (m_written < firing.input(0).array().size())
            firing.continueAt(firing.time());
    }

    std::size_t m_written = 0;
};

class Gather : public Block {
public:
    void fire(Firing &firing) override
    {
        m_items.push_back(firing.input(0));
        if (std::ssize(m_items) >= firing.input(1).integer())
            firing.write(0, std::exchange(m_items, {}));
    }

private:
    Array m_items;
};

/// `act` is told which firing this is, from 1.
template <void (*act)(Firing &, qint64)> class Counting : public Block {
public:
    void fire(Firing &firing) override { act(firing, ++m_firings); }

private:
    qint64 m_firings = 0;
};

void takeFirst(Firing &firing, qint64 number)
{
    if (number <= firing.input(1).integer())
        firing.write(0, firing.input(0));
    if (number == firing.input(1).integer())
        firing.write(1, true);
}

void dropFirst(Firing &firing, qint64 number)
{
    if (number > firing.input(1).integer())
        firing.write(0, firing.input(0));
}

void writeCount(Firing &firing, qint64 number)
{
    firing.write(0, number);
}

Parameter countInput(const QString &help, int least)
{
    return input({.name = "count", .type = Type::Integer, .title = Tr::tr("Count"), .help = help, .minimum = least});
}

void addCountingBlocks(const Section &section, const Parameter &values)
{
    section.add({{.name = "flow.for-each",
                  .title = Tr::tr("For each"),
                  .help = Tr::tr("Writes the items of an array, one after the other."),
                  .parameters = {keepingUnit(mainInput(Type::List, Tr::tr("The array.")))}},
                 {{"out", Tr::tr("Each item.")},
                  {"index", Tr::tr("Its place, from 1."), Type::Integer},
                  {"count", Tr::tr("How many there are, once and first. Gather can hold it."), Type::Integer}}},
                makerOf<ForEach>());
    section.add({{.name = "flow.gather",
                  .title = Tr::tr("Gather"),
                  .help = Tr::tr("Makes an array of every so many values. Those that do not fill an array are "
                                 "never written; if the count is not known, use a collecting probe and read it."),
                  .parameters = {values, countInput(Tr::tr("How many values make an array."), 1)}},
                 {{"out", Tr::tr("Each full array."), Type::List}}},
                makerOf<Gather>());
    section.add({{.name = "flow.take",
                  .title = Tr::tr("Take"),
                  .help = Tr::tr("Passes the first values on, and no more."),
                  .parameters = {values, countInput(Tr::tr("How many to pass on."), 1)}},
                 {{"out", Tr::tr("Those values.")},
                  {"enough", Tr::tr("True after the last of them. It can cancel their source."), Type::Boolean}}},
                makerOf<Counting<takeFirst>>());
    section.add({{.name = "flow.drop",
                  .title = Tr::tr("Drop"),
                  .help = Tr::tr("Leaves out the first values, and passes the rest on."),
                  .parameters = {values, countInput(Tr::tr("How many to leave out."), 0)}},
                 {{"out", Tr::tr("The rest.")}}},
                makerOf<Counting<dropFirst>>());
    section.add({{.name = "flow.count",
                  .title = Tr::tr("Count"),
                  .help = Tr::tr("Counts values as they come."),
                  .parameters = {values}},
                 {{"out", Tr::tr("How many there have been."), Type::Integer}}},
                makerOf<Counting<writeCount>>());
}

} // namespace

void addFlowBlocks(Catalog &catalog)
{
    const Section section{catalog, Tr::tr("Flow")};
    const Parameter values = keepingUnit(mainInput(Type::Any, Tr::tr("Values of any kind.")));
    section.add({{.name = "flow.route",
                  .title = Tr::tr("Route"),
                  .help = Tr::tr("Sends each value one of two ways."),
                  .parameters = {values, input("condition", Type::Boolean, Tr::tr("Condition"), Tr::tr("Which way."))}},
                 {{"if-true", Tr::tr("The value, if the condition is true.")},
                  {"if-false", Tr::tr("The value, if it is false.")}}},
                makerOf([](Firing &firing) { firing.write(firing.input(1).isTrue() ? 0 : 1, firing.input(0)); }));
    section.add({{.name = "flow.gate",
                  .title = Tr::tr("Gate"),
                  .help = Tr::tr("Passes values on while it is open, and discards them while it is not."),
                  .parameters = {values, input("open", Type::Boolean, Tr::tr("Open"),
                                               Tr::tr("Hold this input for one value to stand until the next."))}},
                 {{"out", Tr::tr("The values that got through.")}}},
                makerOf([](Firing &firing) {
                    if (firing.input(1).isTrue())
                        firing.write(0, firing.input(0));
                }));
    section.add({{.name = "flow.merge",
                  .title = Tr::tr("Merge"),
                  .help = Tr::tr("Makes one pin of several, for a probe or to enable a step from any one of them."),
                  .parameters = {keepingUnit(mainInput(Type::Any, Tr::tr("Wire all the sources to this pin.")))}},
                 {{"out", Tr::tr("Every value, as it comes.")}}},
                makerOf([](Firing &firing) { firing.write(0, firing.input(0)); }));
    addCountingBlocks(section, values);
    // The engine runs this one itself, so it has no maker.
    section.add(
        {{.name = diagramBlock,
          .title = Tr::tr("Diagram"),
          .help = Tr::tr(
              "Runs another diagram afresh, to its end, each time it fires. Its inputs and outputs are the pins."),
          .parameters = {requiredKey("name", Type::Diagram, Tr::tr("Diagram"), Tr::tr("The diagram to run."))}}},
        BlockMaker());
}

} // namespace pinwatch::blocks
