#include "formats/reading.h"
#include "formats/tdms_writer.h"

using namespace pinwatch;
using namespace pinwatch::test;

class TdmsTest : public QObject {
    Q_OBJECT

    using W = TdmsWriter;
    using Numbers = QList<std::pair<QByteArray, double>>;
    static constexpr W w{};
    static constexpr qint64 in2020 = 3'660'681'600;

    static QByteArray incremental(const W &w)
    {
        const QByteArrayList first{w.channel("a", w.index(W::Int16, 1), {w.word("unit_string", "Volts")}),
                                   w.channel("it''s/b", w.index(W::Double, 1), {w.increment(0.5)})};
        return w.segment(first, w.of(qint16(-1), 1.5, qint16(2), 2.5)) + w.segment({}, w.of(qint16(3), 3.5), W::Data) +
               w.segment({w.channel("a", w.noData()), w.channel("c", w.textIndex(2, 11), {w.increment(1)})},
                         w.of(4.5, 2, 3) + "onx", W::Metadata | W::Data) +
               w.segment({w.channel("a", w.asBefore(), {w.increment(0.5)})}, w.of(qint16(4)));
    }

    /// Two buffers: rows of 6 bytes with padding, and rows of one byte with a digital line.
    static QByteArray daqmx(const QByteArrayList &scales)
    {
        const QByteArray widths = w.of(2, 6, 1);
        const QByteArray analog = w.of(0x1269, -1, 1, quint64(2), 2, 3, 0, 2, 0, 0, 3, 0, 0, 0, 2) + widths;
        const QByteArray line = w.of(0x126A, quint32(W::UInt8), 1, quint64(2), 1, 0, 1, 3, quint8(0), 0) + widths;
        return w.segment(
            {w.channel("u", analog, scales + QList{w.increment(1)}), w.channel("d", line, {w.increment(1)})},
            QByteArray::fromHex("0100 0a00 ffff  0200 ecff ffff  08 f7"), W::usual | W::Daqmx);
    }

    static QByteArrayList chainOfScales()
    {
        return w.scale(1, "Linear", {{"Slope", 0.5}, {"Y_Intercept", 1}, {"Input_Source", 0}}) +
               w.scale(3, "Add", {{"Left_Operand_Input_Source", 1}, {"Right_Operand_Input_Source", 2}});
    }

    static double scaled(const QByteArray &type, const Numbers &numbers, double raw)
    {
        const ScratchFolder folder;
        const QByteArray file =
            w.segment({w.channel("v", w.index(W::Double, 1), w.scale(0, type, numbers))}, w.of(raw));
        return previewRecording(catalog(), folder.write("a.tdms", file), {}).rows.cells.at(0).toDouble();
    }

private Q_SLOTS:
    void followsIncrementalMetadata()
    {
        for (const bool isBigEndian : {false, true}) {
            QCOMPARE(readingOf(incremental({isBigEndian})),
                     "a{V} it's/b c | 0: -1 1.5 on | 0.5: 2 2.5 nil | 1: 3 3.5 x "
                     "| 1.5: 4 4.5 nil");
        }
    }

    void keepsKindsOfValues()
    {
        const QByteArrayList channels{w.channel("big", w.index(W::UInt64, 1), {w.increment(1)}),
                                      w.channel("on", w.index(W::Flags, 1), {w.increment(1)}),
                                      w.channel("z", w.index(0x08000c, 1))};
        VERIFY_MATCHES(readingOf(w.segment(channels, w.of(~quint64(0), quint8(1), 0.0))),
                       "big on | 0: 18446744073709551615 true | warning: channel \"z\" has complex numbers*");
    }

    void placesWaveformsByTheirStart()
    {
        for (const W w : {W{false}, W{true}}) {
            const QByteArray two = w.index(W::Int32, 2);
            const QByteArray file =
                w.segment({w.channel("late", two, {w.increment(0.25), w.start(in2020 + 1, quint64(1) << 63)}),
                           w.channel("early", two, {w.increment(1), w.start(in2020), w.number("wf_start_offset", 0.5)}),
                           w.channel("none", two, {w.increment(500), w.start(0), w.word("wf_xunit_string", "ms")})},
                          w.of(1, 2, 3, 4, 5, 6));
            QCOMPARE(readingOf(file), "late early none | 0: nil nil 5 | 0.5: nil 3 6 | 1.5: 1 4 nil | 1.75: 2 nil nil");
        }
    }

    void takesAMissingUnitFromTheNameOfTheAxis()
    {
        const auto over = [](const char *axis) {
            return readingOf(w.segment(
                {w.channel("v", w.index(W::Int32, 2), {w.increment(500), w.word("wf_xname", axis)})}, w.of(1, 2)));
        };
        QCOMPARE(over("Time"), "v | 0: 1 | 500: 2");
        QCOMPARE(over("Time (ms)"), "v | 0: 1 | 0.5: 2");
        QVERIFY(over("Frequency").contains("over Frequency, which is no time"));
    }

    void takesTheTimeChannelOfTheGroup()
    {
        const auto file = [](const QByteArray &time, const QByteArray &data, quint32 flags = W::usual) {
            return w.segment({w.channel("v", w.index(W::Int32, 2)), time}, data, flags);
        };
        const QByteArray milliseconds = w.channel("Time (ms)", w.index(W::Double, 2));
        QCOMPARE(readingOf(file(milliseconds, w.of(7, 100.0, 8, 350.0), W::usual | W::Interleaved)),
                 "v | 0.1: 7 | 0.35: 8");
        QCOMPARE(readingOf(file(w.channel("when", w.index(W::Stamp, 2)),
                                w.of(7, 8) + w.stamp(in2020) + w.stamp(in2020 + 2, quint64(1) << 62))),
                 "v | 0: 7 | 2.25: 8");
        VERIFY_MATCHES(readingOf(file(milliseconds, w.of(7, 8, 2.0, 1.0))), "*warning: the time in*runs backwards*");
        VERIFY_MATCHES(readingOf(file(milliseconds, w.of(7, 8, 2.0, qQNaN()))), "error value 2 of the time channel*");
        VERIFY_MATCHES(readingOf(file(w.channel("Time", w.index(W::Double, 1)), w.of(7, 8, 5.0))),
                       "*warning: \"v\" has 2 values, but \"Time\" has 1; so its samples are counted*");
        VERIFY_MATCHES(readingOf(file(w.channel("Rise time", w.index(W::Int32, 2)), w.of(7, 8, 5, 6))),
                       "v Rise time | 0: 7 5 | 1: 8 6 | notice: *counted from 0");
    }

    void warnsOfAnUnknownUnitOfTime()
    {
        const auto readingWith = [](const QByteArray &name, const QByteArray &unit) {
            const QByteArray one = w.index(W::Int32, 1);
            return readingOf(
                w.segment({w.channel("v", one), w.channel(name, one, {w.word("unit_string", unit)})}, w.of(7, 500)));
        };
        QCOMPARE(readingWith("Time", "msec"), "v | 0.5: 7");
        QCOMPARE(readingWith("Time", ""), "v | 500: 7");
        QCOMPARE(readingWith("Time", "ticks"), "v | 500: 7 | warning: \"Time\" is in \"ticks\", which is no known unit "
                                               "of time; a step of 1 is taken as 1 s");
        VERIFY_MATCHES(readingWith("Time", "cs"),
                       "v Time* | 0: 7 500 | warning: *counted from 0; \"Time\" is in \"cs\", which is no known unit*");
        VERIFY_MATCHES(readingWith("Time (ticks)", ""), "v | 500: 7 | warning: *\"ticks\"*");
        VERIFY_MATCHES(readingWith("Time (10 ms)", ""), "v | 0.5: 7 | warning: *\"10 ms\"*as 0.001 s");
    }

    void warnsOfAnIncrementThatChanges()
    {
        const auto part = [](double increment) {
            return w.segment({w.channel("v", w.index(W::Int32, 1), {w.increment(increment)})}, w.of(1));
        };
        QCOMPARE(readingOf(part(2) + part(2)), "v | 0: 1 | 2: 1");
        VERIFY_MATCHES(readingOf(part(1) + part(2)), "*warning: the increment of \"v\" changes*");
    }

    void warnsOfAPause()
    {
        const auto part = [](const QByteArray &start) {
            return w.segment({w.channel("v", w.index(W::Int32, 1), {w.increment(2), start})}, w.of(1));
        };
        const QByteArray first = part(w.start(in2020));
        QCOMPARE(readingOf(first + first), "v | 0: 1 | 2: 1");
        QCOMPARE(readingOf(first + part(w.start(in2020 + 2))), "v | 0: 1 | 2: 1");
        VERIFY_MATCHES(readingOf(first + part(w.start(in2020 + 60))), "*warning: the start time of \"v\" changes*");
        const auto from = [&](double offset) { return part(w.number("wf_start_offset", offset)); };
        QCOMPARE(readingOf(from(1) + from(3)), "v | 1: 1 | 3: 1");
        VERIFY_MATCHES(readingOf(from(1) + from(60)), "v | 1: 1 | 3: 1 | warning: the start time*");
    }

    void warnsOfAScaleThatChanges()
    {
        const auto linear = [](double slope) { return w.scale(0, "Linear", {{"Slope", slope}, {"Y_Intercept", 0}}); };
        const auto part = [](const QByteArrayList &own, const QByteArrayList &ofGroup = {}) {
            return w.segment({w.object("/'g'", w.noData(), ofGroup),
                              w.channel("v", w.index(W::Int32, 1), own + QList{w.increment(1)})},
                             w.of(1));
        };
        const QString warned = "*warning: the scale or unit of \"v\" changes*";
        QCOMPARE(readingOf(part(linear(2)) + part(linear(2))), "v | 0: 2.0 | 1: 2.0");
        QCOMPARE(readingOf(part({}) + part(linear(2))), "v | 0: 2.0 | 1: 2.0");
        VERIFY_MATCHES(readingOf(part(linear(100)) + part(linear(1))), warned);
        VERIFY_MATCHES(readingOf(part({}, linear(100)) + part({}, linear(1))), warned);
        VERIFY_MATCHES(readingOf(part({w.word("unit_string", "V")}) + part({w.word("unit_string", "mV")})), warned);
    }

    void tellsGroupsApart()
    {
        const QByteArray one = w.index(W::Int32, 1);
        const QByteArray file =
            w.segment({w.object("/'Cold'/'U'", one, {w.increment(1)}), w.object("/'Cold'/'I'", one, {w.increment(1)}),
                       w.object("/'Hot'/'U'", one, {w.increment(1)})},
                      w.of(1, 2, 3));
        VERIFY_MATCHES(readingOf(file), "U (Cold) I U (Hot) | 0: 1 2 3 | notice: *to one of \"Cold\", \"Hot\"");
        QCOMPARE(readingOf(file, {{"group", "Hot"}}), "U | 0: 3");
        QCOMPARE(readingOf(file, {{"group", 1}}), "U I | 0: 1 2");
        VERIFY_MATCHES(readingOf(file, {{"group", "Warm"}}), "error there is no group \"Warm\"*");
    }

    void scalesDaqmxData()
    {
        QCOMPARE(readingOf(daqmx(chainOfScales())), "u d | 0: 7.0 1 | 1: -7.0 0");
        VERIFY_MATCHES(readingOf(daqmx({})), "d | 0: 1 | 1: 0 | warning: channel \"u\" has raw DAQmx data without*");
        VERIFY_MATCHES(readingOf(daqmx(w.scale(1, "Bridge", {}))), "d |*\"u\" has a scale of the type \"Bridge\"*");
        VERIFY_MATCHES(readingOf(daqmx(w.scale(1, "Linear", {{"Slope", 1}, {"Y_Intercept", 1}, {"Input_Source", 1}}))),
                       "d |*in a circle*");
    }

    void aRunNamesWhyAChannelIsLeftOut()
    {
        const ScratchFolder folder;
        const QString path = folder.write("a.tdms", daqmx(w.scale(1, "Bridge", {})));
        const QString steps = "r: {block: recording.read, with: {file: '%1', signals: [%2]}}";
        QCOMPARE(valuesAt("r.d", fill(steps, path, "d")), "[1, 0]");
        VERIFY_MATCHES(valuesAt("r.u", fill(steps, path, "u")), "ERROR*\"Bridge\"*");
    }

    void takesScalesFromLaterAndAbove()
    {
        const QByteArray data = w.segment({w.channel("v", w.index(W::Int32, 1), {w.increment(1)})}, w.of(3));
        const QByteArrayList doubled = w.scale(0, "Linear", {{"Slope", 2}, {"Y_Intercept", 0}});
        const auto after = [&](const QByteArray &path, const QByteArrayList &properties) {
            return readingOf(data + w.segment({w.object(path, w.noData(), properties)}, {}, W::Metadata));
        };
        QCOMPARE(after("/'g'/'v'", doubled), "v | 0: 6.0");
        QCOMPARE(after("/'g'", doubled), "v | 0: 6.0");
        QCOMPARE(after("/'g'/'v'", doubled + QList{w.word("NI_Scaling_Status", "scaled")}), "v | 0: 3");
    }

    void convertsThermocouples_data()
    {
        QTest::addColumn<int>("code");
        QTest::addColumn<QList<double>>("points"); // °C and µV, from NIST's tables
        QTest::newRow("B") << 10047 << QList<double>{500, 1242, 1000, 4834};
        QTest::newRow("E") << 10055 << QList<double>{-100, -5237, 500, 37005};
        QTest::newRow("J") << 10072 << QList<double>{-100, -4633, 100, 5269, 1000, 57953};
        QTest::newRow("K") << 10073 << QList<double>{-100, -3554, 100, 4096, 1000, 41276};
        QTest::newRow("N") << 10077 << QList<double>{-100, -2407, 100, 2774, 1000, 36256};
        QTest::newRow("R") << 10082 << QList<double>{100, 647, 1000, 10506, 1500, 17451, 1700, 20222};
        QTest::newRow("S") << 10085 << QList<double>{100, 646, 1000, 9587, 1500, 15582, 1700, 17947};
        QTest::newRow("T") << 10086 << QList<double>{-100, -3379, 100, 4279};
    }

    void convertsThermocouples()
    {
        QFETCH(int, code);
        QFETCH(QList<double>, points);
        const auto through = [&](int direction, double raw) {
            return scaled("Thermocouple", {{"Thermocouple_Type", code}, {"Scaling_Direction", direction}}, raw);
        };
        for (qsizetype at = 0; at < points.size(); at += 2) {
            QCOMPARE_LE(std::abs(through(1, points[at]) - points[at + 1]), 0.51);
            QCOMPARE_LE(std::abs(through(0, points[at + 1]) - points[at]), 0.15);
        }
        QCOMPARE(through(0, 80'000), HUGE_VAL);
        QCOMPARE(through(0, -80'000), -HUGE_VAL);
    }

    void convertsOtherSensors()
    {
        const Numbers pt100{{"Current_Excitation", 0.001},
                            {"R0_Nominal_Resistance", 100},
                            {"A", 3.9083e-3},
                            {"B", -5.775e-7},
                            {"C", -4.183e-12},
                            {"Lead_Wire_Resistance", 1},
                            {"Resistance_Configuration", 2}};
        QCOMPARE_LE(std::abs(scaled("RTD", pt100, 0.1405055) - 100), 0.001);
        QCOMPARE_LE(std::abs(scaled("RTD", pt100, 0.0622558) + 100), 0.001);
        const Numbers tenKiloohms{{"Excitation_Type", 10322},
                                  {"Excitation_Value", 2.5},
                                  {"A", 1.129148e-3},
                                  {"B", 2.34125e-4},
                                  {"C", 8.76741e-8},
                                  {"Temperature_Offset", 273.15},
                                  {"R1_Reference_Resistance", 15000},
                                  {"Lead_Wire_Resistance", 0},
                                  {"Resistance_Configuration", 4}};
        QCOMPARE_LE(std::abs(scaled("Thermistor", tenKiloohms, 1) - 25), 0.001);
        // One arm of four, 0.2 % longer.
        const Numbers quarter{{"Configuration", 10271},
                              {"Gage_Factor", 2},
                              {"Gage_Resistance", 350},
                              {"Lead_Wire_Resistance", 0},
                              {"Voltage_Excitation", 5},
                              {"Initial_Bridge_Voltage", 0.1},
                              {"Bridge_Shunt_Calibration_Gain_Adjustment", 1}};
        QCOMPARE_LE(std::abs(scaled("Strain", quarter, 0.1 + 5 * (1 / 2.004 - 0.5)) - 0.002), 1e-12);
        QCOMPARE(
            scaled("Polynomial",
                   {{"Coefficients_Size", 3}, {"Coefficients[0]", 1}, {"Coefficients[1]", 2}, {"Coefficients[2]", 3}},
                   2),
            17);
        QCOMPARE(scaled("Table",
                        {{"Scaled_Values[0]", 4},
                         {"Scaled_Values[1]", 0},
                         {"Pre_Scaled_Values[0]", 50},
                         {"Pre_Scaled_Values[1]", 10}},
                        1),
                 20);
    }

    void keepsWhatIsWholeOfACutFile()
    {
        const QByteArray two = w.index(W::Int32, 2);
        const QByteArrayList channels{w.channel("a", two, {w.increment(1)}), w.channel("b", two, {w.increment(1)})};
        const QByteArray whole = w.segment(channels, w.of(1, 2, 3, 4, 5, 6, 7, 8));
        VERIFY_MATCHES(readingOf(whole.chopped(2)), "a b | 0: 1 3 | 1: 2 4 | 2: 5 7 | 3: 6 nil | warning: *offset 0*");
        VERIFY_MATCHES(readingOf(QByteArray(whole).replace(12, 8, QByteArray(8, '\xFF'))), "*| 3: 6 8 | warning: *");
        VERIFY_MATCHES(readingOf(whole + QByteArray(99, '\0')), "*| 3: 6 8 | warning: *not written to its end*");
        VERIFY_MATCHES(readingOf(whole + QByteArray(99, '\0') + whole), "error at offset*no segment begins here*");
        for (qsizetype size = 4; size < whole.size(); ++size)
            QVERIFY(readingOf(whole.left(size)).contains(QRegularExpression("^error|warning: ")));
        QCOMPARE(readingOf(w.segment(channels, w.of(1, 2, 3, 4, 5, 6))), "a b | 0: 1 3 | 1: 2 4 | 2: 5 6");
    }

    void warnsOfAnIncrementThatMayBeCutOff()
    {
        const QByteArray data = w.segment({w.channel("v", w.index(W::Int32, 2))}, w.of(7, 8));
        const QByteArray end = w.segment({w.channel("v", w.noData(), {w.increment(0.5)})}, {}, W::Metadata);
        QCOMPARE(readingOf(data + end), "v | 0: 7 | 0.5: 8");
        for (const QByteArray &cut : {data.chopped(1), data + end.chopped(1)})
            VERIFY_MATCHES(readingOf(cut), "*| warning: channels of the group*sample numbers, not seconds*");
    }

    void namesWhatItCannotRead()
    {
        VERIFY_MATCHES(readingOf(w.segment({w.channel("v", w.index(0x4F, 1))}, w.of(1))),
                       "error at offset*fixed-point*");
        VERIFY_MATCHES(readingOf(incremental(w).replace(0, 4, "TDSh")), "error*only the index*");
        VERIFY_MATCHES(readingOf("t,v\n0,1\n", {}, "a.tdms"), "error*no TDMS file*");
    }

    /// More segments lie between the two than their pieces are kept for.
    void mergesChannelsThatLieFarApart()
    {
        constexpr int count = 9000;
        QByteArray file;
        for (const char *name : {"a", "b"}) {
            file += w.segment({w.channel(name, w.index(W::Int32, 1), {w.increment(0.001)})}, w.of(0));
            for (int value = 1; value < count; ++value)
                file += w.segment({}, w.of(value), W::Data);
        }
        const Inspection found = inspectionOf(file);
        QCOMPARE(found.rows, count);
        for (const SignalSummary &signal : found.signals)
            QCOMPARE(signal.mean, (count - 1) / 2.0);
    }

    void survivesDamage()
    {
        QVERIFY(refusalsAmongMutants(incremental(w), "incremental.tdms") > 0);
        QVERIFY(refusalsAmongMutants(daqmx(chainOfScales()), "daqmx.tdms") > 0);
    }
};

PINWATCH_TEST(TdmsTest)
#include "tdms_test.moc"
