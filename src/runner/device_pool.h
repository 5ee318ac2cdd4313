#pragma once

#include "core/catalog.h"
#include "core/scope.h"
#include "engine/device.h"
#include "suite/suite.h"

namespace pinwatch {

/// The devices of one unit of a run. Each is made at its first use and closed with the pool, after the last teardown.
class DevicePool {
public:
    DevicePool(const Suite &suite, const Catalog &catalog) : m_suite(suite), m_catalog(catalog) {}

    /// Its settings are resolved in `scope`. Cases that give it other settings, such as another port, get another.
    DeviceConnection &device(const QString &name, const Scope &scope);
    bool isEmpty() const { return m_open.empty(); }

private:
    struct Open {
        QString name;
        Settings settings;
        std::unique_ptr<DeviceConnection> connection;
    };

    const Suite &m_suite;
    const Catalog &m_catalog;
    std::vector<Open> m_open;
};

} // namespace pinwatch
