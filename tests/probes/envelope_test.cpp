#include "probes/probe_bench.h"
#include "support/test_registry.h"

#include <numbers>
#include <random>

using namespace pinwatch;
using namespace pinwatch::test;

/// From ten good cycles of a simulated machine, the envelope must reject at most 3% of unseen good cycles and catch at
/// least 99% of faulty ones.
class EnvelopeTest : public QObject {
    Q_OBJECT

    struct Machine {
        const char *name;
        double (*shape)(double phase); ///< About 0 to 10
        int samples = 60;
        double noise = 0;
        double drift = 0;  ///< Deviation of a cycle's offset; a tenth of it is that of its gain
        double jitter = 0; ///< Deviation of a cycle's timing, in samples
        double quantum = 0;
        double fault = 3; ///< The height of a fault
    };

    static double wave(double phase) { return 5 + 5 * std::sin(2 * std::numbers::pi * phase); }
    static double valve(double phase) { return phase > 0.3 && phase < 0.65 ? 10 : 0; }
    static double ramps(double phase) { return 10 * std::clamp(std::min(phase - 0.2, 0.8 - phase) / 0.08, 0.0, 1.0); }
    static double level(double) { return 5.02; }

    static Samples cycle(const Machine &machine, std::mt19937_64 &random, bool isFaulty)
    {
        std::normal_distribution<double> normal;
        const double offset = machine.drift * normal(random);
        const double gain = 1 + machine.drift / 10 * normal(random);
        const double shift = machine.jitter * normal(random);
        // A spike, a dip that lasts a twentieth of the cycle, or an offset from somewhere on.
        const auto kind = random() % 3;
        const int start = int(random() % (machine.samples * 2 / 25)) +
                          (random() % 2 == 0 ? machine.samples / 25 : machine.samples * 11 / 25);
        const int end = kind == 0 ? start + 1 : kind == 1 ? start + machine.samples / 20 : machine.samples;
        Samples samples;
        for (int i = 0; i < machine.samples; ++i) {
            double height =
                gain * machine.shape((i + shift) / machine.samples) + offset + machine.noise * normal(random);
            if (isFaulty && i >= start && i < end)
                height += kind == 1 ? -machine.fault : machine.fault;
            samples.push_back(
                {100 + 0.1 * i, machine.quantum > 0 ? std::round(height / machine.quantum) * machine.quantum : height});
        }
        return samples;
    }

private Q_SLOTS:
    void meetsItsTarget()
    {
        const std::vector<Machine> machines{
            {.name = "noise", .shape = wave, .noise = 0.1, .fault = 2},
            {.name = "noise, 1500 samples", .shape = wave, .samples = 1500, .noise = 0.1, .fault = 2},
            {.name = "noise, 6000 samples", .shape = ramps, .samples = 6000, .noise = 0.1, .fault = 2},
            {.name = "drift", .shape = wave, .noise = 0.03, .drift = 0.1},
            {.name = "sharp edges that jitter", .shape = valve, .noise = 0.1, .jitter = 1, .fault = 2},
            {.name = "sharp edges that barely jitter", .shape = valve, .noise = 0.1, .jitter = 0.2, .fault = 2},
            {.name = "sharp edges that jitter widely",
             .shape = valve,
             .samples = 1000,
             .noise = 0.1,
             .jitter = 8,
             .fault = 2},
            {.name = "ramps that jitter", .shape = ramps, .samples = 200, .noise = 0.05, .jitter = 1, .fault = 2},
            {.name = "a switch that jitters", .shape = valve, .samples = 100, .jitter = 1, .fault = 10},
            {.name = "quantised", .shape = wave, .noise = 0.05, .quantum = 0.5},
            {.name = "quantised, with edges",
             .shape = valve,
             .noise = 0.08,
             .drift = 0.02,
             .jitter = 0.5,
             .quantum = 0.5},
            {.name = "constant", .shape = level, .fault = 0.1},
            {.name = "constant with flicker", .shape = level, .noise = 0.012, .quantum = 0.1, .fault = 1}};
        constexpr int trainings = 20;
        constexpr int trials = 20;
        QStringList missed;
        for (const Machine &machine : machines) {
            std::mt19937_64 random(7);
            int rejected = 0;
            int caught = 0;
            for (int training = 0; training < trainings; ++training) {
                LoneProbe recorder("envelope", {}, ProbeRunner::Recording::Chosen);
                for (int run = 0; run < 10; ++run)
                    recorder.runCase(cycle(machine, random, false));
                const Lesson lesson = recorder.probe().lesson({}, false);
                QCOMPARE(lesson.failure, "");
                LoneProbe probe("envelope", lesson.after);
                for (int trial = 0; trial < trials; ++trial) {
                    rejected += int(probe.runCase(cycle(machine, random, false)).verdict != Verdict::Success);
                    caught += int(probe.runCase(cycle(machine, random, true)).verdict == Verdict::Failed);
                }
            }
            const QString score =
                fill("%1: rejects %2 and catches %3 of %4", machine.name, rejected, caught, trainings * trials);
            qInfo("%s", qPrintable(score));
            if (100 * rejected > 3 * trainings * trials || 100 * caught < 99 * trainings * trials)
                missed.append(score);
        }
        QCOMPARE(missed.join("; "), "");
    }

    void aBadCycleAmongTheGoodIsCalledOut()
    {
        const Machine machine{.shape = wave, .noise = 0.05};
        std::mt19937_64 random(1);
        std::vector<Samples> runs(10);
        for (std::size_t run = 0; run < runs.size(); ++run)
            runs[run] = cycle(machine, random, run == 4);
        QCOMPARE(lessonOf("envelope", {}, runs).farOff, QStringList{"run 5"});
    }

    void fewRunsGiveAGuess()
    {
        const Lesson lesson = lessonOf("envelope", {}, {samplesOf("0, 10, 0"), samplesOf("0, 8, 2")});
        QCOMPARE(printString(lesson.after["lower"]) + printString(lesson.after["upper"]),
                 "[-1.0, 7.0, -1.0][1.0, 11.0, 3.0]");
        VERIFY_CONTAINS(lesson.remarks.join(' '), "guess");
    }

    void runsOfOtherLengthsOrWithoutTimesAreRefused()
    {
        VERIFY_CONTAINS(lessonOf("envelope", {}, {samplesOf("1, 1"), samplesOf("1, 1, 1")}).failure,
                        "expected a run of about 1.5 s");
        VERIFY_CONTAINS(lessonOf("envelope", {}, {samplesOf("1, 2", "0, 0")}).failure, "same time");
    }
};

PINWATCH_TEST(EnvelopeTest)
#include "envelope_test.moc"
