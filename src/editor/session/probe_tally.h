#pragma once

#include "presentation/check_table.h"
#include "suite/path.h"

namespace pinwatch {

class Catalog;

/// A probe over all the cases of the latest run, so far.
struct ProbeStatus {
    Verdict verdict = Verdict::None; ///< The highest
    /// What it found in the case in which it did worst. `texts` are empty without a numeric limit.
    QString message;
    MeasuredTexts texts;
    qint64 count = 0;
    qint64 violationCount = 0;
    /// The probe, or something that feeds it, was edited since: the verdict says nothing about the suite as it is.
    bool isStale = false;
};

/// Sums up each probe, a case at a time.
class ProbeTally {
public:
    /// `pinProbes` has the path of each probe on a pin, by its name.
    void add(const CaseResult &result, const QHash<QString, SuitePath> &pinProbes, const Catalog &catalog);
    std::optional<ProbeStatus> statusAt(const SuitePath &path) const;
    bool remove(const SuitePath &path) { return m_probes.remove(path); }

private:
    struct Entry {
        ProbeStatus status;
        std::optional<double> excess;
        /// For each plan item that has the probe: in how many of its cases that did not pass the probe checked.
        QHash<int, int> checkedInBadCases;
    };

    void addSteps(const QList<TraceResult> &steps, const Catalog &catalog);
    void addCheck(const SuitePath &path, const CheckResult &check, const ProbeResult &probe);

    QHash<SuitePath, Entry> m_probes;
    QHash<QStringList, int> m_itemNumbers;
    QHash<int, int> m_badCases; ///< By plan item
    // Of the case that is being added.
    int m_item = 0;
    bool m_isBadCase = false;
};

/// The probes that are inactive, and have judged nothing in any case.
QStringList probesAlwaysOff(const RunResult &run);

} // namespace pinwatch
