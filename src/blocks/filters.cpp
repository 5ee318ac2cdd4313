#include "blocks/families.h"
#include "series/running_mean.h"

namespace pinwatch::blocks {
namespace {

class MovingAverage : public Block {
public:
    explicit MovingAverage(const BlockSetup &setup) : m_mean(setup.settings["window"].integer()) {}

    void fire(Firing &firing) override
    {
        m_mean.add(firing.input(0).toDouble());
        firing.write(0, m_mean.mean());
    }

private:
    RunningMean m_mean;
};

} // namespace

void addFilterBlocks(Catalog &catalog)
{
    catalog.add(BlockDescription{{.name = "signal.moving-average",
                                  .title = Tr::tr("Moving average"),
                                  .category = Tr::tr("Signals"),
                                  .help = Tr::tr("Writes, for each value, the mean of the latest ones. Until the "
                                                 "window is full, that is the mean of all so far."),
                                  .parameters = {input({.name = "in",
                                                        .type = Type::Number,
                                                        .title = Tr::tr("Input"),
                                                        .help = Tr::tr("The signal to smooth.")}),
                                                 {.name = "window",
                                                  .type = Type::Integer,
                                                  .title = Tr::tr("Window"),
                                                  .help = Tr::tr("How many values the mean is taken of."),
                                                  .required = true,
                                                  .minimum = 1}}},
                                 {{"out", Tr::tr("The mean."), Type::Number}}},
                makerOf<MovingAverage>());
}

} // namespace pinwatch::blocks
