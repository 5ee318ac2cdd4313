#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <limits>

namespace pinwatch::bench {

/// Seconds that the quickest of several runs took: the one that other processes disturbed least.
template <class Work> double quickest(const Work &work, int runs = 3)
{
    double best = std::numeric_limits<double>::infinity();
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best = std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

/// Prints a figure beside its peer's or baseline's, their ratio, and whether the ratio is within `atMost`.
inline void printRatio(const char *what, double ours, double baseline, double atMost, const char *unit = "s")
{
    const double ratio = ours / baseline;
    std::printf("%-72s %9.4g %s / %9.4g %s = %6.3f (target <= %g) %s\n", what, ours, unit, baseline, unit, ratio,
                atMost, ratio <= atMost ? "met" : "MISSED");
    std::fflush(stdout);
}

} // namespace pinwatch::bench
