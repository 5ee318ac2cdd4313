// Instruments that hold old errors, or send more than their answers.

#include "scripted.h"
#include "talking.h"

namespace pinwatch::test {

class ScpiHabitsTest : public QObject {
    Q_OBJECT

    static QString ask(const QString &command, const QString &form = "number")
    {
        return step("scpi.query", fill("command: '%1', as: %2", command, form));
    }
    static QString tell(const QString &command) { return step("scpi.write", fill("command: '%1'", command)); }

private Q_SLOTS:
    void leavesEventsAndOldErrorsToBeAskedFor()
    {
        ScpiGadget supply;
        supply.events = 8;
        supply.errors = {"-330,A", "-331,B", "-332,C"};
        QCOMPARE(talk(supply.device(),
                      {ask("SYST:ERR?", "text"), tell("VOLT 2"), ask("*ESR?"), ask("*STB?"), ask("SYST:ERR:COUN?"),
                       ask("syst:error:next?", "text"), step("scpi.errors"), ask("*STB?")}),
                 QStringList({"\"-330,A\"", "done", "8", "4", "2", "\"-331,B\"", "[\"-332,C\"]", "0"}));
        QVERIFY(!supply.heard.contains("*CLS"));
    }

    void forgetsOldErrorsOnlyWhenTold()
    {
        ScpiGadget supply(QHash<QByteArray, QByteArray>{{"VOLT?;*STB?", "1;0\n"}});
        supply.errors = {"-330,A"};
        const QString both = ask("VOLT?;*STB?", "numbers");
        const QStringList got = talk(supply.device(), {both, tell("*CLS"), both, step("scpi.errors")});
        VERIFY_CONTAINS(got[0], "the answer would miss -330,A");
        QCOMPARE(got.sliced(1), QStringList({"done", "[1, 0]", "[]"}));
    }

    void reportsAnErrorThatComesWhileTheStatusIsPolled()
    {
        ScpiGadget supply;
        QCOMPARE(talk(supply.device(), {tell("VOLT 1"), ask("*STB?")}, [&] { supply.errors = {"-300,A"}; }).last(),
                 R"(dev: "*STB?" caused the error -300,A)");
    }

    void staysInStep_data()
    {
        QTest::addColumn<QString>("habit");
        QTest::addColumn<bool>("checks");
        for (const char *habit : {"none", "receipt", "slow receipt", "echo", "prompt", "echo and prompt", "OK",
                                  "status code", "blank line", "padding", "long name", "greeting"}) {
            QTest::addRow("%s, checked", habit) << habit << true;
            QTest::addRow("%s, unchecked", habit) << habit << false;
        }
    }
    void staysInStep()
    {
        QFETCH(QString, habit);
        QFETCH(bool, checks);
        ScpiGadget supply({{"FUNC?", "VOLT\n"}, {"CURV?", ":CURVE #12\n#\n"}});
        supply.receipt = habit == "receipt" ? "0\n" : habit == "slow receipt" ? "~0\n" : "";
        supply.echoes = habit.contains("echo");
        const QHash<QString, QByteArray> endings{{"prompt", "SCPI> "},   {"echo and prompt", "> "},
                                                 {"OK", "OK\r\n"},       {"status code", "0\n"},
                                                 {"blank line", "\r\n"}, {"padding", QByteArray(3, '\0')}};
        supply.afterEach = endings.value(habit);
        if (habit == "long name")
            supply.answers["*IDN?"] = "Maker,Supply\nFirmware 1.0\n";
        if (habit == "greeting")
            supply.send("Welcome\n");
        const QString block = step("scpi.query-binary", "command: 'CURV?', type: uint8");
        QCOMPARE(talk(supply.device(checks ? "" : "check-errors: false"),
                      {tell("VOLT 1"), tell("VOLT 2"), ask("VOLT?"), tell("VOLT 3"), ask("VOLT?"), tell("VOLT 4"),
                       ask("VOLT?"), ask("FUNC?", "text"), block, ask("VOLT?"), ask("FUNC?", "text")}),
                 QStringList({"done", "done", "2", "done", "3", "done", "4", "\"VOLT\"", "[10, 35]", "4", "\"VOLT\""}));
    }

    void findsARejectionBehindAReceipt()
    {
        ScpiGadget supply(QHash<QByteArray, QByteArray>{{"OUTP ON", "~ERR 5\n"}});
        supply.receipt = "~0\n";
        QCOMPARE(talk(supply.device(), {tell("VLOT 7")}).first(),
                 R"(dev: "VLOT 7" caused the error -113,"Undefined header")");
        QCOMPARE(talk(supply.device("check-errors: false"), {ask("VOLT?"), tell("OUTP ON"), ask("VOLT?")}).last(),
                 R"(0 warning: dev: "ERR 5" came unasked after the command "OUTP ON")");
    }

    void readsAnswersOfSeveralLines()
    {
        ScpiGadget supply({{"TEST?", "RAM ok\r\n~ADC failed\r\n"}, {"READ?", "1.5\n~2.5\n"}});
        const QStringList got =
            talk(supply.device("check-errors: false"),
                 {ask("TEST?", "text"), ask("READ?", "numbers"), ask("READ?"), ask("TEST?"), ask("VOLT?")});
        QCOMPARE(got[0], R"("RAM ok\nADC failed")");
        QCOMPARE(got[1], "[1.5, 2.5]");
        VERIFY_CONTAINS(got[2], R"(1.5 warning: dev: 2 lines came in answer to "READ?")");
        QCOMPARE(got[3], R"(dev: 2 lines came in answer to "TEST?": "RAM ok\nADC failed")");
        QCOMPARE(got[4], "0");
    }

    void refusesALineThatAKnownQueryNeverHad()
    {
        ScpiGadget supply(QHash<QByteArray, QByteArray>{{"READ?", "1\n"}});
        const QStringList got =
            talk(supply.device("check-errors: false"), {ask("READ?"), ask("READ?"), ask("READ?"), ask("VOLT?")},
                 [&] { supply.answers["READ?"] = "1\n2\n"; });
        QCOMPARE(got[1], R"(dev: 2 lines came in answer to "READ?": "1\n2")");
        QCOMPARE(got[3], "0");
    }

    void asksNothingMoreOnceACommandIsKnown()
    {
        ScpiGadget supply;
        QStringList steps;
        for (int i = 1; i <= 4; ++i)
            steps << tell(fill("VOLT %1", i)) << ask("VOLT?") << ask("*IDN?", "text");
        talk(supply.device("check-errors: false"), steps);
        QCOMPARE(supply.heard.last(6).join(' '), "VOLT 3 VOLT? *IDN? VOLT 4 VOLT? *IDN?");
        talk(supply.device(), steps);
        QCOMPARE(supply.heard.last(6).join(' '), "VOLT 4 SYST:ERR? VOLT? SYST:ERR? *IDN? SYST:ERR?");
    }

    void keepsAMessageWholePastAZeroByte()
    {
        ScpiGadget supply(QHash<QByteArray, QByteArray>{{"READ?", QByteArray("1\0x\n", 4)}});
        QCOMPARE(talk(supply.device(), {ask("READ?")}).first(),
                 fill(R"(dev: in the answer to "READ?", "1%1x" is not a number)", QString(QChar(0))));
    }
};

PINWATCH_TEST(ScpiHabitsTest)

} // namespace pinwatch::test

#include "scpi_habits_test.moc"
