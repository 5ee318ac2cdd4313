#pragma once

#include "peers.h"

#include <modbus.h>

#include <atomic>
#include <mutex>
#include <thread>

namespace pinwatch::test {

/// A server made with libmodbus, which shares no code with the client. It is unit 1, with 200 entries in each table.
class ModbusServer {
public:
    /// Requests for these addresses go wrong. Late ones are answered just before the next.
    enum Trap { Late = 190, Silent, Drops, Short };

    /// `way` is "tcp" or "rtu".
    explicit ModbusServer(const QString &way);
    ~ModbusServer();
    Q_DISABLE_COPY_MOVE(ModbusServer)

    QString device() const { return m_device; }
    int descriptor() const { return modbus_get_socket(m_context); }
    /// Gives `use` the tables while no request is served.
    void withTables(const std::function<void(modbus_mapping_t &)> &use);
    /// The function codes of the requests so far.
    QList<int> functions();

private:
    void serve();
    static bool isReadable(int descriptor);
    void answer(std::vector<uint8_t> request);
    void hangUp();

    Terminal m_terminal;
    QString m_device;
    modbus_t *m_context = nullptr;
    int m_listener = -1;
    modbus_mapping_t *m_tables = modbus_mapping_new(200, 200, 200, 200);
    std::vector<uint8_t> m_lateRequest;
    QList<int> m_functions;
    std::mutex m_mutex;
    std::atomic<bool> m_isEnding = false;
    std::thread m_thread;
};

} // namespace pinwatch::test
