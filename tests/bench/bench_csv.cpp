// Links: Qt6::Core
// Two probes on a CSV of 10 million rows and 4 columns, beside polars' streaming engine making the same checks.

#include "bench/measure.h"
#include "bench/programs.h"
#include "support/scratch_folder.h"

#include <cmath>

using namespace pinwatch;

namespace {

constexpr int rowCount = 10'000'000;

void writeRecording(const QString &path)
{
    std::FILE *file = std::fopen(qPrintable(path), "w");
    if (!file)
        qFatal("cannot write %s", qPrintable(path));
    std::fputs("time,voltage,current,temperature\n", file);
    for (int row = 0; row < rowCount; ++row)
        std::fprintf(file, "%.3f,%.5f,%.5f,%.3f\n", row * 0.001, 12 + std::sin(row * 0.01), 2 + std::cos(row * 0.003),
                     40 + row * 1e-6);
    if (std::fclose(file) != 0)
        qFatal("cannot write %s", qPrintable(path));
}

constexpr const char *suite = R"(pinwatch: 1
diagrams:
  d:
    steps:
      read: {block: recording.read, with: {file: long.csv, signals: [voltage, current]}}
    probes:
      voltage: {pin: read.voltage, type: in-interval, min: 10.5, max: 13.5}
      current: {pin: read.current, type: less, limit: 3.5}
)";

// It prints the time of the query alone, so starting Python and importing polars are not held against it.
constexpr const char *polarsScript = R"py(
import sys, time, polars as pl
start = time.perf_counter()
rows, low, high = pl.scan_csv(sys.argv[1]).select(
    pl.len(), (~pl.col("voltage").is_between(10.5, 13.5)).sum(), (~(pl.col("current") < 3.5)).sum()).collect(engine="streaming").row(0)
assert (rows, low, high) == (10_000_000, 0, 0)
print(time.perf_counter() - start)
)py";

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const test::ScratchFolder folder;
    writeRecording(folder.path("long.csv"));
    const QString suitePath = folder.write("s.pinwatch.yaml", suite);
    const double ours = bench::quickest(
        [&] {
            if (!bench::outputOf(bench::cliPath(), {"run", suitePath, "--json", "-"}).contains("\"count\": 10000000"))
                qFatal("not all rows were checked");
        },
        5);
    bench::printRatio("two probes on 10 million rows: peak memory / 100 MiB", bench::peakMemoryOfChildrenInMiB(), 100,
                      1, "MiB");

    const QString python = bench::peerFolder("polars") + "/bin/python";
    if (!bench::hasPeer(python, "micromamba create -y -p " + bench::peerFolder("polars") + " -c conda-forge polars"))
        return 0;
    double theirs = HUGE_VAL;
    const double whole = bench::quickest(
        [&] {
            theirs = std::min(
                theirs, bench::outputOf(python, {"-c", polarsScript, folder.path("long.csv")}).trimmed().toDouble());
        },
        5);
    bench::printRatio("two probes on 10 million rows: whole process / polars' whole process", ours, whole, 1);
    bench::printRatio("two probes on 10 million rows: whole process / polars' query alone", ours, theirs, 1);
}
