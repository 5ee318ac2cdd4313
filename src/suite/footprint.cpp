#include "suite/footprint.h"

#include "core/paths.h"
#include "suite/described_keys.h"
#include "suite/trace_step_kind.h"

#include <QFileInfo>

namespace pinwatch {
namespace {

template <class Described>
Footprint footprintBy(const Described &described, const Settings &settings, const OrderedMap<Pins> &wired = {})
{
    Footprint footprint{described.effect};
    for (const Parameter &key : described.parameters) {
        footprint.takesFiles |= key.type == Type::Path;
        if (key.type == Type::Path && (!settings[key.name].isNil() || wired.contains(key.name)))
            footprint.files.append(key.name, settings[key.name]);
        else if (key.type == Type::Device)
            footprint.devices.append(key.name, settings[key.name]);
        else if (key.type == Type::Probe || key.type == Type::Selector)
            footprint.probes.append(key.name, settings[key.name]);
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

Footprint footprintOfSignal(const Settings &signal, const Catalog &catalog)
{
    return footprintBy(BlockDescription{{.parameters = keysOfSignal(catalog)}}, signal);
}

QStringList knownPaths(const Value &setting, const Scope &scope)
{
    const Value &held = scope.values()[referencedVariable(setting)];
    if (held.isArray() && std::ranges::all_of(held.array(), &Value::isText)) {
        const Parameters list{{.name = "paths", .type = Type::Path, .maximum = HUGE_VAL}};
        return scope.resolve(list, Settings{{"paths", setting}})["paths"].texts();
    }
    QStringList paths;
    for (const Value &path : pathsIn(setting))
        paths.append(knownPath(path, scope));
    return paths;
}

QString knownPath(const Value &setting, const Scope &scope)
{
    const bool isKnown = setting.isText() || scope.values()[referencedVariable(setting)].isText();
    return isKnown ? scope.resolvePath(setting) : QString();
}

QStringList devicesNamedBy(const Step &step, const Catalog &catalog)
{
    // A script or another diagram may be handed one, under a key that has no type.
    QStringList names{step.with["device"].text()};
    for (const auto &device : footprintOf(step, catalog).devices) {
        if (!names.contains(device.value.text()))
            names.append(device.value.text());
    }
    names.removeAll(QString());
    return names;
}

QStringList filesNamedBy(const Diagram &diagram, const Catalog &catalog, const Scope &ofCase)
{
    const Scope scope = ofCase.startingAt(diagram.folder);
    QStringList paths;
    for (const Step &step : diagram.steps) {
        for (const auto &file : footprintOf(step, catalog).files)
            paths += knownPaths(file.value, scope);
        // A script or another diagram may be handed one, under a key that has no type.
        paths.append(knownPath(step.with["file"], scope));
    }
    paths.removeIf([](const QString &path) { return path.isEmpty() || QFileInfo(path).isDir(); });
    return paths;
}

} // namespace pinwatch
