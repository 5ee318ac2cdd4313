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
    probes::addCollectorTypes(catalog);
}

std::optional<Band> bandOf(const Catalog &catalog, const QString &type, const Settings &resolved, double firstTime)
{
    const auto *maker = catalog.maker<ProbeMaker>(Family::Probe, type);
    return maker && maker->band ? maker->band(resolved, firstTime) : std::nullopt;
}

} // namespace pinwatch
