#include "modbus_server.h"
#include "talking.h"

#include <QTimer>

namespace pinwatch::test {
namespace {

QString modbusRead(int address, const QString &with = {}, const QString &keys = {})
{
    return step("modbus.read", fill("address: %1, %2", address, with), keys);
}

QString modbusWrite(int address, const QString &with)
{
    return step("modbus.write", fill("address: %1, %2", address, with));
}

QString holdingRegisters(ModbusServer &server, int count)
{
    QStringList words;
    server.withTables([&](const modbus_mapping_t &tables) {
        for (int i = 0; i < count; ++i)
            words.append(QString::number(tables.tab_registers[i], 16));
    });
    return words.join(' ');
}

} // namespace

class ModbusTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ModbusServer> m_server;

    QString patientDevice() const { return m_server->device() + ", timeout: 30"; }

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("way");
        QTest::newRow("tcp") << "tcp";
        QTest::newRow("rtu") << "rtu";
    }
    void init()
    {
        QFETCH_GLOBAL(QString, way);
        m_server = std::make_unique<ModbusServer>(way);
    }
    void cleanup() { m_server.reset(); }

    void swapsBytesAndWords()
    {
        QCOMPARE(talk(patientDevice() + ", byte-order: low-first",
                      {modbusWrite(0, "type: uint32, value: 0x11223344"),
                       modbusWrite(2, "type: uint32, value: 0x11223344, word-order: low-first"), modbusRead(0),
                       modbusRead(0, "byte-order: high-first")}),
                 QStringList({"done", "done", QString::number(0x1122), QString::number(0x2211)}));
        QCOMPARE(holdingRegisters(*m_server, 4), "2211 4433 4433 2211");
    }

    void showsItsTrafficInHex()
    {
        RunControl control;
        const RunResult result = runWithTeardown(patientDevice(), modbusRead(5), modbusRead(5), control);
        const QList<TrafficEntry> &traffic = result.cases.first().traffic;
        QCOMPARE(traffic.size(), 4);
        QVERIFY(traffic[0].isSent && traffic[0].text.startsWith("01 03 00 05 00 01"));
        QVERIFY(!traffic[1].isSent && traffic[1].text.startsWith("01 03 02 00 00"));
    }

    void takesRequestsInWords()
    {
        const QStringList steps = tryCommands(patientDevice(), {"write 0 int16 -2", "read coils 3", "read"});
        QCOMPARE(steps.first(2), QStringList({R"(modbus.write {address: 0, type: "int16", value: -2})",
                                              R"(modbus.read {table: "coils", address: 3})"}));
        QVERIFY(steps.last().contains("read ADDRESS"));
        QCOMPARE(holdingRegisters(*m_server, 1), "fffe");
    }

    void readsEachTable()
    {
        m_server->withTables([](const modbus_mapping_t &tables) {
            tables.tab_registers[3] = 0xFFFE;
            tables.tab_input_registers[3] = 7;
            tables.tab_bits[9] = 1;
            tables.tab_input_bits[1] = 1;
        });
        QCOMPARE(talk(patientDevice(),
                      {modbusRead(3), modbusRead(3, "type: int16, count: 2"), modbusRead(3, "table: input-registers"),
                       modbusRead(9, "table: coils"), modbusRead(1, "table: coils, count: 9"),
                       modbusRead(0, "table: discrete-inputs, count: 2")}),
                 QStringList({"65534", "[-2, 0]", "7", "true",
                              "[false, false, false, false, false, false, false, false, true]", "[false, true]"}));
    }

    void writesAndReadsNumbers_data()
    {
        QTest::addColumn<QString>("with");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("registers");
        const auto row = [](const char *with, const char *value, const char *registers) {
            QTest::newRow(with) << with << value << registers;
        };
        row("type: int16", "-32768", "8000 0 0 0");
        row("type: uint32", "305419896", "1234 5678 0 0");
        row("type: int32, word-order: low-first", "-2", "fffe ffff 0 0");
        row("type: float32", "1.5", "3fc0 0 0 0");
        row("type: float32, word-order: low-first", "-2.25", "0 c010 0 0");
        row("type: int64", "-9223372036854775807", "8000 0 0 1");
        row("type: uint64, word-order: low-first", "18446744073709551614", "fffe ffff ffff ffff");
        row("type: float64, word-order: low-first", "0.1", "999a 9999 9999 3fb9");
    }
    void writesAndReadsNumbers()
    {
        QFETCH(QString, with);
        QFETCH(QString, value);
        QCOMPARE(talk(patientDevice(), {modbusWrite(0, with + ", value: " + value), modbusRead(0, with)}),
                 QStringList({"done", value}));
        QTEST(holdingRegisters(*m_server, 4), "registers");
    }

    void writesListsAndCoils()
    {
        const QStringList steps{modbusWrite(0, "type: uint32, value: [1, 2.0]"), modbusWrite(4, "value: 9"),
                                modbusWrite(0, "table: coils, value: [true, 0, 1]"),
                                modbusWrite(3, "table: coils, value: true"), modbusRead(0, "table: coils, count: 5")};
        QCOMPARE(talk(patientDevice() + ", word-order: low-first", steps).last(), "[true, false, true, true, false]");
        QCOMPARE(holdingRegisters(*m_server, 5), "1 0 2 0 9");
        talk(patientDevice() + ", single-writes: false", steps);
        QCOMPARE(m_server->functions(), QList<int>({16, 6, 15, 5, 1, 16, 16, 15, 15, 1}));
    }

    void refusesWhatDoesNotFit()
    {
        QCOMPARE(talk(patientDevice(), {modbusWrite(0, "value: [1, 65536]"), modbusWrite(0, "value: -1"),
                                        modbusWrite(0, "type: int16, value: 32768"), modbusWrite(0, "value: 1.5"),
                                        modbusWrite(0, "type: float32, value: 1e39"), modbusWrite(0, "value: '1'"),
                                        modbusWrite(0, "table: coils, value: 2"), modbusWrite(0, "value: []"),
                                        modbusRead(0, "type: int32, count: 63"), modbusRead(65535, "type: int32")}),
                 QStringList({"dev: 65536 does not fit uint16, which holds 0 to 65535",
                              "dev: -1 does not fit uint16, which holds 0 to 65535",
                              "dev: 32768 does not fit int16, which holds -32768 to 32767",
                              "dev: 1.5 does not fit uint16: it is not a whole number",
                              fill("dev: %1 does not fit float32: it is too large", printString(1e39)),
                              "dev: \"1\" does not fit uint16: it is not a finite number",
                              "dev: 2 does not fit a coil, which holds true, false, 1 or 0",
                              "dev: one request takes 1 to 123 holding-registers, not 0",
                              "dev: one request takes 1 to 125 holding-registers, not 126",
                              "dev: 2 holding-registers from address 65535 go beyond 65535"}));
        QVERIFY(m_server->functions().isEmpty());
        VERIFY_CONTAINS(problemsOf(patientDevice(), modbusRead(0, "table: coils, type: int32")), "is for registers");
    }

    void namesExceptionsAndShortAnswers()
    {
        QCOMPARE(talk(patientDevice(), {modbusRead(500), modbusRead(ModbusServer::Short, "count: 2"), modbusRead(0)}),
                 QStringList({"dev: unit 1 answered with exception 2 (illegal data address) (holding-registers, "
                              "address 500)",
                              "dev: the answer has 2 bytes of data, not 4", "0"}));
    }

    void neverTakesALateAnswer()
    {
        m_server->withTables([](const modbus_mapping_t &tables) {
            tables.tab_registers[ModbusServer::Late] = 1;
            tables.tab_registers[0] = 2;
        });
        // On a loaded machine two RTU frames may be read as one, which costs a timeout.
        const QString next = modbusRead(0, {}, "retries: 5");
        const QStringList got = talk(m_server->device() + ", timeout: 0.4",
                                     {modbusRead(ModbusServer::Late), next, modbusRead(ModbusServer::Silent), next,
                                      modbusRead(ModbusServer::Late, {}, "timeout: 0.2"), next});
        QCOMPARE(got[0], "dev: no answer from unit 1 within 0.4 s (holding-registers, address 190)");
        QCOMPARE(QStringList({got[1], got[3], got[5]}), QStringList({"2", "2", "2"}));
    }

    void namesALostConnection()
    {
        QFETCH_GLOBAL(QString, way);
        const QStringList got = talk(patientDevice(), {modbusRead(ModbusServer::Drops), modbusRead(0)});
        VERIFY_CONTAINS(got[0], "dev: lost the connection to ");
        QCOMPARE(got[1].left(16), way == "tcp" ? "0" : "dev: cannot open");
    }

    void resendsWhatADroppedConnectionRejected()
    {
        QFETCH_GLOBAL(QString, way);
        if (way != "tcp")
            QSKIP("Only TCP has connections to drop.");
        QCOMPARE(talk(patientDevice(), {modbusRead(0), modbusWrite(0, "value: 5")},
                      [this] { dropUnnoticed(m_server->descriptor(), this); }),
                 QStringList({"0", "done"}));
        QCOMPARE(m_server->functions(), QList<int>({3, 6}));
    }

    void stopsAndWritesInTeardown()
    {
        RunControl control;
        QTimer watch;
        watch.callOnTimeout([&] {
            if (!m_server->functions().isEmpty())
                control.stop();
        });
        watch.start(1);
        const RunResult result = runWithTeardown(m_server->device() + ", timeout: 2", modbusRead(ModbusServer::Silent),
                                                 modbusWrite(0, "value: 5"), control);
        QCOMPARE(result.verdict, Verdict::Inconclusive);
        QCOMPARE(holdingRegisters(*m_server, 1), "5");
    }

    void testsTheConnection()
    {
        VERIFY_CONTAINS(testConnection(patientDevice()), "yes: Unit 1 answers at ");
        const ClosedPort closed;
        QCOMPARE(testConnection(fill("type: modbus-tcp, host: 127.0.0.1, port: %1", closed.port())),
                 fill("no: dev: cannot connect to 127.0.0.1:%1: the connection was refused", closed.port()));
    }
};

PINWATCH_TEST(ModbusTest)

} // namespace pinwatch::test

#include "modbus_test.moc"
