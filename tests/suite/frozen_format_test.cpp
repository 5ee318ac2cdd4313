#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

using namespace pinwatch;

class FrozenFormatTest : public QObject {
    Q_OBJECT

    static LoadedSuite formatOne()
    {
        return loadSuite(test::sourcePath("tests/suite/frozen/format-1.pinwatch.yaml"), test::catalog());
    }

private Q_SLOTS:
    void formatOneIsSavedAsItWasOpened()
    {
        const LoadedSuite loaded = formatOne();
        const test::ScratchFolder folder;
        saveSuite(loaded.suite.value(), folder.path("s"), test::catalog(), loaded.bytes);
        const QStringList saved = QString(folder.read("s")).split('\n');
        QCOMPARE(saved, QString(loaded.bytes).split('\n'));
    }

    void formatOneStillMeansTheSame()
    {
        LoadedSuite loaded = formatOne();
        QCOMPARE(loaded.diagnostics.size(), 2);
        VERIFY_CONTAINS(loaded.diagnostics[0].message, "acme.supply");
        VERIFY_CONTAINS(loaded.diagnostics[1].message, "checks nothing");
        loaded.suite->devices.clear();
        const RunResult run = test::run(*loaded.suite);
        QCOMPARE(run.info.caseNames,
                 QStringList({"all (setup)", "main [first]", "main [second]", "from a file", "all (teardown)"}));
        QCOMPARE(run.verdict, Verdict::Success);
        QCOMPARE(run.cases[1].probes[0].last, Value(6));
        QCOMPARE(run.cases[1].analysis[0].steps[1].revaluedFrom, Verdict::Failed);
    }
};

PINWATCH_TEST(FrozenFormatTest)
#include "frozen_format_test.moc"
