// Links: pinwatch_runner Qt6::Test
// Probes that remember must take constant time per value.

#include "bench/measure.h"
#include "support/running.h"

using namespace pinwatch;

namespace {

double secondsToCheck(const QString &probe, qint64 count)
{
    const QString steps = fill("s: {block: values.range, with: {from: 1, to: %1}}", count);
    return bench::quickest(
        [&] {
            const CaseResult result = test::runDiagram(steps, "p: {pin: s.out, " + probe + '}');
            if (result.verdict != Verdict::Success || result.probes.first().count != count)
                qFatal("%s did not pass", qPrintable(probe));
        },
        5);
}

void compareLengths(const char *what, const QString &probe)
{
    // Both lengths are beyond the processor's caches, so the ratio shows the algorithm. Quadratic time would give 100.
    bench::printRatio(what, secondsToCheck(probe, 10'000'000), secondsToCheck(probe, 1'000'000), 15);
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    compareLengths("sequence-expression on its last 3 values: 10 / 1 million values",
                   "type: sequence-expression, code: 'values size < 3 or: [(values last: 3) isSorted]'");
    compareLengths("all-different: 10 / 1 million values", "type: all-different");
    compareLengths("average over a window of 10,000: 10 / 1 million values",
                   "type: average, window: 10000, min: 0, max: 1e9");
}
