#include "editor/plots/good_runs.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/session/run_session.h"
#include "editor/session/signal_session.h"
#include "results/checked_files.h"

#include <QFileInfo>

namespace pinwatch {

QString runNameOf(const CaseResult &result)
{
    const QStringList files = checkedFilesOf(result);
    return files.size() == 1 ? QFileInfo(files.first()).fileName() : result.name;
}

GoodRuns::GoodRuns(Document &document, RunSession &session, QObject *parent) : QObject(parent), m_session(session)
{
    connect(&session, &RunSession::aboutToStart, this, &GoodRuns::keepLatestRun);
    connect(&document, &Document::replaced, this, [this] {
        m_kept.clear();
        m_learningNow.clear();
    });
}

void GoodRuns::keepLatestRun()
{
    const QStringList learning = std::exchange(m_learningNow, {});
    const RunResult *run = m_session.result();
    if (!run)
        return;
    QHash<QString, Kept> fresh;
    for (const CaseResult &result : run->cases) {
        for (const ProbeResult &probe : result.probes) {
            const bool isLearnedFrom = learning.contains(probe.name);
            const bool hasPassed = result.verdict == Verdict::Success && probe.verdict == Verdict::Success;
            if (!isLearnedFrom && (!hasPassed || m_kept.value(probe.name).isLearnedFrom))
                continue;
            Kept &kept = fresh[probe.name];
            kept.isLearnedFrom = isLearnedFrom;
            const Curve curve{fill(Tr::tr("%1, earlier run"), runNameOf(result)), probe.unit, probe.samples};
            kept.byCase.insert(result.name, curve);
            if (kept.first.samples.isEmpty())
                kept.first = curve;
        }
    }
    m_kept.insert(fresh);
}

Curve GoodRuns::curveOf(const QString &probe, const QString &caseName) const
{
    if (const std::optional<ViewedSignal> reference = m_session.signalSession().reference(probe, caseName)) {
        // In another unit it would lie anywhere.
        const auto result = std::ranges::find(m_session.cases(), caseName, &CaseResult::name);
        const ProbeResult *seen = result == m_session.cases().end() ? nullptr : named(result->probes, probe);
        const QList<SignalSource> &sources = m_session.signalSession().sources();
        if (!seen || seen->unit == reference->unit || reference->unit.isEmpty())
            return {std::ranges::find_if(sources, &SignalSource::isReference)->label, reference->unit,
                    reference->samples};
    }
    const Kept kept = m_kept.value(probe);
    return kept.byCase.value(caseName, kept.first);
}

} // namespace pinwatch
