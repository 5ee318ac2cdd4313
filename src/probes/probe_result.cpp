#include "probes/probe_result.h"

namespace pinwatch {

const QStringList &probeModeNames()
{
    static const QStringList names{"inactive", "recording", "checking"};
    return names;
}

QString probeModeName(ProbeMode mode)
{
    return probeModeNames()[qsizetype(mode)];
}

std::optional<ProbeMode> probeModeNamed(const QString &name)
{
    const qsizetype index = probeModeNames().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(ProbeMode(index));
}

Figure figureOf(const ProbeResult &result)
{
    Figure figure{.title = result.name, .curves = {{result.name, result.unit, result.samples}}, .band = result.band};
    for (const Violation &violation : result.violations)
        figure.marks.append({violation.time, violation.value, violation.message});
    return figure;
}

} // namespace pinwatch
