#include "presentation/plots.h"
#include "reports/html_report.h"
#include "reports/json_report.h"
#include "store/saved_run.h"
#include "suite/graph.h"
#include "suite/references.h"
#include "support/running.h"
#include "support/scratch_folder.h"
#include "support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace pinwatch;

class AgainstTest : public QObject {
    Q_OBJECT

    static QString pairsIn(const Series &series)
    {
        QStringList pairs;
        series.forEach([&](const Sample &each) { pairs.append(fill("%1:%2", each.time, each.value.toDouble())); });
        return pairs.join(' ');
    }

    static Suite slowSweep()
    {
        return test::suiteOf(R"(
diagrams:
  d:
    steps:
      volts: {block: values.list, with: {values: [1, 3, 2]}}
      wait: {block: flow.delay, with: {seconds: 1}, from: {in: volts.out}}
      amps: {block: math.multiply, with: {b: 10}, from: {a: wait.out}}
    probes:
      set: {pin: volts.out, type: collect, unit: V}
      current: {pin: amps.out, type: less, limit: 25, against: volts.out}
plan: [{case: c, diagram: d, clock: simulated}])");
    }

private Q_SLOTS:
    void eachValueGoesWithItsCause_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("expected");
        const QString list = "x: {block: values.list, with: {values: [1, 3, 2]}},";
        const QString points = "n: {block: values.list, with: {values: [1, 3, 2]}},";
        const QString wait = "w: {block: flow.delay, with: {seconds: 1}, from: {in: %1.out}},";
        const QString tenfold = "y: {block: math.multiply, with: {b: 10}, from: {a: %1.out}},";
        const QString all = "1:10 3:30 2:20";
        QTest::newRow("at once") << list + tenfold.arg("x") << all;
        QTest::newRow("the list runs ahead") << list + wait.arg("x") + tenfold.arg("w") << all;
        QTest::newRow("by way of done") << list + wait.arg("x") +
                                               "y: {block: values.constant, with: {value: 5}, enable: w/done}"
                                        << "1:5 3:5 2:5";
        QTest::newRow("some are dropped")
            << list + wait.arg("x") + "f: {block: flow.drop, with: {count: 1}, from: {in: w.out}}," + tenfold.arg("f")
            << "3:30 2:20";
        QTest::newRow("an inner sweep") << list + wait.arg("x") +
                                               "y: {block: values.list, with: {values: [7, 8]}, enable: w/done}"
                                        << "1:7 1:8 3:7 3:8 2:7 2:8";
        QTest::newRow("the pin is read later")
            << points + tenfold.arg("n") + "x: {block: flow.delay, with: {seconds: 1}, from: {in: n.out}}" << all;
        QTest::newRow("the pin is on a quicker branch")
            << points + wait.arg("n") + tenfold.arg("w") + "x: {block: math.add, with: {b: 0}, from: {a: n.out}}"
            << all;
        QTest::newRow("held") << points + "x: {block: values.constant, with: {value: 4}}," +
                                     "y: {block: math.add, from: {a: n.out, b: x.out}, hold: [b]}"
                              << "4:5 4:7 4:6";
        QTest::newRow("unrelated: the latest")
            << points + "x: {block: values.constant, with: {value: 4}}," + wait.arg("n") + tenfold.arg("w")
            << "4:10 4:30 4:20";
    }

    void eachValueGoesWithItsCause()
    {
        QFETCH(QString, steps);
        QFETCH(QString, expected);
        const CaseResult result = test::runDiagram(steps, "p: {pin: y.out, type: collect, against: x.out}");
        QCOMPARE(pairsIn(result.probes.first().against.value_or(PinPairs()).points), expected);
    }

    void columnsOfARecordingGoRowByRow()
    {
        const test::ScratchFolder folder;
        const QString file = folder.write("iv.csv", "time,I,U\n0,10,1\n1,30,3\n2,20,2\n");
        const CaseResult result =
            test::runDiagram(fill("log: {block: recording.read, with: {file: \"%1\", signals: [I, U]}}", file),
                             "p: {pin: log.I, type: collect, against: log.U}");
        QCOMPARE(pairsIn(result.probes.first().against.value_or(PinPairs()).points), "1:10 3:30 2:20");
    }

    void valuesWithoutANumberAreCounted()
    {
        const CaseResult result = test::runDiagram("x: {block: values.list, with: {values: [1, low]}},"
                                                   "y: {block: values.constant, with: {value: 5}, enable: x.out}",
                                                   "p: {pin: y.out, type: less, limit: 9, against: x.out}");
        QCOMPARE(plotOfProbe(result.probes.first()).remark, "1 of 2 values are left out: x.out had no number for them");
    }

    void plotsReportsAndSavedRunsHaveThePairs()
    {
        const test::ScratchFolder folder;
        const QString file = folder.write("run.pwrun", {});
        QFile::remove(file);
        saveRun(test::run(slowSweep()), file);
        const RunResult run = openSavedRun(file);
        const Plot plot = plotOfProbe(*named(run.cases.first().probes, "current"));
        QCOMPARE(pairsIn(plot.figure.curves.first().samples), "1:10 3:30 2:20");
        QCOMPARE(plot.figure.axisLabel, "volts.out [V]");
        QCOMPARE(plot.figure.marks.size(), 1);
        QCOMPARE(plot.figure.marks.first().time, 3.0);
        QVERIFY(htmlReport(run).contains(">volts.out [V]<"));
        const QJsonDocument json = QJsonDocument::fromJson(jsonReport(run));
        const QJsonValue points = json["cases"][0]["probes"]["current"]["against"]["points"];
        QCOMPARE(QJsonDocument(points.toArray()).toJson(QJsonDocument::Compact), "[[1,10],[3,30],[2,20]]");
    }

    void theKeyFollowsItsStep()
    {
        Diagram diagram = slowSweep().diagrams.first();
        renameStep(diagram, "volts", "points");
        QCOMPARE(diagram.probes.last().settings["against"], Value("points.out"));
        removeParts(diagram, {.nodes = {"points"}});
        QVERIFY(!diagram.probes.last().settings.contains("against"));
    }

    void aWrongPinIsAnError()
    {
        for (const char *against : {"nowhere.out", "x.nothing", "x", "x.out", "{var: pin}", "5"}) {
            const QString text =
                "pinwatch: 1\nvariables: {pin: x.out}\ndiagrams: {d: {steps: {x: {block: values.date}},"
                "probes: {p: {pin: x.out, type: collect, against: %1}}}}";
            const Diagnostics found = parseSuite(fill(text, against).toUtf8(), "test", test::catalog()).diagnostics;
            QVERIFY2(std::ranges::count(found, Severity::Error, &Diagnostic::severity) > 0, against);
        }
    }
};

PINWATCH_TEST(AgainstTest)
#include "against_test.moc"
