#include "suite/probe_settings.h"

#include "suite/described_keys.h"

namespace pinwatch {

void noteProbeEdit(Settings &settings, const Catalog &catalog, const QString &type, const QString &key)
{
    if (findParameter(parametersOf<ProbeDescription>(type, catalog), key))
        settings.remove("learned");
}

void retypeProbe(Settings &settings, const Catalog &catalog, const QString &type, const QString &newType)
{
    if (type == newType)
        return;
    for (const Parameter &parameter : parametersOf<ProbeDescription>(type, catalog)) {
        if (!findParameter(parametersOf<ProbeDescription>(newType, catalog), parameter.name) ||
            (parameter.learned && settings.contains("learned")))
            settings.remove(parameter.name);
    }
    settings.remove("learned");
}

} // namespace pinwatch
