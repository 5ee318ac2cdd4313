// Switching probes, and using what they have collected.

#include "blocks/families.h"
#include "core/value_order.h"
#include "series/distribution.h"

namespace pinwatch::blocks {
namespace {

void writeStatistics(Firing &firing)
{
    const Array &values = firing.input(0).array();
    StatisticsGatherer gatherer;
    std::vector<double> numbers;
    for (const Value &value : values) {
        if (!value.isNumber())
            throw Error("value %1 is %2, not a number", numbers.size() + 1, briefText(value));
        numbers.push_back(value.toDouble());
        gatherer.add(numbers.back());
    }
    // Figures that passed over a broken reading would look healthy.
    const bool isSound = !values.empty() && !holdsNonFinite(firing.input(0));
    const Statistics figures = isSound ? gatherer.result() : Statistics();
    int output = 0;
    firing.write(output++, values.size());
    for (const double figure :
         {figures.min, figures.max, figures.mean, isSound ? medianOf(numbers) : NAN, figures.deviation})
        firing.write(output++, figure);
}

void addPlot(BlockHost &host, const Settings &settings, Firing &firing)
{
    const Array &heights = firing.input(0).array();
    const Array &places = firing.input(1).array();
    if (!firing.input(1).isNil() && places.size() != heights.size())
        throw Error("there are %1 values, but %2 for x", heights.size(), places.size());
    if (holdsNonFinite(firing.input(1)))
        throw Error("x must be finite");
    Samples points;
    for (std::size_t i = 0; i < heights.size(); ++i)
        points.push_back({places.empty() ? double(i + 1) : places[i].toDouble(), heights[i]});
    std::ranges::stable_sort(points, {}, &Sample::time);
    Curve curve{settings["title"].text(), settings["unit"].text()};
    for (const Sample &point : points)
        curve.samples.append(point.time, point.value);
    curve.samples.seal();
    host.addFigure({.title = curve.name, .curves = {curve}, .axisLabel = settings["x-label"].text()});
}

void addAnalysisBlocks(const Section &section)
{
    const Parameter values =
        input("in", Type::List, Tr::tr("Values"), Tr::tr("An array, such as what a probe has collected."));
    section.add({{.name = "array.statistics",
                  .title = Tr::tr("Statistics"),
                  .help = Tr::tr("Figures of an array of numbers. If it is empty or holds NaN or an "
                                 "infinity, all but the count are NaN."),
                  .parameters = {values}},
                 {{"count", Tr::tr("How many there are."), Type::Integer},
                  {"min", Tr::tr("The least."), Type::Number},
                  {"max", Tr::tr("The greatest."), Type::Number},
                  {"mean", Tr::tr("The mean."), Type::Number},
                  {"median", Tr::tr("The median."), Type::Number},
                  {"deviation", Tr::tr("The standard deviation of the population."), Type::Number}}},
                makerOf(writeStatistics));
    section.add(
        {{.name = "report.plot",
          .title = Tr::tr("Plot"),
          .help = Tr::tr("Adds a figure of an array to the run's results."),
          .parameters =
              {values,
               optionalInput("x", Type::Numbers, "x", Tr::tr("Where each value goes; 1, 2, 3 if left out.")),
               {.name = "title",
                .type = Type::Text,
                .title = Tr::tr("Title"),
                .help = Tr::tr("The figure's heading."),
                .fallback = "plot"},
               {.name = "unit", .type = Type::Text, .title = Tr::tr("Unit"), .help = Tr::tr("The unit of the values.")},
               {.name = "x-label",
                .type = Type::Text,
                .title = Tr::tr("Label of x"),
                .help = Tr::tr("What the horizontal axis shows."),
                .fallback = "x"}}}},
        hostAction(addPlot));
}

} // namespace

void addProbeBlocks(Catalog &catalog)
{
    const Section section{catalog, Tr::tr("Probes")};
    const Parameter selector =
        requiredKey("probes", Type::Selector, Tr::tr("Probes"),
                    Tr::tr("A probe, a group of probes, or * for all. Guards are never affected."));
    section.add({{.name = "probe.set-mode",
                  .title = Tr::tr("Set probe mode"),
                  .help = Tr::tr("Switches probes for the rest of the run. The suite is not changed."),
                  .parameters = {selector,
                                 {.name = "mode",
                                  .type = Type::Choice,
                                  .title = Tr::tr("Mode"),
                                  .help = Tr::tr(
                                      "From recording to checking, a probe checks against what it has just learned."),
                                  .required = true,
                                  .choices = probeModeNames()}}},
                 {},
                 Effect::SwitchesProbes},
                hostAction([](BlockHost &host, const Settings &settings, Firing &) {
                    host.switchProbes(settings["probes"].text(), *probeModeNamed(settings["mode"].text()));
                }));
    section.add({{.name = "probe.reset",
                  .title = Tr::tr("Reset probes"),
                  .help = Tr::tr("Clears what probes remember. Violations that they have found stay."),
                  .parameters = {selector}},
                 {},
                 Effect::SwitchesProbes},
                hostAction([](BlockHost &host, const Settings &settings, Firing &) {
                    host.resetProbes(settings["probes"].text());
                }));
    section.add(
        {{.name = "probe.read",
          .title = Tr::tr("Read a probe"),
          .help = Tr::tr("Writes what a collecting probe has gathered so far. Enable it with the source's done pin."),
          .parameters = {requiredKey("probe", Type::Probe, Tr::tr("Probe"),
                                     Tr::tr("A probe of one of the collecting types."))}},
         {{"out", Tr::tr("Its memory, as an array."), Type::List}}},
        hostAction([](BlockHost &host, const Settings &settings, Firing &firing) {
            firing.write(0, host.collectedBy(settings["probe"].text()));
        }));
    addAnalysisBlocks(section);
}

} // namespace pinwatch::blocks
