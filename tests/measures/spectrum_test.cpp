#include "measures/butterworth.h"
#include "measures/mask.h"
#include "measures/waves.h"
#include "support/test_registry.h"

#include <thread>

namespace pinwatch::test {

using measures::Butterworth;
using measures::Mask;
using measures::Spectrum;

class SpectrumTest : public QObject {
    Q_OBJECT

    static Spectrum spectrumOf(const Curve &curve, qint64 segment = measures::SpectrumAnalyser::usualSegment)
    {
        const measures::Excerpt excerpt = allOf(curve);
        return measures::SpectrumAnalyser(excerpt).spectrum(measures::Window::FlatTop, segment);
    }

    static double peakOf(const Spectrum &spectrum) { return std::sqrt(2 * std::ranges::max(spectrum.powers)); }

    static Curve filtered(Butterworth filter, const Curve &curve)
    {
        Curve result;
        allOf(curve).forEach([&](Point point) { result.samples.append(point.time, filter.next(point)); });
        return result;
    }

private Q_SLOTS:
    /// sqrt(2 * scipy.signal.welch(x, 1000, "flattop", 1024, 768, scaling="spectrum")[1])
    void linesAreThoseOfSciPy()
    {
        const Spectrum spectrum =
            spectrumOf(wave([](double time) { return 3 + sine(50.3, time); }, {.count = 4096, .noise = 1}), 1024);
        VERIFY_NEAR(spectrum.amplitude(3), 0.0328735437, 1e-9);
        VERIFY_NEAR(spectrum.amplitude(51), 1.0028097051, 1e-9);
        VERIFY_NEAR(spectrum.amplitude(52), 1.0044947449, 1e-9);
        VERIFY_NEAR(spectrum.amplitude(300), 0.0348956170, 1e-9);
    }

    void aSineReadsItsAmplitudeAtAnyFrequency()
    {
        for (int step = 0; step < 36; ++step) {
            const double hertz = 2.5 + 13.87 * step;
            const Shape shape = [=](double time) { return 1e6 + sine(hertz, time); };
            VERIFY_NEAR(peakOf(spectrumOf(wave(shape))), 1, 0.003);
            // Near half the sample rate, interpolation scatters by more than that. The spectrum must then say so.
            const Spectrum uneven = spectrumOf(wave(shape, {.jitter = 0.6}));
            const double stated = uneven.uncertainties.at(std::size_t(hertz / uneven.spacing));
            VERIFY_NEAR(peakOf(uneven), 1, hertz < 333 ? 0.02 : stated);
            QVERIFY2(stated < (hertz < 250 ? 0.02 : 0.15), qPrintable(fill("%1 at %2 Hz", stated, hertz)));
            QVERIFY(peakOf(uneven.atMost()) > 0.997);
        }
    }

    void moreUnevenSamplesReadTrueNearHalfTheRate()
    {
        const Curve curve = wave([](double time) { return sine(471.3, time); }, {.count = 40000, .jitter = 0.6});
        VERIFY_NEAR(peakOf(spectrumOf(curve, 2048)), 1, 0.02);
    }

    void threadsMayWorkSideBySide()
    {
        std::array<double, 4> peaks{};
        const auto work = [&](int index) {
            for (int count = 500; count < 520; ++count)
                peaks[index] += peakOf(spectrumOf(wave([](double time) { return sine(99, time); }, {count + index})));
        };
        {
            const std::array threads{std::jthread(work, 0), std::jthread(work, 1), std::jthread(work, 2),
                                     std::jthread(work, 3)};
        }
        for (const double sum : peaks)
            VERIFY_NEAR(sum, 20, 0.05);
    }

    void aMaskChecksItsOwnFrequenciesAndItsCorners()
    {
        const Spectrum spectrum = spectrumOf(wave([](double time) { return sine(50.2, time); }));
        QVERIFY(Mask({{60, 0.01}, {400, 0.01}}).compare(spectrum).peaksAbove.isEmpty());
        QCOMPARE(Mask({{10, 0.9}, {400, 0.9}}).compare(spectrum).peaksAbove.size(), 1);
        const Mask notched({{10, 2}, {50.1, 2}, {50.1, 0.5}, {50.3, 0.5}, {50.3, 2}, {400, 2}});
        QCOMPARE(notched.compare(spectrum).worst.value().limit, 0.5);
        QCOMPARE(Mask({{0, 1}, {100, 3}}).limitAt(25), 1.5);
        QVERIFY(!Mask({{600, 1}, {700, 1}}).compare(spectrum).worst);
    }

    /// sosfilt(sos, x, zi=sosfilt_zi(sos) * x[0]) with sos = scipy.signal.butter(..., fs=1000, output="sos")
    void filtersAreThoseOfSciPy()
    {
        using Pass = Butterworth::Pass;
        const Curve input =
            wave([](double time) { return (time > 0.0195 ? 2 : 1) + sine(30, time) + 0.5 * sine(210, time); },
                 {.count = 200});
        const std::vector<std::pair<Butterworth, std::array<double, 3>>> all{
            {{Pass::Low, 2, 50}, {1.2387490544, 1.0425675920, 1.1750297841}},
            {{Pass::Low, 5, 50}, {1.0148896926, 1.0156804747, 1.2114207364}},
            {{Pass::High, 3, 100}, {0.4309412465, 0.2013720450, -0.2356403771}},
            {{Pass::High, 8, 100}, {0.2314529621, -0.3126113158, 0.3837988944}},
            {{Pass::Band, 1, 150, 250}, {0.1202815094, 0.5561132888, -0.3972924233}},
            {{Pass::Band, 3, 20, 300}, {-0.0383576005, 0.7995718413, 0.5534053260}},
            {{Pass::Band, 4, 150, 250}, {-0.0248348487, 0.5740052745, -0.4630597706}}};
        for (const auto &[filter, expected] : all) {
            const Curve output = filtered(filter, input);
            VERIFY_NEAR(allOf(output).at(5).height, expected[0], 1e-9);
            VERIFY_NEAR(allOf(output).at(30).height, expected[1], 1e-9);
            VERIFY_NEAR(allOf(output).at(199).height, expected[2], 1e-9);
        }
    }

    void unevenSamplesAreFilteredByTheirTimes()
    {
        const Butterworth filter(Butterworth::Pass::Low, 4, 20);
        for (const double hertz : {5.0, 20.0, 40.0}) {
            const Curve output =
                filtered(filter, wave([=](double time) { return sine(hertz, time); }, {.jitter = 0.9}));
            const measures::Excerpt settled = measures::excerptOf(output, {2 * filter.startUpTime(), 2});
            const double gain = 1 / std::sqrt(1 + std::pow(hertz / 20, 8));
            VERIFY_NEAR(measures::measureNamed("max")->of(settled).value, gain, 0.04 * gain);
        }
    }

    void aCornerBeyondHalfTheRateIsRefused()
    {
        QVERIFY_THROWS_EXCEPTION(measures::Unmeasurable,
                                 filtered({Butterworth::Pass::High, 2, 500}, wave([](double time) { return time; })));
    }
};

PINWATCH_TEST(SpectrumTest)

} // namespace pinwatch::test

#include "spectrum_test.moc"
