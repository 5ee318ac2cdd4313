#pragma once

#include "core/catalog.h"
#include "core/scope.h"
#include "engine/device.h"
#include "engine/traffic.h"
#include "suite/suite.h"

namespace pinwatch {

/// What the device's maker takes. Throws if a setting does not fit.
Settings resolvedSettings(const Device &device, const Catalog &catalog, const Scope &scope);

/// The devices of one unit of a run. Each is made at its first use and closed with the pool, after the last teardown.
class DevicePool {
public:
    using Listener = std::function<void(const QString &device, bool isSent, const QString &text)>;

    DevicePool(const Suite &suite, const Catalog &catalog) : m_suite(suite), m_catalog(catalog) {}

    /// Its settings are resolved in `scope`. Cases that give it other settings, such as another port, get another.
    DeviceConnection &device(const QString &name, const Scope &scope);
    bool isEmpty() const { return m_open.empty(); }
    /// Hears the traffic of all of them. It may be empty.
    void setListener(Listener listener) { m_listener = std::move(listener); }

private:
    struct Open {
        QString name;
        Settings settings;
        std::unique_ptr<DeviceConnection> connection;
    };

    const Suite &m_suite;
    const Catalog &m_catalog;
    Listener m_listener;
    std::vector<Open> m_open;
};

} // namespace pinwatch
