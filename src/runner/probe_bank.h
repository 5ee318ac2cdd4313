#pragma once

#include "probes/probe_runner.h"
#include "runner/run_context.h"

#include <set>

namespace pinwatch {

/// The probes of a run, or of one of its units, with what only their end can tell.
class ProbeBank {
public:
    explicit ProbeBank(const RunContext &context) : m_context(&context) {}

    /// The probe on a pin with that name.
    ProbeRunner &onPin(const QString &name);
    ProbeRunner &at(const QStringList &path);

    /// Notes that the probe takes part in a case, so that later findings can be charged to it.
    void noteCase(const ProbeRunner &probe, int caseIndex);
    /// For when the case's results have been taken.
    void noteCaseOver();

    /// The case in which a step switches probes.
    struct Switcher {
        QString caseName;
        int meantUntil = 0; ///< The switch is plainly meant for the cases before this index too
    };
    void switchTo(const QString &selector, ProbeMode mode, const Switcher &switcher);
    /// The probes of the open case that an earlier case has left switched off, each with the name of that case.
    QList<std::pair<QString, QString>> takeProbesLeftOff();
    void reset(const QString &selector);

    /// For retries. Until dropSnapshot(), a probe is copied when it is first used, and the others cost nothing.
    void takeSnapshot() { m_snapshot.emplace(); }
    void goBackToSnapshot();
    void dropSnapshot() { m_snapshot.reset(); }

    /// Judges what was left half done, learns, and amends the cases that this concerns.
    void finish();

private:
    struct Member {
        ProbeRunner probe;
        int lastCase = -1;
        QList<int> cases;
        std::optional<Switcher> switchedOffBy;
        qint64 switchedOffIn = 0; ///< As m_casesOver was
    };

    Member &member(qsizetype site);
    Member newMember(qsizetype site) const;
    bool isLeftAlone(const ProbeSite &site) const;
    ProbeRunner::Recording recordingOf(const ProbeSite &site) const;
    void chargeToLastCase(Member &member, void (ProbeRunner::*change)());
    /// Why the probe's cases cannot pass; empty if they can.
    QString finishRecording(const ProbeRunner &probe);

    const RunContext *m_context;
    /// By index in RunContext::probes. They are made at first use, as a unit may need few of them.
    std::map<qsizetype, Member> m_members;
    std::optional<std::map<qsizetype, Member>> m_snapshot;
    int m_openCase = -1;
    qint64 m_casesOver = 0;           ///< With each attempt
    std::set<qsizetype> m_offAtStart; ///< Of the open case
};

} // namespace pinwatch
