// Cases against checks. A check is a probe on a pin, or a trace step at the top of an analysis.
//
// All of this points into the results, which must outlive it unchanged. Texts are made only when they are asked for.

#pragma once

#include "presentation/measured.h"
#include "results/results.h"

#include <QHash>

namespace pinwatch {

/// What one check found in one case.
struct CheckResult {
    QString name;
    Verdict verdict = Verdict::None;
    /// Null without a numeric limit. A trace step has that of the step within it that decided its verdict.
    const Measurement *measurement = nullptr;
    /// Either a probe or a trace step; or the case, for a verdict that is due to neither, such as that of a timeout.
    const JudgedProbe *probe = nullptr;
    const TraceResult *step = nullptr;
    const CaseResult *ofCase = nullptr;

    /// Without a numeric limit they tell of the value that counts, and of the probe's parameters.
    MeasuredTexts texts() const;
    /// What was found: "5.31 V, allowed 4.75 to 5.25 V". It gives the reason too, if the numbers do not.
    QString sentence() const;
    /// Why it has its verdict; empty if texts() say it all.
    QString reason() const;
    /// When it was violated: "at 1.5 s", or "1 … 2 s, and later". May be empty.
    QString place() const;
    /// Of a trace step: what it and the steps within it check. Otherwise empty.
    QString conditions() const;
    /// Of a probe without a numeric limit: the first value that violated it, or else the last. Otherwise nil.
    Value plainValue() const;
    QString unit() const;
    /// The probe, on a pin or within the trace step, to which the verdict is due. May be null.
    const JudgedProbe *decidingProbe() const;

    /// By its verdict, and then by how its value stands to the limit.
    bool isWorseThan(const CheckResult &other) const;
};

CheckResult checkOf(const JudgedProbe &probe);
CheckResult checkOf(const TraceResult &step);
/// Whether the sentence of its check says what the step found. Otherwise its outcome does.
bool isToldByCheck(const TraceResult &step);

/// Probes first, each name once. If the case is worse than all of them, or has none, "(case)" is added: a table must
/// not show only passes for a case that did not pass.
QList<CheckResult> checksOf(const CaseResult &result);

/// A row for each case, and a column for each name of a check in the order in which they first came.
class CheckTable {
public:
    CheckTable() = default;
    explicit CheckTable(const QList<CaseResult> &cases);

    /// Replaces a row, or adds one if `row` is rowCount().
    void setRow(qsizetype row, const CaseResult &result);

    qsizetype rowCount() const { return m_rows.size(); }
    const QStringList &columns() const { return m_columns; }
    const CaseResult &caseAt(qsizetype row) const { return *m_rows[row].result; }
    /// Null if the case has no such check.
    const CheckResult *cell(qsizetype row, qsizetype column) const;
    /// The first row in which the check did worst; -1 if none has it.
    qsizetype worstRow(qsizetype column) const;

private:
    struct Row {
        const CaseResult *result = nullptr;
        QList<CheckResult> checks; ///< In the order of their columns
        QList<int> columns;        ///< Of each check; a plan may have thousands that few cases share
    };

    QList<Row> m_rows;
    QStringList m_columns;
    QHash<QString, int> m_columnOfName;
};

} // namespace pinwatch
