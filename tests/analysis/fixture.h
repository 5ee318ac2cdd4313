#pragma once

#include "support/running.h"
#include "support/scratch_folder.h"

namespace pinwatch::test {

/// One case that analyses a small recording.
struct Rig {
    ScratchFolder folder;
    QByteArray recording = "time,pedal,speed,lamp\n"
                           "0,0,80,0\n"
                           "1,0,82,\n"
                           "2,1,81,\n"
                           "2.5,,,1\n"
                           "3,1,60,\n"
                           "4,1,65,\n"
                           "5,0,40,0\n"
                           "7,1,39,\n"
                           "8,1,20,1\n"
                           "9,0,0,0\n"
                           "10,0,0,\n";
    /// By name, the keys of each beside its file. If empty, every column is a signal.
    OrderedMap<QString> signals;
    QString variables;
    RunOptions options;

    /// `steps` is the inside of a YAML list.
    Suite suite(const QString &steps) const
    {
        QStringList entries;
        for (const QString &name : signals.isEmpty() ? columns() : signals.names())
            entries.append(fill("%1: {file: trace.csv, %2}", name, signals[name]));
        return suiteOf(fill("variables: {%1}\nplan: [{case: c, signals: {%2}, analysis: [%3]}]", variables,
                            entries.join(", "), steps));
    }

    RunResult runSuite(const Suite &suite) const
    {
        folder.write("trace.csv", recording);
        RunOptions here = options;
        here.suitePath = folder.path("test.pinwatch.yaml");
        return run(suite, here);
    }

    CaseResult caseOf(const QString &steps) const { return runSuite(suite(steps)).cases.first(); }
    TraceResult lastOf(const QString &steps) const { return caseOf(steps).analysis.last(); }

    /// The last step's verdict with its message or else its text, as in "FAILED: false at 8 s".
    QString say(const QString &steps) const
    {
        const Outcome outcome = lastOf(steps).outcome;
        QString cause = outcome.message.isEmpty() ? outcome.text : outcome.message;
        return verdictName(outcome.verdict) + (cause.isEmpty() ? "" : ": ") + cause.remove(folder.path() + '/');
    }

    QStringList columns() const { return QString(recording).section('\n', 0, 0).split(',').mid(1); }
};

inline QString calculation(const QString &code, const QString &more = {})
{
    return fill("{kind: calculation, expression: \"%1\", %2}", code, more);
}

inline QString trigger(const QString &keys, const QString &steps = {})
{
    return fill("{kind: trigger, %1, steps: [%2]}", keys, steps);
}

/// A trigger's ranges, as in "2-5 FAILED, 7-9 SUCCESS".
inline QString rangesOf(const TraceResult &result)
{
    QStringList ranges;
    for (const Shade &range : result.ranges)
        ranges.append(fill("%1-%2 %3", range.from, range.to, verdictName(range.verdict)));
    return ranges.join(", ");
}

} // namespace pinwatch::test
