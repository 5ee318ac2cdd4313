#include "recordings/columns.h"
#include "recordings/read_ahead.h"
#include "recordings/reading.h"

using namespace pinwatch;
using namespace pinwatch::test;

/// Layouts that files have in the field, whoever made them.
class FieldTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void timesWithoutUnit_data()
    {
        addFileColumns();
        addFile("ticks since power-on", "timestamp,v\n81000000,1\n81004000,2\n",
                "v | 81000000: 1 | 81004000: 2 | log.csv:2: warning: *\"time-unit\"*");
        addFile("ticks, settled", "timestamp,v\n81000000,1\n81500000,2\n", "v | 81: 1 | 81.5: 2", "time-unit=us");
        addFile("milliseconds from 0", "time,v\n0,1\n500,2\n", "v | 0: 1 | 500: 2 | *warning: *\"time-unit\"*");
        addFile("a slow logger", "time,v\n86400,1\n87000,2\n", "v | 86400: 1 | 87000: 2");
        addFile("seconds since 1970", "time,v\n1600000001,1\n1600000011,2\n", "v | 1600000001: 1 | 1600000011: 2");
        addFile("milliseconds since 1970", "1600000001000,1\n1600000001500,2\n",
                "column 2 | 1600000001: 1 | 1600000001.5: 2 | *rises* | *ms since 1970*");
        addFile("nanoseconds since 1970", "%time,v\n1600000001000000000,1\n", "v | 1600000001: 1 | *ns since 1970*");
        addFile("nanoseconds since power-on", "time,v\n1600000001000,1\n1600020001000,2\n",
                "error log.csv:2: *\"time-unit\"*");
        addFile("days of a spreadsheet", "Time,v\n45000.500000,1\n45000.500694,2\n",
                "v | * | * | *warning: *count of days*");
        addFile("seconds of the day", "Time,v\n45000.5,1\n45000.6,2\n", "v | 45000.5: 1 | 45000.6: 2");
        addFile("a sweep", "f,v\n1000,1\n2000,2\n", "f v | 1000: 1000 1 | 2000: 2000 2 | *rises*");
        addFile("unit in the cells", "time,v\n0 ms,1\n500 ms,2\n", "v | 0: 1 | 0.5: 2");
        addFile("a unit for counted rows", "v\n5\n", "v | 0: 5 | *counted* | *warning: *\"time-unit\" has no effect*",
                "time-unit=ms");
    }
    void timesWithoutUnit() { checkReading(); }

    void timesInSeveralColumns_data()
    {
        addFileColumns();
        addFile("seconds and nanoseconds", "seq,stamp.sec,stamp.nanosec,v\n1,4,750000000,1\n2,5,250000000,2\n",
                "seq v | 4.75: 1 1 | 5.25: 2 2");
        addFile("seconds and microseconds", "tv_sec,tv_usec,v\n4,500000,1\n4,750000,2\n", "v | 4.5: 1 | 4.75: 2");
        addFile("the same time twice", "time_s,time_ms,v\n0.0,0,1\n0.5,500,2\n", "time_ms v | 0: 0 1 | 0.5: 500 2");
        addFile("calendar", "Day,Month,Year,Hour,Min,Sec,v\n31,12,23,23,59,59.5,1\n1,1,24,0,0,1,2\n",
                "v | 0: 1 | 1.5: 2");
        addFile("month and minute alike", "#YY MM DD hh mm v\n2024 01 31 23 50 1\n2024 02 01 00 00 2\n",
                "v | 0: 1 | 600: 2");
        addFile("date and hour", "Date,Hour,v\n2024-01-31,23,1\n2024-02-01,0,2\n", "v | 0: 1 | 3600: 2");
        addFile("no such day", "Year,Month,Day,v\n2023,2,28,1\n2023,2,29,2\n2023,3,1,3\n", "error log.csv:3: *");
        addFile("a whole time beside the parts", "time,Year,Month,Day\n5,2023,2,28\n", "Year Month Day | 5: 2023 2 28");
        addFile("slash before the clock", "at,v\n2024/01/31/10:00:00.5,1\n2024/01/31/10:00:02,2\n",
                "v | 0: 1 | 1.5: 2");
        addFile("zone before the year", "at,v\nSun Oct 27 02:59:00 CEST 2024,1\nSun Oct 27 02:00:00 CET 2024,2\n",
                "v | 0: 1 | 60: 2");
        addFile("other zone, no names", "Sun Oct 27 02:59:00 IST 2024,1\nSun Oct 27 02:59:10 IST 2024,2\n",
                "column 2 | 0: 1 | 10: 2");
        addFile("own times of other lengths", "Time 1 (s),a,Time 2 (ms),b\n0,1,0,5\n1,2,250,6\n,,500,7\n,,750,8\n",
                "a b | 0: 1 5 | 0.25: nil 6 | 0.5: nil 7 | 0.75: nil 8 | 1: 2 nil");
        addFile("own times, the last ends first", "a time,a,b time,b\n0,1,0.5,5\n1,2,1.5,6\n2,3\n",
                "a b | 0: 1 nil | 0.5: nil 5 | 1: 2 nil | 1.5: nil 6 | 2: 3 nil");
        addFile("own dates", "at time,a,at time,b\n2024-01-31 10:00:00,1,2024-01-31 10:00:02,5\n",
                "a b | 0: 1 nil | 2: nil 5");
        addFile("own time lost", "time,a,time,b\n0,1,0.5,5\n1,2,,99\n2,3,2.5,6\n",
                "error log.csv:3: the time*missing*");
        addFile(
            "names above units",
            ",,Speed,Load,,Boost\n,TIME,,,TIME,\nMark,STAMP,/min,%,STAMP,kPa\n,0,900,20,0.5,100\n,1,950,21,1.5,101\n",
            "Mark Speed{1/min} Load{%} Boost{kPa} | 0: nil 900 20 nil | 0.5: nil nil nil 100 | 1: nil 950 21 nil | "
            "1.5: nil nil nil 101");
    }
    void timesInSeveralColumns() { checkReading(); }

    void terminals_data()
    {
        addFileColumns();
        addFile("arrow", "00:00:01.000 -> 5,6\n00:00:01.500 -> \n00:00:02.000 -> 7,8\n",
                "column 2 column 3 | 1: 5 6 | 2: 7 8");
        addFile("greeting and names",
                "00:00:00.500 -> Ready\n00:00:00.500 -> a,b\n00:00:01.000 -> 5,6\n00:00:02.000 -> 7,8\n",
                "a b | 1: 5 6 | 2: 7 8");
        addFile("brackets", "[2024-01-31 10:00:00.0] 5 6\n[2024-01-31 10:00:00.5] 7 8\n",
                "column 2 column 3 | 0: 5 6 | 0.5: 7 8");
        addFile("labels in any order", "a=1 b=2\nb=4 a=3\na=5\n", "a b | 0: 1 2 | 1: 3 4 | 2: 5 nil | *counted*");
        addFile("labels with units",
                "Sensor test\nAir humidity: 45.5 %\tTemp: 21.5 *C\nAir humidity: 46.5 %\tTemp: 22.5 *C\n",
                "Air humidity{%} Temp{°C} | 0: 45.5 21.5 | 1: 46.5 22.5 | *counted*");
        addFile("a label to a line",
                "00:00:01.000 -> U: 5 V\n00:00:01.000 -> I: 2 mA\n00:00:01.000 -> ---\n00:00:02.000 -> U: 6 "
                "V\n00:00:02.000 -> I: 3 mA\n",
                "U{V} I{mA} | 1: 5 nil | 1: nil 2 | 2: 6 nil | 2: nil 3");
        addFile("several values to a label", "ms: 0, acc: 1, 2\nms: 500, acc: 3, 4\n",
                "acc #1 acc #2 | 0: 1 2 | 0.5: 3 4");
        addFile("axes", "Acc X: 1, Y: 2\nRot X: 3, Y: 4\nAcc X: 5, Y: 6\nRot X: 7, Y: 8\n",
                "Acc X Acc Y Rot X Rot Y | 0: 1 2 nil nil | 1: nil nil 3 4 | * | * | *counted*");
        addFile("JSON lines", "{\"time\": 0.5, \"v\": 1, \"s\": \"on\"}\n{\"time\": 1.5, \"v\": 2, \"s\": \"off\"}\n",
                "v s | 0.5: 1 \"on\" | 1.5: 2 \"off\"");
        addFile("a message between labels", "a:1\na:2\nSensor failed\na:3\n",
                "error log.csv:3: \"Sensor failed\"*\"skip-bad-lines\"*");
        addFile("a word for a labelled number", "a:1\na:ERR\na:3\n",
                "a | 0: 1 | 1: \"ERR\" | 2: 3 | *counted* | log.csv:2: warning: *");
        addFile("labels in a column of remarks", "time,note\n0,mode=1\n1,mode=2\n",
                "note | 0: \"mode=1\" | 1: \"mode=2\"");
    }
    void terminals() { checkReading(); }

    void names_data()
    {
        addFileColumns();
        addFile("settings beside",
                "Length,3,,Source,CH1\nScale,0.5,,Second,Volt\nOffset,0,,0.5,1\n,,,1.5,2\n,,,2.5,3\n",
                "CH1{Volt} | 0.5: 1 | 1.5: 2 | 2.5: 3");
        addFile("listed channels",
                "Channel : a\nUnit : V\nRange : 9,0\nChannel : b\nRange : 9,0\n00:00:01.0,1,2\n00:00:02.0,3,4\n",
                "a{V} b | 1: 1 2 | 2: 3 4");
        addFile("nodes of a circuit", "time\tV(out)\tI(R1)\tV(mV)\n0\t1\t2\t3\n", "V(out) I(R1) V(mV){mV} | 0: 1 2 3");
        addFile("blanks between names, tabs between cells", "Index   time   v(a)\n-------\n0\t0.5\t1\t\n1\t1.5\t2\t\n",
                "Index v(a) | 0.5: 0 1 | 1.5: 1 2");
        addFile("names like quantities", "time,5V,12V\n0,1,2\n1,3,4\n", "5V 12V | 0: 1 2 | 1: 3 4");
    }
    void names() { checkReading(); }

    void cells_data()
    {
        addFileColumns();
        addFile("overload",
                "time,v\n0,9.9E37\n1,-9.90000030E+37\n2,9.91e37\n3,1E38\n4,9.8E37\n5,1.1E38\n6,"
                "99000000000000000000000000000000000000\n",
                "v | 0: Infinity | 1: -Infinity | 2: NaN | 3: Infinity | 4: 9.8e*37 | 5: 1.1e*38 | 6: Infinity");
        addFile("dashes", "time,v,s\n0,-,a\n1,2,-\n2,3,x\n3,----,y\n",
                "v s | 0: nil \"a\" | 1: 2 \"-\" | 2: 3 \"x\" | 3: \"----\" \"y\" | *warning: *");
        addFile("units in the cells", "time;a;b\n0;19,5°C;21C\n1;20,5°C;22C\n", "a{°C} b{C} | 0: 19.5 21 | 1: 20.5 22");
        addFile("another unit in a cell", "time,a\n0,1V\n1,2V\n2,3kV\n",
                "a{V} | 0: 1 | 1: 2 | 2: \"3kV\" | log.csv:4: warning: *");
        addFile("cells against the heading", "time,a (V)\n0,1kV\n1,2kV\n",
                "a (V){V} | 0: \"1kV\" | 1: \"2kV\" | log.csv:2: warning: *");
        addFile("codes", "time,ID,D0,D1\n0,7E0,1F,10\n1,120,20,11\n",
                "ID D0 D1 | 0: \"7E0\" \"1F\" \"10\" | 1: \"120\" \"20\" \"11\" | *as text | *as text");
        addFile("said to be hexadecimal", "time,ID (hex)\n0,7E0\n1,10\n", "ID (hex) | 0: 2016 | 1: 16");
        addFile("one damaged number", "time,v\n0,10\n1,1B\n2,12\n",
                "v | 0: 10 | 1: \"1B\" | 2: 12 | log.csv:3: warning: *");
        addFile("bytes", "ID,Data\n1A0,FE 10 22\n2B0,00 31 00\n120,20 41 30\n",
                "ID Data | 0: \"1A0\" \"FE 10 22\" | 1: \"2B0\" \"00 31 00\" | 2: \"120\" \"20 41 30\" | *as text | "
                "*counted*");
        addFile("gain and phase", "f\tV(a)\n1\t(-1.5dB,-6.5°)\n2\t(-3.5dB,-45.5°)\n",
                "f V(a) gain{dB} V(a) phase{°} | 1: 1 -1.5 -6.5 | 2: 2 -3.5 -45.5 | *rises*");
        addFile("real and imaginary", "time\tz\n1\t0.5,-1.5\n2\t2.5,-3.5\n", "z #1 z #2 | 1: 0.5 -1.5 | 2: 2.5 -3.5");
    }
    void cells() { checkReading(); }

    void noRowVanishes_data()
    {
        addFileColumns();
        addFile("last times empty", "time,a\n0,1\n1,2\n2,3\n,99\n,99\n", "error log.csv:5: the time*missing*");
        addFile("last time lost", "time,a\n0,1\n1,2\nNaT,99\n", "error log.csv:4: \"NaT\"*");
        addFile("last times a word", "time,a\n0,1\n1,2\n2,3\nerror,99\nerror,98\n", "error log.csv:5: \"error\"*");
        addFile("first time lost", "time,a\nNaT,99\n1,2\n2,3\n", "error log.csv:2: \"NaT\"*");
        addFile("a sum without a label", "time,a\n0,1\n1,2\n,3\n", "a | 0: 1 | 1: 2 | log.csv:4: warning: *left out");
        addFile("ditto marks", "time,a,n\n0,1,\"\n1,99,x\n2,3,\"\n", "a n | 0: 1 * | 1: 99 \"x\" | 2: 3 *");
        addFile("inches", "time,a,n\n0,1,\"big\n1,99,3\"\n", "a n | 0: 1 * | 1: 99 *");
        addFile("numbers in a cell of two lines", "time,a,n\n0,1,\"see\n5\"\n",
                "a n | 0: 1 * | log.csv:2: warning: *several lines");
        addFile("a row that starts like a comment", "time,a\n0,1\n#NV,99\n2,3\n",
                "a | 0: 1 | 2: 3 | log.csv:3: warning: *looks like a row");
        addFile("a form feed", "time,a\n0,1\n\f\n1,2\n", "a | 0: 1 | 1: 2");
        addFile("a workbook", "\xD0\xCF\x11\xE0 abc", "error log.csv: *workbook*");
        const QByteArray zeros(300'000, 0);
        addFile("zeros at the end", "time,a\n0,1\n" + zeros, "a | 0: 1 | log.csv:3: the file ends in zero bytes*");
        addFile("zeros between rows", "time,a\n0,1\n" + zeros + "5,2\n", "a | 0: 1 | 5: 2 | log.csv:3: warning: zero*");
        addFile("zeros cut a number", "time,a\n0,1\n1,2" + zeros + "5,2\n",
                "a | 0: 1 | 5: 2 | log.csv:3: warning: zero*");
    }
    void noRowVanishes() { checkReading(); }

    void longFilesAreReadAsShortOnes()
    {
        QByteArray text = "time,a,time,b\n";
        for (int index = 0; index < 30'000; ++index)
            text += fill("%1,%2,%3,2\n", index, QString(index == 9000 ? "-9.9E+37" : "1"),
                         index < 5000 ? index : index + 0.5)
                        .toUtf8();
        const ScratchFolder folder;
        const Inspection found = inspectRecording(textReaders(), folder.write("log.csv", text), {});
        QCOMPARE(found.rows, 55'000);
        QCOMPARE(found.signals.at(0).min, -HUGE_VAL);
        QCOMPARE(found.signals.at(1).count, 30'000);
    }

    void datesTellWhenAFileStarts()
    {
        const ScratchFolder folder;
        const auto startOf = [&](const QByteArray &text) {
            const auto reader = readingColumnsAhead(openRecording(textReaders(), folder.write("log.csv", text), {}));
            reader->select({0});
            for (Rows rows; reader->read(rows);) {
            }
            return dateOfZero(*reader).value_or(-1);
        };
        QCOMPARE(startOf("at,v\n1970-01-02T01:00:00.5+01:00,1\n"), 86'400.5);
        QCOMPARE(startOf("time,v\n5,1\n"), -1.0);
    }
};

PINWATCH_TEST(FieldTest)
#include "field_test.moc"
