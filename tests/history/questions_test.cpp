// The same questions, and the same answers, of SQLite and of PostgreSQL.

#include "history/line_fixture.h"
#include "history/schema.h"
#include "history/station.h"
#include "history/wording.h"
#include "reports/history_data.h"
#include "reports/history_page.h"

#include <QSysInfo>

using namespace pinwatch;
using namespace pinwatch::history;

class HistoryQuestionsTest : public test::OnBothDatabases {
    Q_OBJECT

    static constexpr qint64 hour = 3'600'000;
    const QDateTime m_first = QDateTime::fromString("2026-03-01T00:00:00Z", Qt::ISODate);
    qint64 m_hours = 0;

    Record nextRun(const QString &serial, const Value &flow, const Value &leak = 0)
    {
        static const Suite suite = test::suiteOf(test::Line::suiteText);
        RunResult run = test::run(
            suite, {.suitePath = "s.yaml", .overrides = {{"serial", serial}, {"flow", flow}, {"leak", leak}}});
        run.info.started = m_first.addMSecs(hour * m_hours++);
        return recordOf(run);
    }

    /// A run an hour.
    void addShift(Store &store)
    {
        m_hours = 0;
        for (const Record &record : {nextRun("0012", 50), nextRun("12", 60, 2), nextRun("12", 50, 2), nextRun("12", 50),
                                     nextRun("A", 50, "open"), nextRun("A", 50), nextRun("B", 50.0, 3)})
            QVERIFY(store.add(record));
    }

    static QString paretoText(const Selection &selection)
    {
        QStringList parts;
        for (const Failure &failure : paretoOf(selection))
            parts.append(fill("%1/%2 %3", failure.caseName, failure.check, failure.count));
        return parts.join(", ");
    }

    static QString refusal(const std::function<void()> &work)
    {
        try {
            work();
            return {};
        } catch (const Error &error) {
            return error.message();
        }
    }

private Q_SLOTS:
    void aShift()
    {
        Store store = line->open(Store::Use::Add);
        addShift(store);
        const Selection all(store, {});
        QCOMPARE(test::serialsOf(runsIn(all)), QStringList({"0012", "12", "12", "12", "A", "A", "B"}));
        QCOMPARE(test::serialsOf(runsIn(all, 2)), QStringList({"A", "B"}));
        QCOMPARE(yieldOf(all), (Yield{4, 2, 3, 6, 1}));
        QCOMPARE(paretoText(all), "seal/leak 2, pump/flow 1");
        QCOMPARE(checksWithTrends(all).names(), QStringList({"flow", "leak"}));
        const Record second = recordWithId(store, runsIn(all)[1].id);
        QCOMPARE(second.run.startedInUtc(), "2026-03-01T01:00:00.000Z");
        QCOMPARE(second.run.station, QSysInfo::machineHostName());
        QCOMPARE(second.run.variableValues()["flow"], Value(60));
        QCOMPARE(textsOf(second.checks.first()).sentence(), "60 l/min, allowed 42 to 57 l/min");
    }

    void aRunIsAddedOnceAndNeverReplaced()
    {
        Store store = line->open(Store::Use::Add);
        Record record = nextRun("7", 60);
        QVERIFY(store.add(record));
        record.run.verdict = Verdict::Success;
        QVERIFY(!store.add(record));
        QCOMPARE(line->runs().size(), 1);
        QCOMPARE(line->runs().first().verdict, Verdict::Failed);
        --m_hours;
        QVERIFY(store.add(nextRun("7", 60)));
    }

    void filters()
    {
        Store store = line->open(Store::Use::Add);
        addShift(store);
        const auto found = [&](const QString &name, const QStringList &values) {
            return test::serialsOf(runsIn({store, {.where = {{name, values}}}})).join(' ');
        };
        QCOMPARE(found("serial", {"0012"}), "0012");
        QCOMPARE(found("serial", {"12"}), "12 12 12");
        QCOMPARE(found("serial", {"B", "0012"}), "0012 B");
        QCOMPARE(found("leak", {"2.0"}), "12 12");
        QCOMPARE(found("leak", {"open"}), "A");
        QCOMPARE(found("suite", {"s"}), found("suite", {"tests/s.yaml"}));
        QCOMPARE(found("station", {QSysInfo::machineHostName()}), "0012 12 12 12 A A B");
        QCOMPARE(refusal([&] { found("seriel", {"12"}); }),
                 R"(no run has a variable "seriel"; did you mean "serial"?)");
        QCOMPARE(refusal([&] { trendOf({store, {}}, "flwo"); }), R"(no run has a check "flwo"; did you mean "flow"?)");
        QVERIFY(refusal([&] { trendOf({store, {}}, "flow", "seal"); }).contains("in a case"));
        QCOMPARE(Selection(store, {.where = {{"station", {"elsewhere"}}}}).doubts().size(), 1);
        QVERIFY(jsonOf(yieldOf({store, {.where = {{"serial", {"C"}}}}}))["first_pass_yield"].isNil());
    }

    void aRetestIsNoFirstPassOfALaterPeriod()
    {
        Store store = line->open(Store::Use::Add);
        addShift(store);
        const Selection later(store, {.since = m_first.addMSecs(2 * hour)});
        QCOMPARE(yieldOf(later), (Yield{2, 1, 1, 4, 1}));
        QCOMPARE(paretoText(later), "seal/leak 1");
        const QList<RunRecord> lastTwo = runsIn(later, 2);
        QCOMPARE(firstTriesIn(later), (QSet<qint64>{lastTwo[0].id, lastTwo[1].id}));
        // At that time, the unit had not passed yet.
        QCOMPARE(yieldOf({store, {.until = m_first.addMSecs(3 * hour)}}), (Yield{2, 1, 1, 3, 0}));
    }

    void unitsWithoutSerialsAndOfOtherSuitesAreTheirOwn()
    {
        Store store = line->open(Store::Use::Add);
        m_hours = 0;
        const Record early = nextRun("7", 60);
        Record other = nextRun("7", 50);
        other.run.suite = "other";
        for (const Record &record : {nextRun("", 60), nextRun(" ", 50), other, early})
            store.add(record);
        QCOMPARE(yieldOf({store, {}}), (Yield{4, 2, 2, 4, 0}));
        QCOMPARE(firstTriesIn({store, {}}).size(), 4);
        QCOMPARE(runsIn({store, {.where = {{"serial", {""}}}}}).size(), 2);
        QCOMPARE(runsIn({store, {}}).first().key, early.run.key);
    }

    void daysAreLocal()
    {
        Store store = line->open(Store::Use::Add);
        addShift(store);
        qputenv("TZ", "NST3:30");
        const auto restore = qScopeGuard([] { qunsetenv("TZ"); });
        const std::map<QDate, Yield> expected{{QDate(2026, 2, 28), {2, 1, 2, 4, 0}},
                                              {QDate(2026, 3, 1), {2, 1, 1, 2, 1}}};
        QVERIFY(yieldByDay({store, {}}) == expected);
    }

    void aTrendIsOfMeansAndHasTheLatestLimits()
    {
        Store store = line->open(Store::Use::Add);
        const auto add = [&](const QString &values, const QString &limits) {
            const CaseResult result = test::runDiagram(fill("v: {block: values.list, with: {values: %1}}", values),
                                                       fill("p: {pin: v.out, type: in-interval, %1}", limits));
            store.add(recordOf({.info = {.started = m_first.addMSecs(hour * m_hours++)}, .cases = {result}}));
        };
        add("[7]", "min: 0, max: 9, unit: bar");
        add("[1000, 2000, 6000]", "min: 0, max: 5000, unit: mV");
        add("[.nan]", "min: 0, max: 9, unit: V");
        add("[4]", "min: 1, max: 8, unit: V");
        const Trend trend = trendOf({store, {}}, "p");
        QCOMPARE(trend.points.size(), 2U);
        QCOMPARE(trend.points[0].value, 3);
        QCOMPARE(trend.points[0].verdict, Verdict::Failed);
        QCOMPARE(trend.chart.cpk, 2.5 * 1.128 / 3);
        QCOMPARE(trend.leftOut, 2);
        const QString otherLimits =
            "Points that had other limits than the latest, which are shown: 1. Choose one variant, "
            "case or period, as with --where variant=A, --case or --since.";
        QCOMPARE(trend.notes,
                 QStringList({"No alert so far, but 2 points are too few to call the process stable.",
                              "Results that are not in the chart, as they ended in ERROR or measured no number: 1.",
                              "Failures that the chart therefore does not show: 1.", otherLimits,
                              "Left out, since bar cannot be converted to V: 1.", "Converted from mV to V: 1."}));
    }

    void aTrendOfAPeriodHasRunsThatWereAddedLate()
    {
        Store store = line->open(Store::Use::Add);
        m_hours = 0;
        QList<Record> records;
        for (int flow = 43; flow < 53; ++flow)
            records.append(nextRun("", flow));
        records.move(1, 9);
        for (const Record &record : std::as_const(records))
            QVERIFY(store.add(record));
        const auto flowsOfHours = [&](int from, int to) {
            const Filter period{.since = m_first.addMSecs(from * hour), .until = m_first.addMSecs(to * hour)};
            QList<double> flows;
            for (const TrendPoint &point : trendOf({store, period}, "flow").points)
                flows.append(point.value);
            return flows;
        };
        QCOMPARE(flowsOfHours(0, 3), QList<double>({43, 44, 45}));
        QCOMPARE(flowsOfHours(2, 4), QList<double>({45, 46}));
        QCOMPARE(flowsOfHours(1, 8), QList<double>({44, 45, 46, 47, 48, 49, 50}));
        QCOMPARE(flowsOfHours(20, 30), QList<double>());
    }

    void aTrendSaysWhatItMixes()
    {
        Store store = line->open(Store::Use::Add);
        const auto add = [&](const QString &suite, double flow, double high) {
            Record record = nextRun("", flow);
            record.run.suite = suite;
            record.checks.first().high = high;
            store.add(record);
        };
        add("a", 50, 57);
        add("a", 51, 57);
        add("b", 44, 57);
        const Trend ofBoth = trendOf({store, {}}, "flow");
        QVERIFY(ofBoth.notes.first().startsWith("This mixes the suites a, b,") && std::isnan(ofBoth.chart.cpk));
        const QByteArray page = historyPage({store, {}}, "line");
        QVERIFY(page.contains("<h3>a: flow</h3>") && page.contains("<h3>b: flow</h3>") && !page.contains("mixes"));

        const Selection ofOne(store, {.where = {{"suite", {"a"}}}});
        QCOMPARE(trendOf(ofOne, "flow").notes.size(), 1);
        add("a", 52, 70);
        const Trend changed = trendOf(ofOne, "flow");
        QVERIFY(changed.notes.last().contains("which are shown: 2.") && std::isfinite(changed.chart.cpk));
        add("a", 50, 57);
        const Trend ofVariants = trendOf(ofOne, "flow");
        QVERIFY(ofVariants.notes.first().contains("different limits") && std::isnan(ofVariants.chart.ppk));
    }

    void trialsInTheEditorChangeNeitherYieldNorTrend()
    {
        Store store = line->open(Store::Use::Add);
        Record trial = nextRun("12", 99);
        trial.run.whyNoTry = trialInEditor;
        QVERIFY(store.add(trial));
        QCOMPARE(trendOf({store, {}}, "flow").notes,
                 QStringList{"Points from trials in the editor or with a simulator: 1."});
        QVERIFY(store.add(nextRun("12", 50)) && store.add(nextRun("13", 52)));
        QCOMPARE(yieldOf({store, {}}), (Yield{2, 2, 2, 2, 1}));
        QCOMPARE(paretoText({store, {}}), "");
        const Trend trend = trendOf({store, {}}, "flow");
        QCOMPARE(trend.chart.mean, 51);
        QCOMPARE(trend.notes.mid(1), QStringList{"Left out as trials in the editor or with a simulator: 1."});
        QVERIFY(line->call("history STORE trend flow --with-trials --json").output.contains(R"("mean": 67)"));
    }

    void textStaysTextAndNumbersKeepTheirDigits()
    {
        Store store = line->open(Store::Use::Add);
        const QStringList serials{R"(=1+1'); DROP TABLE runs;-- ? \' %1 $1 :a)", "<script>\U0001f50c",
                                  QString("a") + QChar(0) + "b", QString(5000, QChar(0x20ac))};
        for (const QString &serial : serials) {
            QVERIFY(store.add(nextRun(serial, 50.000000000000007, -HUGE_VAL)));
            QCOMPARE(runsIn({store, {.where = {{"serial", {serial}}}}}).size(), 1);
        }
        QCOMPARE(test::serialsOf(line->runs()).mid(0, 2), serials.mid(0, 2));
        QByteArray csv;
        QCOMPARE(writeHistoryCsv({store, {}}, [&](const QByteArray &piece) { csv += piece; }), 8);
        QVERIFY2(csv.contains("\n\"'=1+1');") && csv.contains(",50.00000000000001,42,57,l/min,") &&
                     csv.contains(",-Infinity,,1,"),
                 csv.left(500));
        const QByteArray page = historyPage({store, {}}, "<b>");
        QVERIFY(page.contains("&lt;script&gt;") && !page.contains("<script") && page.contains("history in &lt;b&gt;"));
    }

    void anExportHasEachRunOnceAcrossItsPages()
    {
        Store store = line->open(Store::Use::Add);
        Record record = nextRun("", 50);
        if (!store.isServer())
            store.execute("PRAGMA synchronous = OFF");
        QStringList added;
        for (int i = 0; i < 230; ++i) {
            record.run.started += i % 7 == 0 ? 1 : 0;
            record.run.key = added.emplace_back(QString::number(i));
            store.add(record);
        }
        QStringList visited;
        forEachRecord({store, {}}, [&](const Record &each) { visited.append(each.run.key); });
        QCOMPARE(visited, added);
    }

    void whatAStationAsks()
    {
        QCOMPARE(runsOfUnit(line->address(), "s", "12").size(), 0);
        QCOMPARE(yieldSince(line->address(), "s", m_first), Yield());
        m_hours = 0;
        for (const Record &record : {nextRun("1", 50), nextRun("12", 60), nextRun("12", 50)})
            QCOMPARE(keep(line->address(), record).place, Kept::Place::Store);
        QCOMPARE(runsOfUnit(line->address(), "s", "12").size(), 2);
        QCOMPARE(runsOfUnit(line->address(), "other", "12").size(), 0);
        QCOMPARE(yieldSince(line->address(), "s", m_first.addMSecs(hour)), (Yield{1, 0, 1, 2, 0}));
    }

    void aNewerStoreIsLeftAlone()
    {
        Store store = line->open(Store::Use::Add);
        store.execute({"UPDATE pinwatch_history SET version = ?", {schemaVersion + 1}});
        const QByteArray before = line->read("line.db");
        const Kept kept = keep(line->address(), nextRun("1", 50));
        QCOMPARE(kept.place, Kept::Place::Spool);
        QVERIFY(kept.warnings.value(0).contains("newer Pinwatch"));
        QVERIFY(refusal([&] { line->runs(); }).contains("newer Pinwatch"));
        QCOMPARE(store.firstValue("SELECT COUNT(*) FROM runs").toInt(), 0);
        QCOMPARE(line->read("line.db"), before);
    }

    void askingMakesNothing()
    {
        QVERIFY(!refusal([&] { line->runs(); }).isEmpty());
        QVERIFY(!refusal([&] { Connection(line->address(), false).execute("SELECT id FROM runs"); }).isEmpty());
        QVERIFY(!QFileInfo::exists(line->path("line.db")));
    }

    void theManualsQueryWorks()
    {
        QFile manual(test::sourcePath("docs/history.md"));
        QVERIFY(manual.open(QIODevice::ReadOnly));
        const QString text = manual.readAll();
        Store store = line->open(Store::Use::Add);
        addShift(store);
        QCOMPARE(store.texts(text.section("```sql\n", 1).section("```", 0, 0)).size(), 7);
        if (store.isServer())
            return;
        for (const QString &name : store.texts("SELECT c.name FROM sqlite_master t, pragma_table_info(t.name) c"))
            QVERIFY2(text.contains('`' + name + '`'), qPrintable(name));
    }
};

PINWATCH_TEST(HistoryQuestionsTest)
#include "questions_test.moc"
