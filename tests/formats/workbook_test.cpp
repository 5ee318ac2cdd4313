#include "formats/reading.h"
#include "recordings/columns.h"
#include "recordings/recording_folders.h"
#include "recordings/text_table.h"
#include "suite/limit_sheet.h"

using namespace pinwatch;
using namespace pinwatch::test;

class WorkbookTest : public QObject {
    Q_OBJECT

    QString read(const QString &name, const Settings &options = {}) const
    {
        return readingOf(m_folder.read(name + ".xlsx"), options);
    }

    /// A probe sees 2, with a limit from that table.
    LoadedSuite withLimits(const QString &keys) const
    {
        const QString yaml =
            "pinwatch: 1\nlimits: {%1}\ndiagrams: {d: {steps: {s: {block: math.add, with: {a: 1, b: 1}}},"
            " probes: {p: {pin: s.out, type: less, limit: 9}}}}";
        return loadSuite(m_folder.write("s.pinwatch.yaml", fill(yaml, keys).toUtf8()), catalog());
    }

    ScratchFolder m_folder;

private Q_SLOTS:
    void initTestCase()
    {
        QProcess python;
        python.setWorkingDirectory(m_folder.path());
        python.start("/usr/bin/python3", {sourcePath("tests/formats/workbooks.py")});
        QVERIFY2(python.waitForFinished(-1) && python.exitCode() == 0, python.readAllStandardError());
    }

    void takesTheSheetWithTheMostRows()
    {
        VERIFY_MATCHES(read("sheets"),
                       "p [bar]{bar} Note | 0: 1.234 a *b* c | 0.5: 2 nil | 0.75: nil x | notice: the sheet "
                       "\"Log\" was read*\"sheet\" to one of \"Cover\", \"Other\"");
        QCOMPARE(read("sheets", {{"sheet", "other"}}), "u | 0: 5");
        QCOMPARE(read("sheets", {{"sheet", 3}}), "u | 0: 5");
        VERIFY_MATCHES(read("sheets", {{"sheet", "Data"}}), "error there is no sheet \"Data\"*\"Log\"*");
        VERIFY_MATCHES(read("continued"), "u | 0: 1 | 1: 2 | warning: *but not \"Two\", which has the same headings*");
    }

    void warnsOfASheetWhereTheTableMayGoOn()
    {
        VERIFY_MATCHES(read("titled"), "*warning: *but not \"Two\", which has the same headings*");
        VERIFY_MATCHES(read("hidden"), "u | 0: 1 | warning: *but not the hidden sheet \"Hidden\"*");
        QCOMPARE(read("hidden", {{"sheet", "Hidden"}}), "u | 1: 99 | 2: 99");
        QCOMPARE(read("lookup"), "u | 0: 1");
    }

    void takesPercentagesAsTheyAreShown()
    {
        QCOMPARE(read("percent"), "Eff (%){%} | 0: 95 | 1: 7");
        QCOMPARE(read("percent_bare"), "Eff{%} | 0: 95 | 1: 5");
    }

    void tellsDatesByTheirFormat()
    {
        for (const QString name : {"dates", "dates1904"}) {
            VERIFY_MATCHES(read(name), "v | 0: 1 | 86401.25*: 2");
            const auto reader = openRecording(catalog(), m_folder.path(name + ".xlsx"), {});
            reader->select({0});
            for (Rows rows; reader->read(rows);) {
            }
            QCOMPARE(std::round(dateOfZero(*reader).value_or(0)), 1'709'164'799);
        }
        QCOMPARE(read("spans"), "v | 82800: 1 | 176400: 2");
    }

    void neverTakesAnErrorForANumber()
    {
        VERIFY_MATCHES(read("errors"),
                       "v on | 0: 1 true | 1: #DIV/0! false | 2: #UNCALCULATED! true |*cell B4 has never*");
    }

    void asksAboutNumbersThatAreText()
    {
        VERIFY_MATCHES(read("commas"), "error the text \"1,250\" in cell B3*\"decimal\" to point or comma");
        QCOMPARE(read("commas", {{"decimal", "comma"}}), "v | 0: 1.5 | 1: 1.25 | 2: 1.125");
    }

    void readsWhatOtherWritersWrite()
    {
        QCOMPARE(read("stored"), "a b | 1: 0.1");
        QCOMPARE(readingOf("t,v\n0,1\n", {}, "text.xlsx"), "v | 0: 1");
    }

    void refusesWhatIsDamagedOrTooLarge()
    {
        VERIFY_MATCHES(read("bomb"), "error*more than the limit of 200 times its packed size");
        VERIFY_MATCHES(read("lying"), "error*unpack*");
        VERIFY_MATCHES(readingOf("PK\3\4 other", {}, "table.ods"), "error*a workbook such as ods*");
        VERIFY_MATCHES(read("long"), "error*longer than the limit of 1 MiB");
        VERIFY_MATCHES(readingOf(m_folder.read("stored.xlsx").replace("0.1000", "0.2000")), "error*CRC*");
        VERIFY_MATCHES(readingOf(m_folder.read("sheets.xlsx").chopped(200)), "error*damaged or cut short*");
        QVERIFY(refusalsAmongMutants(m_folder.read("stored.xlsx"), "stored.xlsx") > 0);
    }

    void givesTablesToSuites()
    {
        const LoadedSuite loaded = withLimits("file: limits.xlsx");
        QVERIFY2(loaded.diagnostics.isEmpty(), qPrintable(loaded.diagnostics.value(0).toString()));
        const CaseResult result = run(*loaded.suite).cases.first();
        QCOMPARE(result.verdict, Verdict::Failed);
        VERIFY_CONTAINS(result.probes.first().message, "1.125");
        VERIFY_CONTAINS(errorOf([&] { sheetOf(*ownTableOf(*loaded.suite), *loaded.suite).text(); }), "is a workbook");

        VERIFY_CONTAINS(withLimits("file: revisions.xlsx").diagnostics.value(0).message, "several sheets");
        QCOMPARE(run(*withLimits("file: revisions.xlsx, sheet: B").suite).cases.first().verdict, Verdict::Success);
        VERIFY_CONTAINS(withLimits("file: formula.xlsx").diagnostics.value(0).message, "cell B2 has never");
        QCOMPARE(readTextTable(m_folder.path("shares.xlsx"), {"probe"}).rows.at(0).cells, QStringList({"p", "7%"}));
    }

    void foldersLeaveOutWhatLiesBesideRecordings()
    {
        const ScratchFolder folder;
        for (const char *name : {"a.tdms", "a.tdms_index", "b.xlsx", "~$b.xlsx"})
            folder.write(name, "x");
        QCOMPARE(recordingsAmong({folder.path()}), QStringList({folder.path("a.tdms"), folder.path("b.xlsx")}));
    }
};

PINWATCH_TEST(WorkbookTest)
#include "workbook_test.moc"
