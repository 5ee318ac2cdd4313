// Links: Qt6::Core
// Interval probes on an MDF 4 file of 1 GB, beside asammdf and NumPy making the same checks. asammdf writes the file.

#include "bench/beside_python.h"
#include "support/scratch_folder.h"

using namespace pinwatch;

namespace {

constexpr const char *writingScript = R"py(
import sys, numpy as np
from asammdf import MDF, Signal
times = np.arange(6_000_000) * 0.001
wave = np.sin(times)
with MDF(version="4.10") as mdf:
    mdf.append([Signal(wave + n / 2, times, name=f"s{n}") for n in range(20)], common_timebase=True)
    mdf.save(sys.argv[1])
)py";

constexpr const char *checkingScript = R"py(
import sys, time, numpy as np
from asammdf import MDF
start = time.perf_counter()
with MDF(sys.argv[1]) as mdf:
    for signal in mdf.select([f"s{n}" for n in range(%1)], copy_master=False):
        values = signal.samples
        assert len(values) == 6_000_000 and np.count_nonzero(~((values >= -15) & (values <= 15))) == 0
print(time.perf_counter() - start)
)py";

QByteArray suiteWith(int probeCount)
{
    QStringList names;
    QString probes;
    while (names.size() < probeCount) {
        names.append('s' + QString::number(names.size()));
        probes += QString("      %1: {pin: read.%1, type: in-interval, min: -15, max: 15}\n").arg(names.last());
    }
    return QString(
               "pinwatch: 1\ndiagrams:\n  d:\n    steps:\n      read: {block: recording.read, with: {file: long.mf4, "
               "signals: [%1]}}\n    probes:\n%2")
        .arg(names.join(", "), probes)
        .toUtf8();
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QString python = bench::peerFolder("asammdf") + "/bin/python";
    if (!bench::hasPeer(python, "micromamba create -y -p " + bench::peerFolder("asammdf") + " -c conda-forge asammdf"))
        return 0;
    const test::ScratchFolder folder;
    const QString recording = folder.path("long.mf4");
    bench::outputOf(python, {"-c", writingScript, recording});
    for (const int probeCount : {20, 2}) {
        const bench::Job job{QByteArray::number(probeCount) + " probes on 1 GB",
                             folder.write("s.pinwatch.yaml", suiteWith(probeCount)), "\"count\": 6000000",
                             QString(checkingScript).arg(probeCount), recording};
        bench::verify(job);
        bench::compareWithPython(job, python, "asammdf's work", 0.5, 3);
    }
}
