// Links: Qt6::Core
// From a CSV file to a verdict, beside polars' streaming engine making the same checks.

#include "bench/beside_python.h"
#include "support/scratch_folder.h"

#include <charconv>

using namespace pinwatch;

namespace {

/// `cell` gives the number in a row and column, and its decimals.
template <class Cell> void writeRecording(const QString &path, const QStringList &names, int rowCount, const Cell &cell)
{
    QFile file(path);
    bool isWritten = file.open(QIODevice::WriteOnly) && file.write(names.join(',').toUtf8() + '\n') > 0;
    std::vector<char> line(32 * names.size());
    for (int row = 0; row < rowCount && isWritten; ++row) {
        char *end = line.data();
        for (int column = 0; column < names.size(); ++column) {
            const auto [number, decimals] = cell(row, column);
            end = std::to_chars(end, end + 31, number, std::chars_format::fixed, decimals).ptr;
            *end++ = column + 1 < names.size() ? ',' : '\n';
        }
        isWritten = file.write(line.data(), end - line.data()) > 0;
    }
    if (!isWritten || !file.flush())
        qFatal("cannot write %s", qPrintable(path));
}

std::pair<double, int> longCell(int row, int column)
{
    switch (column) {
    case 0: return {row * 0.001, 3};
    case 1: return {12 + std::sin(row * 0.01), 5};
    case 2: return {2 + std::cos(row * 0.003), 5};
    default: return {40 + row * 1e-6, 3};
    }
}

/// The time, a switch that is on for 1,000 rows in 2,000, and 20 noisy waves within ±15.
std::pair<double, int> wideCell(int row, int column)
{
    if (column < 2)
        return column == 0 ? std::pair(row * 0.001, 3) : std::pair(double((row + 500) / 1000 % 2), 0);
    const double noise = double((unsigned(row) * 22 + unsigned(column)) * 2654435761U >> 16) / 65536;
    return {column - 11 + 3 * std::sin(row * 0.001 * column) + noise, 5};
}

/// `query` makes a frame of one row out of `rows`.
QString polarsScript(const QString &query, const QString &answer)
{
    return QString(R"py(
import sys, time, polars as pl
start = time.perf_counter()
rows = pl.scan_csv(sys.argv[1])
answer = (%1).collect(engine="streaming").row(0)
assert answer == %2, answer
print(time.perf_counter() - start)
)py")
        .arg(query, answer);
}

constexpr const char *twoProbes = R"(pinwatch: 1
diagrams:
  d:
    steps:
      read: {block: recording.read, with: {file: long.csv, signals: [voltage, current]}}
    probes:
      voltage: {pin: read.voltage, type: in-interval, min: 10.5, max: 13.5}
      current: {pin: read.current, type: less, limit: 3.5}
)";

constexpr const char *averagedProduct = R"(pinwatch: 1
diagrams:
  d:
    steps:
      read: {block: recording.read, with: {file: wide.csv, signals: [s3, s17]}}
      power: {block: math.multiply, from: {a: read.s3, b: read.s17}}
      mean: {block: signal.moving-average, with: {window: 100}, from: {in: power.out}}
    probes:
      power: {pin: mean.out, type: less, limit: 200}
)";

constexpr const char *triggeredCalculation = R"(pinwatch: 1
plan:
- case: c
  signals:
    pedal: {file: wide.csv}
    s3: {file: wide.csv}
    s17: {file: wide.csv}
  analysis:
  - kind: trigger
    while: "= pedal = 1"
    steps:
    - {kind: calculation, expression: "= abs(s3 - s17) < 30"}
)";

QByteArray twentyProbes(const QStringList &signals)
{
    QString suite =
        "pinwatch: 1\ndiagrams:\n  d:\n    steps:\n      read: {block: recording.read, with: {file: wide.csv, "
        "signals: [" +
        signals.join(", ") + "]}}\n    probes:\n";
    for (const QString &name : signals)
        suite += QString("      %1: {pin: read.%1, type: in-interval, min: -15, max: 15}\n").arg(name);
    return suite.toUtf8();
}

std::vector<bench::Job> jobsIn(const test::ScratchFolder &folder)
{
    QStringList waves;
    while (waves.size() < 20)
        waves.append('s' + QString::number(waves.size()));
    const QString wide = folder.path("wide.csv");
    const QString tall = folder.path("long.csv");
    writeRecording(wide, QStringList{"time", "pedal"} + waves, 1'000'000, wideCell);
    writeRecording(tall, {"time", "voltage", "current", "temperature"}, 10'000'000, longCell);
    return {
        {"20 probes", folder.write("probes.pinwatch.yaml", twentyProbes(waves)), "\"count\": 1000000",
         polarsScript("rows.select(pl.len(), *[(~pl.col(f's{n}').is_between(-15, 15)).sum() for n in range(20)])",
                      "(1_000_000,) + (0,) * 20"),
         wide},
        {"a product, its moving average and a limit", folder.write("product.pinwatch.yaml", averagedProduct),
         "\"count\": 1000000",
         polarsScript(
             "rows.select(pl.len(), (~((pl.col('s3') * pl.col('s17')).rolling_mean(100, min_samples=1) < 200)).sum())",
             "(1_000_000, 0)"),
         wide},
        {"a trigger with a calculation", folder.write("trigger.pinwatch.yaml", triggeredCalculation), "500 ranges",
         polarsScript("rows.select(((pl.col('pedal') == 1) & (pl.col('pedal').shift(1) != 1)).sum().alias('ranges'), "
                      "((pl.col('pedal') == 1) & ~((pl.col('s3') - pl.col('s17')).abs() < 30)).sum())",
                      "(500, 0)"),
         wide},
        {"two probes on 10 million rows", folder.write("long.pinwatch.yaml", twoProbes), "\"count\": 10000000",
         polarsScript("rows.select(pl.len(), (~pl.col('voltage').is_between(10.5, 13.5)).sum(), (~(pl.col('current') < "
                      "3.5)).sum())",
                      "(10_000_000, 0, 0)"),
         tall}};
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const test::ScratchFolder folder;
    const std::vector<bench::Job> jobs = jobsIn(folder);
    std::ranges::for_each(jobs, bench::verify);
    bench::printRatio("the highest peak memory of the four jobs / 64 MiB", bench::peakMemoryOfChildrenInMiB(), 64, 1,
                      "MiB");

    const QString python = bench::peerFolder("polars") + "/bin/python";
    if (!bench::hasPeer(python, "micromamba create -y -p " + bench::peerFolder("polars") + " -c conda-forge polars"))
        return 0;
    for (const bench::Job &job : jobs)
        bench::compareWithPython(job, python, "polars' query", 0.6, 7);
}
