#include "core/counting_order.h"
#include "presentation/check_table.h"
#include "presentation/sentences.h"
#include "reports/csv_report.h"
#include "reports/html_report.h"
#include "reports/junit_report.h"
#include "results/sources.h"
#include "store/saved_run.h"
#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"
#include "support/values.h"

#include <QCryptographicHash>

using namespace pinwatch;

class MeasuredTest : public QObject {
    Q_OBJECT

    test::ScratchFolder m_folder;

    static Suite driveSuite(const QString &plan = "[{case: drive, diagram: d}]")
    {
        return test::suiteOf(
            "variables: {log: none.csv, spare: ''}\n"
            "diagrams: {d: {steps: {r: {block: recording.read, with: {file: {var: log}, signals: [u]}}},\n"
            "  probes: {rail: {pin: r.u, type: in-interval, min: 4.75, max: 5.25, unit: V}}}}\nplan: " +
            plan);
    }

    RunOptions overLogs(const QString &variable = "log") const
    {
        return {.each = {{variable, {m_folder.path("*.csv")}}}};
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_folder.write("1.csv", "time,u\n0,5\n1,5.1\n");
        m_folder.write("2.csv", "time,u\n0,5\n1,5.31\n");
        m_folder.write("10.csv", "time,u\n0,5\n1,4.8\n");
    }

    void aLimitIsShownAsTyped()
    {
        const auto said = [](double value, double high) {
            return textsOf({.value = value, .high = high}, value > high ? Verdict::Failed : Verdict::Success)
                .sentence();
        };
        QCOMPARE(said(31.0612, 33.078), "31.06, allowed at most 33.078");
        QCOMPARE(said(33.078, 33.078), "33.078, allowed at most 33.078");
        QCOMPARE(said(33.0781, 33.078), "33.0781, allowed at most 33.078");
        QCOMPARE(said(1, 123456.789), "1, allowed at most 123456.789");
        QCOMPARE(said(0, 0.1 + 0.2), "0, allowed at most 0.3");
        QCOMPARE(said(0, 1.0 / 3), "0, allowed at most 0.3333");
    }

    void aReportSaysWhatWasTestedAndWhatPassed()
    {
        RunOptions options = overLogs();
        options.keep = KeptSamples::Samples;
        const RunResult run = test::run(driveSuite(), options);
        for (const QString &page : {QString(htmlReport(run)), printableReport(run).html}) {
            VERIFY_CONTAINS(page, "<h1>Test of 3 recordings in ");
            VERIFY_CONTAINS(page, "<td>4.8 V</td>");
        }
        QByteArrayList plots = printableReport(run).figures.values();
        plots.removeIf([](const QByteArray &each) { return !each.contains("FAILED"); });
        const QString plot = plots.value(0);
        for (const char *label : {"rail: FAILED", "drive [2.csv]", "rail [V]", "time (s)", "limit", "violation"})
            VERIFY_CONTAINS(plot, label);
    }

    void aProbeSaysWhatItMeasured_data()
    {
        QTest::addColumn<QString>("values");
        QTest::addColumn<QString>("probe");
        QTest::addColumn<QString>("sentence");
        const auto row = [](const char *values, const char *probe, const char *sentence) {
            QTest::addRow("%s: %s", probe, values) << values << probe << sentence;
        };
        row("5, 5.3, 4.5", "in-interval, min: 4.75, max: 5.25", "4.5 V, allowed 4.75 to 5.25 V");
        row("5, 5.2, 4.9", "in-interval, min: 4.75, max: 5.25", "5.2 V, allowed 4.75 to 5.25 V");
        row("9.0, .nan, .inf", "in-interval, min: 4.75, max: 5.25", "NaN, allowed 4.75 to 5.25 V");
        row("5.312345678", "less, limit: 5.25", "5.312 V, allowed below 5.25 V");
        row("5.2500004", "less-or-equal, limit: 5.25", "5.2500004 V, allowed at most 5.25 V");
        row("5.25", "greater, limit: 5.25", "5.25 V, allowed above 5.25 V");
        row("0, 2.5, 9", "not-in-interval, min: 3, max: 4", "2.5 V, allowed outside 3 to 4 V");
        row("3.1, 3.5, 9", "not-in-interval, min: 3, max: 4", "3.5 V, allowed outside 3 to 4 V");
        row("1, 2, 5, 6", "delta, limit: 4", "step 3 V, allowed at most 4 V");
        row("1000.0, 1000.1", "delta, limit: 0.1", "step 0.1 V, allowed at most 0.1 V");
        row("1, 9, 2", "average, min: 3, max: 6, at-end: true", "mean 4 V, allowed 3 to 6 V");
        row("1, 1", "min-count, count: 3", "count 2, allowed at least 3");
        row("7, 8", "equal, value: 7", "8 V, allowed exactly 7 V");
        row("a, b", "equal, value: a", "expected \"a\", got \"b\"");
    }

    void aProbeSaysWhatItMeasured()
    {
        QFETCH(QString, values);
        QFETCH(QString, probe);
        const CaseResult result = test::runDiagram(fill("s: {block: values.list, with: {values: [%1]}}", values),
                                                   fill("p: {pin: s.out, unit: V, type: %1}", probe));
        QTEST(checkOf(result.probes.first()).sentence(), "sentence");
    }

    void onlyMeasuredNumbersAreRoundedInMessages()
    {
        JudgedProbe probe;
        probe.measurement = Measurement{.low = 4.75, .high = 5.25};
        QCOMPARE(roundedMessage("at 1234.5678 s, got 5.312345 \"1.234567\"", probe),
                 "at 1234.5678 s, got 5.312 \"1.234567\"");
        QCOMPARE(roundedMessage("expected 5 ± 0.25, got 5.25000041", probe), "expected 5 ± 0.25, got 5.2500004");
    }

    void timeStampsAreToldApartWithoutNoise()
    {
        QCOMPARE(timeText(0), "0");
        QCOMPARE(timeText(0.1 + 0.2), "0.3");
        QCOMPARE(timeText(5.1 - 5), "0.1");
        QCOMPARE(timeText(-2.5e-10), "-2.5e-10");
        QCOMPARE(timeText(86400.000000001), "86400.000000001");
        QCOMPARE(timeText(9000000.1), "9000000.1");
        QCOMPARE(timeText(1767225600.1), "1767225600.1");
        QCOMPARE(timeText(1767225600.000001), "1767225600.000001");
    }

    void aViolationHasOneTimeEverywhere()
    {
        const double time = 1767225600.125;
        JudgedProbe probe;
        probe.name = "p";
        probe.verdict = Verdict::Failed;
        probe.count = probe.violationCount = 1;
        probe.violations.append({.index = 1, .time = time});
        CaseResult result{.name = "c", .verdict = Verdict::Failed};
        result.probes.append(probe);
        result.analysis.append({.name = "t", .outcome = {Verdict::Failed, "no"}, .first = probe.violations.first()});
        QCOMPARE(momentText({time, time}), "at 1767225600.125 s");
        const QString page = htmlReport({.cases = {result}});
        for (const char *part : {"of 1 (1767225600.125 s)", "t at 1767225600.125 s: no", ">1767225600.125<",
                                 "First violation at 1767225600.125 s"})
            VERIFY_CONTAINS(page, part);
    }

    void namesSortAsPeopleCount()
    {
        const QStringList sorted{"1.csv", "02.csv", "2.csv", "10.csv", "a", "a9", "a9b", "a10", "b"};
        QStringList names(sorted.rbegin(), sorted.rend());
        std::ranges::sort(names, {}, countingKey);
        QCOMPARE(names, sorted);
    }

    void eachFileIsACaseAndARow()
    {
        const RunResult run = test::run(driveSuite(), overLogs());
        QCOMPARE(csvReport(run).mid(3), "case,check,verdict,measured,low,high,unit\n"
                                        "drive [1.csv],rail,SUCCESS,5.1,4.75,5.25,V\n"
                                        "drive [2.csv],rail,FAILED,5.31,4.75,5.25,V\n"
                                        "drive [10.csv],rail,SUCCESS,4.8,4.75,5.25,V\n");
        QCOMPARE(CheckTable(run.cases).worstRow(0), 1);
        VERIFY_CONTAINS(junitReport(run), "SUCCESS rail: 5.1 V, allowed 4.75 to 5.25 V");
        const QString firstPage = printableReport(run).html.section("page-break-before", 0, 0);
        for (const char *part : {"4.75 to 5.25 V", "5.31 V", "1 of 3", "/10.csv"})
            VERIFY_CONTAINS(firstPage, part);
    }

    void aFileThatFailsDoesNotHoldUpTheNext()
    {
        RunOptions options = overLogs();
        options.casePatterns = {"g"};
        const Suite suite =
            driveSuite("[{group: g, required: true, items: [{case: a, diagram: d}]}, {case: b, diagram: d}]");
        const RunResult run = test::run(suite, options);
        QCOMPARE(namesOf(run.cases), QStringList({"a [1.csv]", "a [2.csv]", "a [10.csv]"}));
        QCOMPARE(run.cases.last().verdict, Verdict::Success);
    }

    void filesThatWouldNotBeCheckedAreRefused()
    {
        VERIFY_CONTAINS(test::errorOf([&] { test::run(driveSuite(), overLogs("spare")); }), "\"spare\"");
        VERIFY_CONTAINS(test::errorOf([&] { test::run(driveSuite(), {.each = {{"log", {"no/*.csv"}}}}); }), "no/*.csv");
    }

    void aCaseThatFailsBesideItsChecksHasARow()
    {
        CaseResult result{.name = "c", .verdict = Verdict::Error, .message = "timed out"};
        result.probes.append(ProbeResult{.name = "=p", .verdict = Verdict::Success});
        QVERIFY(csvReport({.cases = {result}}).endsWith("c,'=p,SUCCESS,,,,\nc,(case),ERROR,,,,\n"));
    }

    void aResponseMeasuresItsLatency()
    {
        m_folder.write("brake.txt", "time,pedal,pressure\n0,0,0\n1,1,0\n1.125,1,60\n2,0,0\n3,1,0\n4,1,0\n");
        const auto sentenceFor = [&](const char *when) {
            const QString plan = "plan: [{case: c, signals: {pedal: {file: '%1'}, pressure: {file: '%1'}},\n"
                                 "  analysis: [{kind: response, when: '%2', then: pressure > 50, within: [0, 0.2]}]}]";
            const RunResult run = test::run(test::suiteOf(fill(plan, m_folder.path("brake.txt"), when)));
            return checksOf(run.cases.first()).first().sentence();
        };
        QCOMPARE(sentenceFor("(pedal = 1) & (time < 2)"), "latency 0.125 s, allowed 0 to 0.2 s");
        QCOMPARE(sentenceFor("pedal = 1"), "no answer to the stimulus at 3 s (allowed 0 to 0.2 s)");
    }

    void aRunSavedWithoutMeasurementsGetsWhatCanBeKnown()
    {
        CaseResult result =
            test::runDiagram("s: {block: values.list, with: {values: [1, 7, 8]}}",
                             "a: {pin: s.out, type: less, limit: 5}, b: {pin: s.out, type: delta, limit: 2}");
        for (JudgedProbe &probe : result.probes)
            probe.measurement.reset();
        saveRun({.info = {.suiteText = "pinwatch: 1", .caseNames = {"c"}, .caseIndices = {0}}, .cases = {result}},
                m_folder.path("r.pwrun"));
        QVERIFY(csvReport(openSavedRun(m_folder.path("r.pwrun"))).endsWith("c,a,FAILED,8,,5,\nc,b,FAILED,,,2,\n"));
    }

    void aSourceHasTheHashOfWhatWasRead()
    {
        const QByteArray content = "time,u\n0,5\n";
        m_folder.write("once.txt", content);
        RunOptions options{.overrides = {{"log", m_folder.path("once.txt")}}};
        const RunResult unhashed = test::run(driveSuite(), options);
        options.hashesSources = true;
        const auto hashIn = [](const RunResult &run) { return run.cases.first().sources.first().sha256; };
        const QString wanted = QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex();
        QCOMPARE(hashIn(test::run(driveSuite(), options)), wanted);
        QCOMPARE(hashIn(unhashed), "");
        QCOMPARE(hashIn(withHashedSources(unhashed)), wanted);
        m_folder.write("once.txt", content + "1,5\n");
        QCOMPARE(hashIn(withHashedSources(unhashed)), "");
    }
};

PINWATCH_TEST(MeasuredTest)
#include "measured_test.moc"
