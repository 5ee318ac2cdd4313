#include "suite/footprint.h"

#include "suite/trace_step_kind.h"

#include <QFileInfo>

namespace pinwatch {
namespace {

template <class Described>
Footprint footprintBy(const Described &described, const Settings &settings, const OrderedMap<Pins> &wired = {})
{
    Footprint footprint{described.effect};
    for (const Parameter &key : described.parameters) {
        const Value &setting = settings[key.name];
        if (key.type == Type::Path && (!setting.isNil() || wired.contains(key.name)))
            footprint.files.append(key.name, setting);
        else if (key.type == Type::Device)
            footprint.devices.append(key.name, setting);
        else if (key.type == Type::Probe || key.type == Type::Selector)
            footprint.probes.append(key.name, setting);
    }
    return footprint;
}

} // namespace

Footprint footprintOf(const Step &step, const Catalog &catalog)
{
    const auto *block = catalog.find<BlockDescription>(step.block);
    return block ? footprintBy(*block, step.with, step.from) : Footprint();
}

Footprint footprintOf(const TraceStep &step, const Catalog &catalog)
{
    return footprintBy(kindOf(step, catalog), step.settings);
}

QString knownPath(const Value &setting, const Scope &scope)
{
    const bool isKnown = setting.isText() || scope.values()[referencedVariable(setting)].isText();
    return isKnown ? scope.resolvePath(setting) : QString();
}

QStringList filesNamedBy(const Diagram &diagram, const Catalog &catalog, const Scope &ofCase)
{
    const Scope scope = ofCase.startingAt(diagram.folder);
    QStringList paths;
    for (const Step &step : diagram.steps) {
        for (const auto &file : footprintOf(step, catalog).files)
            paths.append(knownPath(file.value, scope));
        // A script or another diagram may be handed one, under a key that has no type.
        paths.append(knownPath(step.with["file"], scope));
    }
    paths.removeIf([](const QString &path) { return path.isEmpty() || QFileInfo(path).isDir(); });
    return paths;
}

} // namespace pinwatch
