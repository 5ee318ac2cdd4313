#include "modbus_server.h"

#include "core/text.h"

#include <netinet/in.h>
#include <poll.h>
#include <unistd.h>

namespace pinwatch::test {

ModbusServer::ModbusServer(const QString &way)
{
    if (way == "tcp") {
        m_context = modbus_new_tcp("127.0.0.1", 0);
        m_listener = modbus_tcp_listen(m_context, 4);
        sockaddr_in address{};
        socklen_t size = sizeof address;
        if (getsockname(m_listener, reinterpret_cast<sockaddr *>(&address), &size) != 0)
            qFatal("libmodbus does not listen");
        m_device = fill("type: modbus-tcp, host: 127.0.0.1, port: %1", ntohs(address.sin_port));
    } else {
        // Our end of the terminal is open already and has no name, so libmodbus gets the descriptor.
        m_context = modbus_new_rtu("unused", 115200, 'N', 8, 1);
        modbus_set_slave(m_context, 1);
        modbus_set_socket(m_context, m_terminal.descriptor());
        m_device = "type: modbus-rtu, baud: 115200, parity: none, port: " + m_terminal.path();
    }
    m_thread = std::thread([this] { serve(); });
}

ModbusServer::~ModbusServer()
{
    m_isEnding = true;
    m_thread.join();
    hangUp();
    close(m_listener);
    modbus_free(m_context);
    modbus_mapping_free(m_tables);
}

void ModbusServer::withTables(const std::function<void(modbus_mapping_t &)> &use)
{
    const std::scoped_lock lock(m_mutex);
    use(*m_tables);
}

QList<int> ModbusServer::functions()
{
    const std::scoped_lock lock(m_mutex);
    return m_functions;
}

bool ModbusServer::isReadable(int descriptor)
{
    pollfd watched{descriptor, POLLIN, 0};
    return poll(&watched, 1, 10) > 0;
}

void ModbusServer::serve()
{
    while (!m_isEnding) {
        if (modbus_get_socket(m_context) < 0) {
            if (isReadable(m_listener))
                modbus_tcp_accept(m_context, &m_listener);
        } else if (isReadable(modbus_get_socket(m_context))) {
            std::vector<uint8_t> request(MODBUS_MAX_ADU_LENGTH);
            request.resize(std::max(0, modbus_receive(m_context, request.data())));
            if (request.empty())
                hangUp();
            else
                answer(std::move(request));
        }
    }
}

void ModbusServer::answer(std::vector<uint8_t> request)
{
    const std::scoped_lock lock(m_mutex);
    const auto reply = [this](const std::vector<uint8_t> &to) {
        modbus_reply(m_context, to.data(), int(to.size()), m_tables);
    };
    if (!m_lateRequest.empty()) {
        reply(std::exchange(m_lateRequest, {}));
        // The silence between two frames.
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    uint8_t *pdu = request.data() + modbus_get_header_length(m_context);
    m_functions.append(pdu[0]);
    switch (pdu[1] << 8 | pdu[2]) {
    case Late: m_lateRequest = request; return;
    case Silent: return;
    case Drops: return m_listener < 0 ? m_terminal.unplug() : hangUp();
    case Short: pdu[4] = 1; break;
    }
    reply(request);
}

void ModbusServer::hangUp()
{
    if (m_listener >= 0)
        modbus_close(m_context);
}

} // namespace pinwatch::test
