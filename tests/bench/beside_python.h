// A job for pinwatch-cli, timed in turns with a Python script that does the same.

#pragma once

#include "bench/measure.h"
#include "bench/programs.h"

#include <cmath>

namespace pinwatch::bench {

struct Job {
    QByteArray title;
    QString suitePath;
    /// What the JSON report must say, to show that all was checked.
    QByteArray proof;
    /// Last, it prints the seconds of its work alone, so that starting Python and importing are not held against it.
    QString script;
    QString recordingPath;
};

/// Runs the job once, with a report. That is not timed, since it also hashes the recording.
inline void verify(const Job &job)
{
    if (!outputOf(cliPath(), {"run", job.suitePath, "--json", "-"}).contains(job.proof))
        qFatal("%s: the report lacks %s", job.title.constData(), job.proof.constData());
}

inline void compareWithPython(const Job &job, const QString &python, const char *peer, double atMost, int rounds)
{
    double ours = HUGE_VAL;
    double theirs = HUGE_VAL;
    // In turns, so that a busy spell of the machine hits both alike.
    for (int round = 0; round < rounds; ++round) {
        ours = std::min(ours, quickest([&] { outputOf(cliPath(), {"run", job.suitePath}); }, 1));
        theirs = std::min(
            theirs, outputOf(python, {"-c", job.script, job.recordingPath}).trimmed().split('\n').last().toDouble());
    }
    printRatio((job.title + ": whole process / " + peer).constData(), ours, theirs, atMost);
}

} // namespace pinwatch::bench
