// Links: Qt6::Core
// A suite with one check, from the start of the process to its end, beside an empty QCoreApplication.

#include "bench/measure.h"
#include "bench/programs.h"
#include "support/scratch_folder.h"

using namespace pinwatch;

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    // With an argument, this program is the baseline.
    if (argc > 1)
        return 0;
    const test::ScratchFolder folder;
    const QString suite = folder.write(
        "s.pinwatch.yaml", "pinwatch: 1\ndiagrams: {d: {steps: {s: {block: values.list, with: {values: [1]}}}, "
                           "probes: {p: {pin: s.out, type: equal, value: 1}}}}\n");
    constexpr int runs = 50;
    const double ours = bench::quickest([&] { bench::outputOf(bench::cliPath(), {"run", suite}); }, runs);
    const double empty =
        bench::quickest([] { bench::outputOf(QCoreApplication::applicationFilePath(), {"empty"}); }, runs);
    bench::printRatio("pinwatch-cli run on one check / an empty QCoreApplication", ours * 1000, empty * 1000, 5, "ms");
}
