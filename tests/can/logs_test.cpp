#include "can/bus_reading.h"
#include "can/log_writers.h"
#include "support/fuzz_seeds.h"

#include <QStringEncoder>

#include <random>

namespace pinwatch::test {
namespace {

QByteArray blfObjectsOfAllKinds()
{
    const QByteArray flexible = packed(quint16(1), quint16(0), quint32(0x100), quint32(0), quint16(0), quint8(2));
    const QByteArray flexible64 = packed(quint8(1), quint8(15), quint8(64), quint8(0), quint32(0x300));
    return blfFrame(1000, 0x100, "0641") + blfObject(65, 0, "odd text.") + blfFrame(2000, 0x100, "0641", 0x80) +
           blfObject(86, 30'000'000, packed(quint16(1), quint8(0), quint8(5), 0x8CF00400U, 0x1368FFFFFFULL), 2, 40) +
           blfObject(73, 4000, packed(quint64(1))) +
           blfObject(100, 5000, flexible.leftJustified(20, 0) + QByteArray::fromHex("FFE1").leftJustified(64, 0)) +
           blfObject(101, 6000, flexible64.leftJustified(40, 0) + QByteArray(48, 1));
}

} // namespace

class LogsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void textLogs_data()
    {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char *name, const QByteArray &log, const QString &expected) {
            QTest::newRow(name) << log << expected;
        };
        const QByteArray asc = "date Mit Mai 1 2024\r\nbase hex  timestamps absolute\r\n";
        add("candump", seedFile("specimen.log"), "0: Speed=50 | 0.03: error_frames=1 | 0.04: Long=12 | 0.16: Rpm=621");
        add("candump, cut", "(1.0) c 100#0641\n(2.0) c 100#064", "1: Speed=50 | warning: *cut short*");
        add("candump, damaged", "(1.0) c 100#0641\n(2.0) c 100#06G1\n", "error: log.dat:2: *\"06G1\"");
        add("candump, backwards", "(2.0) c 100#0641\n(1.0) c 100#0641\n",
            "2: Speed=50 | 1: Speed=50 | warning: time runs backwards*");
        add("candump on screen", "  can0  100   [2]  06 41\n", "error: *candump -l");
        add("ASC", seedFile("specimen.asc"), "0.01: Speed=50 | 0.02: Rpm=621 | 0.04: error_frames=1 | 0.06: Long=12");
        add("ASC in decimal",
            "base dec timestamps absolute\n 1.5 1 256 Rx d 2 6 65\n 2.0 1 217056256x Rx d 5 0 0 0 104 19\n",
            "1.5: Speed=50 | 2: Rpm=621");
        add("ASC with names",
            asc + "1.0 1 Other Rx d 2 06 41 Length = 1 ID = 256\r\n2.0 1 Engine Rx d 2 FF E1\r\n3.0 1 100 TxRq d 2 00 "
                  "00\r\n",
            "1: Speed=50 | 2: Speed=-1");
        add("ASC, cut", asc + "1.0 1 100 Rx d 2 06 41\r\n2.0 1 100 Rx d 2 06 4", "1: Speed=50 | warning: *cut short*");
        add("ASC, damaged", asc + "1.0 1 100 Rx d 2 06\r\n",
            "error: log.dat:3: the line ends where a data byte belongs");
        add("ASC without a time", asc + "1.O 1 100 Rx d 2 06 41\r\n", "error: log.dat:3: a time belongs here*");
        add("TRC 1.0",
            ";#\n 1) 1841 0100 2 06 41\n 2) 1900 FFFFFFFF 4 00 00 00 08\n 3) 2000 0008 4 ERROR 00 19 08 08\n",
            "1.841: Speed=50 | 2: error_frames=1");
        add("TRC 1.1", seedFile("old.trc"), "0.001: Speed=50");
        add("TRC 1.2", ";$FILEVERSION=1.2\n 1) 1.500 1 Rx 0100 2 06 41\n", "0.0015: Speed=50");
        add("TRC 1.3", ";$FILEVERSION=1.3\n 1) 1.500 1 Rx 0100 - 2 06 41\n 2) 2.0 1 Rx 00000100 - 2 00 00\n",
            "0.0015: Speed=50");
        add("TRC 2.0",
            ";$FILEVERSION=2.0\n;$COLUMNS=N,O,T,I,d,l,D\n1 1.0 FB 0300 Rx 12" + QByteArray(" 00").repeated(12) +
                "\n2 2.0 ER Rx 04 00 02 00 00\n3 3.0 ST Rx 00 00 00 08\n",
            "0.001: Long=12 | 0.002: error_frames=1");
        add("TRC 2.1", seedFile("specimen.trc"), "0.001: Speed=50 | 0.002: Long=12 | 0.004: error_frames=1");
        add("TRC 3", ";$FILEVERSION=3.0\n", "error: log.dat:1: TRC version 3.0 is not supported*");
        add("candump, cut between bytes", "(1.0) c 100#0641\n(2.0) c 100#06",
            "1: Speed=50 | warning: *cut short* | warning: 1 of 2 frames*too short*");
        add("candump, a full last frame", "(1.0) c 100#0641000000000000", "1: Speed=50");
        add("candump, CAN FD that may go on", "(1.0) c 100##00641000000000000", "1: Speed=50 | warning: *cut short*");
        add("ASC, cut in a name", asc + "1.0 1 100 Rx d 2 06 41\r\n2.0 1 Engi", "1: Speed=50 | warning: *cut short*");
        add("ASC, cut between lines", asc + "Begin Triggerblock\n1.0 1 100 Rx d 2 06 41\n",
            "1: Speed=50 | warning: *cut short");
        add("TRC, cut in a length", ";$FILEVERSION=1.1\n 1) 1.0 Rx 0100 0",
            "warning: *cut short* | warning: 1 of 1 frames*too short*");
        const QString twoEvents = "error: log.dat:*: a second event begins*";
        add("candump, two on a line", "(1.0) c 100#0641 (2.0) c 100#FFE1\n", twoEvents);
        add("ASC, two on a line", asc + "1.0 1 100 Rx d 2 06 41 2.0 1 100 Rx d 2 FF E1\n", twoEvents);
        add("ASC, a frame after a statistic", asc + "1.0 1 Statistic: B 0.00%2.0 1 ErrorFrame\n", twoEvents);
        add("ASC, a frame after a heading", asc + "Begin Triggerblock 2.0 1 100 Rx d 2 FF E1\n", twoEvents);
        add("TRC, two on a line", ";$FILEVERSION=1.1\n 1) 1.0 Rx 0100 2 06 41 2) 2.0 Rx 0100 2 FF E1\n", twoEvents);
        add("candump -x on screen", " (1.0)  can0  RX - -  100   [2]  06 41\n", "error: *candump -l");
        add("candump on screen, no data", "  can0  100   [0] \n", "error: *candump -l");
        add("ASC with CR", "date Mon\rbase hex timestamps absolute\r1.0 1 100 Rx d 2 06 41\r", "1: Speed=50");
        add("candump with CR", "# a\r" + QByteArray("(1.0) c 7FF#\r").repeated(20'000) + "(2.0) c 100#0641\r",
            "2: Speed=50");
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const QByteArray name = QStringConverter::nameForEncoding(encoding);
            const QByteArray wide = QStringEncoder(encoding)(QString(QChar::ByteOrderMark) + QString(asc));
            add(name.constData(), wide, "error: *UTF-16*");
            add((name + " without a mark").constData(), wide.mid(2), "error: *UTF-16*");
        }
        add("CAN Hacker", "@ TEXT @ 3 @ 64\n", "error: *CAN Hacker*");
    }

    void textLogs()
    {
        QFETCH(QByteArray, log);
        QFETCH(QString, expected);
        VERIFY_SAMPLES(samplesOf(log, {"Speed", "Rpm", "Long", "error_frames"}), expected);
    }

    void aTableThatIsCalledLikeALogStaysATable()
    {
        const ScratchFolder folder;
        for (const char *name : {"a.log", "a.asc", "a.trc"})
            QCOMPARE(
                inspectRecording(catalog(), folder.write(name, "LOGGER time,v\n0,1\n1,2\n"), {}).signals.last().count,
                2);
    }

    void anAscMessageMayBeNamedLikeAnId()
    {
        const QByteArray log = "base hex timestamps absolute\n1.0 1 DA Rx d 1 05\n";
        const QByteArray named = "BO_ 301 DA: 1 X\n";
        VERIFY_SAMPLES(samplesOf(log, {"DA"}, named), "1: DA=1 | warning: \"DA\" may be *taken as the name");
        VERIFY_SAMPLES(samplesOf(log, {"DA", "Other"}, named + "BO_ 218 Other: 1 X\n"),
                       "1: Other=1 | warning: *taken as the id");
        VERIFY_SAMPLES(samplesOf(log, {"DA"}, "BO_ 218 DA: 1 X\n"), "1: DA=1");
        VERIFY_SAMPLES(samplesOf(log + "2.0 1 Statistic: D 0\n", {"Other"}, "BO_ 218 Other: 1 X\n"), "1: Other=1");
    }

    void oneBusCanBeChosen()
    {
        const QByteArray log = "(1.0) can0 100#0641\n(2.0) can1 100#FFE1\n";
        const auto read = [&](const Value &bus) {
            return samplesOf(log, {"Speed"}, seedFile("specimen.dbc"), {{"bus", bus}});
        };
        VERIFY_SAMPLES(read({}), "1: Speed=50 | 2: Speed=-1 | warning: *\"bus\" to can0 or can1");
        VERIFY_SAMPLES(read("can1"), "2: Speed=-1");
        VERIFY_SAMPLES(read(1), "error: *only of: can0, can1");
    }

    void blfObjectsStraddleContainers()
    {
        for (const qsizetype containerSize : {7, 50, 1000}) {
            for (const bool isDeflated : {false, true}) {
                VERIFY_SAMPLES(samplesOf(blfFile(blfObjectsOfAllKinds(), containerSize, isDeflated),
                                         {"Speed", "Rpm", "LastTemperature", "error_frames"}),
                               "0.01: Speed=50 | 0.03: Rpm=621 | 0.04: error_frames=1 | 0.05: Speed=-1 | 0.06: "
                               "LastTemperature=-40");
            }
        }
    }

    void aCutBlfGivesWhatIsWhole()
    {
        for (const bool isDeflated : {false, true}) {
            VERIFY_SAMPLES(samplesOf(blfFile(blfObjectsOfAllKinds(), 1000, isDeflated).chopped(12), {"Rpm"}),
                           "0.03: Rpm=621 | warning: *cut short*");
        }
    }

    void damageInABlfGivesItsOffset()
    {
        QByteArray deflated = blfFile(blfObjectsOfAllKinds(), 1000, true);
        deflated[200] = char(~deflated[200]);
        VERIFY_SAMPLES(samplesOf(deflated, {}), "error: log.dat: at offset 144: the deflated data are damaged");
        VERIFY_SAMPLES(samplesOf(blfFile(blfFrame(1, 0x100, "") + QByteArray(40, 'x'), 1000, false), {}),
                       "error: *at offset 144: *damaged");
    }

    void aContainerThatUnpacksTooFarIsRefused()
    {
        const QByteArray zeros(33 << 20, 0);
        VERIFY_SAMPLES(samplesOf(blfHeader() + blfContainer(zeros, true, 1000), {}), "error: *more than 32 MiB*");
        VERIFY_SAMPLES(samplesOf(blfHeader() + blfContainer("x", true, ~0U), {}), "error: *more than 32 MiB*");
    }

    void framesOfAnUnfinalisedMdfFile()
    {
        const QStringList names{"Speed", "Rpm", "error_frames"};
        const QByteArray log = unfinalisedBusLog();
        VERIFY_SAMPLES(samplesOf(log, names, seedFile("specimen.dbc"), {{"bus", 9}}),
                       "1: Speed=50 | 2: error_frames=1 | 3: Rpm=621");
        VERIFY_SAMPLES(samplesOf(log.chopped(1), names),
                       "1: Speed=50 | 2: error_frames=1 | warning: *10 bytes that are no whole record*");
        VERIFY_SAMPLES(samplesOf(unfinalisedBusLog("sec"), names), "1: Speed=50 | 2: error_frames=1 | 3: Rpm=621");
        VERIFY_SAMPLES(samplesOf(unfinalisedBusLog("ms"), names), "error: *no time in seconds*");
        const ScratchFolder folder;
        VERIFY_CONTAINS(inspectRecording(catalog(), folder.write("a.mf4", log), {}).remarks.value(0).message,
                        "\"database\"");
        QCOMPARE(folder.read("a.mf4"), log);
    }

    void channelsOfAnUnfinalisedMdfFile()
    {
        MdfWriter writer;
        const Link dataGroup =
            writer.dataGroup(writer.group({.channels = writer.channels({byteTime, {.byte = 1}}), .bytes = 2}), 0);
        VERIFY_SAMPLES(samplesOf(unfinalised(writer, dataGroup, QByteArray::fromHex("0107 0208")), {"v"}),
                       "1: v=7 | 2: v=8");
        VERIFY_SAMPLES(samplesOf(unfinalised(writer, dataGroup, QByteArray::fromHex("0107 02")), {"v"}),
                       "1: v=7 | warning: *no whole record*");
    }

    void whatPythonCanWrites()
    {
        const ScratchFolder folder;
        QProcess python;
        python.start("/usr/bin/python3", {sourcePath("tests/can/write_logs.py"), folder.path()});
        QVERIFY2(python.waitForFinished(120'000) && python.exitCode() == 0, python.readAllStandardError().constData());
        for (const char *name : {"peer.log", "peer.asc", "peer.blf"}) {
            const Inspection found = inspectRecording(catalog(), folder.path(name),
                                                      {{"database", sourcePath("tests/fuzz/seeds/specimen.dbc")}});
            const auto signal = [&](const QString &wanted) {
                return *std::ranges::find(found.signals, wanted, &SignalSummary::name);
            };
            QCOMPARE(signal("Speed").count, 6000);
            QCOMPARE(signal("Speed").mean, 49.5 * 8);
            QCOMPARE(signal("LastTemperature").max, -33.7);
            QCOMPARE(signal("error_frames").count, 6);
            QVERIFY(std::abs(found.duration - 59.99) < 1e-5);
        }
    }

    void changedAndCutFilesGiveAResultOrAnError()
    {
        const QByteArray database = seedFile("specimen.dbc");
        const QByteArray stored = blfFile(blfObjectsOfAllKinds(), 200, false);
        const QByteArray deflated = blfFile(blfObjectsOfAllKinds(), 200, true);
        const QByteArray unfinished = unfinalisedBusLog();
        keepAsFuzzSeed("stored.blf", stored);
        keepAsFuzzSeed("deflated.blf", deflated);
        keepAsFuzzSeed("unfinished.bus", unfinished);
        const QByteArrayList files{
            database,  seedFile("specimen.log"), seedFile("specimen.asc"), seedFile("specimen.trc"), stored, deflated,
            unfinished};
        const ScratchFolder folder;
        std::mt19937 random(1);
        for (const QByteArray &file : files) {
            int errors = 0;
            constexpr int rounds = 120;
            for (int round = 0; round < rounds; ++round) {
                QByteArray changed = round % 3 == 0 ? file.left(qsizetype(random() % file.size())) : file;
                for (int change = 0; change < round % 3 * 2; ++change)
                    changed[qsizetype(random() % file.size())] =
                        round % 2 ? char(random()) : file[qsizetype(random() % file.size())];
                const QString log = folder.write("log.dat", file == database ? files[1] : changed);
                const QString path = folder.write("car.dbc", file == database ? changed : database);
                const QString error = errorOf([&] { inspectRecording(catalog(), log, {{"database", path}}); });
                QVERIFY2(error.isEmpty() || error.startsWith(folder.path()), qPrintable(error));
                errors += !error.isEmpty();
            }
            QVERIFY(errors > 0 && errors < rounds);
        }
    }
};

PINWATCH_TEST(LogsTest)

} // namespace pinwatch::test

#include "logs_test.moc"
