#include "peers.h"
#include "talking.h"

#include <QTemporaryDir>
#include <QTimer>

#include <termios.h>

namespace pinwatch::test {

class SerialTest : public QObject {
    Q_OBJECT

    static QString on(const Terminal &terminal) { return "type: serial, port: " + terminal.path(); }

private Q_SLOTS:
    void writesReadsAndQueries()
    {
        Terminal terminal;
        QByteArrayList heard;
        terminal.listen([&](const QByteArray &line) {
            heard.append(line);
            terminal.write(line.startsWith("go") ? "23.5 °C\r\n 42\nx\nunread\n" : "pong\r\n");
        });
        const QString number = step("serial.read", "as: number");
        QCOMPARE(talk(on(terminal) + ", line-end: crlf",
                      {step("serial.write", R"(command: 'go {"n": {n}}', n: 2.5)"), step("serial.read"), number, number,
                       step("serial.query", "command: ping"), step("serial.write", R"(command: '{n}', n: "a\rb")")}),
                 QStringList({"done", "\"23.5 °C\"", "42", R"(dev: the line "x" is not a number)", "\"pong\"",
                              fill("dev: %1 cannot stand for {n}: it has a line break or another control character",
                                   printString("a\rb"))}));
        QCOMPARE(heard.join(), "go {\"n\": 2.5}\r\nping\r\n");
    }

    void appliesThePortSettings()
    {
        Terminal terminal;
        termios seen{};
        terminal.listen(
            [&](const QByteArray &) {
                tcgetattr(terminal.descriptor(), &seen);
                terminal.write("ok\r");
            },
            '\r');
        QCOMPARE(talk(on(terminal) + ", baud: 57600, stop-bits: 2, flow-control: rts-cts, line-end: cr",
                      {step("serial.query", "command: a")}),
                 QStringList("\"ok\""));
        QCOMPARE(cfgetospeed(&seen), speed_t(B57600));
        QCOMPARE(seen.c_cflag & (CSTOPB | CRTSCTS), tcflag_t(CSTOPB | CRTSCTS));
    }

    void skipsAPartialFirstLineAndNamesAMissingEnd()
    {
        const Terminal terminal;
        terminal.write("3.5\n23.5\n24");
        QCOMPARE(talk(on(terminal) + ", skip-first-line: true",
                      {step("serial.read", "as: number"), step("serial.read", "answer-timeout: 0.05")}),
                 QStringList({"23.5", R"(dev: no line end within 0.05 s after "24")"}));
    }

    void dropsALateAnswer()
    {
        Terminal terminal;
        terminal.listen([&](const QByteArray &line) {
            QTimer::singleShot(line == "slow\n" ? 600 : 0, this, [&, line] { terminal.write("to " + line); });
        });
        QCOMPARE(talk(on(terminal), {step("serial.query", "command: slow, answer-timeout: 0.05"),
                                     step("serial.query", "command: next")}),
                 QStringList({"dev: no line within 0.05 s", "\"to next\""}));
    }

    void namesAPulledCable()
    {
        Terminal terminal;
        terminal.listen([&](const QByteArray &) { terminal.unplug(); });
        VERIFY_CONTAINS(talk(on(terminal) + ", timeout: 30", {step("serial.query", "command: a")}).first(),
                        "dev: lost the connection to " + terminal.path());
    }

    void stopsAReadAndWritesInTeardown()
    {
        Terminal terminal;
        RunControl control;
        QByteArrayList heard;
        terminal.listen([&](const QByteArray &line) {
            heard.append(line);
            control.stop();
        });
        const RunResult result = runWithTeardown(on(terminal) + ", timeout: 3600", step("serial.query", "command: a"),
                                                 step("serial.write", "command: 'off'"), control);
        QCOMPARE(result.verdict, Verdict::Inconclusive);
        QTRY_COMPARE(heard.join(), "a\noff\n");
    }

    void testsTheConnection()
    {
        const Terminal terminal;
        QCOMPARE(testConnection(on(terminal)), fill("yes: %1 can be opened. Nothing was sent.", terminal.path()));
        const QTemporaryDir folder;
        QCOMPARE(testConnection("type: serial, port: " + folder.filePath("tty")),
                 fill("no: dev: cannot open %1: there is no such port", folder.filePath("tty")));
    }
};

PINWATCH_TEST(SerialTest)

} // namespace pinwatch::test

#include "serial_test.moc"
