// Serial devices that send more than their answers.

#include "scripted.h"
#include "talking.h"

#include <QTemporaryDir>

namespace pinwatch::test {

class SerialHabitsTest : public QObject {
    Q_OBJECT

    static QString ask(const QString &command, const QString &form = "number", const QString &with = {})
    {
        return step("serial.query", fill("command: '%1', as: %2, %3", command, form, with));
    }
    static QString tell(const QString &command) { return step("serial.write", fill("command: '%1'", command)); }

private Q_SLOTS:
    void staysInStep_data()
    {
        QTest::addColumn<QByteArray>("receipt");
        QTest::addColumn<QByteArray>("afterEach");
        QTest::addColumn<bool>("echoes");
        const auto row = [](const char *name, const QByteArray &receipt, const QByteArray &afterEach, bool echoes) {
            QTest::newRow(name) << receipt << afterEach << echoes;
        };
        row("none", "", "", false);
        row("receipt", "0\n", "", false);
        row("slow receipt", "~OK\n", "", false);
        row("OK", "", "OK\r\n", false);
        row("echo", "", "", true);
        row("echo and prompt", "", "> ", true);
        row("padding", "", QByteArray(2, '\0'), false);
    }
    void staysInStep()
    {
        QFETCH(QByteArray, receipt);
        QFETCH(QByteArray, afterEach);
        QFETCH(bool, echoes);
        Gadget gadget({{"ON", receipt}, {"A?", "-  1.5\r\n"}, {"B?", "two\r\n"}});
        gadget.afterEach = afterEach;
        gadget.echoes = echoes;
        QCOMPARE(
            talk(gadget.device(), {tell("ON"), ask("B?", "text"), ask("A?"), tell("ON"), ask("A?"), ask("B?", "text")}),
            QStringList({"done", "\"two\"", "-1.5", "done", "-1.5", "\"two\""}));
    }

    void waitsForTheEndOfALineUnderWay()
    {
        Gadget scale({{"A?", "ready\n12~3.5\n"}, {"W?", "123.5\n"}});
        QCOMPARE(talk(scale.device(), {ask("A?", "text"), ask("W?")}).last(), "123.5");
    }

    void warnsOfTwoLinesForOneAnswer()
    {
        Gadget gadget({{"ON", "~0\n"}, {"SLOW?", "~1\n"}, {"B?", "2\n"}, {"X", "ERR\n"}});
        gadget.delay = 60'000;
        const QString device = gadget.device() + ", timeout: 0.3";
        const QString warned = "2 warning: dev: two lines came";
        VERIFY_CONTAINS(talk(device, {tell("ON"), ask("B?")}).last(), warned);
        VERIFY_CONTAINS(talk(device, {ask("SLOW?"), ask("B?")}).last(), warned);
        VERIFY_CONTAINS(talk(device, {tell("X"), ask("B?")}).last(), R"(2 warning: dev: "ERR" came after)");
    }

    void leavesFurtherLinesToBeRead()
    {
        Gadget gadget({{"A?", "1\n"}, {"LIST", "a\nb\n"}});
        QCOMPARE(talk(gadget.device(), {ask("A?"), ask("LIST", "text"), step("serial.read"), ask("A?")}),
                 QStringList({"1", "\"a\"", "\"b\"", "1"}));
    }

    void doesNotTakeAnEchoForAnAnswerUnawares()
    {
        Gadget plug;
        plug.echoes = true;
        const auto got = [&](const QString &echo) {
            return talk(plug.device() + ", timeout: 0.3, echo: " + echo, {ask("ping", "text")}).first();
        };
        VERIFY_CONTAINS(got("auto"), R"("ping" warning: dev: "ping" is what was sent)");
        QCOMPARE(got("never"), "\"ping\"");
        QCOMPARE(got("always"), "dev: no line within 0.3 s, other than the echo");
    }

    void cutsNoFileNameAtAZeroByte()
    {
        // As when a file is named after a serial number that a device has sent.
        const QTemporaryDir folder;
        for (const char *block : {"file.append", "file.write"}) {
            const QString steps = R"(s: {block: %1, with: {file: "%2\0b", in: x}})";
            VERIFY_CONTAINS(runDiagram(fill(steps, block, folder.filePath("a"))).message, "holds a NUL character");
        }
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void knowsAnOverload()
    {
        Gadget meter(QHash<QByteArray, QByteArray>{{"A?", "-9.9E37\n"}});
        QCOMPARE(talk(meter.device(), {ask("A?")}).first(), printString(-HUGE_VAL));
    }
};

PINWATCH_TEST(SerialHabitsTest)

} // namespace pinwatch::test

#include "serial_habits_test.moc"
