#pragma once

#include "suite/queries.h"
#include "support/running.h"
#include "support/scratch_folder.h"

namespace pinwatch::test {

/// A suite of one case that reads log.csv.
class RecordedSuite {
public:
    explicit RecordedSuite(const QString &yaml) : m_suite(suiteOf(yaml)) {}

    /// The step `r` reads `signals`. The others are the insides of YAML mappings.
    static RecordedSuite withDiagram(const QString &signals, const QString &probes, const QString &steps = {})
    {
        return RecordedSuite(fill("diagrams: {d: {steps: {r: {block: recording.read, with: {file: log.csv, signals: "
                                  "[%1]}}, %2}, probes: {%3}}}",
                                  signals, steps, probes));
    }

    RunResult check(const QString &recording, RunOptions options = {}) const
    {
        m_folder.write("log.csv", recording.toUtf8());
        options.suitePath = m_folder.path("test.pinwatch.yaml");
        return run(m_suite, options);
    }

    /// Takes over what the probes learn, and answers why the first could not.
    QString learn(const QString &recording, bool widen = false)
    {
        RunOptions options;
        options.purpose = RunOptions::Purpose::Record;
        options.widen = widen;
        for (const RunResult recorded = check(recording, options); const Lesson &lesson : recorded.lessons) {
            if (!lesson.hasLearned())
                return lesson.failure;
            applyLesson(m_suite, test::catalog(), lesson);
        }
        return {};
    }

    /// The verdict, the message of the case or else of its first probe, and each warning after a "!".
    QString say(const QString &recording) const
    {
        const CaseResult result = check(recording).cases.first();
        QStringList parts{verdictName(result.verdict)};
        if (result.verdict > Verdict::Success)
            parts.append(result.message.isEmpty() ? result.probes.value(0).message : result.message);
        for (const LogEntry &entry : result.log) {
            if (entry.isWarning)
                parts.append('!' + entry.text);
        }
        return parts.join(' ').remove(m_folder.path() + '/').trimmed();
    }

    const Settings &firstProbe() const { return m_suite.diagrams.first().probes.first().settings; }

private:
    ScratchFolder m_folder;
    Suite m_suite;
};

} // namespace pinwatch::test
