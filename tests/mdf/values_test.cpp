#include "mdf/mdf_reading.h"
#include "recordings/columns.h"
#include "recordings/value_tables.h"

using namespace pinwatch;
using namespace pinwatch::test;

class MdfValuesTest : public QObject {
    Q_OBJECT

    /// The values of a channel that fills its records, without the times.
    QString valuesOf(const MdfChannel &channel, quint32 recordSize, const QByteArray &records) const
    {
        MdfWriter writer = m_writer;
        writer.table({countedTime, channel}, recordSize, records);
        return mdfReadingOf(writer.bytes()).remove(QRegularExpression(R"(^v \| 0: |\| \d+: )"));
    }

    QString converted(Link conversion, const char *bytes) const
    {
        return valuesOf({.conversion = conversion}, 1, hex(bytes));
    }

    QString computed(const QByteArray &formula)
    {
        return converted(m_writer.conversion(3, {}, {m_writer.text(formula)}), "04");
    }

    MdfWriter m_writer;

private Q_SLOTS:
    void integers()
    {
        QCOMPARE(valuesOf({.bits = 16}, 2, hex("3412 ffff")), "4660 65535");
        QCOMPARE(valuesOf({.dataType = 3, .bits = 24}, 3, hex("fffffe 000102")), "-2 258");
        QCOMPARE(valuesOf({.byte = 1, .bit = 7, .bits = 1}, 2, hex("ff7f 0080")), "0 1");
        QCOMPARE(valuesOf({.bit = 4, .bits = 10}, 2, hex("3fd2")), "291");
        QCOMPARE(valuesOf({.dataType = 1, .bit = 4, .bits = 10}, 2, hex("d23f")), "291");
        QCOMPARE(valuesOf({.dataType = 2, .bit = 2, .bits = 3}, 1, hex("10 ef")), "-4 3");
        QCOMPARE(valuesOf({.bit = 4, .bits = 64}, 9, hex("e0ffffffffffffff0f")), "18446744073709551614");
        QCOMPARE(valuesOf({.dataType = 2, .bits = 64}, 8, hex("0000000000000080")), "-9223372036854775808");
        QCOMPARE(valuesOf({.type = 6, .bits = 0, .conversion = m_writer.conversion(1, {5, 2})}, 1, "ab"), "5.0 7.0");
    }

    void floats()
    {
        QCOMPARE(valuesOf({.dataType = 4, .bits = 16}, 2, hex("003e 00c0")), "1.5 -2.0");
        QCOMPARE(valuesOf({.dataType = 5, .bits = 32}, 4, hex("3fc00000")), "1.5");
        QCOMPARE(valuesOf({.dataType = 4, .bit = 4, .bits = 32}, 5, hex("000000fc03")), "1.5");
        QCOMPARE(valuesOf({.dataType = 4, .bits = 64}, 8, packed(0.1)), "0.1");
    }

    void textsAndBytes()
    {
        QCOMPARE(valuesOf({.dataType = 6, .bits = 24}, 3, hex("e40078 616263")), "ä abc");
        QCOMPARE(valuesOf({.dataType = 7, .bits = 32}, 4, hex("c3a400ff")), "ä");
        QCOMPARE(valuesOf({.dataType = 8, .bits = 48}, 6, hex("6100 0001 0000")), "aĀ");
        QCOMPARE(valuesOf({.dataType = 9, .bits = 32}, 4, hex("0061 20ac")), "a€");
        QCOMPARE(valuesOf({.dataType = 10, .bits = 16}, 2, hex("00ff")), "[0, 255]");
    }

    void textsOfVariableLength()
    {
        const QByteArray texts = packed(2) + "on" + packed(3) + "off";
        const Link split =
            m_writer.list({m_writer.data(texts.left(8), "SD"), m_writer.deflated(texts.mid(8), 0, "SD")}, {0, 8});
        for (const Link data : {m_writer.data(texts, "SD"), split}) {
            const MdfChannel channel{.type = 1, .dataType = 7, .bits = 64, .data = data};
            QCOMPARE(valuesOf(channel, 8, packed(6LL, 0LL, 6LL)), "off on off");
            VERIFY_CONTAINS(valuesOf(channel, 8, packed(1LL)),
                            "in record 1 of group 1, the value of \"v\" lies outside");
            VERIFY_CONTAINS(valuesOf(channel, 8, packed(-2LL)), "lies outside its 13 bytes");
        }
    }

    void bytesUpToAMaximum()
    {
        for (const bool isTooLong : {false, true}) {
            MdfWriter writer;
            const Link length = writer.channels({{.name = "n"}});
            const MdfChannel bytes{.type = 5, .dataType = 10, .byte = 1, .bits = 16, .data = length};
            writer.dataGroup(writer.group({writer.channels({countedTime, bytes}, length), 2, 3}),
                             writer.data(hex(isTooLong ? "010708 030708" : "010708 020708")));
            VERIFY_READING(writer,
                           isTooLong ? "error *room for 2 bytes, but its length is 3" : "v n | 0: [7] 1 | 1: [7, 8] 2");
        }
    }

    void invalidValuesAreNoSamples()
    {
        MdfWriter writer;
        const Link channels = writer.channels(
            {countedTime, {.name = "a", .flags = 2, .invalidationBit = 9}, {.name = "b"}, {.name = "c", .flags = 1}});
        writer.dataGroup(writer.group({channels, 2, 1, 2}), writer.data(hex("050002 06fffd")));
        VERIFY_READING(writer, "a b c | 0: nil 5 nil | 1: 6 6 nil | warning: 1 of 2 values of \"a\" are marked as "
                               "invalid*at 0 s | warning: 2 of 2 values of \"c\"*");
    }

    void textMayHaveAConversionThatChangesNothing()
    {
        MdfWriter writer;
        const Link rational = writer.conversion(2, {0, 2, 0, 0, 0, 2});
        const Link formula = writer.conversion(3, {}, {writer.text("X")});
        writer.table({countedTime,
                      {.name = "a", .dataType = 6, .conversion = rational},
                      {.name = "b", .dataType = 6, .conversion = formula}},
                     1, "xy");
        VERIFY_READING(writer, "a b | 0: x x | 1: y y");
    }

    void rawGivesNumbersForTextsAndStillScales()
    {
        MdfWriter writer;
        const Link half = writer.conversion(1, {0, 0.5});
        const Link named = writer.conversion(7, {255}, {writer.text("lost"), half});
        writer.table({countedTime, {.name = "a", .conversion = named}, {.name = "b", .conversion = half}}, 1,
                     hex("03ff"));
        VERIFY_READING(writer, "a b | 0: 1.5 1.5 | 1: lost 127.5");
        QCOMPARE(mdfReadingOf(writer.bytes(), {{"raw", true}}), "a b | 0: 1.5 1.5 | 1: 255 127.5");
    }

    void tellsTheNumbersThatAChannelCannotHave()
    {
        MdfWriter writer;
        const Link plain = writer.conversion(7, {1, 2}, {writer.text("on"), 0, 0});
        const Link scaled = writer.conversion(7, {1}, {writer.text("on"), writer.conversion(1, {0, 0.5})});
        writer.table({countedTime, {.name = "a", .conversion = plain}, {.name = "b", .conversion = scaled}}, 1, "y");
        const ScratchFolder folder;
        const auto reader = openRecording(catalog(), folder.write("a.mf4", writer.bytes()), {});
        QCOMPARE(valueTableOf(*reader, 0).names, NamedNumbers({{1, "on"}}));
        QCOMPARE(valueTableOf(*reader, 1).names, NamedNumbers());
    }

    void tellsTheTextsThatAChannelCanHave()
    {
        MdfWriter writer;
        const Link half = writer.conversion(1, {0, 0.5});
        const Link inner = writer.conversion(7, {1}, {writer.text("on"), half});
        const Link outer = writer.conversion(8, {250, 255}, {writer.text("lost"), inner});
        const Link closed = writer.conversion(10, {}, {writer.text("y"), writer.text("yes"), writer.text("no")});
        const Link open = writer.conversion(10, {}, {writer.text("y"), writer.text("yes"), 0});
        writer.table({countedTime,
                      {.name = "a", .conversion = outer},
                      {.name = "b", .conversion = half},
                      {.name = "c", .dataType = 6, .conversion = closed},
                      {.name = "d", .dataType = 6, .conversion = open}},
                     1, "y");
        const ScratchFolder folder;
        const QString path = folder.write("a.mf4", writer.bytes());
        const auto reader = openRecording(catalog(), path, {});
        QCOMPARE(valueTableOf(*reader, 0).texts, TableTexts(QStringList{"lost", "on"}));
        QCOMPARE(valueTableOf(*reader, 1).texts, TableTexts());
        QCOMPARE(valueTableOf(*reader, 2).texts, TableTexts(QStringList{"no", "yes"}));
        QCOMPARE(valueTableOf(*reader, 3).texts, TableTexts());
        QCOMPARE(valueTableOf(*openRecording(catalog(), path, {{"raw", true}}), 0).texts, TableTexts(QStringList()));
    }

    void anOptionOfTheTextReaderGivesAWarning()
    {
        MdfWriter writer;
        writer.table({countedTime, {}}, 1, hex("03"));
        QCOMPARE(mdfReadingOf(writer.bytes(), {{"start", 5}, {"skip-bad-lines", false}}),
                 "v | 0: 3 | warning: the option \"start\" has no effect, as the reader \"mdf\" does not know it");
    }

    void theStartIsThatOfTheHeader()
    {
        MdfWriter writer;
        writer.table({countedTime, {}}, 1, hex("03"));
        const ScratchFolder folder;
        const auto start = [&] {
            return dateOfZero(*openRecording(catalog(), folder.write("a.mf4", writer.bytes()), {}));
        };
        QVERIFY(!start());
        writer.patch(64 + 24 + 6 * 8, packed(quint64(1'700'000'000'500'000'000)));
        QCOMPARE(start().value_or(0), 1'700'000'000.5);
    }

    void arithmeticConversions()
    {
        QCOMPARE(converted(m_writer.conversion(1, {-40, 0.5}), "00 51"), "-40.0 0.5");
        QCOMPARE(converted(m_writer.conversion(1, {0, 1}), "07"), "7");
        QCOMPARE(converted(m_writer.conversion(2, {1, 2, 4, 2, 3, 2}), "02"), "0.75");
        QCOMPARE(computed("10 - X - 1 + 2*X/16"), "5.5");
        QCOMPARE(computed("-(X1 + 1.5E1) * pow(sqrt(X), 3)"), "-152.0");
        for (const char *unclear : {"X^2", "log(X)", "X +", "(X", "X X", "X > 1", ""})
            VERIFY_CONTAINS(computed(unclear),
                            fill("the algebraic conversion \"%1\", which is not supported", unclear));
        VERIFY_CONTAINS(computed(QByteArray(100'000, '(')), "not supported");
    }

    void tables()
    {
        QCOMPARE(converted(m_writer.conversion(4, {2, 10, 6, 30}), "00 02 03 06 09"), "10.0 10.0 15.0 30.0 30.0");
        QCOMPARE(converted(m_writer.conversion(5, {2, 10, 6, 30}), "00 04 05 09"), "10.0 10.0 30.0 30.0");
        const Link ranges = m_writer.conversion(6, {1, 2, 10, 4, 5, 20, -1});
        QCOMPARE(converted(ranges, "01 02 03 05"), "10.0 10.0 -1.0 20.0");
        const MdfChannel floating{.dataType = 4, .bits = 64, .conversion = ranges};
        QCOMPARE(valuesOf(floating, 8, packed(1.0, 2.0, qQNaN())), "10.0 -1.0 " + printString(qQNaN()));
        VERIFY_CONTAINS(converted(m_writer.conversion(4, {6, 1, 2, 3}), "00"), "keys do not rise");
    }

    void tablesOfText()
    {
        const Link on = m_writer.text("on");
        const Link error = m_writer.text("error");
        const Link halved = m_writer.conversion(1, {0, 0.5});
        QCOMPARE(converted(m_writer.conversion(7, {1}, {on, error}), "01 02"), "on error");
        QCOMPARE(converted(m_writer.conversion(7, {1}, {on, 0}), "01 02"), "on 2");
        QCOMPARE(converted(m_writer.conversion(8, {0, 9, 250, 255}, {halved, error, on}), "09 0a ff"), "4.5 on error");
        const auto fromText = [&](Link conversion) {
            return valuesOf({.dataType = 7, .bits = 16, .conversion = conversion}, 2, "onno");
        };
        QCOMPARE(fromText(m_writer.conversion(9, {1, -1}, {on})), "1.0 -1.0");
        QCOMPARE(fromText(m_writer.conversion(10, {}, {on, error, 0})), "error no");
        VERIFY_CONTAINS(fromText(halved), "does not suit its data type");
    }

    void units()
    {
        MdfWriter writer;
        const Link conversion = writer.conversion(0, {}, {}, writer.text("V"));
        const Link xml = writer.data("<CNunit xmlns='urn:x'><TX>&#176;C</TX></CNunit>", "MD");
        writer.table({countedTime, {.name = "a", .conversion = conversion}, {.conversion = conversion, .unit = xml}}, 1,
                     {});
        VERIFY_READING(writer, "a{V} v{°C}");
    }

    void namesWhatIsNotSupported()
    {
        const auto errorFor = [&](const MdfChannel &channel) { return valuesOf(channel, 16, QByteArray(16, 0)); };
        VERIFY_CONTAINS(errorFor({.composition = m_writer.data({}, "CA")}), "channel \"v\" has an array, which is not");
        VERIFY_CONTAINS(errorFor({.dataType = 15, .bits = 64}), "complex numbers");
        VERIFY_CONTAINS(errorFor({.dataType = 13, .bits = 56}), "CANopen");
        VERIFY_CONTAINS(errorFor({.dataType = 4, .bits = 80}), "floats of 80 bits");
        VERIFY_CONTAINS(errorFor({.bits = 128}), "integers of 128 bits");
        VERIFY_CONTAINS(errorFor({.type = 9}), "the channel type 9");
        VERIFY_CONTAINS(errorFor({.conversion = m_writer.conversion(11, {})}), "bitfield");
    }

    void readsTheChannelsBesideAnUnsupportedOne()
    {
        MdfWriter writer;
        writer.table({countedTime, {.name = "z", .dataType = 11}, {}}, 1, hex("07"));
        VERIFY_READING(writer, "error at offset *: channel \"z\" has MIME data*skip-unsupported*");
        QCOMPARE(mdfReadingOf(writer.bytes(), {{"skip-unsupported", true}}),
                 "v | 0: 7 | warning: channel \"z\" has MIME data, which is not supported; it is left out");
        const ScratchFolder folder;
        const QString read = "r: {block: recording.read, with: {file: \"%1\", signals: [v]}}";
        QCOMPARE(valuesAt("r.v", fill(read, folder.write("a.MF4", writer.bytes()))), "[7]");
    }
};

PINWATCH_TEST(MdfValuesTest)
#include "values_test.moc"
