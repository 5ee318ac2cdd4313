// Links: pinwatch_measures
// The spectrum of 10 million samples, beside SciPy's welch. An argument gives another count.

#include "bench/measure.h"
#include "bench/programs.h"
#include "measures/spectrum.h"

#include <numbers>

using namespace pinwatch;

namespace {

constexpr double sampleRate = 10'000;

Curve humOf(qint64 count)
{
    Curve curve;
    for (qint64 i = 0; i < count; ++i)
        curve.samples.append(double(i) / sampleRate, std::sin(2 * std::numbers::pi * 50.3 * double(i) / sampleRate));
    curve.samples.seal();
    return curve;
}

double secondsFor(const Curve &curve)
{
    return bench::quickest([&] {
        const measures::Excerpt excerpt = measures::excerptOf(curve, {-HUGE_VAL, HUGE_VAL});
        const measures::Spectrum spectrum = measures::SpectrumAnalyser(excerpt).spectrum(measures::Window::FlatTop);
        if (std::abs(2 * std::ranges::max(spectrum.powers) - 1) > 0.01)
            qFatal("the sine does not read its amplitude");
    });
}

double peakMemoryInMiB()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return double(usage.ru_maxrss) / 1024;
}

/// Only the call is timed, on samples that are in memory.
double secondsOfSciPy(const QString &python, qint64 count, const QString &arguments)
{
    const QString script = "import numpy, scipy.signal, timeit\n"
                           "x = numpy.sin(0.0316 * numpy.arange(%1))\n"
                           "print(min(timeit.repeat(lambda: scipy.signal.welch(x%2), number=1, repeat=3)))";
    return bench::outputOf(python, {"-c", fill(script, count, arguments)}).trimmed().toDouble();
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const qint64 count = QCoreApplication::arguments().value(1, "10000000").toLongLong();
    secondsFor(humOf(count / 5));
    const double memoryOfFifth = peakMemoryInMiB();
    const double ours = secondsFor(humOf(count));
    bench::printRatio("Memory for a spectrum: all samples / a fifth", peakMemoryInMiB(), memoryOfFifth, 1.5, "MiB");
    if (!bench::hasPeer("/usr/lib/python3/dist-packages/scipy", "scripts/setup bench"))
        return 0;
    const QString python = "/usr/bin/python3";
    bench::printRatio("Spectrum / SciPy's welch with the same window and segments", ours,
                      secondsOfSciPy(python, count, ", window='flattop', nperseg=65536, noverlap=49152"), 1);
    bench::printRatio("Spectrum / SciPy's welch with its defaults", ours, secondsOfSciPy(python, count, {}), 1);
}
