#include "recordings/reading.h"

using namespace pinwatch::test;

class TimeTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void choice_data()
    {
        addFileColumns();
        addFile("not the first column", "n,Time (min),v\n1,0,5\n2,2,6\n", "n v | 0: 1 5 | 120: 2 6");
        addFile("by unit", "v,x (us)\n5,1\n4,2\n", "v | 1e-06: 5 | 2e-06: 4");
        addFile("unit as a word", "time_ms,v\n500,1\n", "v | 0.5: 1");
        addFile("unit in camel case", "TimeUS,v\n500000,1\n", "v | 0.5: 1");
        addFile("restarting", "Step time,Test time\n0,0\n5,5\n9,9\n12,12\n1,13\n",
                "Step time | 0: 0 | 5: 5 | 9: 9 | 12: 12 | 13: 1");
        addFile("measured time", "Pulse time (ms),v\n3,1\n2,2\n3,3\n",
                "Pulse time (ms){ms} v | 0: 3 1 | 1: 2 2 | 2: 3 3 | *rows are counted*");
        addFile("rising temperature", "T1,time\n20,0\n21,5\n", "T1 | 0: 20 | 5: 21");
        addFile("rising first column", "U,I\n1,5\n3,4\n", "U I | 1: 1 5 | 3: 3 4 | *\"U\" is taken for it*");
        addFile("parts of a clock", "Hour,Minute,Second,v\n9,0,59,1\n9,1,0,2\n", "v | 32459: 1 | 32460: 2");
        addFile("single column", "v\n5\n7\n", "v | 0: 5 | 1: 7 | *rows are counted*");
        addFile("by name", "time,b,v\n0,5,1\n", "time v | 5: 0 1", "time=B");
        addFile("by number", "time,b,v\n0,5,1\n", "time v | 0.005: 0 1", "time=2 time-unit=ms");
        addFile("none", "time,v\n5,1\n", "time v | 0: 5 1", "time=none");
        addFile("unknown", "time,v\n5,1\n", "error *\"time\": there is no signal \"x\"*", "time=x");
        addFile("index and interval", "Sample,v\n1,5\n2,6\n", "v | 10.5: 5 | 11: 6", "start=10 interval=0.5");
        addFile("rate above the table", "Sample rate: 2 kHz\na,b\n1,5\n2,6\n", "a b | 0: 1 5 | 0.0005: 2 6");
        addFile("interval above the table", "Interval (ms),250\nIndex,v\n0,5\n1,6\n", "v | 0: 5 | 0.25: 6");
        addFile("backwards", "time,v\n5,1\n4,2\n3,3\n",
                "v | 5: 1 | 4: 2 | 3: 3 | log.csv:3: warning: time runs backwards*1 more*");
        addFile("a time for each signal", "time,a,time,b\n0,1,0,2\n1,1,5,2\n", "a b | 0: 1 2 | 1: 1 nil | 5: nil 2");
        addFile("one of several times", "time,a,time,b\n0,1,0,2\n1,1,5,2\n",
                "a time b | 0: 1 0 2 | 1: 1 5 2 | log.csv:3: warning: column 3 has other times*", "time=1");
    }
    void choice() { checkReading(); }

    void units_data()
    {
        addFileColumns();
        addFile("unknown", "Time (ticks),v\n5,1\n", "error log.csv:2: \"ticks\"*\"time-unit\"*");
        addFile("scaled", "Time (10 ms),v\n5,1\n", "error log.csv:2: \"10 ms\"*\"time-unit\"*");
        addFile("scaled in the name", "time_10ms,v\n5,1\n", "error log.csv:2: \"time_10ms\"*");
        addFile("seconds since 1970", "timestamp,v\n1700000001,1\n", "v | 1700000001: 1");
        addFile("milliseconds since 1970", "timestamp,v\n1700000001000,1\n", "error log.csv:2: *\"time-unit\"*");
        addFile("spreadsheet days", "Date,v\n45000.5,1\n", "error log.csv:2: *count of days*");
        addFile("spreadsheet days, settled", "Date,v\n45000.5,1\n", "v | 3888043200: 1", "time-unit=d");
    }
    void units() { checkReading(); }

    void stamps_data()
    {
        addFileColumns();
        addFile("ISO", "at,v\n2024-02-28T23:59:59.9Z,1\n2024-03-01T00:00:00.2Z,2\n", "v | 0: 1 | 86400.3: 2");
        addFile("offsets", "at,v\n2024-03-31 01:59:00+01:00,1\n2024-03-31 03:00:00+0200,2\n", "v | 0: 1 | 60: 2");
        addFile("zone names", "at,v\nSun Oct 27 02:59:00 2024 CEST,1\nSun Oct 27 02:00:00 2024 CET,2\n",
                "v | 0: 1 | 60: 2");
        addFile("twelve hours", "at,v\n1/13/2024 11:59 PM,1\n1/14/2024 12:01 AM,2\n1/14/2024 12:01 PM,3\n",
                "v | 0: 1 | 120: 2 | 43320: 3");
        addFile("dotted", "at;v\n01.02.2024 10:00:00,5;1\n02.02.2024 10:00:01;2\n", "v | 0: 1 | 86400.5: 2");
        addFile("month names", "at,v\n31-Jan-2024 00:00:00,1\n\"February 1, 2024 00:00:01\",2\n",
                "v | 0: 1 | 86401: 2");
        addFile("compact", "at,v\n20240131T235959,1\n20240201T000001,2\n", "v | 0: 1 | 2: 2");
        addFile("digits only", "time,v\n20240131235959,1\n20240201000001,2\n", "v | 0: 1 | 2: 2",
                "time-format=yyyyMMddHHmmss");
        addFile("date and clock apart", "Date,Time,v\n2024-01-31,23:00:00,1\n2024-02-02,01:00:00,2\n",
                "v | 0: 1 | 93600: 2");
        addFile("date and clock between blanks", "date time v\n2024-01-31 23:00:00 1\n2024-01-31 23:00:05 2\n",
                "v | 0: 1 | 5: 2");
        addFile("order shown late", "at,v\n01/02/2024,1\n02/02/2024,2\n13/02/2024,3\n",
                "v | 0: 1 | 86400: 2 | 1036800: 3");
        addFile("order does not matter", "at,v\n01/02/24 10:00,1\n01/02/24 10:01,2\n", "v | 0: 1 | 60: 2");
        addFile("order unknown", "at,v\n01/02/2024,1\n02/02/2024,2\n", "error log.csv:2: *\"time-format\"*");
        addFile("order given", "at,v\n01/02/2024,1\n02/02/2024,2\n", "v | 0: 1 | 2678400: 2", "time-format=MM/dd/yyyy");
        addFile("order as for strftime", "at,v\n01/02/2024,1\n02/02/2024,2\n", "v | 0: 1 | 86400: 2",
                "time-format=%d/%m/%Y");
        addFile("order in the name", "Date (dd/mm/yyyy),v\n01/02/2024,1\n02/02/2024,2\n", "v | 0: 1 | 86400: 2");
        addFile("short year first", "at,v\n24/01/15 00:00,1\n24/01/16 00:00,2\n", "v | 0: 1 | 86400: 2");
        addFile("short year last", "at,v\n15/01/24 00:00,1\n16/01/24 00:00,2\n", "v | 0: 1 | 86400: 2");
        addFile("no such day", "at,v\n2023-02-28,1\n2023-02-29,2\n2023-03-01,3\n", "error log.csv:3: \"2023-02-29\"*");
        addFile("beyond a day", "time,v\n23:00:00,1\n25:00:00.5,2\n", "v | 82800: 1 | 90000.5: 2");
        addFile("days", "time,v\n0 days 00:00:01,1\n1d 00:00:02,2\n", "v | 1: 1 | 86402: 2");
        addFile("midnight", "time,v\n23:59:59,1\n00:00:01,2\n", "v | 86399: 1 | 86401: 2 | log.csv:3: *midnight");
        addFile("minutes with a fraction", "time,v\n01:30.5,1\n", "v | 90.5: 1");
        addFile("hours or minutes", "time,v\n01:30,1\n", "error log.csv:2: *h:mm or mm:ss");
        addFile("minutes, settled", "time,v\n01:30,1\n", "v | 90: 1", "time-format=mm:ss");
        addFile("unreadable", "time,v\nnoon,1\nlater,2\n", "error log.csv:2: \"noon\"*");
    }
    void stamps() { checkReading(); }
};

PINWATCH_TEST(TimeTest)
#include "time_test.moc"
