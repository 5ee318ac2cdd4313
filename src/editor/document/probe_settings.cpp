#include "editor/document/probe_settings.h"

namespace pinwatch {
namespace {

Parameters probeTypeParameters(const Catalog &catalog, const QString &name)
{
    const auto *type = catalog.find<ProbeDescription>(name);
    return type ? type->parameters : Parameters();
}

} // namespace

void noteProbeEdit(Settings &settings, const Catalog &catalog, const QString &type, const QString &key)
{
    if (findParameter(probeTypeParameters(catalog, type), key))
        settings.remove("learned");
}

void retypeProbe(Settings &settings, const Catalog &catalog, const QString &type, const QString &newType)
{
    if (type == newType)
        return;
    for (const Parameter &parameter : probeTypeParameters(catalog, type)) {
        if (!findParameter(probeTypeParameters(catalog, newType), parameter.name) ||
            (parameter.learned && settings.contains("learned")))
            settings.remove(parameter.name);
    }
    settings.remove("learned");
}

} // namespace pinwatch
