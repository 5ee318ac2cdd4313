// RS-485 adapters that hear what they send.

#include "modbus_server.h"
#include "talking.h"

#include <QSerialPort>

#include <unistd.h>

namespace pinwatch::test {
namespace {

/// Stands between the device and a server, and gives back `echo` of each request.
class Adapter {
public:
    Adapter(const ModbusServer &server, const std::function<QByteArray(const QByteArray &)> &echo)
        : m_bus(server.device().section("port: ", 1)), m_notifier(m_terminal.descriptor(), QSocketNotifier::Read)
    {
        m_bus.open(QIODevice::ReadWrite);
        QObject::connect(&m_bus, &QIODevice::readyRead, [this] { m_terminal.write(m_bus.readAll()); });
        QObject::connect(&m_notifier, &QSocketNotifier::activated, [this, echo] {
            QByteArray request(256, 0);
            request.resize(std::max<ssize_t>(0, read(m_terminal.descriptor(), request.data(), request.size())));
            m_terminal.write(echo(request));
            if (request.startsWith('\1'))
                m_bus.write(request);
        });
    }

    QString device() const { return "type: modbus-rtu, baud: 115200, parity: none, port: " + m_terminal.path(); }

private:
    Terminal m_terminal;
    QSerialPort m_bus;
    QSocketNotifier m_notifier;
};

} // namespace

class ModbusEchoTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsAndWrites_data()
    {
        QTest::addColumn<bool>("echoes");
        QTest::addColumn<QByteArray>("noise");
        QTest::newRow("echo") << true << QByteArray();
        QTest::newRow("echo and noise") << true << QByteArray(1, '\0');
        QTest::newRow("noise") << false << QByteArray(1, '\xff');
    }
    void readsAndWrites()
    {
        QFETCH(bool, echoes);
        QFETCH(QByteArray, noise);
        const ModbusServer server("rtu");
        const Adapter adapter(server, [&](const QByteArray &sent) { return echoes ? noise + sent + noise : noise; });
        const QStringList got =
            talk(adapter.device() + ", timeout: 30",
                 {step("modbus.write", "address: 500, value: 1"), step("modbus.write", "address: 0, value: 42"),
                  step("modbus.write", "address: 1, value: [1, 2]"), step("modbus.read", "address: 0, count: 3"),
                  step("modbus.write", "table: coils, address: 1, value: true"),
                  step("modbus.read", "table: coils, address: 1")});
        VERIFY_CONTAINS(got[0], "exception 2");
        QCOMPARE(got.sliced(1), QStringList({"done", "done", "[42, 1, 2]", "done", "true"}));
    }

    void takesNoEchoForAnAnswer()
    {
        const ModbusServer server("rtu");
        const Adapter adapter(server, [](const QByteArray &sent) { return sent; });
        // The 3 in the last address would pass for a count of bytes.
        for (const QString &request : {step("modbus.write", "address: 0, value: 1"),
                                       step("modbus.write", "table: coils, address: 0, value: true"),
                                       step("modbus.read", "table: coils, address: 768, count: 20")})
            VERIFY_CONTAINS(talk(adapter.device() + ", unit-id: 9, timeout: 0.3", {request}).first(),
                            "no answer from unit 9 within 0.3 s, other than the adapter's echo");
    }

    void readsOnceToFindOut()
    {
        ModbusServer server("rtu");
        const QStringList writes(2, step("modbus.write", "address: 0, value: 1"));
        QCOMPARE(talk(server.device(), writes), QStringList({"done", "done"}));
        QCOMPARE(talk(server.device() + ", echo: never", writes), QStringList({"done", "done"}));
        QCOMPARE(server.functions(), QList<int>({3, 6, 6, 6, 6}));
    }
};

PINWATCH_TEST(ModbusEchoTest)

} // namespace pinwatch::test

#include "modbus_echo_test.moc"
