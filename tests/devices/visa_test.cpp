#include "scripted.h"
#include "support/scratch_folder.h"
#include "talking.h"

#include <QScopeGuard>

namespace pinwatch::test {

class VisaTest : public QObject {
    Q_OBJECT

    static QString at(const QString &address) { return fill("type: scpi, address: '%1'", address); }
    static QString volts() { return step("scpi.query", "command: 'VOLT?'"); }
    static QStringList setAndAsk() { return {step("scpi.write", "command: VOLT 3"), volts()}; }

private Q_SLOTS:
    void socketsAndSerialPortsHaveAddresses()
    {
        const Simulator simulator;
        QCOMPARE(talk(at(fill("tcpip0::127.0.0.1::%1::SOCKET", simulator.port())), setAndAsk()).last().toDouble(), 3);
        const ScpiGadget gadget;
        const QString port = gadget.Gadget::device().section("port: ", 1).section(',', 0, 0);
        QCOMPARE(talk(at(fill("ASRL%1::INSTR", port)) + ", baud: 115200", setAndAsk()).last().toDouble(), 3);
    }

    void addressesAreCheckedBeforeARun()
    {
        for (const char *sound :
             {"TCPIP::scope.lab::INSTR", "TCPIP0::192.0.2.7::inst0::INSTR", "TCPIP::gateway::gpib0,5::INSTR",
              "TCPIP::[2001:db8::1]::5025::SOCKET", "ASRL2::INSTR", "USB0::2391::6038::MY1::0::INSTR"})
            QCOMPARE(problemsOf(at(sound), volts()), "");
        for (const char *unsound : {"192.0.2.7", "TCPIP::host::SOCKET", "TCPIP::host::5025::INSTR", "USB::1::2::INSTR"})
            QVERIFY2(problemsOf(at(unsound), volts()).contains("is no VISA address"), unsound);
        QVERIFY(problemsOf(at("TCPIP::host::70000::SOCKET"), volts()).contains("up to 65535"));
        QVERIFY(problemsOf(at("TCPIP::host::hislip0::INSTR"), volts()).contains("not supported"));
    }

    /// A pseudo-terminal stands for the driver's node.
    void aUsbInstrumentIsFoundByItsNumbers()
    {
        const ScratchFolder root;
        const ScpiGadget gadget;
        for (const char *number : {"0", "1"}) {
            const QString device = fill("sys/devices/1-%1/", number);
            root.write(device + "idVendor", "0957\n");
            root.write(device + "idProduct", "1796\n");
            root.write(device + "serial", QByteArray("MY") + number + '\n');
            root.write(device + "interface/bInterfaceNumber", "00\n");
            root.write(fill("sys/class/usbmisc/usbtmc%1/dev", number), {});
            QFile::link(root.path(device + "interface"), root.path(fill("sys/class/usbmisc/usbtmc%1/device", number)));
        }
        root.write("dev/usbtmc0", {});
        QFile::link(gadget.Gadget::device().section("port: ", 1).section(',', 0, 0), root.path("dev/usbtmc1"));
        qputenv("PINWATCH_USB_ROOT", root.path().toUtf8());
        const auto forget = qScopeGuard([] { qunsetenv("PINWATCH_USB_ROOT"); });

        QCOMPARE(talk(at("USB::0x0957::0x1796::MY1::INSTR"), setAndAsk()).last().toDouble(), 3);
        QCOMPARE(testConnection(at("USB::0x0957::0x1796::MY2::INSTR")),
                 "no: dev: cannot connect to USB::0x0957::0x1796::MY2::INSTR: it is not among those plugged in: "
                 "USB::0x0957::0x1796::MY0::INSTR, USB::0x0957::0x1796::MY1::INSTR");
    }

    void aVxi11InstrumentAnswersAndAStuckReadHoldsNothingUp()
    {
        if (QProcess::execute("unshare", {"-rn", "true"}) != 0)
            QSKIP("The portmapper needs port 111, and this user may not make a network namespace.");
        const ScratchFolder folder;
        const QString suite = folder.write("s.pinwatch.yaml", R"(pinwatch: 1
devices: {dev: {type: scpi, address: "TCPIP::127.0.0.1::INSTR"}}
diagrams:
  ask:
    steps:
      v: {block: scpi.query, with: {device: dev, command: "VOLT?"}}
      c: {block: scpi.query-binary, with: {device: dev, command: "CURV?", type: uint64}}
    probes:
      volts: {pin: v.out, type: equal, value: 1.5}
      curve: {pin: c.out, type: expression, code: "value size = 150000"}
  silent: {steps: {s: {block: scpi.query, with: {device: dev, command: "NONE?", answer-timeout: 0.3}}}}
  stuck: {steps: {s: {block: scpi.query, with: {device: dev, command: "NONE?", answer-timeout: 600}}}}
  "off": {steps: {s: {block: scpi.write, with: {device: dev, command: OUTP 0}}}}
plan:
  - {case: answers, diagram: ask}
  - {case: silent, diagram: silent}
  - {case: stuck, diagram: stuck, timeout: 0.5, teardown: "off"}
)");
        QProcess bench;
        bench.setProcessChannelMode(QProcess::MergedChannels);
        bench.start("unshare",
                    {"-rn", "python3", sourcePath("tests/devices/vxi11_instrument.py"), programPath(), "run", suite});
        QVERIFY(bench.waitForFinished(60'000));
        const QString output = bench.readAll();
        for (const char *expected : {"SUCCESS +answers", R"(no answer to "NONE\?" within 0.3 s)",
                                     "timed out after 0.5 s", "heard OUTP 0", "link given back"})
            QVERIFY2(output.contains(QRegularExpression(expected)), qPrintable(expected + ('\n' + output)));
    }
};

PINWATCH_TEST(VisaTest)

} // namespace pinwatch::test

#include "visa_test.moc"
