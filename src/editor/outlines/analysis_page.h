#pragma once

#include "editor/outlines/outline_page.h"
#include "suite/plan_parts.h"

class QComboBox;

namespace pinwatch {

class PartsView;

/// The signals and the trace steps of one case: the one in which something was selected last.
class AnalysisPage : public OutlinePage {
    Q_OBJECT
public:
    AnalysisPage(Document &document, const RunSession &session);

    void addSignalsFrom(const QString &recording);

protected:
    void refresh() override;

private:
    void addStepCommands();
    void addSignalCommands();
    void fillAddMenu(QMenu &menu);
    void addStep(const QString &title, const PlanPart &part);
    void toggleEnabled();
    bool hasOnlySteps() const;
    bool isAnyEnabled() const;
    /// Whether the selection has led to another case.
    bool followSelection();
    void findCase(const Plan &plan);

    SuitePath m_case;
    QString m_caseName;
    QComboBox *m_cases;
    OutlineView *m_signals;
    PartsView *m_steps;
};

} // namespace pinwatch
