#include "mdf/mdf_reading.h"

#include <QRandomGenerator>

using namespace pinwatch;
using namespace pinwatch::test;

namespace {

/// A sound file with a little of everything, and where its blocks are. Each of them is needed to read it.
struct Specimen : MdfWriter {
    Link scale = conversion(4, {0, 0, 100, 50});
    Link names = conversion(7, {1}, {text("on"), scale});
    Link strings = data(packed(2) + "ab", "SD");
    Link channel = channels({{.byte = 1, .flags = 2, .conversion = names},
                             {.name = "s", .type = 1, .dataType = 7, .byte = 2, .bits = 8, .data = strings},
                             byteTime});
    Link plain = data(hex("00010000"));
    Link zipped = deflated(hex("01040000 02060001"), 4);
    Link blocks = list({plain, zipped}, {0, 4});
    Link sortedGroup = group({channel, 3, 3, 1});
    Link sorted = dataGroup(sortedGroup, blocks);
    Link mixed = data(hex("0107 0208 0109"));
    Link lastGroup = group({channels({countedTime, {.name = "b"}}), 1, 1, 0, 2});
    Link unsorted = dataGroup(group({channels({countedTime, {.name = "a"}}), 2, 1, 0, 1, 0, {}, lastGroup}), mixed, 1);
};

/// Of a block's fields.
constexpr Link after(int links)
{
    return 24 + 8 * links;
}

} // namespace

class MdfDamageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSpecimenIsSound()
    {
        VERIFY_READING(
            Specimen(),
            "v s a b | 0: on ab 7 8 | 1: 2.0 ab 9 nil | 2: nil ab nil nil | warning: 1 of 3 values of \"v\"*");
    }

    void namesPlaceAndCause_data()
    {
        QTest::addColumn<Link>("offset");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char *name, Link offset, const QByteArray &bytes, Link place, const char *cause) {
            QTest::newRow(name) << offset << bytes << fill("error at offset %1: *%2*", place, cause);
        };
        const Specimen file;
        add("no MDF", 0, "time", 0, "no ASAM MDF");
        add("version 5", 28, packed(quint16(530)), 28, "MDF 5.30 is not supported");
        add("unfinalised in the writer's own way", 62, hex("01"), 60, "unfinalised");
        add("link outside", file.sorted + after(2), packed(-8LL), file.sorted, "the file ends at");
        add("link to nothing", file.sorted + after(2), packed(file.plain + 8), file.plain + 8, "no block begins");
        add("link to another type", file.sorted + after(2), packed(file.scale), file.scale, "a CC block");
        add("length", file.plain + 8, packed(-1LL), file.plain, "the file ends at");
        add("short block", file.channel + 8, packed(after(8) + 2), file.channel, "too short");
        add("link count", file.channel + 16, packed(1LL << 61), file.channel, "cannot have");
        add("data group cycle", file.unsorted + after(0), packed(file.sorted), file.unsorted, "second time");
        add("channel cycle", file.channel + after(0), packed(file.channel), file.channel, "second time");
        add("structure cycle", file.channel + after(1), packed(file.channel), file.channel, "second time");
        add("list cycle", file.blocks + after(0), packed(file.blocks), file.blocks, "second time");
        add("block listed twice", file.blocks + after(2), packed(file.plain), file.blocks, "second time");
        add("conversion cycle", file.names + after(5), packed(file.names), file.names, "circle");
        add("conversion counts", file.scale + after(4) + 6, hex("03"), file.scale, "cannot have 3 values");
        add("channel outside", file.channel + after(8) + 4, packed(3), file.channel, "outside its record");
        add("invalidation bit", file.channel + after(8) + 16, packed(8), file.channel, "invalidation bit");
        add("too few records", file.sortedGroup + after(6) + 8, packed(4), file.sortedGroup, "should have 4 records");
        add("too many records", file.sortedGroup + after(6) + 8, packed(2), file.sortedGroup, "should have 2 records");
        add("overflow", file.sortedGroup + after(6) + 8, packed((1LL << 62) + 3), file.sortedGroup, "should have");
        add("list count", file.blocks + after(3) + 4, packed(3), file.blocks, "too few links");
        add("list offset", file.blocks + after(3) + 16, packed(5), file.blocks, "after 5 bytes");
        add("method", file.zipped + after(0) + 2, hex("02"), file.zipped, "method 2 is not supported");
        add("columns", file.zipped + after(0) + 4, packed(0), file.zipped, "no columns");
        add("inflated size", file.zipped + after(0) + 8, packed(1LL << 40), file.zipped, "cannot hold");
        add("deflated data", file.zipped + after(0) + 28, "??", file.zipped, "damaged");
        add("id size", file.unsorted + after(4), hex("03"), file.unsorted, "cannot have 3 bytes");
        add("no ids", file.unsorted + after(4), hex("00"), file.unsorted, "no id");
        add("id twice", file.lastGroup + after(6), hex("01"), file.lastGroup, "used twice");
        add("unknown id", file.mixed + after(0) + 2, hex("05"), file.mixed,
            "2 bytes into the data, a record has the id 5");
        add("cut record", file.mixed + 8, packed(after(0) + 5), file.mixed, "cut short");
        add("unsorted count", file.lastGroup + after(6) + 8, hex("02"), file.lastGroup, "2 records, but has 1");
    }

    void namesPlaceAndCause()
    {
        QFETCH(Link, offset);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        Specimen file;
        file.patch(offset, bytes);
        VERIFY_READING(file, expected);
    }

    void limitsNestingThatGrowsFromChannelToChannel()
    {
        MdfWriter writer;
        Link conversion = 0;
        for (int level = 0; level < 20; ++level) {
            conversion = writer.conversion(7, {}, {conversion});
            writer.table({countedTime, {.conversion = conversion}}, 1, {});
        }
        VERIFY_READING(writer, "error at offset *nested too deeply");
    }

    void everyCutIsAnError()
    {
        const QByteArray whole = Specimen().bytes();
        for (qsizetype size = 0; size < whole.size(); size += size < 200 ? 1 : 13)
            VERIFY_CONTAINS(mdfReadingOf(whole.left(size)), "error at offset");
    }

    /// A changed sample cannot be noticed. What counts is that reading ends, with values or with an offset.
    void survivesMutations()
    {
        const QByteArray whole = Specimen().bytes();
        QRandomGenerator random(4);
        constexpr int rounds = 4000;
        int errors = 0;
        for (int round = 0; round < rounds; ++round) {
            QByteArray bytes = whole;
            const auto anyWord = [&] { return 8 * random.bounded(whole.size() / 8); };
            for (int changes = random.bounded(1, 4); changes > 0; --changes) {
                // Copied words are often links, and so lead to real blocks.
                if (random.bounded(2))
                    bytes.replace(anyWord(), 8, whole.mid(anyWord(), 8));
                else
                    bytes[random.bounded(whole.size())] = char(random.bounded(random.bounded(2) ? 12 : 256));
            }
            if (const QString reading = mdfReadingOf(bytes); reading.startsWith("error")) {
                VERIFY_CONTAINS(reading, "error at offset");
                ++errors;
            }
        }
        QVERIFY(errors > rounds / 10 && errors < rounds * 9 / 10);
    }
};

PINWATCH_TEST(MdfDamageTest)
#include "damage_test.moc"
