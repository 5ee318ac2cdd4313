#pragma once

#include "presentation/plots.h"

#include <QAbstractItemModel>
#include <QIcon>

namespace pinwatch {

/// A line of the Probes, Verdicts or Problems panel, with the lines below it.
struct ResultRow {
    struct Column {
        QString text;
        QIcon icon;
        std::optional<double> rank;  ///< To sort by, in place of the text
        std::optional<Verdict> tint; ///< The verdict whose colour the text has
        QString tip;                 ///< In place of the text as the tool tip
    };

    QList<Column> columns;
    QStringList path; ///< What the row is about
    int caseIndex = 0;
    std::optional<PlotFocus> focus;
    Verdict verdict = Verdict::None;
    /// Its children say why it failed, so they are shown among the failures even if they passed.
    bool explainsByChildren = false;
    bool isWarning = false;
    std::vector<ResultRow> children;
};

/// A tree of ResultRows. New rows are written over the old ones, so that what is selected and expanded stays so while
/// a run goes on.
class ResultModel : public QAbstractItemModel {
public:
    static constexpr int sortRole = Qt::UserRole;

    explicit ResultModel(QStringList headers, QObject *parent = nullptr);
    ~ResultModel() override;

    void setRows(std::vector<ResultRow> rows);
    /// Replaces or inserts the top row with that caseIndex, keeping them in its order. Answers where it is.
    QModelIndex setCaseRow(ResultRow row);
    /// For an index of a ResultModel, or of a proxy of one. Its children are left out.
    static const ResultRow &rowAt(const QModelIndex &index);

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return int(m_headers.size()); }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Node;

    Node &nodeAt(const QModelIndex &index) const;
    void overwrite(const QModelIndex &parent, std::vector<ResultRow> rows);
    void overwriteRow(const QModelIndex &index, ResultRow row);

    QStringList m_headers;
    std::unique_ptr<Node> m_root;
};

} // namespace pinwatch
