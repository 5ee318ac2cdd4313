#include "can/bus_reading.h"
#include "can/log_writers.h"
#include "suite/references.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace pinwatch::test {
namespace {

/// A second of Engine every 10 ms, or less of it, among frames that no database knows.
QByteArray driveLog(int engineFrames = 100, const QByteArray &more = {})
{
    QByteArray log;
    for (int frame = 0; frame < 100; ++frame) {
        const QByteArray stamp = '(' + QByteArray::number(frame / 100.0, 'f', 3) + ") can0 ";
        if (frame < engineFrames)
            log += stamp + "100#0" + QByteArray::number(frame % 7) + "41\n";
        log += stamp + "7FF#\n";
    }
    return log + more;
}

} // namespace

class BusSuitesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMessageThatStopsFailsEvenIfNoOtherIsKnown()
    {
        const ScratchFolder folder;
        const auto verdictOf = [&](const QByteArray &log) {
            return runDiagram(fill("r: {block: recording.read, with: {file: %1, database: %2, signals: [Engine, "
                                   "error_frames]}}",
                                   folder.write("a.log", log), folder.write("car.dbc", seedFile("specimen.dbc"))),
                              "cycle: {pin: r.Engine, type: max-gap, seconds: 0.015}, "
                              "errors: {pin: r.error_frames, type: count, count: 0}")
                .verdict;
        };
        QCOMPARE(verdictOf(driveLog()), Verdict::Success);
        QCOMPARE(verdictOf(driveLog(97)), Verdict::Failed);
        QCOMPARE(verdictOf(driveLog(100, "(0.991) can0 20000004#00\n")), Verdict::Failed);
    }

    void eventsThatAreNoFramesShowThatTheBusIsDead_data()
    {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<bool>("isDead");
        const auto add = [](const char *name, const QByteArray &log, bool isDead) {
            QTest::newRow(name) << log << isDead;
        };
        const QByteArray head = "base hex timestamps absolute\n";
        const QByteArray asc = "5.00 1 100 Rx d 2 06 41\n5.01 1 100 Rx d 2 06 41\n";
        add("ASC, alive", head + asc + "5.02 1 Statistic: D 2\n", false);
        add("ASC, stops", head + asc + "9.0 1 Statistic: D 0\n", true);
        add("ASC, starts late", head + "0.0 Start of measurement\n" + asc, true);
        const QByteArray trc = ";$FILEVERSION=2.0\n1 0.0 DT 0100 Rx 2 06 41\n2 10.0 DT 0100 Rx 2 06 41\n";
        add("TRC, alive", trc + "3 11.0 EV at 1.5 V\n", false);
        add("TRC, stops", trc + "3 900.0 ST Rx 00 00 00 10\n", true);
        const QByteArray blf = blfFrame(500'000, 0x100, "0641") + blfFrame(501'000, 0x100, "0641");
        add("BLF, alive", blfFile(blfObject(65, 0, "note") + blf + blfObject(115, 0, "list"), 50, false), false);
        add("BLF, stops", blfFile(blf + blfObject(4, 900'000, "load"), 50, false), true);
        add("BLF, starts late", blfFile(blfObject(4, 100'000, "load") + blf, 50, false), true);
    }

    void eventsThatAreNoFramesShowThatTheBusIsDead()
    {
        QFETCH(QByteArray, log);
        QFETCH(bool, isDead);
        const ScratchFolder folder;
        const QString path = folder.write("a.log", log);
        const QString database = folder.write("car.dbc", seedFile("specimen.dbc"));
        const QString step =
            fill("r: {block: recording.read, with: {file: %1, database: %2, signals: [Engine]}}", path, database);
        QCOMPARE(runDiagram(step, "cycle: {pin: r.Engine, type: max-gap, seconds: 0.015}").verdict,
                 isDead ? Verdict::Failed : Verdict::Success);
        QVERIFY(std::abs(inspectRecording(catalog(), path, {{"database", database}}).duration - 0.01) < 1e-9);
    }

    void databasesAreFilesOfTheSuite()
    {
        const ScratchFolder folder;
        folder.write("bench/a.log", driveLog());
        folder.write("bench/db/car.dbc", seedFile("specimen.dbc"));
        folder.write("bench/db/more.dbc", "BO_ 2047 Tick: 0 X\n");
        const QString path =
            folder.write("bench/s.pinwatch.yaml",
                         "pinwatch: 1\nvariables: {both: [db/car.dbc, db/more.dbc]}\nplan:\n- case: c\n  signals:\n"
                         "    s: {file: a.log, signal: Engine.Speed, database: {var: both}}\n"
                         "    t: {file: a.log, signal: Tick, database: [db/more.dbc]}\n"
                         "  analysis:\n  - {kind: probe, name: p, signal: s, type: count, count: 100}\n"
                         "  - {kind: probe, name: q, signal: t, type: count, count: 100}\n");
        const Called called = callProgram({"run", path, "--json", "report.json"}, folder.path());
        QVERIFY2(called.exitCode == 0, qPrintable(called.output + called.errors));
        const QByteArray hash = QCryptographicHash::hash(seedFile("specimen.dbc"), QCryptographicHash::Sha256).toHex();
        QVERIFY(folder.read("report.json").contains(hash));
        VERIFY_CONTAINS(callProgram({"run", path, "--json", "bench/db/more.dbc"}, folder.path()).errors, "an input");

        Suite suite = *parseSuite(folder.read("bench/s.pinwatch.yaml"), path, catalog()).suite;
        rebasePaths(suite, catalog(), path, folder.path("moved.pinwatch.yaml"));
        QCOMPARE(suite.variables["both"].texts().last(), "bench/db/more.dbc");
        QCOMPARE(suite.plan[0].signals["t"]["database"].texts(), QStringList{"bench/db/more.dbc"});
    }

    void inspectListsMessagesApart()
    {
        const ScratchFolder folder;
        folder.write("a.log", driveLog(50));
        folder.write("car.dbc", seedFile("specimen.dbc"));
        VERIFY_CONTAINS(callProgram({"inspect", "a.log"}, folder.path()).errors, "needs a database");
        const Called called =
            callProgram({"inspect", "a.log", "--option", "database=car.dbc", "--json", "-"}, folder.path());
        const QJsonObject found = QJsonDocument::fromJson(called.output.toUtf8()).object();
        QCOMPARE(found["messages"][0].toObject(), (QJsonObject{{"name", "Engine"}, {"count", 50}}));
        QCOMPARE(found["signals"][0]["name"].toString(), "Speed");
        QCOMPARE(found["duration"].toDouble(), 0.49);
        VERIFY_CONTAINS(called.errors, "does not know 100 of 150 frames (ids in hex: 7FF)");
    }

    void inspectCountsTheTextsThatItsFiguresLeaveOut()
    {
        const ScratchFolder folder;
        const QString log = folder.write("a.log", "(1.0) can0 100#0641\n(2.0) can0 100#0643\n(3.0) can0 100#0640\n");
        const QString database = folder.write("car.dbc", seedFile("specimen.dbc"));
        const Diagnostics remarks = inspectRecording(catalog(), log, {{"database", database}}).remarks;
        QCOMPARE(remarks.size(), 1);
        VERIFY_CONTAINS(remarks.first().message, R"(2 of 3 values of "Mode" are texts, such as "run")");
        QVERIFY(inspectRecording(catalog(), log, {{"database", database}, {"raw", true}}).remarks.isEmpty());
    }

    void aTextWhereANumberBelongsNamesTheWaysOut()
    {
        const ScratchFolder folder;
        const QString log = folder.write("a.log", "(1.0) can0 100#0641\n(2.0) can0 100#0643\n");
        const QString database = folder.write("car.dbc", seedFile("specimen.dbc"));
        const auto run = [&](const QString &probe, bool raw = false) {
            return runDiagram(
                fill("r: {block: recording.read, with: {file: %1, database: %2, signals: [Mode], raw: %3}}", log,
                     database, QString(raw ? "true" : "false")),
                fill("p: {pin: r.Mode, %1}", probe));
        };
        for (const QString probe :
             {"type: less, limit: 4", "type: average, min: 0, max: 4", "type: expression, code: '= value < 4'"}) {
            VERIFY_CONTAINS(run(probe).message, "the option \"raw\"");
            VERIFY_CONTAINS(run(probe).message, "= value = \"run\" or ...");
            QCOMPARE(run(probe, true).verdict, Verdict::Success);
        }
        QCOMPARE(run("type: expression, code: '= value = \"run\" or value < 4'").verdict, Verdict::Success);

        const QString suite =
            folder.write("s.pinwatch.yaml", "pinwatch: 1\nplan:\n- case: c\n"
                                            "  signals: {Mode: {file: a.log, database: car.dbc}}\n"
                                            "  analysis: [{kind: calculation, expression: = Mode < 4}]\n");
        VERIFY_CONTAINS(callProgram({"run", suite}).output, "a formula such as: = Mode = \"run\" or ...");
    }

    void suggestedChecksCoverCycleTimesAndErrorFrames()
    {
        const ScratchFolder folder;
        for (const char *name : {"good/1.log", "good/2.log", "good/3.log"})
            folder.write(name, driveLog());
        // Three runs of so many signals once gave a limit for the duration that was no finite number.
        QByteArray wide = "BO_ 256 Wide: 2 X\n";
        for (int copy = 0; copy < 30; ++copy)
            wide += " SG_ Copy" + QByteArray::number(copy) + " : 0|8@1+ (1,0) [0|0] \"\" X\n";
        folder.write("car.dbc", seedFile("specimen.dbc") + wide);
        folder.write("bad/error.log", driveLog(100, "(0.991) can0 20000004#00\n"));
        folder.write("bad/stops.log", driveLog(96));
        const Called called = callProgram(
            {"suggest", "good", "--option", "database=car.dbc", "--bad", "bad", "--output", "out/s.pinwatch.yaml"},
            folder.path());
        VERIFY_CONTAINS(called.output + called.errors, "Engine comes at least every 0.025 s");
        VERIFY_CONTAINS(called.output, "2 of 2 faulty runs are caught");
        QVERIFY(!called.output.contains("Torque"));
        VERIFY_CONTAINS(QString(folder.read("out/s.pinwatch.yaml")), "../car.dbc");
        QCOMPARE(callProgram({"run", folder.path("out/s.pinwatch.yaml")}).exitCode, 0);
    }
};

PINWATCH_TEST(BusSuitesTest)

} // namespace pinwatch::test

#include "suites_test.moc"
