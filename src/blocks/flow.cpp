#include "blocks/families.h"
#include "suite/keys.h"

namespace pinwatch::blocks {
namespace {

class Delay : public Block {
public:
    explicit Delay(const BlockSetup &setup)
        : m_clock(setup.host.clock()), m_passesInput(setup.wiredInputs.contains("in") || setup.settings.contains("in"))
    {}

    void fire(Firing &firing) override { firing.waitUntil(m_clock.after(firing.input(Seconds).toDouble())); }

    void resume(Firing &firing) override { firing.write(0, m_passesInput ? firing.input(In) : Value(true)); }
    bool startAfresh() override { return true; }

private:
    enum Input { In, Seconds };

    const Clock &m_clock;
    bool m_passesInput;
};

} // namespace

void addFlowBlocks(Catalog &catalog)
{
    const QString category = Tr::tr("Flow");
    catalog.add(BlockDescription{{.name = "flow.delay",
                                  .title = Tr::tr("Delay"),
                                  .category = category,
                                  .help = Tr::tr("Waits, while other branches go on."),
                                  .parameters = {{.name = "in",
                                                  .title = Tr::tr("Input"),
                                                  .help = Tr::tr("A value to pass on afterwards."),
                                                  .input = true},
                                                 input({.name = "seconds",
                                                        .type = Type::Number,
                                                        .title = Tr::tr("Time"),
                                                        .help = Tr::tr("How long to wait."),
                                                        .unit = "s",
                                                        .minimum = 0})}},
                                 {{"out", Tr::tr("The input after the wait, or true if there is none.")}}},
                makerOf<Delay>());
    // The engine runs this one itself, so it has no maker.
    catalog.add(
        BlockDescription{
            {.name = diagramBlock,
             .title = Tr::tr("Diagram"),
             .category = category,
             .help = Tr::tr(
                 "Runs another diagram afresh, to its end, each time it fires. Its inputs and outputs are the pins."),
             .parameters = {{.name = "name",
                             .type = Type::Diagram,
                             .title = Tr::tr("Diagram"),
                             .help = Tr::tr("The diagram to run."),
                             .required = true}}}},
        BlockMaker());
}

} // namespace pinwatch::blocks
