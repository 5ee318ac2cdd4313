#pragma once

#include "series/figure.h"

#include <QHash>
#include <QObject>
#include <QSet>

namespace pinwatch {

class Document;
class RunSession;
struct CaseResult;

/// The name of the one file that the case read, or else its own.
QString runNameOf(const CaseResult &result);

/// For each probe, the curve to lay under later ones: that of the suite's reference, or else the one that it learned
/// from in this window, or failing that the one of the latest run that passed.
class GoodRuns : public QObject {
public:
    GoodRuns(Document &document, RunSession &session, QObject *parent = nullptr);

    /// These probes have taken their limits from the latest run.
    void noteLearned(const QStringList &probes) { m_learningNow += probes; }
    /// From the case of that name if it has one, as other cases may have other curves. It is named after its file.
    /// Empty if there is none.
    Curve curveOf(const QString &probe, const QString &caseName) const;

private:
    struct Kept {
        QHash<QString, Curve> byCase;
        Curve first;
        bool isLearnedFrom = false;
    };

    void keepLatestRun();

    RunSession &m_session;
    QHash<QString, Kept> m_kept;
    QStringList m_learningNow;
};

} // namespace pinwatch
