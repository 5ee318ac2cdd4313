#include "editor/history/history_table.h"

namespace pinwatch {

HistoryTable::HistoryTable(const QString &objectName, const QString &accessibleName, const QStringList &headers)
    : ResultView(accessibleName), m_model(new TreeModel<HistoryRow>(headers, this))
{
    setObjectName(objectName);
    ResultView::setModel(m_model);
}

void HistoryTable::setRows(std::vector<HistoryRow> rows)
{
    selectionModel()->clear();
    m_model->setRows(std::move(rows));
}

} // namespace pinwatch
