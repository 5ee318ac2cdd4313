#pragma once

#include "editor/forms/limit_line_cells.h"
#include "presentation/plots.h"
#include "suite/path.h"

#include <QDialog>

class QComboBox;
class QTableWidget;

namespace pinwatch {

class Document;
class DrawingPlot;
class ProblemLabel;
class RunSession;

/// Limit lines over time, or the mask of a spectrum: drawn over a curve, typed, or pasted from a spreadsheet.
class LimitLinesDialog : public QDialog {
    Q_OBJECT
public:
    struct Subject {
        bool isMask = false;
        /// What is drawn on. Its time counts from the first value that is checked. It may have no curve.
        Plot background;
        Span span{0, 0}; ///< Of the axis, as far as it is known
        QString unit;
        CellRows cells;
    };

    LimitLinesDialog(Subject subject, QWidget *parent);

    /// `mask` for a spectrum, or the settings of an envelope. Throws if the lines make none.
    Settings settings() const;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *makeSide();
    LineUnits units() const;
    CellRows cells() const;
    void setCells(const CellRows &rows);
    void paste();
    void takeTyped();
    void showProblem();

    Subject m_subject;
    DrawingPlot *m_plot;
    QComboBox *m_side;
    QTableWidget *m_table;
    ProblemLabel *m_problem;
    QPushButton *m_accept = nullptr;
};

/// Whether the check at `path` is a spectrum or an envelope whose lines can be drawn.
bool hasLimitLines(const Document &document, const SuitePath &path);
/// Opens the dialog on such a check, over the curve that is on view, or else its own in the latest run.
void editLimitLines(QWidget &parent, Document &document, const RunSession *run, const SuitePath &path,
                    const Curve &onView = {});

} // namespace pinwatch
