// Links: pinwatch_recordings
// Suggesting checks from 20 files of a million rows by 20 signals, beside only reading them.

#include "bench/measure.h"
#include "bench/programs.h"
#include "recordings/recording.h"
#include "support/scratch_folder.h"

#include <filesystem>
#include <random>

using namespace pinwatch;

namespace {

constexpr int fileCount = 20;
constexpr int rowCount = 1'000'000;
constexpr int signalCount = 20;

/// Half of the signals are quantised, which makes every sample count for the smallest step.
void writeGoodRun(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        qFatal("cannot write %s", qPrintable(path));
    QByteArray line = "time";
    for (int signal = 0; signal < signalCount; ++signal)
        line += ",s" + QByteArray::number(signal);
    std::minstd_rand random;
    for (int row = 0; file.write(line + '\n') > 0 && row < rowCount; ++row) {
        line = QByteArray::number(row / 1000.0, 'f', 3);
        for (int signal = 0; signal < signalCount; ++signal)
            line += ',' + QByteArray::number(signal * std::sin(row * 1e-5) + double(random() % 1000) / 1000, 'f',
                                             signal % 2 == 0 ? 2 : 5);
    }
}

void readAllSignals(const Catalog &catalog, const QString &path)
{
    const std::unique_ptr<Reader> reader = openRecording(catalog, path, {});
    std::vector<int> all(signalCount);
    std::iota(all.begin(), all.end(), 0);
    reader->select(all);
    std::size_t count = 0;
    for (Rows rows; reader->read(rows);)
        count += rows.times.size();
    if (count != rowCount)
        qFatal("not all rows were read");
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const test::ScratchFolder folder;
    QStringList paths{folder.path("0.csv")};
    writeGoodRun(paths.first());
    // Hard links spare the disk 3 GB, and are read like any other file.
    while (paths.size() < fileCount) {
        paths.append(folder.path(fill("%1.csv", paths.size())));
        std::filesystem::create_hard_link(paths.first().toStdString(), paths.last().toStdString());
    }
    Catalog catalog;
    addReaders(catalog);
    const double reading = bench::quickest([&] {
        for (const QString &path : std::as_const(paths))
            readAllSignals(catalog, path);
    });
    const double suggesting = bench::quickest([&] {
        bench::outputOf(bench::cliPath(),
                        QStringList{"suggest", "--force", "--output", folder.path("s.pinwatch.yaml")} + paths);
    });
    bench::printRatio("suggesting from 20 files of a million rows by 20 signals / reading them", suggesting, reading,
                      3);
    bench::printRatio("the same: peak memory / 300 MiB", bench::peakMemoryOfChildrenInMiB(), 300, 1, "MiB");
}
