#include "formats/reading.h"
#include "recordings/recording.h"
#include "recordings/value_tables.h"

using namespace pinwatch;
using namespace pinwatch::test;

class Mdf3Test : public QObject {
    Q_OBJECT

    struct Channel {
        QByteArray name = "v";
        quint16 start = 8;
        quint16 bits = 8;
        quint16 type = 0;
        quint32 conversion = 0;
        quint32 longName = 0;
        quint16 extraBytes = 0;
    };

    /// A block is written after those that it links to. The channel t is the time.
    struct Writer {
        QByteArray bytes = QByteArray("MDF     3.30    ").leftJustified(64, '\0') +
                           ("HD" + packed(quint16(164))).leftJustified(164, '\0');
        qsizetype channelSize = 228;

        quint32 add(const QByteArray &type, const QByteArray &body)
        {
            bytes += type + packed(quint16(body.size() + 4)) + body;
            return quint32(bytes.size() - body.size() - 4);
        }

        quint32 conversion(quint16 type, quint16 count, const QByteArray &values, const QByteArray &unit = {})
        {
            return add("CC", QByteArray(18, '\0') + unit.leftJustified(20, '\0') + packed(type, count) + values);
        }

        quint32 group(const QList<Channel> &channels, quint16 size, quint32 count, quint16 id = 0, quint32 next = 0)
        {
            quint32 link = 0;
            for (auto each = channels.rbegin(); each != channels.rend(); ++each) {
                const QByteArray body = packed(link, each->conversion, 0, 0, 0, quint16(each->name == "t")) +
                                        each->name.leftJustified(160, '\0') +
                                        packed(each->start, each->bits, each->type) + QByteArray(18, '\0') +
                                        packed(0.25, each->longName, 0, each->extraBytes);
                link = add("CN", body.left(channelSize - 4));
            }
            return add("CG", packed(next, link, 0, id, quint16(channels.size()), size, count));
        }

        QByteArray finish(quint32 firstGroup, const char *hexData, quint16 idCount = 0)
        {
            const quint32 link =
                add("DG", packed(0, firstGroup, 0, quint32(bytes.size() + 28), quint16(1), idCount, 0));
            return bytes.replace(68, 4, packed(link)) + QByteArray::fromHex(hexData);
        }
    };

    static Channel byteTime() { return {.name = "t", .start = 0}; }

    static QByteArray converted(Writer &writer, quint32 conversion)
    {
        return writer.finish(writer.group({byteTime(), {.conversion = conversion}}, 2, 2), "0001 0104");
    }

    static QByteArray converted(quint16 type, quint16 count, const QByteArray &values)
    {
        Writer writer;
        return converted(writer, writer.conversion(type, count, values));
    }

    static QByteArray unsorted(quint16 idCount, const char *data)
    {
        Writer writer;
        const quint32 second = writer.group({byteTime(), {.name = "b", .bits = 16}}, 3, 1, 2);
        return writer.finish(writer.group({byteTime(), {.name = "a"}}, 2, 2, 1, second), data, idCount);
    }

private Q_SLOTS:
    void decodesBitsAndNames()
    {
        Writer writer;
        const quint32 longName = writer.add("TX", "Gr\xF6\xDF"
                                                  "e in \x80");
        const QList<Channel> channels{
            {.name = "short", .start = 4, .bits = 12, .type = 1, .longName = longName},
            {.name = "big", .start = 8, .bits = 16, .type = 9, .extraBytes = 1},
            {.name = "f",
             .start = 32,
             .bits = 32,
             .type = 11,
             .conversion = writer.conversion(65535, 0, {},
                                             "\xB0"
                                             "C")},
            {.name = "s", .start = 64, .bits = 16, .type = 7},
            {.name = "t", .start = 80, .conversion = writer.conversion(0, 2, packed(10.0, 0.5))}};
        QCOMPARE(readingOf(writer.finish(writer.group(channels, 11, 1), "e0ff 0102 3fc00000 8000 03")),
                 "Größe in € big f{°C} s | 11.5: -2 258 1.5 €");
    }

    void readsOnlyTheFieldsThatABlockHas()
    {
        Writer writer{.channelSize = 218};
        writer.bytes.replace(8, 4, "2.00").replace(24, 2, packed(quint16(1)));
        const quint32 group = writer.group({{.name = "t", .start = 0, .bits = 0}, {.start = 0, .bits = 16}}, 2, 2);
        QCOMPARE(readingOf(writer.finish(group, "0001 0100")), "v | 0: 1 | 0.25: 256");
    }

    void converts()
    {
        QCOMPARE(readingOf(converted(0, 2, packed(100.0, 2.0))), "v | 0: 102.0 | 1: 108.0");
        QCOMPARE(readingOf(converted(1, 2, packed(0.0, 0.0, 4.0, 10.0))), "v | 0: 2.5 | 1: 10.0");
        QCOMPARE(readingOf(converted(2, 2, packed(0.0, 0.0, 4.0, 10.0))), "v | 0: 0.0 | 1: 10.0");
        QCOMPARE(readingOf(converted(6, 6, packed(2.0, 4.0, 0.0, 3.0, 0.0, 0.0))), "v | 0: -0.5 | 1: 4.0");
        QCOMPARE(readingOf(converted(9, 6, packed(1.0, 0.0, 1.0, 0.0, 0.0, 2.0))), "v | 0: 1.0 | 1: 8.5");
        QCOMPARE(readingOf(converted(10, 5, "X1/2+1")), "v | 0: 1.5 | 1: 3.0");
        const QByteArray named = converted(11, 1, packed(1.0) + QByteArray("on").leftJustified(32, '\0'));
        QCOMPARE(readingOf(named), "v | 0: on | 1: 4");
        QCOMPARE(readingOf(named, {{"raw", true}}), "v | 0: 1 | 1: 4");
        const ScratchFolder folder;
        QCOMPARE(valueTableOf(*openRecording(catalog(), folder.write("a.mdf", named), {}), 0).texts,
                 TableTexts(QStringList{"on"}));
        QCOMPARE(valueTableOf(*openRecording(catalog(), folder.write("a.mdf", named), {}), 0).names,
                 NamedNumbers({{1, "on"}}));
        VERIFY_MATCHES(readingOf(converted(7, 0, {})), "error*\"v\" has an exponential conversion*");
        for (const auto &[otherwise, expected] : {std::pair("other", "other"), std::pair("LINEAR \"{X}*2\"", "8.0")}) {
            Writer writer;
            const quint32 fallback = writer.add("TX", otherwise);
            const QByteArray table = packed(0.0, 9.0, fallback, 0.0, 1.0, writer.add("TX", "low"));
            QCOMPARE(readingOf(converted(writer, writer.conversion(12, 2, table))),
                     QString("v | 0: low | 1: ") + expected);
        }
    }

    void sortsRecordsByTheirIds()
    {
        const QString expected = "a b | 0: 5 nil | 1: nil 256 | 2: 6 nil";
        QCOMPARE(readingOf(unsorted(1, "010005 02010001 010206")), expected);
        QCOMPARE(readingOf(unsorted(2, "01000501 0201000102 01020601")), expected);
    }

    void keepsWhatIsWholeOfACutFile()
    {
        VERIFY_MATCHES(readingOf(converted(65535, 0, {}).chopped(1)), "v | 0: 1 | warning: *after 1 of the 2 records*");
        VERIFY_MATCHES(readingOf(unsorted(1, "010005 02010001 0102")),
                       "a b | 0: 5 nil | 1: nil 256 | warning: *1 of the 2*");
        VERIFY_MATCHES(readingOf(converted(65535, 0, {}) + "\2\7"), "*warning: the 2 bytes from offset*were left out*");
    }

    void takesNoBlockForRecords()
    {
        QByteArray file = converted(65535, 0, {});
        file.replace(file.lastIndexOf("DG") + 16, 4, packed(quint32(file.lastIndexOf("DG") - 2)));
        VERIFY_MATCHES(readingOf(file), "error at offset*no room*");
    }

    void leavesTextNamedDatAlone() { QCOMPARE(readingOf("time,v\n0,1\n"), "v | 0: 1"); }

    void survivesDamage()
    {
        QVERIFY(refusalsAmongMutants(unsorted(2, "01000501 0201000102 01020601"), "unsorted.mdf", 800) > 0);
        QVERIFY(refusalsAmongMutants(converted(1, 2, packed(0.0, 0.0, 4.0, 10.0)), "table.mdf", 800) > 0);
    }
};

PINWATCH_TEST(Mdf3Test)
#include "mdf3_test.moc"
