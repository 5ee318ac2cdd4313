#pragma once

#include "editor/canvas/canvas_stand_in.h"
#include "editor/steplist/cell_editor.h"
#include "editor/steplist/list_editor.h"
#include "editor/steplist/step_table.h"

#include <QPointer>

namespace pinwatch {

class ProblemLabel;

/// A diagram as a list of steps. It mirrors the document and the latest run, and turns keys and drops into edits.
class StepList : public CanvasStandIn {
    Q_OBJECT
public:
    StepList(Document &document, RunSession &session, const QString &diagram, QWidget *parent = nullptr);

    void setDiagramName(const QString &name);
    StepTable &table() const { return *m_table; }
    /// Adds a BlockChoice's step below the current row.
    void addBlock(const QString &key);
    /// False if the path is in none of its rows.
    bool showPath(const SuitePath &path);

    QWidget &keyTarget() override { return *m_table; }
    bool canPerform(const QString &id) const override;
    void perform(const QString &id) override;
    bool isSelectionSkipped() const override { return currentRow().isSkipped; }

Q_SIGNALS:
    /// The user wants to type in the form of what is selected.
    void formRequested();

protected:
    void changeEvent(QEvent *event) override;

private:
    using Place = ListEditor::Place;

    // Mirroring, in step_list.cpp.
    void mirror();
    void mirrorSelection();
    void takeSelection();
    int rowOf(const SuitePath &path) const;
    StepRow currentRow() const { return m_table->rows().value(m_table->currentRow(), {.kind = StepRow::Kind::Adder}); }
    ListEditor::Steps selectedSteps() const;
    Place placeAbove(int row) const;
    Place placeBelowSelection() const;
    /// Shows why, if the edit is refused.
    void attempt(const std::function<void()> &edit);
    void moveSelection(int direction);
    void removeSelection();
    void drop(int gap, const QString &blockKey);
    void showMenu(QPoint point);
    void fillLimitsMenu(QMenu &menu, const StepRow &row);

    // Typing, in step_list_typing.cpp.
    void open(int row, int column);
    void startTyping(const QKeyEvent &key);
    void pickStep();
    void addStep(const Step &step, const Place &place);
    void editName();
    void editMainSetting(bool isNewStep);
    void editLimits(const StepRow &row);
    bool hasLimitsInTable(const StepRow &row) const;
    void openLimitsInTable(const StepRow &row);
    void finishNewStep();
    void editCell(int column, const CellEditor::Task &task);
    const Step *stepOf(const StepRow &row) const;

    Document &m_document;
    ListEditor m_editor;
    RowResults m_results;
    StepTable *m_table;
    ProblemLabel *m_refusal;
    QLabel *m_legend;
    QPointer<CellEditor> m_cellEditor;
    bool m_isMirroring = false;
};

} // namespace pinwatch
