#include "mdf/mdf_reading.h"

using namespace pinwatch;
using namespace pinwatch::test;

class MdfGroupsTest : public QObject {
    Q_OBJECT

    static Inspection inspect(const MdfWriter &writer)
    {
        const ScratchFolder folder;
        return inspectRecording(catalog(), folder.write("a.mf4", writer.bytes()), {});
    }

private Q_SLOTS:
    void mergesGroupsByTime()
    {
        MdfWriter writer;
        writer.table({byteTime, {.name = "a", .byte = 1}}, 2, hex("010a 030b 030c"));
        writer.table({byteTime, {.name = "empty", .byte = 1}}, 2, {});
        writer.dataGroup(0, 0);
        writer.table({byteTime, {.name = "b", .byte = 1}}, 2, hex("0014 0315 0416"));
        VERIFY_READING(writer,
                       "a empty b | 0: nil nil 20 | 1: 10 nil nil | 3: 11 nil 21 | 3: 12 nil nil | 4: nil nil 22");
    }

    void warnsOfDoubtfulTimes()
    {
        const auto readingWith = [](MdfChannel master, const QByteArray &unit, const char *records) {
            MdfWriter writer;
            master.unit = writer.text(unit);
            writer.table({master, {.byte = 1}}, 2, hex(records));
            return mdfReadingOf(writer.bytes());
        };
        QCOMPARE(readingWith(byteTime, "s", "0501 0402 0303"),
                 "v | 5: 1 | 4: 2 | 3: 3 | warning: group 1 has a time that runs backwards in record 2, from 5 to 4");
        VERIFY_CONTAINS(readingWith(byteTime, "min", "0201"), "v | 120: 1 | warning");
        VERIFY_CONTAINS(readingWith(byteTime, "ms", "0501"), "v | 0.005: 1 | warning: group 1 has its time in ms");
        VERIFY_CONTAINS(readingWith(byteTime, "msec", "0501"), "v | 0.005: 1 | warning: group 1 has its time in msec");
        VERIFY_CONTAINS(readingWith(byteTime, "Minutes", "0201"), "v | 120: 1 | warning");
        QCOMPARE(readingWith(byteTime, "sec", "0501"), "v | 5: 1");
        VERIFY_CONTAINS(readingWith(byteTime, "ticks", "0501"),
                        "v | 5: 1 | warning: group 1 has its time in \"ticks\", which is no known unit of time");
        VERIFY_CONTAINS(readingWith({.name = "crank", .type = 2, .sync = 2}, "", "0501"),
                        "\"crank\", which is no time");
        VERIFY_CONTAINS(readingWith({.name = "a"}, "", "0501"), "a v | 0: 5 1 | warning: group 1 has no time channel");
        VERIFY_CONTAINS(readingWith({.type = 2, .dataType = 4, .bits = 16}, "", "007e"), "no finite number");
    }

    void groupPicksAmongNamesakes()
    {
        MdfWriter writer;
        writer.table({countedTime, {}, {.name = "own"}}, 1, hex("01"), "fast");
        writer.table({countedTime, {}}, 1, hex("02"), "slow");
        VERIFY_READING(writer, "v (group 1) own v (group 2) | 0: 1 1 2");
        QCOMPARE(mdfReadingOf(writer.bytes(), {{"group", "slow"}}), "own v | 0: 1 2");
        QCOMPARE(mdfReadingOf(writer.bytes(), {{"group", 1}}), "v own | 0: 1 1");
        VERIFY_CONTAINS(mdfReadingOf(writer.bytes(), {{"group", 0}}),
                        "none of: group 1 (\"fast\"), group 2 (\"slow\")");

        writer.table({countedTime, {}, {}}, 1, hex("03"), "slow");
        VERIFY_CONTAINS(mdfReadingOf(writer.bytes(), {{"group", "slow"}}), "fits several");
        const ScratchFolder folder;
        const auto reader = openRecording(catalog(), folder.write("a.mf4", writer.bytes()), {});
        VERIFY_CONTAINS(errorOf([&] { findSignal(reader->signals(), "v", "a"); }),
                        "\"v (group 1)\", \"v (group 2)\", \"v (group 3) #1\", \"v (group 3) #2\"");
    }

    void membersOfAStructureAreSignals()
    {
        MdfWriter writer;
        const Link members = writer.channels({{.name = "frame.id"}, {.name = "frame.size", .byte = 1}});
        writer.table({countedTime, {.name = "frame", .dataType = 10, .bits = 16, .composition = members}}, 2,
                     hex("0708"));
        VERIFY_READING(writer, "frame frame.id frame.size | 0: [7, 8] 7 8");
    }

    void recordsMaySpanBlocksAndLists()
    {
        MdfWriter writer;
        const Link second =
            writer.list({writer.deflated(hex("0d 040e 050f 06"), 4), writer.data(hex("10 000000"))}, {7, 13});
        const Link first = writer.list(
            {writer.data(hex("000a 01")), writer.data({}), writer.deflated(hex("0b 020c 03"), 2)}, {0, 3, 3}, second);
        writer.dataGroup(writer.group({writer.channels({byteTime, {.byte = 1}}), 7, 2}),
                         writer.block("HL", {first}, packed(0LL)));
        VERIFY_READING(writer, "v | 0: 10 | 1: 11 | 2: 12 | 3: 13 | 4: 14 | 5: 15 | 6: 16");
    }

    void unsortedGroups()
    {
        for (const quint8 idSize : {1, 2, 4, 8}) {
            const auto id = [&](quint64 number) { return packed(number).left(idSize); };
            MdfWriter writer;
            const Link texts = writer.group({.count = 2, .id = 9, .flags = 1});
            const MdfChannel text{.name = "b", .type = 1, .dataType = 7, .byte = 1, .bits = 64, .data = texts};
            const Link second = writer.group(
                {.channels = writer.channels({byteTime, text}), .count = 2, .bytes = 9, .id = 2, .next = texts});
            const Link first = writer.group({.channels = writer.channels({byteTime, {.byte = 1}}),
                                             .count = 2,
                                             .bytes = 2,
                                             .id = 1,
                                             .next = second});
            writer.dataGroup(first,
                             writer.data(id(9) + packed(2) + "on" + id(2) + hex("02") + packed(0LL) + id(2) +
                                         hex("04") + packed(6LL) + id(1) + hex("010a") + id(1) + hex("030b") + id(9) +
                                         packed(3) + "off"),
                             idSize);
            VERIFY_READING(writer, "v b | 1: 10 nil | 2: nil on | 3: 11 nil | 4: nil off");
        }
    }

    void textsInADataGroupOfTheirOwn()
    {
        MdfWriter writer;
        const Link texts = writer.group({.count = 1, .id = 9, .flags = 1});
        writer.dataGroup(texts, writer.data(packed(2) + "on"));
        writer.table({countedTime, {.type = 1, .dataType = 7, .bits = 64, .data = texts}}, 8, packed(0LL));
        VERIFY_READING(writer, "v | 0: on");
    }

    void columnStorage()
    {
        MdfWriter writer;
        const Link times = writer.group({writer.channels({byteTime}), 4, 1});
        const Link values = writer.group({.channels = writer.channels({{.flags = 2}}),
                                          .count = 4,
                                          .bytes = 1,
                                          .invalidationBytes = 1,
                                          .flags = 8,
                                          .timeGroup = times});
        const QList<Link> links{0, writer.data(hex("0a0b"), "DV"), writer.deflated(hex("0c0d"), 1, "DV"), 0,
                                writer.deflated(hex("0100"), 0, "DI")};
        writer.dataGroup(values, writer.block("LD", links, packed(0x80000001U, 2, 2LL)));
        writer.dataGroup(times, writer.data(hex("02040608"), "DV"));
        VERIFY_READING(writer, "v | 2: 10 | 4: 11 | 6: nil | 8: 13 | warning: 1 of 4 values*invalid*first at 6 s");
    }

    void longerThanAnyBuffer()
    {
        constexpr int count = 200'000;
        QByteArray sorted;
        QByteArray mixed;
        for (int index = 0; index < count; ++index) {
            sorted += packed(index).left(3);
            mixed += packed(quint8(1), index).left(4);
        }
        MdfWriter writer;
        writer.table({countedTime, {.bits = 24}}, 3, sorted);
        writer.dataGroup(writer.group({writer.channels({countedTime, {.bits = 24}}), count, 3, 0, 1}),
                         writer.data(mixed), 1);
        const Inspection inspection = inspect(writer);
        QCOMPARE(inspection.rows, count);
        for (const int signal : {0, 1})
            QCOMPARE(inspection.signals.at(signal).mean, (count - 1) / 2.0);
    }

    void moreDeflatedDataThanAreKeptInMemory()
    {
        constexpr quint32 recordSize = 1 << 20;
        constexpr quint32 records = 4;
        MdfWriter writer;
        const Link data = writer.deflated(QByteArray(records * recordSize, 7));
        for (int group = 0; group < 34; ++group)
            writer.dataGroup(
                writer.group({writer.channels({countedTime, {.byte = recordSize - 1}}), records, recordSize}), data);
        const SignalSummary last = inspect(writer).signals.at(33);
        QCOMPARE(last.count, records);
        QCOMPARE(last.mean, 7);
    }

    void canBeStopped()
    {
        MdfWriter writer;
        writer.dataGroup(writer.group({writer.channels({countedTime, {.type = 6}}), 1ULL << 60, 0}), 0);
        const ScratchFolder folder;
        bool stops = false;
        const auto reader = openRecording(catalog(), folder.write("a.mf4", writer.bytes()), {}, [&] {
            if (stops)
                throw Interrupted();
        });
        reader->select({0});
        Rows rows;
        QVERIFY(reader->read(rows));
        stops = true;
        QVERIFY_THROWS_EXCEPTION(Interrupted, reader->read(rows));
    }
};

PINWATCH_TEST(MdfGroupsTest)
#include "groups_test.moc"
