#pragma once

#include "probes/probe_runner.h"
#include "runner/run_context.h"

namespace pinwatch {

/// The probes of a run, or of one of its units, with what only their end can tell. A copy is a snapshot.
class ProbeBank {
public:
    explicit ProbeBank(const RunContext &context) : m_context(&context) {}

    /// The probe on a pin with that name.
    ProbeRunner &onPin(const QString &name);
    ProbeRunner &at(const QStringList &path);

    /// Notes that the probe takes part in a case, so that later findings can be charged to it.
    void noteCase(const ProbeRunner &probe, int caseIndex);
    /// For when the case's results have been taken.
    void noteCaseOver() { m_openCase = -1; }

    void switchTo(const QString &selector, ProbeMode mode);
    void reset(const QString &selector);

    /// Judges what was left half done, learns, and amends the cases that this concerns.
    void finish();

private:
    struct Member {
        ProbeRunner probe;
        int lastCase = -1;
        QList<int> cases;
    };

    Member &member(qsizetype site);
    ProbeRunner::Recording recordingOf(const ProbeSite &site) const;
    void chargeToLastCase(Member &member, void (ProbeRunner::*change)());
    void finishRecording(const Member &member);

    const RunContext *m_context;
    /// By index in RunContext::probes. They are made at first use, as a unit may need few of them.
    std::map<qsizetype, Member> m_members;
    int m_openCase = -1;
};

} // namespace pinwatch
