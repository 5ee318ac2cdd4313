#include "support/running.h"
#include "support/test_registry.h"

namespace pinwatch::test {
namespace {

QString examplePath(const QString &name)
{
    return sourcePath("resources/examples/" + name + ".pinwatch.yaml");
}

RunResult runExample(const QString &name, const Settings &overrides)
{
    return run(*loadSuite(examplePath(name), catalog()).suite,
               {.suitePath = examplePath(name), .overrides = overrides});
}

} // namespace

class ExamplesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void isTidyAndSucceeds_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"power-supply", "command-line"})
            QTest::newRow(name) << name;
    }

    void isTidyAndSucceeds()
    {
        QFETCH(QString, name);
        const LoadedSuite loaded = loadSuite(examplePath(name), catalog());
        QVERIFY2(loaded.diagnostics.isEmpty(), qPrintable(loaded.diagnostics.value(0).toString()));
        QCOMPARE(suiteText(*loaded.suite, catalog()), loaded.bytes);
        const Called called = callProgram({"run", examplePath(name)});
        QVERIFY2(called.exitCode == 0, qPrintable(called.output + called.errors));
        for (const CaseResult &result : runExample(name, {}).cases)
            QCOMPARE(result.verdict, Verdict::Success);
    }

    void aSupplyThatHasNotSettledFails()
    {
        QCOMPARE(runExample("power-supply", {{"settling_time", 0.02}}).verdict, Verdict::Failed);
    }

    void theGuardEndsTheSweepAndTheSupplyIsSwitchedOff()
    {
        const CaseResult result = runExample("power-supply", {{"load_ohms", 2}}).cases.first();
        QCOMPARE(result.verdict, Verdict::Failed);
        QVERIFY(!result.ranToItsEnd);
        QCOMPARE(result.variables["output_on"], Value(false));
        VERIFY_CONTAINS(result.log.last().text, "SIM-0001 is off");
    }

    void withoutASerialNumberItSaysHowToGiveOne()
    {
        const CaseResult result = runExample("power-supply", {{"serial", ""}}).cases.first();
        QCOMPARE(result.verdict, Verdict::Error);
        VERIFY_CONTAINS(result.message, "--set serial=");
    }

    void aWrongProgramFails()
    {
        QCOMPARE(runExample("command-line", {{"program", "true"}}).cases.last().verdict, Verdict::Failed);
        QCOMPARE(runExample("command-line", {{"program", "tac"}}).cases.first().verdict, Verdict::Failed);
    }
};

PINWATCH_TEST(ExamplesTest)

} // namespace pinwatch::test

#include "examples_test.moc"
