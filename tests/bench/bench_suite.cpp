// Links: pinwatch_runner Qt6::Test
// Opening, validating and saving a suite must take time linear in its steps.

#include "bench/measure.h"
#include "support/running.h"
#include "support/scratch_folder.h"

using namespace pinwatch;

namespace {

double secondsToOpenAndSave(int stepCount)
{
    QString steps = "      s0: {block: values.range, with: {from: 1, to: 10}}\n";
    QString probes;
    QString layout;
    for (int i = 1; i < stepCount; ++i) {
        steps += fill("      # stage %1\n      s%1: {block: math.add, with: {b: %1}, from: {a: s%2.out}}\n", i, i - 1);
        layout += fill("    s%1: [%2, %3]\n", i, i % 50 * 240, i / 50 * 120);
        if (i % 5 == 0)
            probes += fill("      p%1: {pin: s%1.out, type: in-interval, min: 0, max: %1.5}\n", i);
    }
    const test::ScratchFolder folder;
    const QString path = folder.write(
        "s", fill("pinwatch: 1\ndiagrams:\n  d:\n    steps:\n%1    probes:\n%2layout:\n  d:\n%3", steps, probes, layout)
                 .toUtf8());
    return bench::quickest(
        [&] {
            const LoadedSuite loaded = loadSuite(path, test::catalog());
            if (!loaded.diagnostics.isEmpty() ||
                !saveSuite(*loaded.suite, folder.path("saved"), test::catalog(), loaded.bytes).isEmpty())
                qFatal("the suite did not come through whole");
        },
        3);
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    double many = HUGE_VAL;
    double few = HUGE_VAL;
    // In turns, so that a busy spell of the machine hits both alike.
    for (int round = 0; round < 3; ++round) {
        many = std::min(many, secondsToOpenAndSave(5000));
        few = std::min(few, secondsToOpenAndSave(500));
    }
    bench::printRatio("open, validate and save: 5,000 / 500 steps", many, few, 12);
}
