// Links: Qt6::Core
// Two probes on a TDMS file of 10 million rows and 4 scaled channels, beside npTDMS making the same checks.

#include "bench/measure.h"
#include "bench/programs.h"
#include "formats/tdms_writer.h"
#include "support/scratch_folder.h"

#include <cmath>

using namespace pinwatch;
using test::TdmsWriter;

namespace {

constexpr int longCount = 10'000'000;
constexpr int rowsPerSegment = 1000;

/// As a logger writes that saves once a second.
void writeRecording(const QString &path, int rowCount)
{
    const TdmsWriter writer;
    const QByteArrayList properties =
        writer.scale(0, "Linear", {{"Slope", 0.001}, {"Y_Intercept", 12}}) + QByteArrayList{writer.increment(0.001)};
    QByteArrayList channels;
    QByteArray data;
    for (const char *name : {"voltage", "current", "speed", "temperature"}) {
        channels.append(writer.channel(name, writer.index(TdmsWriter::Int16, rowsPerSegment), properties));
        for (int row = 0; row < rowsPerSegment; ++row)
            data += writer.of(qint16(1000 * std::sin(row * 0.01)));
    }
    QFile file(path);
    bool isWritten = file.open(QIODevice::WriteOnly) && file.write(writer.segment(channels, data)) > 0;
    for (int row = rowsPerSegment; row < rowCount; row += rowsPerSegment)
        isWritten = isWritten && file.write(writer.segment({}, data, TdmsWriter::Data)) > 0;
    if (!isWritten)
        qFatal("cannot write %s", qPrintable(path));
}

constexpr const char *suite = R"(pinwatch: 1
diagrams:
  d:
    steps:
      read: {block: recording.read, with: {file: long.tdms, signals: [voltage, current]}}
    probes:
      voltage: {pin: read.voltage, type: in-interval, min: 10.5, max: 13.5}
      current: {pin: read.current, type: less, limit: 13.5}
)";

constexpr const char *withNptdms = R"py(
import sys, nptdms
with nptdms.TdmsFile.open(sys.argv[1]) as file:
    voltage, current = file["g"]["voltage"][:], file["g"]["current"][:]
)py";

// It knows where the values are and parses nothing, so no reader that is built on NumPy has less to do.
constexpr const char *withNumpyAlone = R"py(
import sys, numpy
words = numpy.memmap(sys.argv[1], "<i2", "r", numpy.fromfile(sys.argv[1], "<u8", 1, offset=20)[0].item())
segments = words.reshape(10_000, -1)[:, 14:]
voltage, current = (segments[:, first:first + 1000].ravel() * 0.001 + 12 for first in (0, 1000))
)py";

constexpr const char *checksInPython = R"py(
assert len(voltage) == 10_000_000 and ((voltage >= 10.5) & (voltage <= 13.5)).all() and (current < 13.5).all()
)py";

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const test::ScratchFolder folder;
    const QString recording = folder.path("long.tdms");
    const QString suitePath = folder.write("s.pinwatch.yaml", suite);
    const auto timeOurs = [&](int rowCount) {
        writeRecording(recording, rowCount);
        const QByteArray count = "\"count\": " + QByteArray::number(rowCount);
        if (!bench::outputOf(bench::cliPath(), {"run", suitePath, "--json", "-"}).contains(count))
            qFatal("not all rows were checked");
        return bench::quickest([&] { bench::outputOf(bench::cliPath(), {"run", suitePath}); }, 5);
    };
    timeOurs(longCount / 10);
    const double memoryOfShort = bench::peakMemoryOfChildrenInMiB();
    const double ours = timeOurs(longCount);
    bench::printRatio("peak memory: 10 million rows / 1 million", bench::peakMemoryOfChildrenInMiB(), memoryOfShort,
                      1.2, "MiB");

    const auto timePeer = [&](const QString &python, const QString &script) {
        return bench::quickest([&] { bench::outputOf(python, {"-c", script + checksInPython, recording}); }, 5);
    };
    bench::printRatio("two probes on 10 million rows: whole process / NumPy without any parsing", ours,
                      timePeer("/usr/bin/python3", withNumpyAlone), 1);
    const QString peer = bench::peerFolder("nptdms");
    if (bench::hasPeer(peer + "/bin/python", "python3 -m venv " + peer + " && " + peer + "/bin/pip install nptdms")) {
        bench::printRatio("two probes on 10 million rows: whole process / npTDMS' whole process", ours,
                          timePeer(peer + "/bin/python", withNptdms), 1);
    }
}
