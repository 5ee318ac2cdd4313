// Links: Qt6::Core
// Probes on three signals of a BLF and of an ASC log, beside python-can with cantools making the same checks.
// bench_can [FRAMES [FRAMES OF THE PEER]]: with fewer frames for the peer, its time is scaled up.

#include "bench/measure.h"
#include "bench/programs.h"
#include "can/log_writers.h"
#include "support/scratch_folder.h"

#include <cmath>

using namespace pinwatch;

namespace {

/// They are sent in turn, and the checks need two of them.
constexpr int messageCount = 10;

QByteArray database()
{
    QByteArray text = "VERSION \"\"\n";
    for (int message = 0; message < messageCount; ++message) {
        text += QString("\nBO_ %1 M%2: 8 X\n").arg(0x100 + message).arg(message).toUtf8();
        for (int word = 0; word < 4; ++word)
            text += QString(" SG_ S%1_%2 : %3|16@1+ (0.01,0) [0|0] \"\" X\n")
                        .arg(message)
                        .arg(word)
                        .arg(16 * word)
                        .toUtf8();
    }
    return text;
}

/// Two slow curves, a counter and noise, so that it deflates no better than real traffic.
QByteArray dataOf(qint64 frame)
{
    return test::packed(quint16(2000 + 1000 * std::sin(double(frame) * 1e-4)), quint16(frame / 5000 % 3000),
                        quint16(frame / messageCount % 16), quint16(frame * 2654435761U >> 13 & 0xFF));
}

/// 2,000 frames a second.
void writeLog(const QString &path, qint64 frames)
{
    constexpr qsizetype containerSize = 128 << 10;
    const bool isBlf = path.endsWith(".blf");
    QFile file(path);
    const auto write = [&](const QByteArray &bytes) {
        if ((!file.isOpen() && !file.open(QIODevice::WriteOnly)) || file.write(bytes) != bytes.size())
            qFatal("cannot write %s", qPrintable(path));
    };
    write(isBlf ? test::blfHeader()
                : "date Mon Jan 1 10:00:00.000 2024\nbase hex  timestamps absolute\ninternal events logged\n");
    QByteArray pending;
    for (qint64 frame = 0; frame < frames; ++frame) {
        const auto id = quint32(0x100 + frame % messageCount);
        if (isBlf) {
            pending += test::blfObject(1, quint64(frame) * 50,
                                       test::packed(quint16(1), quint8(0), quint8(8), id) + dataOf(frame));
        } else {
            std::array<char, 64> head{};
            std::snprintf(head.data(), head.size(), "%4lld.%06lld 1  %-15X Rx   d 8 ", frame / 2000, frame % 2000 * 500,
                          id);
            pending += head.data() + dataOf(frame).toHex(' ').toUpper() + '\n';
        }
        if (pending.size() >= containerSize || frame + 1 == frames) {
            write(isBlf ? test::blfContainer(pending, true) : pending);
            pending.clear();
        }
    }
}

constexpr const char *suite = R"(pinwatch: 1
variables: {log: none}
diagrams:
  d:
    steps:
      read: {block: recording.read, with: {file: {var: log}, database: car.dbc, signals: [S0_0, S0_1, S5_0]}}
    probes:
      a: {pin: read.S0_0, type: in-interval, min: 9, max: 31}
      b: {pin: read.S0_1, type: less, limit: 31}
      c: {pin: read.S5_0, type: in-interval, min: 9, max: 31}
)";

// It decodes only the two messages, and prints the time of its loop alone. Then it prints that of only reading.
constexpr const char *peerScript = R"py(
import sys, time, can, cantools
first, second = cantools.db.load_file(sys.argv[2]).messages[0:6:5]
start, good = time.perf_counter(), 0
for frame in can.LogReader(sys.argv[1]):
    if frame.arbitration_id == 0x100:
        values = first.decode(frame.data)
        good += 9 <= values["S0_0"] <= 31 and values["S0_1"] < 31
    elif frame.arbitration_id == 0x105:
        good += 9 <= second.decode(frame.data)["S5_0"] <= 31
assert good == int(sys.argv[3]) // 5
middle = time.perf_counter()
for frame in can.LogReader(sys.argv[1]):
    pass
print(middle - start, time.perf_counter() - middle)
)py";

double secondsToCheck(const QString &suitePath, const QString &log, qint64 frames, int runs)
{
    QStringList arguments{"run", suitePath, "--set", "log=" + log};
    const double seconds = bench::quickest([&] { bench::outputOf(bench::cliPath(), arguments); }, runs);
    const QByteArray report = bench::outputOf(bench::cliPath(), arguments << "--json"
                                                                          << "-");
    if (!report.contains("\"count\": " + QByteArray::number(frames / messageCount)))
        qFatal("not all frames were checked");
    return seconds;
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const auto countAt = [](int index, qint64 otherwise) {
        const qint64 given = QCoreApplication::arguments().value(index).toLongLong() / 100 * 100;
        return given > 0 ? given : otherwise;
    };
    const qint64 frames = countAt(1, 5'000'000);
    const qint64 peerFrames = countAt(2, frames);
    const test::ScratchFolder folder;
    const QString databasePath = folder.write("car.dbc", database());
    const QString suitePath = folder.write("s.pinwatch.yaml", suite);
    const QStringList formats{"blf", "asc"};

    // The peak is that of all programs so far, so the small logs go first and the peer last.
    QList<double> peaks;
    QHash<QString, double> seconds;
    for (const qint64 count : {frames / 10, frames}) {
        for (const QString &format : formats) {
            writeLog(folder.path("log." + format), count);
            seconds[format] = secondsToCheck(suitePath, folder.path("log." + format), count, count == frames ? 3 : 1);
        }
        peaks.append(bench::peakMemoryOfChildrenInMiB());
    }
    bench::printRatio("peak memory: all frames / a tenth of them", peaks[1], peaks[0], 1.2, "MiB");

    const QString python = bench::peerFolder("cantools") + "/bin/python";
    if (!bench::hasPeer(python, "micromamba create -y -p " + bench::peerFolder("cantools") +
                                    " -c conda-forge python-can cantools"))
        return 0;
    for (const QString &format : formats) {
        const QString log = folder.path("log." + format);
        if (peerFrames != frames)
            writeLog(log, peerFrames);
        double theirs = HUGE_VAL;
        double onlyReading = HUGE_VAL;
        for (int run = 0; run < 2; ++run) {
            const QStringList arguments{"-c", peerScript, log, databasePath, QString::number(peerFrames)};
            const QByteArrayList times = bench::outputOf(python, arguments).split(' ');
            const double scale = double(frames) / double(peerFrames);
            theirs = std::min(theirs, times.first().toDouble() * scale);
            onlyReading = std::min(onlyReading, times.last().toDouble() * scale);
        }
        const QString what = QString("%1 frames of %2: whole process / the peer's loop").arg(frames).arg(format);
        bench::printRatio(qPrintable(what), seconds[format], theirs, 1.0 / 30);
        std::printf("python-can alone, decoding nothing: %.3g s\n", onlyReading);
    }
    return 0;
}
