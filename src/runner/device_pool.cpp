#include "runner/device_pool.h"

#include "suite/linked.h"

namespace pinwatch {

DeviceConnection &DevicePool::device(const QString &name, const Scope &scope)
{
    const Device *declared = named(m_suite.devices, name);
    if (!declared)
        throw Error("there is no device \"%1\"", name);
    Settings settings;
    try {
        settings = scope.startingAt(folderOfFile(fileOfDevice(m_suite, name)))
                       .resolve(*m_catalog.find<DeviceDescription>(declared->type), declared->settings);
    } catch (const Error &error) {
        throw Error("%1: %2", name, error.message());
    }
    for (const Open &open : m_open) {
        if (open.name == name && open.settings == settings)
            return *open.connection;
    }
    m_open.push_back({name, settings, (*m_catalog.maker<DeviceMaker>(Family::Device, declared->type))(name, settings)});
    return *m_open.back().connection;
}

} // namespace pinwatch
