#include "recordings/reading.h"

using namespace pinwatch::test;

class TableTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void separatorsAndMarks_data()
    {
        addFileColumns();
        addFile("comma", "time,v\n0,1.5\n1,2\n", "v | 0: 1.5 | 1: 2");
        addFile("semicolon, point", "time;v\n0;1.5\n1;2\n", "v | 0: 1.5 | 1: 2");
        addFile("semicolon, comma", "time;v\n0,5;1,5\n1,5;2,5\n", "v | 0.5: 1.5 | 1.5: 2.5");
        addFile("tab, comma", "time\tv\n0,5\t1,5\n1,5\t2,5\n", "v | 0.5: 1.5 | 1.5: 2.5");
        addFile("blanks, comma", "time  v\n 0,5  1,5\n 1,5  2,5 \n", "v | 0.5: 1.5 | 1.5: 2.5");
        addFile("comma, quoted comma", "time,v\n0,\"1,5\"\n1,\"2,25\"\n", "v | 0: 1.5 | 1: 2.25");
        addFile("pipe", "time | v\n-----|---\n0 | 1\n1 | 2\n", "v | 0: 1 | 1: 2");
        addFile("sep line", "sep=;\r\ntime;v\r\n0;1,5\r\n", "v | 0: 1.5");
        addFile("CR and a trailing separator", "time,v,\r0,1,\r1,2,\r", "v | 0: 1 | 1: 2");
        addFile("remarks with other separators", "time;note\n0;a, b 1,2\n1;c, 3\n",
                "note | 0: \"a, b 1,2\" | 1: \"c, 3\"");
        addFile("grouped by commas", "time,v\n0,\"1,234.5\"\n1,\"2,000\"\n", "v | 0: 1234.5 | 1: 2000");
        addFile("grouped by points", "time;v\n0;1.234\n1;2.000,5\n2;1 000,5\n", "v | 0: 1234 | 1: 2000.5 | 2: 1000.5");
        addFile("a mark for each column", "time;v\n0.5;1,5\n1.500;2,500\n", "v | 0.5: 1.5 | 1.5: 2.5");
        addFile("another column shows the mark", "time;v\n0,5;1,234\n", "v | 0.5: 1.234");
        addFile("three decimals between commas", "time,v\n1,1.234\n2,998\n", "v | 1: 1.234 | 2: 998");
        addFile("either mark", "time;v\n1;5\n2;1,234\n", "error log.csv:3: the mark in 1,234 *\"decimal\"*");
        addFile("either mark, settled", "time;v\n2;1,234\n", "v | 2: 1234", "decimal=point");
        addFile("thousands among hundreds", "time;v\n0,5;998\n1,5;1,002\n", "error log.csv:3: the mark in 1,002 *");
        addFile("one column or two", "v\n1,5\n2,5\n", "error log.csv:2: *one number or two*\"decimal\"*");
        addFile("one column, settled", "v\n1,5\n2,5\n", "v | 0: 1.5 | 1: 2.5 | *rows are counted*", "decimal=comma");
        addFile("decimal commas between commas", "time,v\n0,1,5\n1,2,5\n",
                "error log.csv:2: *3 cells, but line 1 has 2 names*");
        addFile("unknown separator", "time,v\n0,1\n", "error *\"separator\" must be*", "separator=x");
    }
    void separatorsAndMarks() { checkReading(); }

    void cells_data()
    {
        addFileColumns();
        addFile("kinds", "time,a,b,c,d\n0,0x1F,TRUE,+1e3,-7\n1,NaN,false,-inf,N/A\n",
                "a b c d | 0: 31 true 1000.0 -7 | 1: NaN false -Infinity nil");
        addFile("beyond 64 bits", "time,v\n0,18446744073709551617\n1,0xFFFFFFFFFFFFFFFF\n",
                "v | 0: 18446744073709551617 | 1: 18446744073709551615");
        addFile("odd signs", "time,a,b\n0,−1.5,+  2.5\n", "a b | 0: -1.5 2.5");
        addFile("stray word", "time,v\n0,OVER\n1,2\n2,3\n",
                "v | 0: \"OVER\" | 1: 2 | 2: 3 | log.csv:2: warning: *no number*");
        addFile("almost numbers", "time,a,b,c,d\n0,1e,1.2.3,-,0x\n", "a b c d | 0: \"1e\" \"1.2.3\" nil \"0x\"");
        addFile("own unit in the cell", "time,U (V)\n0,1.5 V\n1,2 mV\n",
                "U (V){V} | 0: 1.5 | 1: \"2 mV\" | *warning: *no number*");
        addFile("quotes", "\"time\",\"a, \"\"b\"\"\"\n\"0\",\"x,y\"\n", "a, \"b\" | 0: \"x,y\"");
        addFile("line break in a cell", "time,a\n0,\"x\ny\"\n2,z\n1,z\n",
                "a | 0: \"x*y\" | 2: \"z\" | 1: \"z\" | log.csv:5: *backwards*");
        addFile("stray quote", "time,a,v\n0,\"x,1\n1,y,2\n", "a v | 0: \"*x\" 1 | 1: \"y\" 2");
        addFile("empty at first", "time,a,b\n0,,1\n1,,2\n2,5,3\n", "a b | 0: nil 1 | 1: nil 2 | 2: 5 3");
        addFile("first column empty at first", "a,time\n,0\n5,1\n6,2\n", "a | 0: nil | 1: 5 | 2: 6");
        addFile("words only", "state\non\noff\n", "state | 0: \"on\" | 1: \"off\" | *rows are counted*");
    }
    void cells() { checkReading(); }

    void namesAndUnits_data()
    {
        addFileColumns();
        addFile("units in names", "t,Speed (km/h),p [bar],Ewe/V,dV/dt,c[2]\n0,1,2,3,4,5\n",
                "Speed (km/h){km/h} p [bar]{bar} Ewe/V{V} dV/dt c[2] | 0: 1 2 3 4 5");
        addFile("wide brackets", "时间（ms）,电压（V）\n500,1\n", "电压（V）{V} | 0.5: 1");
        addFile("unit row", "Zeit;U;n\nms;V;Stk\n500;1;2\n", "U{V} n{Stk} | 0.5: 1 2");
        addFile("names like units", "Operator,Kim,x\nt,V,A\n0,1,2\n", "V A | 0: 1 2");
        addFile("titles and settings", "Bench 4,,\nRate,10,\nGain,2,3\n,,\ntime,a,b\n0,1,2\n1,3,4\n",
                "a b | 0: 1 2 | 1: 3 4");
        addFile("more settings than rows", "A,1\nB,2\nC,3\nD,4\nE,5\nF,6\nG,7\ntime,v\n0,1\n1,2\n", "v | 0: 1 | 1: 2");
        addFile("settings below the names", "time,a\nGain,100\n0,1\n1,2\n",
                "a | 0: 1 | 1: 2 | log.csv:2: warning: *left out");
        addFile("table of settings", "Ch,Range\n1,10\n2,10\n3,5\n\ntime,a\n0,1\n1,2\n2,3\n3,4\n",
                "a | 0: 1 | 1: 2 | 2: 3 | 3: 4");
        addFile("word in the first row", "a,b\nOVER,1\n3,2\n1,3\n",
                "a b | 0: \"OVER\" 1 | 1: 3 2 | 2: 1 3 | *counted* | log.csv:2: warning: *");
        addFile("numbers in remarks", "time,note\n0,go 1 2 3 4\n1,go 5 6 7 8\n",
                "note | 0: \"go 1 2 3 4\" | 1: \"go 5 6 7 8\"");
        addFile("no names", "0.5,7\n1.5,8\n", "column 2 | 0.5: 7 | 1.5: 8 | *because it rises*");
        addFile("no names below settings", "Model,X\nGain,2.5\n0.5,7\n1.5,8\n",
                "column 2 | 0.5: 7 | 1.5: 8 | *because it rises*");
        addFile("gnuplot", "# made today\n# t (ms) U (V)\n0 1\n\n# more\n500 2\n", "U (V){V} | 0: 1 | 0.5: 2");
        addFile("pandas", ",time,v\n0,0.5,7\n1,1.5,8\n", "column 1 v | 0.5: 0 7 | 1.5: 1 8");
        addFile("same name twice", "time,v,v\n0,1,2\n", "v #1 v #2 | 0: 1 2");
        addFile("separator in a name", "time,T, °C,p\n0,1,2\n", "T °C p | 0: 1 2 nil | *more names than cells*");
        addFile("numbers as names", "0,10,20\n1,2,3\n2,4,5\n", "10 20 | 1: 2 3 | 2: 4 5 | *rises*", "header-line=1");
        addFile("told there are none", "a,b\n1,2\n2,4\n", "column 2 | 1: 2 | 2: 4 | *rises*", "header-line=0");
        addFile("header line beyond the end", "time,v\n0,1\n", "error log.csv:9: *\"header-line\"*", "header-line=9");
    }
    void namesAndUnits() { checkReading(); }

    void damage_data()
    {
        addFileColumns();
        addFile("empty", "\n", "error log.csv: the file is empty");
        addFile("names only", "time,v\n", "error log.csv:1: no rows*");
        addFile("prose", "Dear all,\nthe bench is down.\nSorry\n", "error log.csv: no table*");
        addFile("cut last line", "time,a,b\n0,1,2\n1,3", "a b | 0: 1 2 | log.csv:3: warning: *2 of 3 cells*left out");
        addFile("cut before a trailing separator", "time,a,\n0,1.5,\n1,2.", "a | 0: 1.5 | log.csv:3: warning: *");
        addFile("short row", "time,a,b\n0,1,2\n1,3\n2,4,5\n", "error log.csv:3: *2 of 3 cells*\"skip-bad-lines\"*");
        addFile("short first row", "time,a,b\n0,1\n1,3,4\n2,4,5\n", "error log.csv:2: *2 of 3 cells*");
        addFile("long row", "time,a\n0,1\n1,2\n2,3,4\n", "error log.csv:4: the line has 3 cells*");
        addFile("skipping", "time,a\n0,1\n1,2,3\noops\n2,4\n", "a | 0: 1 | 2: 4 | log.csv:3: warning: *1 more*",
                "skip-bad-lines=true");
        addFile("optional remark", "time,a,note\n0,1,x\n1,2\n2,3,y\n", "a note | 0: 1 \"x\" | 1: 2 nil | 2: 3 \"y\"");
        addFile("message after the first row", "time,a\n0,9\nlog,paused\n1,2\n2,3\n3,4\n", "error log.csv:3: *");
        addFile("damaged first time", "time,a\n#DIV/0!,9\n1,2\n2,3\n", "error log.csv:2: \"#DIV/0!\"*");
        addFile("damaged last time", "time,a\n0,1\n1,2\n2x,9\n", "error log.csv:4: \"2x\"*");
        addFile("missing time", "time,a\n0,1\n,2\n2,3\n", "error log.csv:3: the time in \"time\" is missing*");
        addFile("footer", "time,a\n0,1\n1,2\n\nMin,1\nMax,2\n2 rows,\n",
                "a | 0: 1 | 1: 2 | log.csv:5: warning: *last 3 lines*");
        addFile("sums", "name,time,a\nx,1,1\nx,2,2\nTotal,3,3\n",
                "name a | 1: \"x\" 1 | 2: \"x\" 2 | log.csv:4: warning: *\"Total\"*");
        addFile("repeated header", "time,a\ns,V\n0,1\ntime,a\ns,V\n1,2\n2,3\n",
                "a{V} | 0: 1 | 1: 2 | 2: 3 | log.csv:4: warning: *comes again*");
        addFile("second table", "time,a\n0,1\n1,2\n2,3\ntime,b\n0,4\n1,5\n2,6\n3,7\n",
                "error log.csv:5: *\"last-line\"*");
        addFile("second table without time", "a,b\n5,1\n4,2\n3,3\nc,d\n1,1\n", "error log.csv:5: *another table*");
        addFile("first of two tables", "time,a\n0,1\ntime,b\n0,4\n1,5\n", "a | 0: 1", "last-line=2");
        addFile("second of two tables", "time,a\n0,1\ntime,b\n0,4\n", "b | 0: 4", "header-line=3");
    }
    void damage() { checkReading(); }

    void encodings_data()
    {
        addFileColumns();
        addFile("byte order mark", "\357\273\277time,°C\n0,1\n", "°C | 0: 1");
        addFile("not UTF-8", "title\ntime,\260C\n0,1\n", "error log.csv:2: *\"encoding\"*");
        addFile("code page", "time,\260C \200\n0,1\n", "°C € | 0: 1", "encoding=windows-1252");
        addFile("unknown", "time,v\n0,1\n", "error *nonsense is not known*", "encoding=nonsense");
    }
    void encodings() { checkReading(); }
};

PINWATCH_TEST(TableTest)
#include "table_test.moc"
