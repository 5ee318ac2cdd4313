#include "measures/waves.h"
#include "support/test_registry.h"

namespace pinwatch::test {

class MeasuresTest : public QObject {
    Q_OBJECT

    static double lag(double time) { return time < 0.2 ? 0 : 1 - std::exp((0.2 - time) / 0.1); }
    /// With a damping of 0.5.
    static double ring(double time)
    {
        const double turn = std::sqrt(75) * time;
        return 1 - std::exp(-5 * time) * (std::cos(turn) + std::sin(turn) / std::sqrt(3));
    }
    static double tones(double time) { return 3 + 2 * sine(50.3, time) + 0.2 * sine(150.9, time); }
    static double pulses(double time) { return std::lround(time * 1000) % 40 < 10 ? 5 : 0; }

    static double valueOf(const char *what, const Curve &curve, const measures::Terms &terms = {})
    {
        return readingOf(what, curve, terms).value;
    }

    /// Why it cannot pass; empty if it can.
    static QString objection(const char *what, const Curve &curve, const measures::Terms &terms = {})
    {
        try {
            return readingOf(what, curve, terms).doubt;
        } catch (const measures::Unmeasurable &cause) {
            return cause.message();
        }
    }

    static Curve without(const Curve &curve, double from, double to)
    {
        Curve rest{curve.name, curve.unit};
        curve.samples.forEach([&](const Sample &sample) {
            if (sample.time <= from || sample.time >= to)
                rest.samples.append(sample.time, sample.value);
        });
        return rest;
    }

private Q_SLOTS:
    void aClockIsAsSlowAsItsWorstEdge()
    {
        // Ten periods. It rises within 10 ms and falls within 20 ms, but for the fifth pulse.
        const auto clock = [](double rise, double top) {
            return wave([=](double time) {
                const bool isOdd = int(time / 0.2) == 4;
                const double phase = std::fmod(time, 0.2);
                const double share = std::min((phase - 0.05) / (isOdd ? rise : 0.01), (0.17 - phase) / 0.02);
                return (isOdd ? top : 5) * std::clamp(share, 0.0, 1.0);
            });
        };
        VERIFY_NEAR(valueOf("rise-time", clock(0.01, 5)), 0.008, 1e-4);
        VERIFY_NEAR(valueOf("fall-time", clock(0.01, 5)), 0.016, 1e-4);
        VERIFY_NEAR(valueOf("rise-time", clock(0.03, 5)), 0.024, 1e-4);
        VERIFY_NEAR(valueOf("rise-time", clock(0.03, 5), {0, 5}), 0.024, 1e-4);
        VERIFY_NEAR(readingOf("rise-time", clock(0.03, 5)).least.value_or(0), 0.008, 1e-4);
        VERIFY_NEAR(valueOf("overshoot", clock(0.01, 5)), 0, 0.1);
        VERIFY_NEAR(valueOf("overshoot", clock(0.01, 6)), 20, 0.1);
        QCOMPARE(objection("rise-time", clock(0.01, 5)), "");
        QVERIFY(objection("rise-time", clock(0.01, 4)).contains("does not go all the way"));
    }

    void aSketchReachesBothEndsOfWhatItShows()
    {
        const Curve curve = wave([](double time) { return sine(50, time); }, {.count = 20'000});
        const Series drawn = allOf(curve).sketch({8, 16}).samples;
        QCOMPARE(drawn.extremes().begin, 8);
        QCOMPARE(drawn.extremes().end, 16);
        QVERIFY(drawn.size() < 2000);
        QVERIFY(allOf(curve).sketch({8.0002, 8.0008}).samples.isEmpty());
    }

    void levelsHoldUntilTheNextSample()
    {
        const Curve curve{"x", "A", {{0, 1}, {9, 11}, {10, -3}}};
        QCOMPARE(valueOf("mean", curve), 2);
        QCOMPARE(valueOf("integral", curve), 20);
        QCOMPARE(valueOf("rms", curve), std::sqrt(13));
        QCOMPARE(valueOf("min", curve), -3);
        QCOMPARE(valueOf("max", curve), 11);
        QCOMPARE(valueOf("peak-to-peak", curve), 14);
        QCOMPARE(valueOf("duration", curve), 10);
        QCOMPARE(measures::measureNamed("mean")->of(measures::excerptOf(curve, {8, 9.5})).value, 6.5 / 1.5);
    }

    void stepsAgreeWithClosedForms_data()
    {
        QTest::addColumn<double>("height");
        QTest::addColumn<double>("jitter");
        QTest::newRow("rising") << 1.0 << 0.0;
        QTest::newRow("falling") << -40.0 << 0.0;
        QTest::newRow("uneven") << 3.0 << 0.9;
        QTest::newRow("falling and uneven") << -0.001 << 0.9;
    }

    void stepsAgreeWithClosedForms()
    {
        QFETCH(double, height);
        QFETCH(double, jitter);
        const Curve slow = wave([=](double time) { return 7 + height * lag(time); }, {.jitter = jitter});
        VERIFY_NEAR(valueOf(height > 0 ? "rise-time" : "fall-time", slow), 0.1 * std::log(9), 1e-5);
        VERIFY_NEAR(valueOf("settling-time", slow), 0.2 + 0.1 * std::log(50), 1e-5);
        VERIFY_NEAR(valueOf("settling-time", slow, {.tolerance = 5}), 0.2 + 0.1 * std::log(20), 1e-5);
        VERIFY_NEAR(valueOf("overshoot", slow), 0, 1e-4);
        const Curve lively = wave([=](double time) { return 7 + height * ring(time); }, {4001, 1000, jitter});
        VERIFY_NEAR(valueOf("overshoot", lively), 100 * std::exp(-std::numbers::pi / std::sqrt(3)), 1e-2);
        VERIFY_NEAR(valueOf(height > 0 ? "rise-time" : "fall-time", lively), 0.16376, 1e-4);
    }

    void noiseDoesNotShortenAnEdge()
    {
        const Curve noisy = wave(lag, {.count = 20001, .rate = 10000, .noise = 0.07});
        VERIFY_NEAR(valueOf("rise-time", noisy, {0, 1}), 0.1 * std::log(9), 0.004);
    }

    void periodsAreWholeOnes()
    {
        const Curve sampled = wave(pulses, {.count = 1016});
        QCOMPARE(valueOf("frequency", sampled), 25);
        QCOMPARE(valueOf("duty-cycle", sampled), 25);
        const Curve onChange{"x", "", {{0, false}, {1, true}, {1.1, false}, {2, true}, {2.1, false}, {3, true}}};
        QCOMPARE(valueOf("duty-cycle", onChange), 10);
        const Curve rough = wave([](double time) { return sine(7.3, time); }, {.jitter = 0.9, .noise = 0.5});
        VERIFY_NEAR(valueOf("frequency", rough), 7.3, 0.03);
        VERIFY_NEAR(valueOf("duty-cycle", rough), 50, 2);
    }

    void spectralMeasuresAgreeWithClosedForms()
    {
        for (const Sampling &sampling : {Sampling{8000, 2000}, Sampling{8000, 2000, 0.8, 0.05}}) {
            const Curve curve = wave(tones, sampling);
            VERIFY_NEAR(valueOf("band-rms", curve, {.band = {100, 200}}), 0.2 / std::sqrt(2), 0.001);
            VERIFY_NEAR(valueOf("band-rms", curve, {.band = {0, 999}}), std::sqrt(2.02), 0.005);
            VERIFY_NEAR(valueOf("peak-frequency", curve), 50.3, 0.002);
            VERIFY_NEAR(valueOf("thd", curve), 10, 0.05);
            QCOMPARE(readingOf("thd", curve).note.contains("resampled"), sampling.jitter > 0);
        }
        const Curve noise = wave([](double) { return 0; }, {.count = 20000, .noise = 1});
        VERIFY_NEAR(valueOf("band-rms", noise, {.band = {125, 250}}), std::sqrt(1.0 / 12 / 4), 0.005);
        VERIFY_NEAR(valueOf("thd", wave([](double time) { return sine(4.7, time); })), 0, 0.01);
    }

    void aStepThatIsCutOffIsNotMeasured()
    {
        for (const char *what : {"rise-time", "settling-time", "overshoot"}) {
            for (const double noise : {0.0, 0.01}) {
                for (const int count : {300, 500, 600})
                    QVERIFY2(!objection(what, wave(lag, {.count = count, .noise = noise})).isEmpty(), what);
                QCOMPARE(objection(what, wave(lag, {.count = 1100, .noise = noise})), "");
            }
        }
        QVERIFY(objection("rise-time", wave(lag, {.count = 500})).contains("the step is not over"));
        QVERIFY(objection("fall-time", wave([](double time) { return -time; })).contains("the step is not over"));
        VERIFY_NEAR(valueOf("rise-time", wave(lag, {.count = 500}), {.to = 1}), 0.1 * std::log(9), 1e-5);
        QCOMPARE(objection("rise-time", wave([](double time) { return lag(time) + 0.03 * sine(23, time); })), "");
        QCOMPARE(objection("rise-time", wave([](double time) { return lag(20 * (time - 1.7)); })), "");
    }

    void aSineOnTheEdgeOfABandCountsInFull()
    {
        for (const double hertz : {50.0, 50.2, 99.9, 100.0}) {
            const Curve curve = wave([=](double time) { return sine(hertz, time); }, {.noise = 0.01});
            VERIFY_NEAR(valueOf("band-rms", curve, {.band = {50, 100}}), std::sqrt(0.5), 0.005);
        }
        VERIFY_NEAR(valueOf("band-rms", wave([](double time) { return sine(48, time); }), {.band = {50, 100}}), 0,
                    0.01);
    }

    void spectralMeasuresDoubtWhatTheWindowFadesOut()
    {
        const measures::Terms band{.band = {100, 200}};
        const auto faultyAfter = [](double start, const Sampling &sampling) {
            return wave([=](double time) { return sine(50, time) + (time > start ? 0.3 * sine(150, time) : 0); },
                        sampling);
        };
        for (const Sampling &sampling : {Sampling{.noise = 0.01}, Sampling{.jitter = 0.3, .noise = 0.01}}) {
            for (const char *what : {"thd", "band-rms"}) {
                QCOMPARE(objection(what, faultyAfter(9, sampling), band), "");
                QVERIFY2(objection(what, faultyAfter(1.9, sampling), band).contains("near the ends"), what);
            }
        }
        const Curve louder = wave([](double time) { return time > 1.9 ? 9 * sine(150, time) : sine(50, time); });
        QVERIFY(objection("peak-frequency", louder).contains("near the ends"));
        QVERIFY(objection("band-rms", wave([](double time) { return time; }), {.band = {0, 100}}).contains("slowly"));
        for (int count = 100; count < 20'000; count += count / 2)
            QCOMPARE(objection("band-rms", wave([](double) { return 0; }, {.count = count, .noise = 1}), band), "");
    }

    void whatCannotBeMeasuredSaysWhy()
    {
        const Curve step = wave(lag);
        const Curve tone = wave(tones);
        const Curve noise = wave([](double) { return 5; }, {.noise = 1});
        const Curve constant = wave([](double) { return 5; });
        const Curve swinging = wave([](double time) { return lag(time) + 0.05 * sine(20, time); });
        const Curve dying = wave([](double time) { return time < 1 ? pulses(time) : 0; });
        const Curve lateBurst = wave([](double time) { return time > 1.95 ? sine(150, time) : 0; });
        const measures::Terms band{.band = {100, 200}};
        const QList<std::pair<QString, QString>> all{
            {objection("rise-time", step, {0, 2}), "x never reaches 90 % of the step from 0 V to 2 V"},
            {objection("overshoot", step, {0, 2}), "never reaches 90 %"},
            {objection("rise-time", step, {-1, 1}), "does not go all the way"},
            {objection("settling-time", step, {-20, 1}), "no step"},
            {objection("fall-time", step), "the step rises"},
            {objection("rise-time", noise), "no step"},
            {objection("overshoot", tone), "no step"},
            {objection("rise-time", without(step, 0.25, 0.5)), "a gap: x has no sample between 0.25 s and 0.5 s"},
            {objection("overshoot", without(step, 1, 1.5)), "a gap"},
            {objection("settling-time", swinging), "never settles"},
            {objection("settling-time", constant), "x is constant at 5 V"},
            {objection("frequency", constant), "constant"},
            {objection("thd", constant), "constant"},
            {objection("frequency", step), "too few periods"},
            {objection("frequency", noise), "no regular periods"},
            {objection("duty-cycle", dying), "stops oscillating"},
            {objection("frequency", without(tone, 1, 1.1)), "a gap"},
            {objection("peak-frequency", without(tone, 1, 1.1)), "a gap"},
            {objection("peak-frequency", noise), "no peak"},
            {objection("peak-frequency", step), "too few periods"},
            {objection("thd", wave(tones, {.count = 100})), "too few periods"},
            {objection("thd", wave([](double time) { return sine(300, time); })), "second harmonic"},
            {objection("band-rms", tone, {.band = {100, 501}}), "beyond half the sample rate, which is 500 Hz"},
            {objection("band-rms", tone, {.band = {50, 51}}), "too narrow for the resolution"},
            {objection("band-rms", tone, {.band = {0.1, 51}}), "below the first line"},
            {objection("band-rms", lateBurst, band), "near the ends of the range"},
            {objection("band-rms", wave(tones, {.count = 15}), band), "too few samples"},
            {objection("mean", {"x", "", {{0, 1}}}), "lasts no time"}};
        for (const auto &[said, expected] : all)
            QVERIFY2(said.contains(expected), qPrintable(said + " / " + expected));
    }

    void noMeasureOverlooksWhatIsNoNumber()
    {
        for (const Value &odd : {Value(NAN), Value(HUGE_VAL), Value("OVL")}) {
            Curve curve{"x"};
            for (int i = 0; i < 100; ++i)
                curve.samples.append(i, i == 97 ? odd : Value(i % 10));
            for (const measures::Measure &measure : measures::allMeasures()) {
                const QString said = objection(qPrintable(measure.name), curve, {.band = {0.1, 0.4}});
                QVERIFY2(said.contains(" at 97 s") || measure.name == "duration", qPrintable(measure.name + said));
            }
        }
    }
};

PINWATCH_TEST(MeasuresTest)

} // namespace pinwatch::test

#include "measures_test.moc"
