#pragma once

#include "editor/outlines/outline_page.h"
#include "suite/plan_parts.h"

class QLabel;

namespace pinwatch {

class PartsView;
class RowsTable;

/// The tree of cases and groups, and below it the rows of the selected one.
class PlanPage : public OutlinePage {
    Q_OBJECT
public:
    PlanPage(Document &document, const RunSession &session);

protected:
    void refresh() override;

private:
    void addCommands();
    void addItem(const QString &text, const PlanItem &item);
    /// A case for each diagram that no other uses and the plan does not run.
    Plan missingCases() const;
    QStringList remarks() const;
    bool isAllSkipped() const;
    void toggleSkip();

    QLabel *m_remark;
    PartsView *m_items;
    RowsTable *m_rows;
};

} // namespace pinwatch
