#include "runner/device_pool.h"

#include "suite/linked.h"

namespace pinwatch {

Settings resolvedSettings(const Device &device, const Catalog &catalog, const Scope &scope)
{
    const auto &type = *catalog.find<DeviceDescription>(device.type);
    Settings settings = device.settings;
    // A default is not resolved, and a device knows nothing of the suite whose folder it stands for.
    for (const Parameter &parameter : type.parameters) {
        if (parameter.type == Type::Path && parameter.fallback.text() == "." && settings[parameter.name].isNil())
            settings.set(parameter.name, parameter.fallback);
    }
    // A program is a path only if it has a slash, so its type does not say that it starts where its variable does.
    if (const Value program = settings["program"];
        type.name == u"program" && !scope.folderOf(program).isEmpty() && scope.resolve(program).text().contains('/'))
        settings.set("program", scope.resolvePath(program));
    return scope.resolve(type, settings);
}

DeviceConnection &DevicePool::device(const QString &name, const Scope &scope)
{
    const Device *declared = named(m_suite.devices, name);
    if (!declared)
        throw Error("there is no device \"%1\"", name);
    Settings settings;
    try {
        settings = resolvedSettings(*declared, m_catalog, scope.startingAt(folderOfFile(fileOfDevice(m_suite, name))));
    } catch (const Error &error) {
        throw Error("%1: %2", name, error.message());
    }
    for (const Open &open : m_open) {
        if (open.name == name && open.settings == settings)
            return *open.connection;
    }
    m_open.push_back({name, settings, (*m_catalog.maker<DeviceMaker>(Family::Device, declared->type))(name, settings)});
    if (auto *talking = dynamic_cast<TalkingDevice *>(m_open.back().connection.get())) {
        talking->setListener([this, name](bool isSent, const QString &text) {
            if (m_listener)
                m_listener(name, isSent, text);
        });
    }
    return *m_open.back().connection;
}

} // namespace pinwatch
