#include "history/line_fixture.h"
#include "history/trend.h"
#include "reports/report_paths.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <QStringEncoder>

using namespace pinwatch;

class HistoryCommandTest : public QObject {
    Q_OBJECT

    static QJsonObject parsed(const QByteArray &text) { return QJsonDocument::fromJson(text).object(); }

private Q_SLOTS:
    void answers()
    {
        const test::Line line;
        QCOMPARE(line.call("run s.yaml --history STORE --set serial=7 --set flow=60").exitCode, 1);
        QCOMPARE(line.call("run s.yaml --history STORE --set serial=7").exitCode, 0);
        QVERIFY(line.call("history STORE yield")
                    .output.endsWith("1 unit: 0 % passed at the first try, 100 % in the end. Retests: 1.\n"));
        QCOMPARE(line.call("history STORE pareto --since 1h").output, "Units  Check  Case\n1      flow   pump\n");
        QCOMPARE(line.call("history STORE pareto --until 1h").output, "Nothing to list. No run matches.\n");
        QCOMPARE(parsed(line.call("history STORE trend flow --json").output.toUtf8())["mean"].toDouble(), 55);
        for (int again = 0; again < 2; ++again) {
            QCOMPARE(line.call("history STORE export --csv out/all.csv").output, "Measurements written: 4\n");
            QCOMPARE(line.call("history STORE report --html out/all.html").exitCode, 0);
        }
        QVERIFY(line.read("out/all.html").contains("href=\"#run-1\"") &&
                line.read("out/all.html").contains("id=\"run-1\""));
    }

    void slipsAreRefusedAndHarmNothing()
    {
        const test::Line line;
        QCOMPARE(line.call("run s.yaml --history STORE").exitCode, 0);
        const QByteArray before = line.read("line.db");
        for (const char *slip :
             {"history lime.db yield", "history lime.db add missing.pwrun", "history STORE yeild",
              "history STORE trend", "history STORE trend flwo", "history STORE yield --where seriel=1",
              "history STORE yield --since soon", "history STORE yield --since 1h --until 2h",
              "history STORE yield --csv a.csv", "history STORE export", "history STORE export --csv STORE",
              "history STORE report --html s.yaml", "run s.yaml --json STORE", "run s.yaml --save STORE",
              "run s.yaml --history lime.db --save lime.db",
              "run s.yaml --history :memory:", "history runs postgresql://me:xyzzy@db/line"}) {
            const test::Called called = line.call(slip);
            QVERIFY2(called.exitCode == 2 && called.errors.startsWith("pinwatch-cli: ") &&
                         !called.errors.contains("xyzzy"),
                     slip);
        }
        QCOMPARE(line.read("line.db"), before);
        QCOMPARE(QDir(line.path()).entryList(QDir::Files), QStringList({"line.db", "s.yaml"}));
    }

    void checksThatAreSwitchedOffFromOutsideMakeNoTry()
    {
        const test::Line line;
        line.write("v.csv", "time,v\n0,1\n1,2\n");
        line.write("s.yaml",
                   line.read("s.yaml")
                       .replace("quick: false", "quick: false, brief: false, deep: true")
                       .replace("{var: leak}}}", "{var: leak}}, skip: {var: brief}}")
                       .replace("plan: [", "plan: [{case: log, signals: {v: {file: v.csv}}, analysis: [{kind: "
                                           "measure, signal: v, what: max, max: 9, enabled: {var: deep}}]}, "));
        for (const QByteArray value : {"quick: true", "mode: inactive", "brief: true", "deep: false", "flow: 51"}) {
            line.write("bench.yaml", "pinwatch: 1\nvariables: {" + value + "}");
            for (const QString &way : {QString("--station bench.yaml"), "--set " + QString(value).replace(": ", "=")}) {
                const test::Called called = line.call("run s.yaml --history STORE " + way);
                QVERIFY2(called.exitCode != 2, qPrintable(called.errors));
                QCOMPARE(line.runs().last().whyNoTry.section(':', 0, 0),
                         value == "flow: 51" ? "" : "cases or probes were left out");
            }
        }
    }

    void aRunThatTalkedToASimulatorIsATrial()
    {
        const test::Line line;
        line.write("supply.yaml", "pinwatch: 1\ndevices: {psu: {type: scpi-simulator}}\n");
        line.write("simulated.yaml", line.read("supply.yaml"));
        const QByteArray idle = line.read("s.yaml");
        const QByteArray talking =
            QByteArray(idle).replace("steps: {read: {block: values.constant, with: {value: {var: flow}}}",
                                     "steps: {set: {block: scpi.write, with: {device: psu, command: VOLT 5}}, read: "
                                     "{block: values.constant, with: {value: {var: flow}}}");
        line.write("s.yaml", idle + "devices: {psu: {type: scpi-simulator}}\n");
        QCOMPARE(line.call("run s.yaml --history STORE --set serial=7 --set flow=60").errors, "");
        const QList<std::pair<QByteArray, QString>> ways{
            {"devices: {psu: {type: scpi-simulator}}\n", ""},
            {"use: {supply: supply.yaml}\n", ""},
            {"devices: {psu: {type: scpi-tcp, host: psu.example}}\n", "--station simulated.yaml"}};
        for (const auto &[devices, options] : ways) {
            line.write("s.yaml", talking + devices);
            const test::Called called =
                line.call("run s.yaml --history STORE --set serial=7 --save a.pwrun " + options);
            QVERIFY2(called.exitCode == 0 && called.errors.contains("\"psu\" is a simulator"),
                     qPrintable(called.errors));
            QCOMPARE(line.runs().last().whyNoTry, "it was a trial with a simulator");
            QVERIFY(line.call("history other.db add a.pwrun").output.startsWith("Added: 1, of which not judged: 1."));
        }
        history::Store store = line.open();
        QCOMPARE(history::yieldOf({store, {}}), (history::Yield{1, 0, 0, 1, 3}));
        QCOMPARE(history::trendOf({store, {}}, "flow").points.size(), 1U);
        QCOMPARE(history::trendOf({store, {.withTrials = true}}, "flow").points.size(), 4U);
        QCOMPARE(line.call("history STORE export --csv -").output.count(",it was a trial with a simulator\n"), 6);
    }

    void simulatedTriesStandInUntilThereIsARealOne()
    {
        const test::Line line;
        const QByteArray real = line.read("s.yaml");
        line.write("s.yaml", QByteArray(real).replace(
                                 "steps: {read:",
                                 "steps: {set: {block: scpi.write, with: {device: psu, command: VOLT 5}}, read:") +
                                 "devices: {psu: {type: scpi-simulator}}\n");
        for (const char *options : {"serial=7 --set flow=60", "serial=7", "serial=8", "serial=9 --mode inactive:flow"})
            line.call(QString("run s.yaml --history STORE --set ") + options);
        const auto yield = [&] {
            history::Store store = line.open();
            return history::yieldOf({store, {}});
        };
        QCOMPARE(yield(), (history::Yield{2, 1, 2, 3, 1, true}));
        QVERIFY(line.call("history STORE yield").output.contains("SIMULATED"));
        QVERIFY(line.call("history STORE report --html -").output.contains("SIMULATED"));
        const test::Called pareto = line.call("history STORE pareto");
        QVERIFY(pareto.output.contains("flow") && pareto.errors.contains("SIMULATED"));

        line.write("s.yaml", real);
        line.call("run s.yaml --history STORE --set serial=7");
        QCOMPARE(yield(), (history::Yield{1, 1, 1, 1, 4, false}));
        QVERIFY(line.call("history STORE pareto").output.startsWith("Nothing to list"));
    }

    void aSimulatorThatTheStationReplacesMakesNoTrial()
    {
        RunResult run{
            .info = {.suiteText = "pinwatch: 1\ndevices: {psu: {type: scpi-simulator}}\n", .isWholeTest = true},
            .verdict = Verdict::Success,
            .cases = {{.traffic = {{.device = "psu", .text = "VOLT 5"}}}}};
        QVERIFY(!history::recordOf(run).run.isTry());
        run.info.suiteText =
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString(run.info.suiteText));
        QVERIFY(!history::recordOf(run).run.isTry());
        run.info.linkedFiles.append({LinkedFile::station, "/line/bench.yaml", "bench.yaml",
                                     "devices: {psu: {type: scpi-tcp, host: psu.example}}\n"});
        QCOMPARE(history::recordOf(run).run.whyNoTry, "");
    }

    void theCauseOfAnErrorIsInEveryAnswer()
    {
        const test::Line line;
        QCOMPARE(line.call("run s.yaml --history STORE --set leak=lid-is-open").exitCode, 3);
        for (const char *question : {"runs", "runs --json", "export --csv -", "report --html -"}) {
            const QString answer = line.call(QString("history STORE ") + question).output;
            QVERIFY2(answer.section("it ended with ERROR: seal: ", 1).left(150).contains("lid-is-open"),
                     qPrintable(answer));
        }
    }

    void aDoubtfulSerialGivesAWarning()
    {
        const test::Line line;
        const QByteArray suite = line.read("s.yaml");
        const auto errorsWith = [&](const QByteArray &declared, const QString &options = {}) {
            line.write("s.yaml", QByteArray(suite).replace("serial: null", "serial: " + declared));
            return line.call("run s.yaml --history STORE " + options).errors;
        };
        QVERIFY(errorsWith("unknown", "--save a.pwrun").contains("retests of one unit"));
        QVERIFY(line.call("history other.db add a.pwrun").errors.contains("retests of one unit"));
        QVERIFY(errorsWith("0012").contains("0012 is read as a number, so the history has it as 12"));
        QVERIFY(!errorsWith("'0012'").contains("read as a number"));
        QCOMPARE(errorsWith("unknown", "--set serial=7"), "");
        QCOMPARE(errorsWith("''"), "");
    }

    void aRetestByAnotherSuiteOfTheSameNameGivesAWarning()
    {
        const test::Line line;
        line.write("other/s.yaml", line.read("s.yaml").replace("probes: {flow:", "probes: {speed:"));
        line.write("third/s.yaml", line.read("other/s.yaml").replace("probes: {leak:", "probes: {drip:"));
        const auto errorsOf = [&](const QString &words) { return line.call("run --history STORE " + words).errors; };
        QCOMPARE(errorsOf("s.yaml --set serial=7 --set flow=60 --save a.pwrun"), "");
        QVERIFY(errorsOf("other/s.yaml --set serial=7 --save b.pwrun")
                    .contains(R"(retest of "7", but lacks the check "flow")"));
        QVERIFY(line.call("history other.db add a.pwrun b.pwrun").errors.contains("lacks the check"));
        QCOMPARE(errorsOf("other/s.yaml --set serial=7"), "");
        QCOMPARE(errorsOf("s.yaml --set serial=7"), "");
        QVERIFY(errorsOf("third/s.yaml --set serial=7").contains(R"(If two suites are called "s")"));
    }

    void aSuiteStandsForItsOwnStore()
    {
        const test::Line line;
        const QByteArray before = line.read("s.yaml");
        QCOMPARE(line.call("run s.yaml --history s.yaml").errors, "");
        QCOMPARE(line.call("run s.yaml --save a.pwrun").exitCode, 0);
        QCOMPARE(line.call("history s.yaml add a.pwrun").exitCode, 0);
        QVERIFY(line.call("history s.yaml yield").output.contains("2 units"));
        QCOMPARE(line.read("s.yaml"), before);
    }

    void aNestedCheckIsFoundByAPartOfItsName()
    {
        const test::Line line;
        line.write("v.csv", "time,v\n0,1\n1,2\n");
        line.write("s.yaml", R"(pinwatch: 1
plan:
- case: log
  signals: {v: {file: v.csv}}
  analysis:
  - kind: block
    name: rail
    steps:
    - {kind: measure, name: top, signal: v, what: max, max: 9}
    - {kind: measure, name: bottom, signal: v, what: min, min: 3}
)");
        QCOMPARE(line.call("run s.yaml --history STORE").exitCode, 1);
        QCOMPARE(parsed(line.call("history STORE trend top --json").output.toUtf8())["mean"].toDouble(), 2);
        QVERIFY(line.call("history STORE trend rail").errors.contains("choose one of rail/bottom, rail/top"));
        QCOMPARE(line.call("history STORE pareto").output, "Units  Check        Case\n1      rail/bottom  log\n");
    }

    void allShardsTogetherAreATry()
    {
        const test::Line line;
        line.call("run s.yaml --shard 1/2 --save 1.pwrun");
        line.call("run s.yaml --shard 2/2 --save 2.pwrun");
        QVERIFY(line.call("history STORE add 1.pwrun 2.pwrun").output.startsWith("Added: 1, of which not judged: 0."));
        QVERIFY(line.call("history other.db add 1.pwrun").output.startsWith("Added: 1, of which not judged: 1."));
    }

    void theFirstFormatStillOpensAndGrows()
    {
        const test::Line line;
        QVERIFY(QFile::copy(test::sourcePath("tests/history/format-1.db"), line.store));
        QVERIFY(QFile::setPermissions(line.store, QFile::ReadOwner | QFile::WriteOwner));
        QCOMPARE(line.call("run s.yaml --history STORE --set serial=12").errors, "");
        history::Store store = line.open();
        QCOMPARE(test::serialsOf(line.runs({.where = {{"flow", {"60"}}}})), QStringList{"12"});
        QCOMPARE(history::yieldOf({store, {}}), (history::Yield{2, 1, 2, 3, 1}));
        QCOMPARE(history::paretoOf({store, {}}).value(0).check, "flow");
        const history::Trend trend = history::trendOf({store, {}}, "flow");
        QCOMPARE(trend.chart.mean, 52.5);
        QVERIFY(trend.low == 42 && trend.unit == "l/min");
    }

    void keptReportsShareTheirNumber()
    {
        const test::Line line;
        const QString run = "run s.yaml --keep-reports --history STORE --set serial=7 --json u/{serial}.json";
        QCOMPARE(line.call(run + " --set flow=60").exitCode, 1);
        QCOMPARE(line.call(run + " --set flwo=60").exitCode, 2);
        QFile::setPermissions(line.path("u/7.json"), QFile::ReadOwner);
        for (int again = 0; again < 2; ++again)
            QCOMPARE(line.call(run + " --save u/{serial}.pwrun").exitCode, 0);
        QCOMPARE(QDir(line.path("u")).entryList(QDir::Files | QDir::Hidden),
                 QStringList({"7 (2).json", "7 (2).pwrun", "7 (3).json", "7 (3).pwrun", "7.json"}));
        QCOMPARE(parsed(line.read("u/7.json"))["verdict"].toString(), "FAILED");
        QCOMPARE(parsed(line.read("u/7 (2).json"))["verdict"].toString(), "SUCCESS");
        QCOMPARE(line.runs().last().savedRun, line.path("u/7 (3).pwrun"));
    }

    void aFreePathIsTakenAtOnce()
    {
        const test::ScratchFolder folder;
        const QStringList wanted{folder.path("a.b/report")};
        QCOMPARE(takeFreePaths(wanted), wanted);
        QCOMPARE(takeFreePaths(wanted), QStringList{folder.path("a.b/report (2)")});
        QVERIFY_THROWS_EXCEPTION(Error, takeFreePaths(wanted + wanted));
        QVERIFY_THROWS_EXCEPTION(Error, takeFreePaths({folder.path("first"), folder.path("a.b/report/x")}));
        QVERIFY(!QFileInfo::exists(folder.path("first")));
    }
};

PINWATCH_TEST(HistoryCommandTest)
#include "command_test.moc"
