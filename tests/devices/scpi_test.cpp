// What is said to an instrument and what is made of its answers.

#include "peers.h"
#include "talking.h"

#include <QThread>

namespace pinwatch::test {

class ScpiTest : public QObject {
    Q_OBJECT

    /// Answers "X?" with `answer`, and the queries that keep the conversation going as usual.
    static QString answered(const QByteArray &answer, const QString &block, const QString &with)
    {
        LineServer server([&](const QByteArray &line) {
            if (line.contains('?'))
                server.write(line == "X?\n" ? answer
                                            : QByteArray(line == "*IDN?\n" ? "A,B,0,1\n" : "0,\"No error\"\n"));
        });
        return talk(server.device(), {step(block, "command: 'X?', " + with)}).first();
    }

private Q_SLOTS:
    void whatAnAnswerSetsOffComesBeforeTheNextCommand_data()
    {
        QTest::addColumn<QString>("ofWrite");
        QTest::addColumn<QString>("ofProbe");
        QTest::addColumn<bool>("goesOut");
        QTest::newRow("nothing") << ""
                                 << "" << true;
        QTest::newRow("guard") << ""
                               << ", guard: true" << false;
        QTest::newRow("cancel") << ", cancel: ask.out"
                                << "" << false;
    }

    void whatAnAnswerSetsOffComesBeforeTheNextCommand()
    {
        QFETCH(QString, ofWrite);
        QFETCH(QString, ofProbe);
        QFETCH(bool, goesOut);
        QByteArrayList heard;
        LineServer server([&](const QByteArray &line) {
            heard.append(line);
            // After so long the engine handles events again before it looks at the answer.
            QThread::msleep(3);
            if (line.contains('?'))
                server.write(line == "*IDN?\n" ? "A,B,0,1\n" : "99\n");
        });
        const RunResult result = run(suiteOf(fill(R"(devices: {dev: {%1, check-errors: false}}
diagrams:
  d:
    steps:
      ask: {block: scpi.query, with: {device: dev, command: "VOLT?"}}
      switch: {block: scpi.write, with: {device: dev, command: OUTP ON}%2}
    probes: {low: {pin: ask.out, type: less, limit: 50%3}}
)",
                                                  server.device(), ofWrite, ofProbe)));
        QCOMPARE(result.verdict, Verdict::Failed);
        QCOMPARE(QTest::qWaitFor([&] { return heard.contains("OUTP ON\n"); }, goesOut ? 5000 : 50), goesOut);
    }

    void readsAnswers_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("form");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *answer, const char *form, const QString &expected) {
            QTest::addRow("%s as %s", answer, form) << answer << form << expected;
        };
        row("+1.25000E+00", "number", "1.25");
        row(" -0012 ", "number", "-12");
        row("#HfF", "number", "255");
        row("9.9E37", "number", printString(HUGE_VAL));
        row("-9.90000030E+37", "number", printString(-HUGE_VAL));
        row("+9.91E+37", "number", printString(std::nan("")));
        row("9.8E37", "number", printString(9.8e37));
        row("+9.99999E+37", "number", printString(HUGE_VAL));
        row("1.1E38", "number", printString(1.1e38));
        row(":X 1.5", "number", "1.5");
        row("X=-  1.5;", "number", "-1.5");
        row(":SOUR:X:LEV 1,2,", "numbers", "[1, 2]");
        row("\x11\"1.5\"\x13", "number", "1.5");
        row("#2071.5,2.5", "numbers", "[1.5, 2.5]");
        row("#15hello", "text", printString("hello"));
        row("#1 of 2", "text", printString("#1 of 2"));
        row("X ON", "boolean", "true");
        row("+1.000E+00", "boolean", "true");
        row("ERROR 113", "number", R"(dev: in the answer to "X?", "ERROR 113" is not a number)");
        row("X2 1", "number", R"(dev: in the answer to "X?", "X2 1" is not a number)");
        row("#2201.5,2.5", "numbers", R"(dev: in the answer to "X?", a block announces 20 bytes but has 7)");
        row("1, 2.5;9.9e37", "numbers", printString(Array{1, 2.5, HUGE_VAL}));
        row("", "numbers", "[]");
        row("ON", "boolean", "true");
        row("0", "boolean", "false");
        row(R"("a ""b""")", "text", printString("a \"b\""));
        row(R"("a","b")", "text", printString(R"("a","b")"));
        row("1,5", "number", R"(dev: in the answer to "X?", "1,5" is not a number)");
        row("1.5 mV", "number", R"(dev: in the answer to "X?", "1.5 mV" is not a number)");
        row("1,,2", "numbers", R"(dev: in the answer to "X?", "" is not a number)");
        row("2", "boolean", R"(dev: in the answer to "X?", "2" is not 0, 1, ON or OFF)");
    }
    void readsAnswers()
    {
        QFETCH(QString, answer);
        QFETCH(QString, form);
        QTEST(answered(answer.toUtf8() + "\r\n", "scpi.query", "as: " + form), "expected");
    }

    void readsBinaryBlocks()
    {
        const auto read = [](const QByteArray &answer, const QString &with) {
            return answered(answer, "scpi.query-binary", with);
        };
        QCOMPARE(read("#14\n\r\xff\xfe\n", "type: uint8"), "[10, 13, 255, 254]");
        QCOMPARE(read("#14\n\r\xff\xfe\n\n", "type: int8"), "[10, 13, -1, -2]");
        QCOMPARE(read("#3004\x01\x02\xff\xfe", "type: int16"), "[258, -2]");
        QCOMPARE(read("#14\x01\x02\xff\xfe\r\n", "type: uint16, byte-order: little-endian"), "[513, 65279]");
        QCOMPARE(read("#18" + QByteArray::fromHex("3ff8000000000000"), "type: float64"), "[1.5]");
        QCOMPARE(read("#18" + QByteArray::fromHex("7e94f56a7e951bee"), "type: float32"),
                 printString(Array{HUGE_VAL, std::nan("")}));
        QCOMPARE(read("#10\n", "type: int32"), "[]");
        QCOMPARE(read("C1:WF DAT2,#9000000002\n#\n\n", "type: uint8"), "[10, 35]");
        VERIFY_CONTAINS(read("1.5;#11a\n", "type: int8"), R"(has "1.5;" before its block)");
        VERIFY_CONTAINS(read("#13abc\n", "type: int16"), "3 bytes are no whole number of int16");
        VERIFY_CONTAINS(read("#0abc\n", "type: int8"), "no definite-length block");
        VERIFY_CONTAINS(read("1,2\n", "type: int8"), "no definite-length block");
        VERIFY_CONTAINS(read("#12abcd\n", "type: int8"), "longer than the 2 bytes");
        VERIFY_CONTAINS(read("#15ab", "type: int8, answer-timeout: 1"), "broke off after 5 of 8 bytes");
    }

    void keepsValuesValues()
    {
        QByteArrayList heard;
        const LineServer server([&](const QByteArray &line) { heard.append(line); });
        const auto write = [](const QString &command, const QString &value) {
            return step("scpi.write", fill("command: '%1', x: %2", command, value));
        };
        const QStringList refused =
            talk(server.device() + ", check-errors: false",
                 {write("A {x}", R"("1;OUTP ON")"), write("A {x}", R"("1\nOUTP ON")"), write("A {x}", R"("1\r")"),
                  write("A {x}", "'1,2'"), write("A {x}", "'\"'"), write("A {x}", "'#15'"), write("A {x}", ".nan"),
                  write("A {x}", "[1, ';']"), write("A \"{x}\"", "'\";OUTP ON'"), write("A {x}", "''")});
        for (const QString &message : refused)
            VERIFY_CONTAINS(message, "cannot stand for {x}");
        talk(server.device() + ", check-errors: false",
             {write("A {x},{x}", "1.5e-7"), write("A {x}", "[true, MAX, -2]"), write("A {x}", "'(@1,3:5)'"),
              write("A \"{x}\"", "'say \"{x}\"?'")});
        QTRY_COMPARE(heard.join(), "A 1.5e-07,1.5e-07\nA 1,MAX,-2\nA (@1,3:5)\nA \"say \"\"{x}\"\"?\"\n");
    }

    void reportsTheErrorQueue()
    {
        const Simulator simulator;
        const QString tooHigh = step("scpi.write", "command: VOLT 500");
        const QString unknown = step("scpi.write", "command: NOPE");
        const QString errors = step("scpi.errors");
        const Array entries{"-222,\"Data out of range\"", "-113,\"Undefined header\""};
        QCOMPARE(talk(simulator.device() + ", check-errors: false", {tooHigh, unknown, errors, errors, unknown}),
                 QStringList({"done", "done", printString(entries), "[]", "done"}));
        // The error that the first run left is not this run's.
        QCOMPARE(talk(simulator.device(),
                      {step("scpi.write", "command: VOLT 5"), tooHigh, step("scpi.query", "command: 'VOLT?;NOPE'"),
                       step("scpi.query", "command: 'VOLT?'")}),
                 QStringList({"done", R"(dev: "VOLT 500" caused the error -222,"Data out of range")",
                              R"(dev: "VOLT?;NOPE" caused the error -113,"Undefined header")", "5.0"}));
    }

    void refusesMistakes()
    {
        const QString device = "type: scpi-simulator";
        VERIFY_CONTAINS(talk(device, {step("scpi.write", "command: 'VOLT?'")}).first(), "use scpi.query");
        VERIFY_CONTAINS(problemsOf(device, step("modbus.read", "address: 0")),
                        "is of the type scpi-simulator, and this block needs one of: modbus-tcp, modbus-rtu");
        VERIFY_CONTAINS(problemsOf(device, step("scpi.write", "command: 'VOLT {volts}'")), "volts");
        VERIFY_CONTAINS(problemsOf(device, step("scpi.write", "command: 'A {device}'")), "needs another name");
        VERIFY_CONTAINS(problemsOf(device, step("scpi.write", R"(command: "A\nB")")), "one line");
        VERIFY_CONTAINS(problemsOf("type: scpi-tcp", step("scpi.errors")), "host");
        VERIFY_CONTAINS(problemsOf("type: scpi-tcp, host: '127.0.0.1:1'", step("scpi.errors")), "address alone");
    }

    void runsTheExample()
    {
        QFile file(sourcePath("resources/examples/scpi-instrument.pinwatch.yaml"));
        QVERIFY(file.open(QFile::ReadOnly));
        const QByteArray text = file.readAll().sliced(qstrlen("pinwatch: 1\n"));
        QCOMPARE(QString(suiteText(suiteOf(text), catalog())), "pinwatch: 1\n" + text);
        QCOMPARE(run(suiteOf(text)).verdict, Verdict::Success);
        QCOMPARE(run(suiteOf(QString(text).replace("load: 10", "load: 5"))).verdict, Verdict::Failed);
    }
};

PINWATCH_TEST(ScpiTest)

} // namespace pinwatch::test

#include "scpi_test.moc"
