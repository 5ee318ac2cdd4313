#include "core/machine_fault.h"
#include "recordings/reading.h"

using namespace pinwatch::test;

class MakersTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void oscilloscopes_data()
    {
        addFileColumns();
        addFile("Rigol, index", "X,CH1,Start,Increment,\nSequence,Volt,-1.0e+00,5.0e-01\n0,1.0e+00,\n1,2.0e+00,\n",
                "CH1{Volt} | -1: 1.0 | -0.5: 2.0");
        addFile("Rigol, t0 and tInc", "CH1V,CH2V,t0 =-1.0e+00, tInc = 5.0e-01,\n1.5,7.5,,\n2.5,8.5,,\n",
                "CH1V CH2V | -1: 1.5 7.5 | -0.5: 2.5 8.5");
        addFile("Rigol, settings",
                "\"Points =\",2,\n\"Channel Data\",\"CH 1\",\"CH 2\"\n\"Pos (V) = \",0.5,-3\n\"Inverted = "
                "\",\"NO\",\"NO\"\n\"Time (s)\",\"U (V)\",\"U (V)\"\n0,1,2\n5E-1,3,4\n",
                "U (V) #1{V} U (V) #2{V} | 0: 1 2 | 0.5: 3 4");
        addFile("Tektronix, settings beside",
                "Record Length,3.0e+00,,-0.5,1.5,\nSource,CH2,,00.0,2.5,\nVertical Units,A,,00.5,3.5,\n",
                "CH2{A} | -0.5: 1.5 | 0: 2.5 | 0.5: 3.5");
        addFile("Tektronix, quoted settings beside",
                "\"Record Length\",3,\"Points\",-0.5,1.5\n\"Sample Interval\",0.5,s,0,2.5\n\"\",,,0.5,3.5\n",
                "column 5 | -0.5: 1.5 | 0: 2.5 | 0.5: 3.5");
        addFile("Tektronix, settings above",
                "Model,MSO\n\nSample Interval,0.5,\nVertical Units,V,A\nVertical "
                "Scale,1,2\nLabel,,\nTIME,CH1,CH2\n-0.5,1,2\n0,3,4\n",
                "CH1{V} CH2{A} | -0.5: 1 2 | 0: 3 4");
        addFile("Keysight", "x-axis,1,2\nsecond,Volt,Volt\n-500.0E-03,+1.0E+00,+2.0E+00\n+0.0E+00,,\n",
                "1{Volt} 2{Volt} | -0.5: 1.0 2.0 | 0: nil nil");
        addFile("Siglent", "Record Length,Analog:2\nSource,CH1,CH2\nSecond,Volt,Volt\n-0.5,1,2\n0,3,4\n",
                "CH1{Volt} CH2{Volt} | -0.5: 1 2 | 0: 3 4");
        addFile("Siglent, one unnamed channel",
                "Vertical Scale,CH1: 0.5\nHorizontal Scale, 0.25\nSecond,Volt\n-0.5,1\n0,3\n", "Volt | -0.5: 1 | 0: 3");
        addFile("Siglent, values", "Source,CH3\nVertical Scale,CH3:0.5\nSecond,Value\n-0.5,1\n0,3\n",
                "CH3 | -0.5: 1 | 0: 3");
        addFile("LeCroy",
                "LECROY,1,Waveform\nSegments,1,SegmentSize,2\nSegment,TrigTime,TimeSinceSegment1\n#1,01-Jan-2020 "
                "10:00:00,0\nTime,Ampl\n-0.5,1\n0,2\n",
                "Ampl | -0.5: 1 | 0: 2");
        addFile("Rohde & Schwarz", "in s,C1 in V\n-5.0E-01,1.0E+00\n0.0E+00,2.0E+00\n",
                "C1 in V{V} | -0.5: 1.0 | 0: 2.0");
        addFile(
            "Yokogawa",
            "\"Model\",\"DLM\"\n\"TraceName\",\"CH1\",\"CH2\"\n\"BlockSize\",2,2\n\"VUnit\",\"V\","
            "\"A\"\n\"HResolution\",5.0E-01,5.0E-01\n\"HOffset\",-1.0E+00,-1.0E+00\n\"HUnit\",\"s\",\"s\"\n\"Date\","
            "\"2020/01/01\",\"2020/01/01\"\n\"Time\",\"10:00:00.5\",\"10:00:00.5\"\n\n,1.5,2.5\n,3.5,4.5\n",
            "CH1{V} CH2{A} | -1: 1.5 2.5 | -0.5: 3.5 4.5");
        const QByteArray traces = "TraceName,CH1,CH2\nHResolution,500,";
        addFile("Yokogawa, in ms", traces + "500\nHOffset,-1000,-900\nHUnit,ms,ms\n\n,1,2\n,3,4\n",
                "CH1 CH2 | -1: 1 2 | -0.5: 3 4");
        addFile("Yokogawa, in ms and with times", traces + "500\nHUnit,ms,ms\n\n0,1,2\n500,3,4\n",
                "CH1 CH2 | 0: 1 2 | 0.5: 3 4");
        addFile("Yokogawa, a spectrum", traces + "500\nHUnit,Hz,Hz\n\n,1,2\n,3,4\n",
                "CH1 CH2 | 0: 1 2 | 500: 3 4 | log.csv:3: warning: the horizontal unit \"Hz\" is no unit of time*");
        addFile("Yokogawa, two rates", traces + "250\nHUnit,s,s\n\n,1,2\n,3,4\n",
                "CH1 CH2 | 0: 1 2 | 500: 3 4 | log.csv:2: warning: \"CH2\" has other times*");
        addFile("Yokogawa, two starts", traces + "500\nHOffset,0,2000\nHUnit,s,s\n\n,1,2\n,3,4\n",
                "CH1 CH2 | 0: 1 2 | 500: 3 4 | log.csv:3: warning: \"CH2\" has other times*");
        addFile("Tektronix, settings beside, in ms", "Record Length,2,,-500,1.5,\nHorizontal Units,ms,,0,2.5,\n",
                "column 5 | -0.5: 1.5 | 0: 2.5");
        addFile("Tektronix, settings above, in ms", "Model,MSO\nHorizontal Units,ms,\nTIME,CH1,CH2\n-500,1,2\n0,3,4\n",
                "CH1 CH2 | -0.5: 1 2 | 0: 3 4");
        addFile("Tektronix, two time bases",
                "Record Length,2,,0,1,,Record Length,2,,0,2\nSource,CH1,,0.5,3,,Source,REF1,,0.25,4\n",
                "CH1 REF1 | 0: 1 2 | 0.5: 3 4 | log.csv:2: warning: \"REF1\" has other times*");
        addFile("Yokogawa, two units", traces + "500\nHUnit,s,Hz\n\n,1,2\n,3,4\n",
                "CH1 CH2 | 0: 1 2 | 500: 3 4 | log.csv:3: warning: \"CH2\" has other times*");
        addFile("Yokogawa, with times and more settings",
                traces + "500\nHUnit,s,s\nDisplayBlockSize,2,2\nDate,2020/01/01,2020/01/01\n\n0,1,2\n500,3,4\n",
                "CH1 CH2 | 0: 1 2 | 500: 3 4");
        addFile("Tektronix, skewed and shorter",
                "Record Length,2,,0,1,,Record Length,1,,1e-9,2\nSample Interval,0.5,,0.5,3,,Sample Interval,0.5,,,\n",
                "column 5 column 11 | 0: 1 2 | 0.5: 3 nil");
        addFile("Tektronix, side by side",
                "Horizontal Units,s,,Horizontal Units,ms\nVertical Units,V,,Vertical Units,A\nTIME,CH1,,TIME,CH2\n"
                "0,1,,0,2\n0.5,3,,500,4\n",
                "CH1{V} CH2{A} | 0: 1 2 | 0.5: 3 4");
        addFile("PicoScope", "Time;Channel A\n(ms);(mV)\n\n-500,0;1,5\n0,0;∞\n",
                "Channel A{mV} | -0.5: 1.5 | 0: Infinity");
        addFile("Digilent",
                "#Digilent WaveForms\n#Sample rate: 2Hz\n#Samples: 2\n\nTime (s),Channel 1 (V)\n-0.5,1\n0,2\n",
                "Channel 1 (V){V} | -0.5: 1 | 0: 2");
    }
    void oscilloscopes() { checkReading(); }

    void aFileWhosePluginIsMissingIsAFaultOfTheMachine()
    {
        for (const char *head : {"MDF     4.10", "TDSm", "RIFF", "PK\3\4", "LOGG"})
            QVERIFY2(MachineFault::isToldBy(readingOf(head)), head);
        QVERIFY(!MachineFault::isToldBy(readingOf("ULog\1")));
    }

    void loggers_data()
    {
        addFileColumns();
        addFile(
            "LabVIEW",
            "LabVIEW "
            "Measurement\t\nChannels\t2\t\t\nSamples\t2\t2\t\nY_Unit_Label\tg\tV\t\nX0\t1,0E+0\t1,0E+0\t\nDelta_X\t0,"
            "5\t0,5\t\n***End_of_Header***\t\t\t\nX_Value\ta\tb\tComment\n\t1,5\t2,5\tgo\n\t3,5\t4,5\n\t5,5\t6,5\n",
            "a{g} b{V} Comment | 1: 1.5 2.5 \"go\" | 1.5: 3.5 4.5 nil | 2: 5.5 6.5 nil");
        addFile("LabVIEW, in ms", "X_Unit_Label\tms\t\nDelta_X\t500\t\nX_Value\ta\tComment\n\t1\n\t2\n",
                "a Comment | 0: 1 nil | 0.5: 2 nil");
        addFile("LabVIEW, a spectrum", "X_Dimension\tFrequency\t\nX_Value\ta\tComment\n0\t1\n10\t2\n",
                "a Comment | 0: 1 nil | 10: 2 nil | log.csv:1: warning: the horizontal unit \"Frequency\"*");
        const QByteArray multi = "Delta_X\t0.5\t\t%1\t\nX_Value\ta\tX_Value\tb\n0\t1\t0\t2\n0.5\t3\t%1\t4\n";
        addFile("LabVIEW, a time for each", QByteArray(multi).replace("%1", "1.5"),
                "a b | 0: 1 2 | 0.5: 3 nil | 1.5: nil 4");
        addFile("LabVIEW, the same time for each", QByteArray(multi).replace("%1", "0.5"), "a b | 0: 1 2 | 0.5: 3 4");
        addFile("LabVIEW, another segment",
                "Delta_X\t0.5\t\nX_Value\ta\tComment\n\t1\n\t2\nDelta_X\t0.25\t\nX_Value\ta\tComment\n\t3\n",
                "error log.csv:5: the setting \"Delta_X\" interrupts*");
        addFile("Campbell",
                "\"TOA5\",\"site\",\"CR1000\",\"1\",\"OS\",\"CPU:a.CR1\",\"2\",\"T\"\n\"TIMESTAMP\",\"RECORD\","
                "\"Batt\",\"Air\"\n\"TS\",\"RN\",\"Volts\",\"Deg C\"\n\"\",\"\",\"Min\",\"Avg\"\n\"2024-01-01 "
                "00:00:00\",0,12.5,\"NAN\"\n\"2024-01-01 00:01:00\",1,12.25,3\n",
                "RECORD{RN} Batt{Volts} Air{Deg C} | 0: 0 12.5 NaN | 60: 1 12.25 3");
        addFile("Graphtec",
                "Model,GL\nCH1,\"CH1\",TEMP,TC_K,5,70.0,20.0,degC\nData\nNumber,Date&Time,ms,CH1,Alarm\nNO.,Time,ms,"
                "degC,A1234\n1,2024/01/01 10:00:00,0,+ 20.5,LLLL\n2,2024/01/01 10:00:00,500,+ 21.5,LLLL\n",
                "Number{NO.} CH1{degC} Alarm{A1234} | 0: 1 20.5 \"LLLL\" | 0.5: 2 21.5 \"LLLL\"");
        addFile("HOBO",
                "\"Plot Title: x\"\n\"#\",\"Date Time, GMT+01:00\",\"Temp, °C (LGR S/N: 1)\"\n1,01/13/24 11:00:00 "
                "AM,20.5\n2,01/13/24 01:00:00 PM,21.5\n",
                "# Temp, °C (LGR S/N: 1){°C} | 0: 1 20.5 | 7200: 2 21.5");
        addFile("Keithley",
                "Style,Standard\nCount,2\nReading,Unit,Date,Time,Fractional Seconds\n1.5,Volt "
                "DC,01/13/2024,10:00:00,0.25\n2.5,Volt DC,01/13/2024,10:00:00,0.75\n",
                "Reading Unit | 0: 1.5 \"Volt DC\" | 0.5: 2.5 \"Volt DC\"");
        addFile("Maccor",
                "Today's Date\t01/13/2024 1:00:00 PM\n\nRec#\tTestTime\tStepTime\tVolts\n1\t  0d 00:00:00.00\t  0d "
                "00:00:00.00\t3.5\n2\t  1d 00:00:00.50\t  0d 00:00:00.00\t3.25\n",
                "Rec# StepTime Volts | 0: 1 \"0d 00:00:00.00\" 3.5 | 86400.5: 2 \"0d 00:00:00.00\" 3.25");
        addFile("MoTeC",
                "\"Format\",\"MoTeC CSV File\",,,\"Workbook\",\"\"\n\"Sample Rate\",\"2\",\"Hz\",,\"End "
                "Time\",\"1.0\",\"s\"\n\n\"Time\",\"Speed\",\"Lap\"\n\"s\",\"km/"
                "h\",\"\"\n\n\"0.0\",\"100\",\"0\"\n\"0.5\",\"101\",\"0\"\n",
                "Speed{km/h} Lap | 0: 100 0 | 0.5: 101 0");
        addFile("TunerStudio",
                "\"ECU 1.0\"\n\"Capture Date: today\"\nTime\tRPM\tPW\ns\trpm\tms\n0.0\t900\t2.5\nMARK 001 - "
                "Manual\n0.5\t950\t2.25\n",
                "RPM{rpm} PW{ms} | 0: 900 2.5 | 0.5: 950 2.25 | log.csv:6: *marker*");
        addFile("RaceChrono",
                "Format,3\nCreated,01/02/2024,10:00\n\ntimestamp,lap,speed,rpm,oil\nunix time,,m/s,rpm,.C\n,,100: "
                "gps,300: can,300: can\n1700000001.5,1,2,3,4\n",
                "lap speed{m/s} rpm{rpm} oil{.C} | 1700000001.5: 1 2 3 4");
        addFile("Dewesoft",
                "Data info\nSample rate: 2\n\nEvents\nEvent Type\tEvent\tTime\tComment\n1\tstoring "
                "started\t0\t\n2\tstoring stopped\t1\t\n\nData1\nTime (s)\tAI 1 (V)\n0\t1\n0.5\t2\n1\t3\n",
                "AI 1 (V){V} | 0: 1 | 0.5: 2 | 1: 3");
        addFile("phyphox", "\"Time (s)\",\"Acceleration x (m/s^2)\"\n5.0E-1,-1.5E0\n",
                "Acceleration x (m/s^2){m/s^2} | 0.5: -1.5");
    }
    void loggers() { checkReading(); }
};

PINWATCH_TEST(MakersTest)
#include "makers_test.moc"
