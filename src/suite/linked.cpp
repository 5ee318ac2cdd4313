#include "suite/linked.h"

#include "core/text.h"

#include <QFileInfo>

namespace pinwatch {
namespace {

/// A default may be made from one of the suite's variables, and the other way round. Each comes after its sources.
Settings withDefaultVariables(const Settings &own, Settings defaults)
{
    for (const auto &variable : own)
        defaults.remove(variable.name);
    Settings all;
    const std::function<void(const QString &, const Value &)> add = [&](const QString &name, const Value &value) {
        defaults.remove(name);
        for (const QString &source : referencedVariables(value)) {
            if (defaults.contains(source))
                add(source, Value(defaults[source]));
        }
        all.append(name, value);
    };
    for (const auto &[name, value] : own)
        add(name, value);
    while (!defaults.isEmpty()) {
        const Settings::Entry first = *defaults.begin();
        add(first.name, first.value);
    }
    return all;
}

void takeDefaults(Suite &suite, Provisions &defaults)
{
    for (const auto &variable : suite.variables)
        defaults.fileOfVariable.remove(variable.name);
    for (const Device &device : std::as_const(suite.devices))
        defaults.fileOfDevice.remove(device.name);
    suite.variables = withDefaultVariables(suite.variables, std::exchange(defaults.variables, {}));
    for (const Device &device : std::exchange(defaults.devices, {})) {
        if (!named(suite.devices, device.name))
            suite.devices.append(device);
    }
}

void takeStation(Suite &suite, Linked &linked)
{
    for (const auto &[name, value] : linked.station.variables) {
        if (!suite.variables.contains(name))
            continue;
        const bool staysText = suite.variables[name].isText() && linked.stationAsTyped.contains(name);
        suite.variables.set(name, staysText ? linked.stationAsTyped[name] : value);
        linked.defaults.fileOfVariable.insert(name, linked.stationPath);
    }
    for (const Device &device : std::as_const(linked.station.devices)) {
        if (Device *own = named(suite.devices, device.name)) {
            *own = device;
            linked.defaults.fileOfDevice.insert(device.name, linked.stationPath);
        }
    }
}

} // namespace

QString LinkedFile::sha256() const
{
    return sha256InHex(text);
}

const LinkedFile *Linked::fileAt(const QString &path) const
{
    const auto found = std::ranges::find(files, path, &LinkedFile::path);
    return found == files.end() ? nullptr : &*found;
}

const Linked &linkedOf(const Suite &suite)
{
    static const Linked nothing;
    return suite.linked ? *suite.linked : nothing;
}

Suite assembled(Suite suite)
{
    if (!suite.linked || std::exchange(suite.isAssembled, true))
        return suite;
    auto linked = std::make_shared<Linked>(*suite.linked);
    takeDefaults(suite, linked->defaults);
    takeStation(suite, *linked);
    suite.linked = std::move(linked);
    return suite;
}

QString fileOfVariable(const Suite &suite, const QString &name)
{
    return linkedOf(suite).defaults.fileOfVariable.value(name);
}

QString fileOfDevice(const Suite &suite, const QString &name)
{
    return linkedOf(suite).defaults.fileOfDevice.value(name);
}

void declareVariablesOf(const Suite &suite, Scope &scope)
{
    for (const auto &[name, value] : suite.variables)
        scope.declare(name, value, folderOfFile(fileOfVariable(suite, name)));
}

QString folderOfFile(const QString &path)
{
    return path.isEmpty() ? QString() : QFileInfo(path).absolutePath();
}

} // namespace pinwatch
