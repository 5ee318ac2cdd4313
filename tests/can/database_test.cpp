#include "can/bus_reading.h"

namespace pinwatch::test {
namespace {

/// A message with the id 100 in hex. Each of `layouts` is what follows SG_, up to the range.
QByteArray messageWith(const QByteArrayList &layouts, const QByteArray &head = "256 M")
{
    QByteArray text = "BO_ " + head + ": 8 X\n";
    for (const QByteArray &layout : layouts)
        text += " SG_ " + layout + " [0|1] \"\" X\n";
    return text;
}

/// At 1 s, 2 s and so on.
QByteArray framesOf(const QByteArrayList &frames, double interval = 1)
{
    QByteArray text;
    for (qsizetype index = 0; index < frames.size(); ++index)
        text += '(' + QByteArray::number(double(index + 1) * interval, 'f', 3) + ") can0 " + frames[index] + '\n';
    return text;
}

} // namespace

class DatabaseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bitsAndScales_data()
    {
        QTest::addColumn<QByteArray>("layout");
        QTest::addColumn<QByteArray>("data");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char *layout, const QByteArray &data, const QString &expected) {
            QTest::newRow(layout) << QByteArray(layout) << data << expected;
        };
        add("4|12@1+ (1,0)", "#A1CB", "1: s=3258");
        add("3|12@0+ (1,0)", "#ABCD", "1: s=3021");
        add("5|3@0- (1,0)", "#28", "1: s=-3");
        add("0|1@1- (1,0)", "#01", "1: s=-1");
        add("0|8@1+ (0.1,0)", "#03", "1: s=0.3");
        add("0|8@1-  ( 1E-1 , -40 )", "#FE", "1: s=-40.2");
        add("4|64@1+ (1,0)", "##0F0FFFFFFFFFFFFFF0F000000", "1: s=18446744073709551615");
        add("3|64@0- (1,0)", "##00FFFFFFFFFFFFFFFE0000000", "1: s=-2");
        add("511|8@0+ (1,0)", "##0" + QByteArray(126, '0') + "2A", "1: s=42");
        add("8|9@1+ (1,0)", "#FFFF", "warning: 1 of 1 frames of \"M\" are too short for \"s\"*2 bytes");
        add("0|72@1+ (1,0)", "#00", "warning: \"s\" has no samples: it has 72 bits*");
    }

    void bitsAndScales()
    {
        QFETCH(QByteArray, layout);
        QFETCH(QByteArray, data);
        QFETCH(QString, expected);
        VERIFY_SAMPLES(samplesOf(framesOf({"100" + data}), {"s"}, messageWith({"s : " + layout})), expected);
    }

    void framesThatAreTooShortAreCounted()
    {
        const QByteArray database = messageWith({"a : 0|8@1+ (1,0)", "b : 8|4@1+ (1,0)", "c : 12|4@1+ (1,0)"});
        const QByteArray log = framesOf({"100#0121", "100#02", "100#R", "100#03"});
        VERIFY_SAMPLES(samplesOf(log, {"a"}, database), "1: a=1 | 2: a=2 | 4: a=3");
        QCOMPARE(
            samplesOf(log, {"b", "c"}, database),
            R"(1: b=1 c=2 | warning: 2 of 3 frames of "M" are too short for "b", "c"; the first, at 2 s, has 1 byte)");
    }

    void anotherPageMayBeShort()
    {
        const QByteArray database = messageWith({"page M : 0|8@1+ (1,0)", "s m1 : 8|8@1+ (1,0)"});
        VERIFY_SAMPLES(samplesOf(framesOf({"100#0107", "100#02"}), {"s"}, database), "1: s=7");
        VERIFY_SAMPLES(samplesOf(framesOf({"100#02", "100#", "100#01"}), {"s"}, database),
                       "warning: 2 of 3 frames*at 2 s, has 0 bytes");
    }

    void floats()
    {
        const QByteArray database = messageWith({"f : 0|32@1- (2,1)", "d : 7|64@0- (1,0)"}) +
                                    "SIG_VALTYPE_ 256 f : 1;\nSIG_VALTYPE_ 256 d : 2;\n";
        VERIFY_SAMPLES(samplesOf(framesOf({"100#0000C03F"}), {"f"}, database), "1: f=4");
        VERIFY_SAMPLES(samplesOf(framesOf({"100#C004000000000000"}), {"d"}, database), "1: d=-2.5");
    }

    void valueTablesCompareRawValues()
    {
        const QByteArray database =
            messageWith({"s : 0|8@1- (2,0)"}) + "VAL_ 256 s 1 \"one; or so\" -1 \"lost\" 254 \"bad\";";
        const QByteArray log = framesOf({"100#01", "100#02", "100#FF", "100#FE"});
        VERIFY_SAMPLES(samplesOf(log, {"s"}, database), "1: s=one; or so | 2: s=4 | 3: s=lost | 4: s=bad");
        VERIFY_SAMPLES(samplesOf(log, {"s"}, database, {{"raw", true}}), "1: s=2 | 2: s=4 | 3: s=-2 | 4: s=-4");
    }

    void theWholeChainOfMultiplexersMustMatch()
    {
        const QByteArray log =
            framesOf({"200#010300000000803F", "200#020300000000803F", "200#010500000000803F", "200#0107000000000040"});
        VERIFY_SAMPLES(samplesOf(log, {"Inner", "Ratio"}), "1: Inner=3 Ratio=1 | 3: Inner=5 | 4: Inner=7 Ratio=2");
        const QByteArray circle = messageWith({"a m1M : 0|8@1+ (1,0)", "b m1M : 8|8@1+ (1,0)"}) +
                                  "SG_MUL_VAL_ 256 a b 1-1;\nSG_MUL_VAL_ 256 b a 1-1;\n";
        VERIFY_SAMPLES(samplesOf(framesOf({"100#0101"}), {"a"}, circle), "warning: *form a circle");
    }

    void namesNeedTheirMessageOnlyWhereTheyAreAmbiguous()
    {
        const QByteArray database = messageWith({"Count : 0|8@1+ (1,0)", "Speed : 8|8@1+ (1,0)"}, "256 Speed") +
                                    messageWith({"Count : 0|8@1+ (1,0)"}, "2147483904 Far") +
                                    messageWith({"Speed : 0|8@1+ (1,0)"}, "3221225472 Parked");
        const QByteArray log = framesOf({"100#0109", "00000100#07"});
        VERIFY_SAMPLES(samplesOf(log, {"Speed", "Far.Count", "Far"}, database), "1: Speed=9 | 2: Far.Count=7 Far=1");
        VERIFY_SAMPLES(samplesOf(log, {"Speed.Speed", "Speed (message)"}, database),
                       "1: Speed.Speed=9 Speed (message)=2");
        VERIFY_SAMPLES(samplesOf(log, {"Count"}, database),
                       "error: *fits several signals: \"Speed.Count\", \"Far.Count\"");
        VERIFY_SAMPLES(samplesOf(framesOf({"300##0" + QByteArray(128, '0')}), {"LastTemperature"}),
                       "1: LastTemperature=-40");
    }

    void commentsHideNothingAndAddNothing()
    {
        for (const char *comment :
             {"two;\r\nBO_ 1 Not: 1 X\r\n SG_ lines", "a 5\" wheel", "C:\\", "say \\\"a\\\";\nmore", "\xB0"}) {
            const QByteArray database = "\xEF\xBB\xBF" + messageWith({"s : 0|8@1+ (1,0)"}) + "CM_ SG_ 256 s \"" +
                                        comment + "\";\r\nNEW_ 1 \"x\";\r\nVAL_ 256 s 1 \"on\" ;\r\n";
            VERIFY_SAMPLES(samplesOf(framesOf({"100#01"}), {"s"}, database), "1: s=on");
        }
    }

    void textsInAnotherEncodingAreNeverGarbled()
    {
        const QByteArray database = messageWith({"s : 0|8@1+ (1,0)"}) + "VAL_ 256 s 1 \"zu hei\xDF\";";
        VERIFY_SAMPLES(samplesOf(framesOf({"100#01"}), {"s"}, database), "warning: *\"encoding\"*windows-1252");
        VERIFY_SAMPLES(samplesOf(framesOf({"100#01"}), {"s"}, database, {{"encoding", "windows-1252"}}),
                       "1: s=zu heiß");
    }

    void mistakesNameTheirLine()
    {
        const QByteArray log = framesOf({"100#01"});
        VERIFY_CONTAINS(samplesOf(log, {}, messageWith({"s : 0|8@1+ (1;0)"})), "error: car.dbc:2: \",\" belongs here");
        VERIFY_SAMPLES(samplesOf(log, {}, messageWith({}) + "\nCM_ \"cut"), "error: car.dbc:3: a comment has no end*");
        VERIFY_SAMPLES(samplesOf(log, {}, "<AUTOSAR/>"), "error: car.dbc: this is no DBC file*");
        VERIFY_SAMPLES(samplesOf(log, {}, messageWith({}, "1 M")), "warning: none of the 1 frames is known*100*");
    }

    void damageLosesNoStatementUnnoticed()
    {
        const auto read = [](const QByteArray &more, const Settings &options = {}) {
            return samplesOf(framesOf({"100#01"}), {"s"}, messageWith({"s : 0|8@1+ (1,0)"}) + more, options);
        };
        const QByteArray table = "VAL_ 256 s 1 \"on\" ;\n";
        for (const char *cut : {"SIG_VALT", "SIG_VALTYPE_ ", "VAL_ 256 s 1 \"on\""})
            VERIFY_SAMPLES(read(cut), "error: car.dbc:3: *cut short");
        VERIFY_SAMPLES(read("CM_ SG_ 256 s \"open;\n" + table), "error: car.dbc:3: a comment has no end*");
        VERIFY_SAMPLES(read(" SG_ t : 0|8@1+ (1,0) [0|0] \"V X\n" + table),
                       "error: car.dbc:3: a text in quotes has no end");
        VERIFY_SAMPLES(read(table + table), "1: s=on");
        VERIFY_SAMPLES(read(table + "VAL_ 256 s 2 \"off\" ;"), "warning: *two value tables*");
        VERIFY_SAMPLES(read(table + "VAL_ 256 s 2 \"off\" ;", {{"raw", true}}), "1: s=1");
        const QByteArray oneLine =
            QByteArray(messageWith({"t : 0|1@1+ (1,0)", "s : 0|8@1+ (1,0)"}) + table).replace('\n', ' ');
        VERIFY_SAMPLES(samplesOf(framesOf({"100#01"}), {"t", "s"}, oneLine), "1: t=1 s=on");
    }

    void anIdWithTwoMeaningsGivesAWarning()
    {
        const QByteArray engine = messageWith({"s : 0|8@1+ (1,0)"});
        const QByteArray log = framesOf({"100#01"});
        VERIFY_SAMPLES(samplesOf(log, {"Door"}, engine + messageWith({}, "256 Door")),
                       "1: Door=1 | warning: the id 100 is defined as \"M\" in car.dbc and as \"Door\"*");
        VERIFY_SAMPLES(samplesOf(log, {"s"}, engine + engine), "1: s=1");
    }

    void messagesOfOneNameAreNumbered()
    {
        const QByteArray database = messageWith({"s : 0|8@1+ (1,0)"}) + messageWith({"s : 0|8@1+ (1,0)"}, "257 M");
        VERIFY_SAMPLES(samplesOf(framesOf({"100#01", "101#02"}), {"M.s #1", "M.s #2", "M #2"}, database),
                       "1: M.s #1=1 | 2: M.s #2=2 M #2=1");
    }

    void j1939GoesByTheGroupNumber()
    {
        const QByteArray log =
            framesOf({"0CF00400#FFFFFF6813", "18F00421#FFFFFF0800", "0CF00400#FFFFFFFFFF", "0CF00500#0000000000"});
        VERIFY_SAMPLES(samplesOf(log, {"Rpm"}), "1: Rpm=621 | 2: Rpm=1 | warning: 1 of 3 values*not available*at 3 s");

        // The group EA00 has a destination, and the second message is for one sender alone.
        const QByteArray plain =
            messageWith({"s : 0|8@1+ (1,0)"}, "2565537534 Any") + messageWith({"t : 0|8@1+ (1,0)"}, "2565537283 Own");
        const QByteArray requests = framesOf({"18EA2100#01", "0CEA2103#02"});
        VERIFY_SAMPLES(samplesOf(requests, {"s", "t"}, plain + "BA_ \"ProtocolType\" \"J1939\";"), "1: s=1 | 2: t=2");
        VERIFY_SAMPLES(samplesOf(requests, {"s"}, plain), "warning: none of the 2 frames*");
    }

    void longMessagesArePutTogether()
    {
        const QByteArray announce = "1CECFF00#200A0002FFE3FE00";
        const QByteArray first = "1CEBFF00#0101020304050607";
        const QByteArray second = "1CEBFF00#02083412FFFFFFFF";
        const auto read = [](const QByteArrayList &frames, double interval = 0.1) {
            return samplesOf(framesOf(frames + QByteArrayList{"100#0000"}, interval), {"Torque", "Setup"});
        };
        VERIFY_SAMPLES(read({announce, first, "1CEBFF07#0200000000000000", second}), "0.4: Torque=4660 Setup=10");
        VERIFY_SAMPLES(read({announce, second, first, second}), "warning: transfers of \"Setup\" that broke off*");
        VERIFY_SAMPLES(read({announce, first, second}, 2), "warning: transfers*");
        // The receiver misses the first packet, and asks for both again.
        VERIFY_SAMPLES(read({"1CEC2100#100A0002FFE3FE00", "1CEB2100#0208FFFFFFFFFFFF", "1CEC0021#110201FFFFE3FE00",
                             "1CEB2100#0101020304050607", "1CEB2100#02080100FFFFFFFF"}),
                       "0.5: Torque=1 Setup=10");
        VERIFY_SAMPLES(read({"1CEC2100#100A0002FFE3FE00", "1CEB2100#0101020304050607", "1CEC0021#FF01FFFFFFE3FE00",
                             "1CEB2100#02080100FFFFFFFF"}),
                       "warning: transfers*");
    }
};

PINWATCH_TEST(DatabaseTest)

} // namespace pinwatch::test

#include "database_test.moc"
