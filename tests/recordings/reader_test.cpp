#include "recordings/read_ahead.h"
#include "recordings/reading.h"

#include <QRandomGenerator>
#include <QStringConverter>
#include <QThread>

using namespace pinwatch;
using namespace pinwatch::test;

namespace {

/// A table that is longer than the head by which it is judged, and than a block and a chunk.
QByteArray longTable(const QByteArray &names, const std::function<QByteArray(int)> &row, int count = 40'000)
{
    QByteArray text = names;
    for (int index = 0; index < count; ++index)
        text += row(index);
    return text;
}

QByteArray countingTable()
{
    return longTable(
        "time,v\r\n", [](int index) { return fill("%1,%1\r\n", index).toUtf8(); }, 200'000);
}

/// A reader of text has threads of its own, and so would not be given one. This shows only its rows.
class OnlyRows : public Reader {
public:
    explicit OnlyRows(std::unique_ptr<Reader> reader) : m_reader(std::move(reader)) {}

    QList<SignalInfo> signals() const override { return m_reader->signals(); }
    void select(const std::vector<int> &indices) override { m_reader->select(indices); }
    bool read(Rows &rows) override { return m_reader->read(rows); }
    Diagnostics remarks() const override { return m_reader->remarks(); }

private:
    std::unique_ptr<Reader> m_reader;
};

std::unique_ptr<Reader> readingOnThread(std::unique_ptr<Reader> reader, const Checkpoint &checkpoint = {})
{
    return readingColumnsAhead(std::make_unique<OnlyRows>(std::move(reader)), checkpoint);
}

} // namespace

class ReaderTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Reader> open(const QByteArray &content, const Checkpoint &checkpoint = {})
    {
        return openRecording(textReaders(), m_folder.write("log.csv", content), {}, checkpoint);
    }

    Inspection inspect(const QByteArray &content)
    {
        return inspectRecording(textReaders(), m_folder.write("log.csv", content), {});
    }

    ScratchFolder m_folder;

private Q_SLOTS:
    void numbersAreThoseOfTheLibrary()
    {
        QRandomGenerator random(1);
        Array expected;
        const auto reader = open(longTable("time,note,v\n", [&](int index) {
            const double number = (random.generateDouble() - 0.5) * std::pow(10, random.bounded(-25, 25));
            const QString text = QString::number(number, "feg"[index % 3], random.bounded(20));
            expected.push_back(*parseNumber(text));
            return fill("%1,%2,%3\n", index, index % 7 ? "a longer remark with é" : "\"a,5\"", text).toUtf8();
        }));
        reader->select({1});
        Array found;
        for (Rows rows; reader->read(rows);)
            found.insert(found.end(), rows.cells.begin(), rows.cells.end());
        QCOMPARE(found.size(), expected.size());
        for (std::size_t index = 0; index < found.size(); ++index)
            QCOMPARE(found[index], expected[index]);
    }

    void oddLinesInALongFileAreJudgedAsInAShortOne_data()
    {
        addFileColumns();
        addFile("short", "30000,1\n", "log.csv:30002: *2 of 3 cells*");
        addFile("long", "30000,1,2,3\n", "log.csv:30002: the line has 4 cells*");
        addFile("no time", ",1,2\n", "log.csv:30002: the time*is missing*");
        addFile("not UTF-8", "30000,1,\377\n", "log.csv:30002: *\"encoding\"*");
        addFile("zero byte", QByteArray("30000,1,\0\n", 10), "log.csv:30002: a zero byte*");
        addFile("word", "30000,1,2x\n", "log.csv:30002: warning: \"2x\"*");
        addFile("backwards", "5,1,2\n", "log.csv:30002: warning: time runs backwards*");
    }

    void oddLinesInALongFileAreJudgedAsInAShortOne()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, expected);
        const QByteArray table = longTable("time,a,b\r\n", [&](int index) {
            return index == 30'000 ? content : QByteArray::number(index) + ",1,2\r\n";
        });
        QString found;
        found += errorOf([&] { found = inspect(table).remarks.value(0).toString(); });
        QVERIFY2(matchesWildcards("*/" + expected, found), qPrintable(found));
    }

    void decimalMarkMayFirstBeSeenLate()
    {
        const auto row = [](int index) {
            return fill("%1;%2\n", index, index == 30'000 ? "7,250" : index == 39'000 ? "0,5" : "1").toUtf8();
        };
        const SignalSummary signal = inspect(longTable("time;v\n", row)).signals.at(0);
        QCOMPARE(signal.max, 7.25);
        QCOMPARE(signal.min, 0.5);
    }

    void stepTimeMayRestartLate()
    {
        const auto row = [](int index) { return fill("%1,%2\n", index % 30'000, index).toUtf8(); };
        QCOMPARE(inspect(longTable("Step time,Test time\n", row)).duration, 39'999.0);
    }

    void selectsInAnyOrderAndTwice()
    {
        const auto reader = open("time,a,b,c\n0,1,2,3\n");
        reader->select({2, 0, 2});
        Rows rows;
        QVERIFY(reader->read(rows));
        QCOMPARE(Value(rows.cells), Value(Array{3, 1, 3}));
        QVERIFY(!reader->read(rows));
    }

    void readsUtf16ByItsMark()
    {
        QStringEncoder encoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        QCOMPARE(readingOf(encoder.encode(QString("time\tµ\r\n0\t1\r\n"))), "µ | 0: 1");
    }

    void namesItsLimits()
    {
        VERIFY_CONTAINS(readingOf("time,v\n" + QByteArray(17 << 20, '1')),
                        "log.csv:2: the line is longer than the limit of 16 MiB");
        VERIFY_CONTAINS(readingOf(QByteArray("1,").repeated(100'001)),
                        "log.csv:1: there are more columns than the limit");
    }

    void refusesWhatIsNoFile()
    {
        VERIFY_CONTAINS(errorOf([&] { openRecording(textReaders(), m_folder.path("gone.csv"), {}); }),
                        "gone.csv: there is no such file");
        VERIFY_CONTAINS(errorOf([&] { openRecording(textReaders(), m_folder.path(), {}); }), "a folder");
    }

    void extensionPicksTheReaderAndItsOptions()
    {
        Catalog catalog = textReaders();
        ReaderDescription other;
        other.name = "other";
        other.extensions = QStringList{"bin"};
        other.parameters = {{.name = "group", .type = Type::Integer, .fallback = 3}};
        catalog.add(other, ReaderMaker([](const QString &, const Settings &options, const Checkpoint &)
                                           -> std::unique_ptr<Reader> { throw Error(printString(options)); }));
        const QString path = m_folder.write("a.BIN", {});
        QCOMPARE(errorOf([&] { openRecording(catalog, path, {{"decimal", "comma"}}); }), "{group: 3}");
        VERIFY_CONTAINS(errorOf([&] { openRecording(catalog, path, {{"group", "x"}}); }), "a whole number");
        QCOMPARE(readerOptions(catalog).last().fallback, Value());
    }

    void findsASignalOnlyIfOneFits()
    {
        const QList<SignalInfo> signals{{"Speed (km/h)"}, {"u"}, {"U [V]"}, {"p #1"}, {"p #2"}, {"Ewe/V"}};
        QCOMPARE(findSignal(signals, "speed", "f"), 0);
        QCOMPARE(findSignal(signals, "u", "f"), 1);
        QCOMPARE(findSignal(signals, "U", "f"), 2);
        QCOMPARE(findSignal(signals, "p #2", "f"), 4);
        QCOMPARE(findSignal(signals, "Ewe", "f"), 5);
        VERIFY_CONTAINS(errorOf([&] { findSignal(signals, "p", "f"); }), "f: \"p\" fits several signals");
        VERIFY_CONTAINS(errorOf([&] { findSignal(signals, "torque", "f"); }), "among \"Speed (km/h)\"");
    }

    void inspectionCountsSamplesAndSumsNumbers()
    {
        const Inspection found = inspect("time,v,note\n2,1,a\n1,NaN,\n3,,\n7,5,\n");
        QCOMPARE(found.duration, 6.0);
        QCOMPARE(found.signals[0].count, 3);
        QCOMPARE(found.signals[0].mean, 3.0);
        QCOMPARE(found.signals[1].count, 1);
        QCOMPARE(found.signals[1].numbers, 0);
    }

    void previewStopsBeforeALateFault()
    {
        const QString path = m_folder.write("log.csv", countingTable() + "1,2,3\n");
        QCOMPARE(Value(previewRecording(textReaders(), path, {}, 3).rows.cells), Value(Array{0, 1, 2}));
    }

    void readingAheadGivesTheRowsAndThenTheError()
    {
        const auto reader = readingOnThread(open(countingTable() + "1,2,3\n"));
        reader->select({0});
        std::int64_t inOrder = 0;
        const QString error = errorOf([&] {
            for (Rows rows; reader->read(rows);) {
                for (const Value &cell : rows.cells)
                    inOrder += cell == Value(inOrder);
            }
        });
        QCOMPARE(inOrder, 200'000);
        QVERIFY2(error.contains("log.csv:200002:"), qPrintable(error));
    }

    void readingAheadKeepsTheCheckpointOnItsThreadAndEndsEarly()
    {
        std::atomic<int> foreignCalls = 0;
        const Checkpoint checkpoint = [&, own = QThread::currentThread()] {
            foreignCalls += QThread::currentThread() != own;
        };
        auto reader = readingOnThread(open(countingTable(), checkpoint), checkpoint);
        reader->select({0});
        Rows rows;
        for (int chunk = 0; chunk < 8; ++chunk)
            QVERIFY(reader->read(rows));
        reader.reset();
        QCOMPARE(foreignCalls, 0);
    }

    void checkpointInterruptsReading()
    {
        bool stop = false;
        const auto reader = open(countingTable(), [&] {
            if (stop)
                throw Interrupted();
        });
        reader->select({0});
        stop = true;
        QVERIFY_THROWS_EXCEPTION(Interrupted, for (Rows rows; reader->read(rows);){});
    }
};

PINWATCH_TEST(ReaderTest)
#include "reader_test.moc"
