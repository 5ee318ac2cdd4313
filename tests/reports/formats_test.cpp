#include "probes/probe_runner.h"
#include "reports/console_report.h"
#include "reports/full_run.h"
#include "reports/html/svg_plot.h"
#include "reports/html_report.h"
#include "reports/junit_report.h"
#include "reports/report_paths.h"
#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

#include <QXmlStreamReader>

using namespace pinwatch;
using namespace pinwatch::test;

namespace {

/// The values of an attribute on all elements of a name; the parser's complaint if the XML is not well formed.
QStringList attributesIn(const QByteArray &xml, const QString &element, const QString &attribute)
{
    QStringList values;
    QXmlStreamReader reader(xml);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == element)
            values.append(reader.attributes().value(attribute).toString());
    }
    return reader.hasError() ? QStringList(reader.errorString()) : values;
}

RunResult runWith(const QList<Verdict> &verdicts)
{
    RunResult run;
    for (const Verdict verdict : verdicts)
        run.cases.append({.index = int(run.cases.size()), .name = "was " + verdictName(verdict), .verdict = verdict});
    return run;
}

QString svgFor(const Series &samples, const std::optional<Band> &band = {})
{
    return html::svgOf({{.title = "t", .curves = {{"t", {}, samples}}, .band = band}}, PrintableReport::figureSize);
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void junitIsOnlyGreenOnSuccess()
    {
        const QByteArray xml = junitReport(
            runWith({Verdict::None, Verdict::Success, Verdict::Inconclusive, Verdict::Failed, Verdict::Error}));
        QCOMPARE(attributesIn(xml, "failure", "type"), QStringList({"INCONCLUSIVE", "FAILED"}));
        QCOMPARE(attributesIn(xml, "error", "type"), {"ERROR"});
        QCOMPARE(attributesIn(xml, "skipped", "message"), {"nothing was checked"});
        QCOMPARE(attributesIn(xml, "testsuite", "failures"), {"2"});
        QCOMPARE(attributesIn(xml, "testsuite", "skipped"), {"1"});
        QCOMPARE(attributesIn(xml, "testsuites", "skipped"), {""});

        RunResult stopped = runWith({Verdict::Success});
        stopped.wasStopped = true;
        QCOMPARE(attributesIn(junitReport(stopped), "failure", "type"), {"INCONCLUSIVE"});
    }

    void textStaysText()
    {
        const QString text = QString("<i>\"%2&]]>\x1b\U0001f50c") + QChar(0) + QChar(0xd800) + QChar(0xffff);
        RunResult run = fullRun();
        CaseResult &result = run.cases.first();
        run.info.suitePath = run.lessons[0].name = result.name = result.message = result.description = text;
        result.groups[0] = result.probes[0].name = result.probes[0].unit = result.log[0].text = text;
        result.analysis[0].name = result.figures[0].axisLabel = result.figures[0].marks[0].message = text;
        QCOMPARE(attributesIn(junitReport(run), "testcase", "name"), {"<i>\"%2&]]>\\x1b\U0001f50c\\x00\\ud800\\uffff"});
        const QString page = htmlReport(run);
        QVERIFY(!page.contains("<i>") && !page.contains('\x1b') && !page.contains(QChar(0)));
        VERIFY_CONTAINS(page, "&lt;i&gt;&quot;%2&amp;]]&gt;\\x1b");
        for (const QByteArray &svg : printableReport(run).figures)
            QCOMPARE(attributesIn(svg, "svg", "role"), {"img"});
    }

    void htmlShowsEveryPartOfARun()
    {
        RunResult run = fullRun();
        run.lessons[0].failure.clear();
        const QString page = htmlReport(run);
        for (const char *part : {"Revaluations", "revalued from FAILED to ERROR", "Met:", "Attempts", "too high",
                                 "max: 2 &rarr; <b>8.5</b>", "a remark", "logged", "<svg", "stroke-dasharray"})
            VERIFY_CONTAINS(page, part);
        QVERIFY(!page.contains("<script") && !page.contains("src=") && !page.contains("url("));
    }

    void aPlotSaysInFullThatOnlySomeViolationsAreMarked()
    {
        RunResult run = fullRun();
        run.cases[0].probes[0].violationCount = 347;
        VERIFY_CONTAINS(htmlReport(run), "not all of the 347 violations are marked");
    }

    void aPlotMarksViolationsBeyondTheListedOnes()
    {
        for (const bool sharesOneTime : {false, true}) {
            Series samples;
            for (int i = 1; i <= 400; ++i)
                samples.append(sharesOneTime ? 0 : i, i <= 150 ? 7 : i == 390 ? 9 : 1);
            ProbeRunner runner({"p", "less", {{"limit", 5}}}, catalog());
            runner.beginCase({.keep = KeptSamples::Sketch}, Scope());
            samples.forEach([&](const Sample &sample) { runner.observe(sample); });
            runner.endCase(false);

            const JudgedProbe probe = runner.result();
            QCOMPARE(probe.stretches.size(), 2);
            QCOMPARE(probe.stretches[0].last, 150);
            QCOMPARE(probe.stretches[1].first, 390);
            const Plot plot = plotOfProbe(probe);
            QCOMPARE(plot.isNumbered, sharesOneTime);
            QCOMPARE(plot.violating.size(), 151);
            QCOMPARE(plot.violating.extremes().highest.time, 390);
            QVERIFY(html::svgOf(plot, PrintableReport::figureSize).count("<circle") > 101);
        }
    }

    void htmlLeadsWithFailuresAndFoldsALongRun()
    {
        const QString page = htmlReport(runWith(QList<Verdict>(3000, Verdict::Success) << Verdict::Failed));
        QVERIFY(page.indexOf("<b>was FAILED") < page.indexOf("<b>was SUCCESS"));
        QCOMPARE(page.count("<b>was "), 3001);
        QCOMPARE(page.count("<details open"), 1);
    }

    void aPlotKeepsASpikeAndStaysSmall()
    {
        Series samples;
        for (int i = 0; i < 200'000; ++i)
            samples.append(i, i == 123'457 ? 100 : i % 2);
        const QString svg = svgFor(samples);
        QVERIFY(svg.size() < 20'000);
        const QString top = svgFor({{0, 0}, {1, 100}}).section("cy=\"", 2).section('"', 0, 0);
        QCOMPARE(svg.count(' ' + top + 'L'), 1);
    }

    void aPlotTakesAnyNumbers()
    {
        const Band open{.lower = {-HUGE_VAL}, .upper = {1}};
        for (const Series &samples : {Series{{0, 0}}, Series{{0, 1.7e308}, {1, -1.7e308}}, Series{{5, 5e-324}, {5, 0}},
                                      Series{{1e9, 1}, {1e9 + 1e-6, NAN}, {0, 1 + 1e-15}}}) {
            for (const QString &svg : {svgFor(samples), svgFor(samples, open)})
                QVERIFY2(svg.contains("<circle") && !svg.contains("NaN") && !svg.contains("Infinity"), qPrintable(svg));
        }
    }

    void progressDoesNotWipeAQuestion()
    {
        const ScratchFolder folder;
        std::FILE *terminal = std::fopen(QFile::encodeName(folder.path("terminal")), "w");
        TerminalProgress progress(terminal);
        const Prompter silent = [](const Prompt &, const auto &) { return [] {}; };
        const auto withdraw = progress.makingWayFor(silent)({"Ready?"}, {});
        progress.caseStarted(0, "during");
        withdraw();
        progress.caseStarted(1, "after");
        std::fclose(terminal);
        QCOMPARE(folder.read("terminal"), "\r\x1b[K\r\x1b[K[2/0] after");
    }

    void aLongRunShowsTheTimeLeft()
    {
        const ScratchFolder folder;
        std::FILE *terminal = std::fopen(QFile::encodeName(folder.path("terminal")), "w");
        double now = 100;
        TerminalProgress progress(terminal, RunPace([&] { return now; }));
        progress.runStarted({.caseIndices = {0, 1}});
        progress.caseStarted(0, "a");
        now += 1;
        progress.caseAdvanced(0, 0.1);
        now += 9;
        progress.caseAdvanced(0, 0.5);
        // A pause does not count, nor does a result that comes again.
        progress.progressed({.isPaused = true});
        now += 1000;
        progress.progressed({});
        now += 290;
        progress.caseFinished({.index = 0});
        progress.caseFinished({.index = 0});
        progress.caseStarted(1, "b");
        std::fclose(terminal);
        QCOMPARE(QString(folder.read("terminal")).split("\r\x1b[K", Qt::SkipEmptyParts),
                 QStringList({"[1/2] a", "[1/2] a", "[1/2, 25%, 30 s left] a", "[2/2, 50%, 5 min left] b"}));
    }

    void aValueStaysInItsPartOfAPath()
    {
        const auto path = [](const Value &value) { return filledPath("out/{v}/{1}{}.x", {{"v", value}}, "unknown"); };
        QCOMPARE(path("0012"), "out/0012/{1}{}.x");
        QCOMPARE(path(".."), "out/%2E./{1}{}.x");
        QCOMPARE(path("/a\\b\n{v}"), "out/%2Fa%5Cb%0A{v}/{1}{}.x");
        QCOMPARE(path(" "), "out/unknown/{1}{}.x");
        QVERIFY(path(QString(999, 'a')).size() < 100);
        QVERIFY(path(QString(999, 'a')) != path(QString(998, 'a')));
    }
};

PINWATCH_TEST(FormatsTest)
#include "formats_test.moc"
