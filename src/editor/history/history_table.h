#pragma once

#include "editor/widgets/result_view.h"
#include "editor/widgets/tree_model.h"

namespace pinwatch {

struct HistoryRow {
    QList<TreeCell> columns;
    std::vector<HistoryRow> children;
};

/// A flat list, whose rows are in the order in which they were given.
class HistoryTable : public ResultView {
public:
    HistoryTable(const QString &objectName, const QString &accessibleName, const QStringList &headers);

    /// None of them is current afterwards.
    void setRows(std::vector<HistoryRow> rows);

private:
    TreeModel<HistoryRow> *m_model;
};

} // namespace pinwatch
