// Late, split and missing answers and lost connections, on each way to an instrument.

#include "peers.h"
#include "talking.h"

namespace pinwatch::test {
namespace {

QString scpiQuery(const QString &command, const QString &with = {}, const QString &keys = {})
{
    return step("scpi.query", fill("command: '%1', %2", command, with), keys);
}

QString scpiWrite(const QString &command)
{
    return step("scpi.write", fill("command: '%1'", command));
}

/// A simulator and the way to it that the test's row names. A gateway passes a late answer on to a new connection.
struct Rig {
    Rig()
    {
        QFETCH(QString, way);
        terminal.listen([this](const QByteArray &line) { serialCable.write(line); });
        device = way == "tcp"       ? simulator.device()
                 : way == "gateway" ? gateway.device()
                                    : "type: scpi-serial, baud: 115200, port: " + terminal.path();
    }

    Simulator simulator;
    Terminal terminal;
    LineServer gateway{[this](const QByteArray &line) { gatewayCable.write(line); }};
    Cable serialCable{simulator, [this](const QByteArray &bytes) { terminal.write(bytes); }};
    Cable gatewayCable{simulator, [this](const QByteArray &bytes) { gateway.write(bytes); }};
    QString device;
};

void addWays()
{
    QTest::addColumn<QString>("way");
    for (const char *way : {"tcp", "gateway", "serial"})
        QTest::newRow(way) << way;
}

} // namespace

class ScpiLinkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHostIsANameOrAnAddressAlone()
    {
        const auto problemsOfHost = [](const QString &host) {
            return problemsOf(fill("type: scpi-tcp, host: \"%1\"", host), step("scpi.errors"));
        };
        for (const char *sound : {"scope.example", "192.0.2.7", " 192.0.2.7 ", "2001:db8::1", "fe80::1%eth0"})
            QCOMPARE(problemsOfHost(sound), QString());
        for (const char *unsound : {"192.0.2.7:5025", "tcp://scope.example", "[2001:db8::1]", "2001:db8:::1", "a b"})
            QVERIFY2(problemsOfHost(unsound).contains("must be a name or an IP address alone"), unsound);
    }

    void neverTakesALateAnswer_data() { addWays(); }
    void neverTakesALateAnswer()
    {
        const Rig rig;
        const QString impatient = "answer-timeout: 0.2";
        const QString late = "SIM:DEL 0.7;VOLT?";
        const QString next = scpiQuery("CURR?");
        const QStringList got =
            talk(rig.device, {scpiWrite("VOLT 7;CURR 2;FORM REAL"), scpiQuery(late, impatient), next,
                              scpiQuery(late, {}, "timeout: 0.2"), next, scpiQuery("SIM:LOSE;VOLT?", impatient), next,
                              scpiQuery("SIM:DEL 0.7;*IDN?", impatient), next,
                              step("scpi.query-binary", "command: 'SIM:DEL 0.7;TRAC?', type: float32, " + impatient),
                              next, scpiQuery(late, impatient)});
        for (int i = 1; i < 11; i += 2) {
            QVERIFY2(got[i].contains("no answer") || got[i].contains("timed out"), qPrintable(got[i]));
            QCOMPARE(got[i + 1], "2.0");
        }
        // The last answer is still owed when the next run begins.
        QCOMPARE(talk(rig.device, {next, scpiQuery("VOLT?")}), QStringList({"2.0", "7.0"}));
    }

    void countsSyncAnswersThatAreLateToo()
    {
        // The device answers in order, but each time only as much as the next line releases.
        Terminal terminal;
        QByteArrayList replies{"id\n", "id\n", "", "", "1\nid\n", "", "id\n", "2\nid\n", "id\n3\n", "id\n"};
        terminal.listen([&](const QByteArray &) { terminal.write(replies.isEmpty() ? "" : replies.takeFirst()); });
        const QStringList got = talk("type: scpi-serial, check-errors: false, timeout: 0.5, port: " + terminal.path(),
                                     {scpiQuery("A?"), scpiQuery("B?"), scpiQuery("B?"), scpiQuery("C?")});
        QCOMPARE(got, QStringList({R"(dev: no answer to "A?" within 0.5 s)",
                                   R"(dev: no answer to "*IDN?", the device's sync-query, within 0.5 s)",
                                   R"(dev: no answer to "B?" within 0.5 s)", "3"}));
    }

    void joinsSplitAnswers_data() { addWays(); }
    void joinsSplitAnswers()
    {
        const Rig rig;
        QCOMPARE(talk(rig.device,
                      {scpiWrite("VOLT 12.5;OUTP ON;VOLT:RANG 1;TRAC:POIN 2;FORM REAL;FORM:BORD SWAP"),
                       scpiQuery("SIM:SPL;VOLT?;CURR?", "as: numbers"),
                       step("scpi.query-binary", "command: 'SIM:SPL;TRAC?', type: float32, byte-order: little-endian"),
                       scpiQuery("*IDN?", "as: text"), scpiQuery("OUTP?", "as: boolean")}),
                 QStringList({"done", "[12.5, 1.0]", printString(Array{HUGE_VAL, HUGE_VAL}),
                              R"("Pinwatch,Simulated supply and meter,0,1")", "true"}));
    }

    void servesBranchesInTurn_data() { addWays(); }
    void servesBranchesInTurn()
    {
        const Rig rig;
        const QString yaml = R"(
devices: {dev: {%1}}
diagrams:
  d:
    steps:
      n: {block: values.range, with: {from: 1, to: 3}}
      a: {block: scpi.query, with: {device: dev, command: "SIM:DEL 0.02;VOLT {n};VOLT?"}, from: {n: n.out}}
      b: {block: scpi.query, with: {device: dev, command: "CURR 0.{n};CURR?"}, from: {n: n.out}}
    probes: {a: {pin: a.out, type: collect}, b: {pin: b.out, type: collect}})";
        const CaseResult result = run(suiteOf(fill(yaml, rig.device))).cases.first();
        QCOMPARE(printString(result.probes[0].collected.value()), "[1.0, 2.0, 3.0]");
        QCOMPARE(printString(result.probes[1].collected.value()), "[0.1, 0.2, 0.3]");
    }

    void testsTheConnection_data() { addWays(); }
    void testsTheConnection()
    {
        QCOMPARE(testConnection(Rig().device), "yes: Pinwatch,Simulated supply and meter,0,1");
    }

    void namesARefusedConnection()
    {
        const ClosedPort closed;
        const QString device = fill("type: scpi-tcp, host: 127.0.0.1, port: %1", closed.port());
        const QString message = fill("dev: cannot connect to 127.0.0.1:%1: the connection was refused", closed.port());
        QCOMPARE(talk(device, {scpiWrite("OUTP OFF"), scpiQuery("VOLT?")}), QStringList({message, message}));
        QCOMPARE(testConnection(device), "no: " + message);
    }

    void reconnectsAfterADrop()
    {
        const Simulator simulator;
        QCOMPARE(talk(simulator.device(), {scpiQuery("SIM:DROP;CURR?"), scpiQuery("CURR?")}),
                 QStringList({fill("dev: lost the connection to 127.0.0.1:%1: the device closed it", simulator.port()),
                              "1.0"}));
    }

    void resendsWhatADroppedConnectionRejected()
    {
        QByteArrayList heard;
        const LineServer server([&](const QByteArray &line) { heard.append(line); });
        const auto drop = [&] {
            QTRY_VERIFY(!heard.isEmpty());
            dropUnnoticed(server.descriptor(), this);
        };
        QCOMPARE(talk(server.device() + ", check-errors: false", {scpiWrite("OUTP ON"), scpiWrite("OUTP OFF")}, drop),
                 QStringList({"done", "done"}));
        QTRY_COMPARE(heard.join(), "OUTP ON\nOUTP OFF\n");
        QCOMPARE(server.connections(), 2);
    }

    void failsAWriteThatIsNotAcknowledged()
    {
        QByteArrayList heard;
        const LineServer server([&](const QByteArray &line) { heard.append(line); });
        int first = -1;
        const auto pullCable = [&] {
            QTRY_VERIFY(!heard.isEmpty());
            first = server.descriptor();
            deafen(first);
        };
        const QStringList got = talk(server.device() + ", check-errors: false, timeout: 0.5",
                                     {scpiWrite("A"), scpiWrite("B"), scpiWrite("C")}, pullCable);
        VERIFY_CONTAINS(got[1], "nothing could be sent for 0.5 s");
        QTRY_COMPARE(heard.join(), "A\nC\n");
        // With the cable back, the system must not bring "B" after "C". It would try again within this time.
        deafen(first, false);
        QTest::qWait(1200);
        QCOMPARE(heard.join(), "A\nC\n");
    }

    void stopsAndSwitchesASilentDeviceOff()
    {
        RunControl control;
        QByteArrayList heard;
        const LineServer server([&](const QByteArray &line) {
            heard.append(line);
            control.stop();
        });
        const RunResult result = runWithTeardown(server.device() + ", timeout: 3600", scpiQuery("VOLT?"),
                                                 step("scpi.write", "command: OUTP OFF, answer-timeout: 0.2"), control);
        QVERIFY(result.wasStopped);
        VERIFY_CONTAINS(result.cases.first().message, "dev: no answer");
        QTRY_VERIFY(heard.contains("OUTP OFF\n"));
    }

    void failsAWriteThatCannotLeave()
    {
        // Nothing reads the other end, so the terminal's buffer fills.
        const Terminal terminal;
        const QString device = "type: scpi-serial, baud: 4000000, timeout: 0.1, check-errors: false, port: ";
        VERIFY_CONTAINS(talk(device + terminal.path(), {scpiWrite(QString(100'000, 'A'))}).first(),
                        "nothing could be sent for 0.1 s");
    }
};

PINWATCH_TEST(ScpiLinkTest)

} // namespace pinwatch::test

#include "scpi_link_test.moc"
