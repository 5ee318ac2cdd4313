#pragma once

#include "presentation/check_table.h"
#include "suite/path.h"

#include <QAbstractTableModel>

#include <deque>

namespace pinwatch {

class RunSession;

/// The latest run as cases against checks, sorted and filtered. It makes no text until a cell is asked for.
class CheckTableModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { CaseColumn, VerdictColumn, FirstCheckColumn };
    /// Of a column's header: what the check allows.
    static constexpr int limitsRole = Qt::UserRole;

    /// How a cell or a header looks.
    struct Sign {
        Verdict verdict = Verdict::None;
        bool isStale = false;
        bool hasWarnings = false;
    };

    explicit CheckTableModel(const RunSession &session, QObject *parent = nullptr);

    /// Leaves out the cases, and the checks, that passed throughout.
    void setFailuresOnly(bool isOn);
    /// Keeps the cases, or else the checks, that have each of its words in their names.
    void setFilter(const QString &text);
    /// A column below 0 stands for the order of the plan.
    void sort(int column, Qt::SortOrder order) override;
    /// Where the column that it is sorted by is now; -1 if it is left out.
    int sortedColumn() const;

    const CaseResult &caseAt(int row) const { return m_cases[m_shownRows[row]].result; }
    /// Null if the case has no such check, and in the columns before the checks.
    const CheckResult *checkAt(const QModelIndex &index) const;
    /// Where the cell's check was in the suite that ran; empty if it is about the whole case.
    SuitePath pathAt(const QModelIndex &index) const;
    /// The cell of the check that `path` leads to or into, or else the case's own. Invalid if the case is left out.
    QModelIndex cellOf(int caseIndex, const SuitePath &path) const;
    std::optional<Sign> signAt(const QModelIndex &index) const;
    /// The worst of a column, and a text as long as most of its cells'.
    Verdict verdictOfColumn(int column) const;
    QString sampleOfColumn(int column) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Case {
        CaseResult result; ///< A copy, for the table to point into
        QString name;
        QString nameKey;
        Verdict verdict = Verdict::None; ///< So far, while it runs
        bool hasWarnings = false;
    };
    struct Check {
        int worstRow = -1;
        int limitsRow = -1; ///< The first in which it judged, whose limits the others are compared with
        QString longestText;
        bool limitsVary = false;
        bool isStale = false;
    };

    void clear();
    void takeCases(const QList<int> &indices);
    void takeCase(const CaseResult &result);
    void noteEdits();
    const CheckResult *worstOf(int check) const;
    int checkOfColumn(int column) const { return m_shownChecks[column - FirstCheckColumn]; }
    void arrange();
    void sortRows(QList<int> &rows) const;
    QString textAt(const QModelIndex &index) const;
    QString tipAt(const QModelIndex &index) const;

    const RunSession &m_session;
    std::deque<Case> m_cases;
    QHash<int, int> m_rowOfCase;
    CheckTable m_table;
    QList<Check> m_checks;
    QString m_longestName;
    bool m_isStale = false;

    bool m_isFailuresOnly = false;
    QStringList m_filterWords;
    int m_sortColumn = -1;
    QString m_sortCheck; ///< By name, since the next run may have other columns
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    QList<int> m_shownRows;
    QList<int> m_shownChecks;
};

} // namespace pinwatch
