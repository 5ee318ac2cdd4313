// What needs no database: addresses, times, control charts, and which runs are tries.

#include "core/json.h"
#include "history/line_fixture.h"
#include "history/trend_notes.h"
#include "history/wording.h"
#include "runner/overrides.h"
#include "runner/whole_test.h"

using namespace pinwatch;
using namespace pinwatch::history;

class HistoryRulesTest : public QObject {
    Q_OBJECT

    static ControlChart chartOf(const std::vector<double> &values, double low = -HUGE_VAL, double high = HUGE_VAL)
    {
        return controlChartOf(values, low, high);
    }

    static QString whyNoTry(const RunOptions &options)
    {
        RunResult run = test::run(test::suiteOf(test::Line::suiteText), options);
        const QString reason = recordOf(run).run.whyNoTry;
        // A run of an earlier version does not say whether it was whole.
        run.info.isWholeTest = wasWholeTest(run, test::catalog());
        return recordOf(run).run.isTry() == reason.isEmpty() ? reason : "the saved run is judged otherwise";
    }

private Q_SLOTS:
    void aPasswordIsReadWholeAndNeverShown_data()
    {
        QTest::addColumn<QString>("password");
        QTest::newRow("postgresql://me:xyzzy@db:6000/line") << "xyzzy";
        QTest::newRow("postgres://me:a@b/c#d?e:xyzzy@db:6000/line") << "a@b/c#d?e:xyzzy";
        QTest::newRow("POSTGRESQL://me:%40xyzzy100%@db:6000/line?sslmode=require") << "@xyzzy100%";
        QTest::newRow("postgresql://me@db:6000/line?password=a@xyzzy&sslpassword=xyzzy") << "a@xyzzy";
    }
    void aPasswordIsReadWholeAndNeverShown()
    {
        const Address address(QTest::currentDataTag());
        QTEST(address.options()["password"], "password");
        QCOMPARE(address.name(), "postgresql://me@db:6000/line");
        QVERIFY(!address.withoutPassword().contains("xyzzy"));
        QCOMPARE(Address(address.withoutPassword()).options()["sslmode"], address.options()["sslmode"]);
        QCOMPARE(address.identity(), Address("postgresql://me@db:6000/line").identity());
    }

    void aFaultyAddressIsNeitherQuotedNorTakenForAFile()
    {
        for (const char *text : {"postgresql://me:xyzzy/line", "postgresql:/me:xyzzy@db/line",
                                 "postgress://me:xyzzy@db", "host=db password=xyzzy", "me:xyzzy@db/line",
                                 "postgresql://db/line?pasword=xyzzy", "postgresql://db/line?password=a&xyzzy", ""}) {
            try {
                QFAIL(qPrintable(Address(text).name()));
            } catch (const Error &error) {
                QVERIFY(!error.message().contains("xyzzy"));
            }
        }
        QCOMPARE(Address("postgresql://[::1]:6000,b:6001/line").options()["host"], "::1,b");
    }

    void times()
    {
        qputenv("TZ", "CET-1");
        const auto restore = qScopeGuard([] { qunsetenv("TZ"); });
        const auto utc = [](const char *text, Bound bound = Bound::Since) {
            const QDateTime now = QDateTime::fromString("2026-03-09T23:30:00Z", Qt::ISODate);
            return momentFromText(text, bound, now).toUTC().toString("MM-dd HH:mm");
        };
        QCOMPARE(utc("2026-03-02"), "03-01 23:00");
        QCOMPARE(utc("2026-03-02", Bound::Until), "03-02 23:00");
        QCOMPARE(utc("2026-03-02 08:00"), "03-02 07:00");
        QCOMPARE(utc("2026-03-02T08:00:00.123Z"), "03-02 08:00");
        QCOMPARE(utc("2026-03-02T08:00-05:30"), "03-02 13:30");
        QCOMPARE(utc("today"), "03-09 23:00");
        QCOMPARE(utc("7d"), "03-02 23:30");
        for (const char *text : {"2026-02-30", "03/02/2026", "2026-03-02T25:00", "2026-03-02 8 pm", ""})
            QVERIFY_THROWS_EXCEPTION(Error, utc(text));
    }

    void theHandbooksChart()
    {
        const ControlChart chart = chartOf({49.6, 47.6, 49.9, 51.3, 47.8, 51.2, 52.6, 52.4, 53.6, 52.1}, 42, 57);
        const auto figures = QList{chart.mean, chart.lowerControl, chart.upperControl, chart.cpk, chart.ppk};
        const QList<double> expected{50.81, 45.8159, 55.8041, 1.2395, 1.0144};
        for (qsizetype i = 0; i < expected.size(); ++i)
            QVERIFY2(std::abs(figures[i] - expected[i]) < 1e-4, qPrintable(numberText(figures[i])));
        QVERIFY(chart.alerts.isEmpty());
    }

    void chartsOfFewOrConstantValues()
    {
        QVERIFY(std::isnan(chartOf({}).mean));
        const ControlChart one = chartOf({3}, 0, 9);
        QVERIFY(one.mean == 3 && std::isnan(one.sigmaWithin) && std::isnan(one.cpk) && one.alerts.isEmpty());
        const ControlChart constant = chartOf(std::vector(30, 0.1), 0, 9);
        QVERIFY(constant.sigmaOverall == 0 && constant.upperControl == 0.1 && std::isnan(constant.cpk));
        QVERIFY(constant.alerts.isEmpty());
        QCOMPARE(chartOf({1, 3}, -HUGE_VAL, 8).cpk, 1.128);
        QCOMPARE(chartOf({1, 3}, 8, HUGE_VAL).cpk, -1.128);
        QVERIFY(std::isnan(chartOf({1, 3}).ppk));
    }

    void nelsonsRules()
    {
        QCOMPARE(chartOf({1, 2, 1, 2, 1, 2, 1, 20}).alerts, (QList<Alert>{{1, 8}}));
        QCOMPARE(chartOf({3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 6, 4, 6}).alerts, (QList<Alert>{}));
        QCOMPARE(chartOf({3, 1, 3, 1, 3, 1, 3, 1, 3, 1, 7, 5, 7, 5}).alerts, (QList<Alert>{{2, 9}, {2, 10}}));
        QCOMPARE(chartOf({0, 9, 6, 5, 4, 3, 2, 1, 9}).alerts, (QList<Alert>{{3, 7}, {3, 8}}));
        QCOMPARE(chartOf({9, 1, 2, 3, 3, 4, 5, 6, 0}).alerts, (QList<Alert>{}));
    }

    void aTrendSaysWhetherItIsStable()
    {
        const auto summary = [](const std::function<double(int)> &level) {
            Trend trend{.unit = "V"};
            std::vector<double> values;
            for (int i = 0; i < 30; ++i)
                trend.points.push_back({.value = values.emplace_back(level(i) + (i % 2 == 0 ? 0.1 : -0.1))});
            trend.chart = chartOf(values);
            return stabilitySentence(trend);
        };
        QCOMPARE(summary([](int) { return 5; }), "Stable: no alert in 30 points.");
        QVERIFY(summary([](int i) {
                    return i < 15 ? 5 : 7;
                }).startsWith("Not stable: the values have risen by 2 V, from about 5 V in"));
        QVERIFY(summary([](int i) { return i < 15 ? 5 : 4; }).contains("fallen by 1 V"));
        QVERIFY(summary([](int i) { return i == 28 ? 50 : 5; }).contains("no clear shift"));
    }

    void noYieldSaysWhy()
    {
        QVERIFY(yieldSentence({.notJudged = 4}).startsWith("No yield: a run counts only if"));
        QVERIFY(yieldSentence({.tries = 1}).contains("their first test, which was earlier"));
    }

    void onlyNoFailureIsAHundredPercent()
    {
        QCOMPARE(percentText(0.99999), "99.9 %");
        QCOMPARE(percentText(1), "100 %");
    }

    void tries()
    {
        const QString leftOut = "cases or probes were left out";
        QCOMPARE(whyNoTry({}), "");
        QCOMPARE(whyNoTry({.overrides = {{"flow", 60}, {"quick", false}}}), "");
        QCOMPARE(whyNoTry({.casePatterns = {"*"}}), "");
        QCOMPARE(whyNoTry({.modes = {{ProbeMode::Checking, "*"}}}), "");
        QCOMPARE(whyNoTry({.casePatterns = {"pump"}}), leftOut);
        QCOMPARE(whyNoTry({.caseNames = {"pump"}}), leftOut);
        QCOMPARE(whyNoTry({.overrides = {{"quick", true}}}), leftOut);
        QCOMPARE(whyNoTry({.overrides = {{"mode", "inactive"}}}), leftOut);
        QCOMPARE(whyNoTry({.modes = {{ProbeMode::Inactive, "leak"}}}), "probes were switched off");
        QCOMPARE(whyNoTry({.shardCount = 2}), "it is one shard of the plan");
        QVERIFY(whyNoTry({.overrides = {{"leak", "open"}}}).startsWith("it ended with ERROR: seal: "));
        QCOMPARE(whyNoTry({.purpose = RunOptions::Purpose::Record, .recordSelectors = {"flow"}}),
                 "probes were recording");
        QCOMPARE(recordOf({.info = {.isWholeTest = true}, .verdict = Verdict::Failed, .wasStopped = true}).run.whyNoTry,
                 "it was stopped");
    }

    void aSerialIsAsItWasTyped()
    {
        const Suite suite = test::suiteOf(test::Line::suiteText);
        for (const char *typed :
             {"0012", "12", "1e3", "0x1F", "1.10", "+7", "A #1", "a: b", "null", "[7", "*7", "True"}) {
            const RunResult run{{.variables = {{"serial", overrideFromText(suite, "serial", typed)}}}};
            QCOMPARE(recordOf(run).run.serial, typed);
            QCOMPARE(recordOf(run).run.variableValues()["serial"], Value(typed));
        }
    }

    void variablesComeBackAsTheyWereWritten()
    {
        const RunRecord run{.variables = R"({"z": 123456789012345678901234567890, "a": {"y": 5.0, "b": null}})"};
        QCOMPARE(QString(toJson(run.variableValues())), run.variables);
        const Settings many{{"points", Array(5000, 1)}};
        QCOMPARE(RunRecord{.variables = toJson(many)}.variableValues(), many);
        for (const char *damaged : {"", "{\"a\": ", "[1]"})
            QVERIFY(RunRecord{.variables = damaged}.variableValues().isEmpty());
    }

    void theAxisOfYieldsReachesTheWorstDay()
    {
        const QDate day(2026, 3, 1);
        std::map<QDate, Yield> days{{day, {10, 10, 10}}, {day.addDays(1), {}}};
        QCOMPARE(spanOf(days).from, 89.4);
        days[day.addDays(2)] = {10, 5, 9};
        QCOMPARE(spanOf(days).from, 47.0);
        QCOMPARE(spanOf(days).to, 103.0);
    }

    void aSetupNamesTheUnit()
    {
        const Suite suite = test::suiteOf(R"(
diagrams:
  scan: {steps: {read: {block: values.constant, with: {value: "0012\r"}}}, outputs: {serial: read.out}}
  d: {steps: {v: {block: values.constant, with: {value: {var: volts}}}}, probes: {p: {pin: v.out, type: less, limit: 9}}}
plan: [{group: unit, setup: scan, items: [{case: c, diagram: d, each: [{volts: 3}, {volts: 5}]}]}])");
        const RunRecord run = recordOf(test::run(suite)).run;
        QCOMPARE(run.serial, "0012");
        QCOMPARE(run.variables, R"({"serial": "0012"})");
        QVERIFY(run.isTry());
    }
};

PINWATCH_TEST(HistoryRulesTest)
#include "rules_test.moc"
