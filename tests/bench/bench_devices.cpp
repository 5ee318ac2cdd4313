// Links: Qt6::Core
// A SCPI query over loopback beside pyvisa-py's, and the memory that a console's flood takes. An argument divides the
// sizes.

#include "bench/measure.h"
#include "bench/programs.h"
#include "support/scratch_folder.h"

using namespace pinwatch;

namespace {

void runSuiteText(const QString &text, int exitCode = 0)
{
    const test::ScratchFolder folder;
    bench::outputOf(bench::cliPath(), {"run", folder.write("s.pinwatch.yaml", text.toUtf8())}, exitCode);
}

/// The peak of all programs so far. The suite fails, as the panic at the end of the flood must be seen.
double peakAfterFlood(int megabytes)
{
    runSuiteText(QString(R"(pinwatch: 1
devices: {board: {type: program, program: sh, arguments: [-c, "yes %1 | head -c %2000000; echo panic; echo END; cat"]}}
diagrams: {d: {steps: {s: {block: console.expect, with: {device: board, pattern: END, fail: [panic], answer-timeout: 900}}}}}
)")
                     .replace("%1", QString(79, 'x'))
                     .replace("%2", QString::number(megabytes)),
                 1);
    return bench::peakMemoryOfChildrenInMiB();
}

/// The quickest of its rounds, without the time that starting and connecting take.
struct QueryTimer {
    std::function<void(int)> ask;
    int count = 0;
    double ofMany = HUGE_VAL;
    double ofOne = HUGE_VAL;

    void runRound()
    {
        ofMany = std::min(ofMany, bench::quickest([&] { ask(count + 1); }, 1));
        ofOne = std::min(ofOne, bench::quickest([&] { ask(1); }, 1));
    }
    double microseconds() const { return (ofMany - ofOne) / count * 1e6; }
};

void compareQueries(int count)
{
    if (!bench::hasPeer("/usr/lib/python3/dist-packages/pyvisa_py", "apt install python3-pyvisa-py"))
        return;
    QProcess simulator;
    simulator.start(QFileInfo(bench::cliPath()).dir().filePath("pinwatch-simulator"), {"--port", "0"});
    simulator.waitForReadyRead();
    const QString port = QString(simulator.readLine()).trimmed().section(':', -1);
    const QString address = "TCPIP::127.0.0.1::" + port + "::SOCKET";
    const auto ours = [&](int queries) {
        runSuiteText(QString(R"(pinwatch: 1
devices: {meter: {type: scpi, address: "%1", check-errors: false}}
diagrams:
  d:
    steps:
      each: {block: values.range, with: {from: 1, to: %2}}
      ask: {block: scpi.query, with: {device: meter, command: "VOLT?"}, enable: each.out}
    probes: {all: {pin: ask.out, type: min-count, count: %2}}
)")
                         .arg(address, QString::number(queries)));
    };
    const auto theirs = [&](int queries) {
        const QString code = "import sys, pyvisa\n"
                             "meter = pyvisa.ResourceManager('@py').open_resource(\n"
                             "    sys.argv[1], read_termination='\\n', write_termination='\\n')\n"
                             "for _ in range(int(sys.argv[2])): float(meter.query('VOLT?'))\n";
        bench::outputOf("/usr/bin/python3", {"-c", code, address, QString::number(queries)});
    };
    QueryTimer ourTimer{ours, count};
    QueryTimer theirTimer{theirs, count};
    // In turns, so that a busy spell of the machine hits both alike.
    for (int round = 0; round < 7; ++round) {
        ourTimer.runRound();
        theirTimer.runRound();
    }
    bench::printRatio("a SCPI query over loopback / pyvisa-py's", ourTimer.microseconds(), theirTimer.microseconds(), 1,
                      "us");
    simulator.kill();
    simulator.waitForFinished();
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const int divisor = std::clamp(QCoreApplication::arguments().value(1).toInt(), 1, 10);
    // First, as the peak is that of all children.
    const double little = peakAfterFlood(10 / divisor);
    bench::printRatio("peak memory with a console that prints 100 MB / 10 MB", peakAfterFlood(100 / divisor), little,
                      1.2, "MiB");
    compareQueries(30'000 / divisor);
}
