#include "probes/probe_types.h"

#include "probes/types/families.h"

namespace pinwatch {

void addProbeTypes(Catalog &catalog)
{
    probes::addLimitTypes(catalog);
    probes::addRoughlyEqualType(catalog);
    probes::addEqualityTypes(catalog);
    probes::addPatternTypes(catalog);
    probes::addOrderTypes(catalog);
    probes::addTrendTypes(catalog);
    probes::addEnvelopeType(catalog);
    probes::addExpressionTypes(catalog);
    probes::addCountTypes(catalog);
    probes::addGapTypes(catalog);
    probes::addWholeRunTypes(catalog);
    probes::addCollectorTypes(catalog);
}

std::optional<Band> bandOf(const Catalog &catalog, const QString &type, const Settings &resolved, double firstTime)
{
    const auto *maker = catalog.maker<ProbeMaker>(Family::Probe, type);
    return maker && maker->band ? maker->band(resolved, firstTime) : std::nullopt;
}

std::optional<Band> fittedToRun(std::optional<Band> band, const Settings &resolved, TimeSpan run)
{
    if (!band || !resolved["stretch"].isTrue() || !(run.end > run.begin))
        return band;
    const double length = resolved["times"].array().back().toDouble();
    for (double &time : band->times)
        time = run.begin + (time - run.begin) * (length > 0 ? (run.end - run.begin) / length : 1);
    return band;
}

} // namespace pinwatch
