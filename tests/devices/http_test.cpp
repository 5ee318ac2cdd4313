// http.request against Python's HTTP server, and python.call with a PyVISA session to the simulator.

#include "devices/peers.h"
#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

namespace pinwatch::test {

class HttpTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        m_server.start("/usr/bin/python3", {sourcePath("tests/devices/web_server.py")});
        while (!m_server.canReadLine())
            QVERIFY(m_server.waitForReadyRead());
        m_address = "http://127.0.0.1:" + m_server.readLine().trimmed();
    }

    void cleanupTestCase()
    {
        m_server.kill();
        m_server.waitForFinished();
    }

    void asks_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("pin");
        QTest::addColumn<QString>("expected");
        QTest::newRow("places") << "/u/{id}?q={id}', id: 'A/7 &ü?'"
                                << "json"
                                << R"([["GET", "/u/A%2F7%20%26%C3%BC%3F?q=A%2F7%20%26%C3%BC%3F", "", nil, nil]])";
        QTest::newRow("up") << "/u/{id}', id: '..'"
                            << "json"
                            << "it would change the path";
        QTest::newRow("mapping") << "/', body: {v: 5}, headers: {Token: 7}"
                                 << "json"
                                 << printString(
                                        Array{Value::fromTexts({"POST", "/", "{\"v\": 5}", "application/json", "7"})});
        QTest::newRow("text") << "/', body: on air, method: put"
                              << "json"
                              << R"([["PUT", "/", "on air", "text/plain; charset=utf-8")";
        QTest::newRow("two headers in one") << "/', headers: {Token: \"a\\r\\nB: c\"}"
                                            << "body"
                                            << "the header Token cannot be sent";
        QTest::newRow("refused") << "/missing'"
                                 << "body"
                                 << "FAILED: GET ADDRESS/missing: status 404, \"no\"";
        QTest::newRow("refusal is checked") << "/missing'"
                                            << "status"
                                            << "[404]";
        QTest::newRow("no password") << "/login'"
                                     << "body"
                                     << "FAILED: GET ADDRESS/login: status 401";
        QTest::newRow("no JSON") << "/page'"
                                 << "json"
                                 << "the answer \"no\" is not valid JSON";
        QTest::newRow("moved") << "/moved'"
                               << "json"
                               << R"([["GET", "/here")";
        QTest::newRow("away") << "/away'"
                              << "json"
                              << "sends on to another server";
        QTest::newRow("cut") << "/cut'"
                             << "body"
                             << "FAILED: GET ADDRESS/cut: the server hung up";
        QTest::newRow("crash") << "/crash'"
                               << "body"
                               << "FAILED: GET ADDRESS/crash: the server hung up";
        QTest::newRow("slow") << "/slow', answer-timeout: 0.5"
                              << "body"
                              << "FAILED: GET ADDRESS/slow: no whole answer";
    }

    void asks()
    {
        QFETCH(QString, settings);
        QFETCH(QString, pin);
        QFETCH(QString, expected);
        const QString answer =
            valuesAt("r." + pin, "r: {block: http.request, with: {url: '" + m_address + settings + "}}");
        QVERIFY2(answer.contains(expected.replace("ADDRESS", m_address)), qPrintable(answer));
    }

    void whatCannotBeReachedIsAnError()
    {
        const ClosedPort closed;
        const QString step = "r: {block: http.request, with: {url: '%1'}}";
        QVERIFY(valuesAt("r.body", fill(step, fill("http://127.0.0.1:%1/", closed.port()))).startsWith("ERROR"));
        const ScratchFolder folder;
        QVERIFY(valuesAt("r.body", fill(step, "file://" + folder.write("a", "a"))).contains("is no address"));
    }

    void pythonKeepsAVisaSession()
    {
        const Simulator simulator;
        const ScratchFolder folder;
        const QString file = folder.write(
            "supply.py", fill("import pyvisa\n"
                              "supply = pyvisa.ResourceManager('@py').open_resource('TCPIP::127.0.0.1::%1::SOCKET', "
                              "read_termination='\\n')\n"
                              "def set_volts(volts): supply.write(f'VOLT {volts}')\n"
                              "def volts(): return float(supply.query('VOLT?'))\n",
                              simulator.port())
                             .toUtf8());
        const QString call = "block: python.call, with: {python: /usr/bin/python3, file: " + file;
        QCOMPARE(valuesAt("b.out", fill("a: {%1, function: set_volts, inputs: [volts], volts: 3.5}}, "
                                        "b: {%1, function: volts}, enable: a/done}",
                                        call)),
                 "[3.5]");
    }

private:
    QProcess m_server;
    QString m_address;
};

PINWATCH_TEST(HttpTest)

} // namespace pinwatch::test

#include "http_test.moc"
