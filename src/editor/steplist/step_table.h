#pragma once

#include "editor/steplist/row_results.h"

#include <QTableWidget>

namespace pinwatch {

/// Draws the rows of a step list, and reports what the user does to them. It never edits.
class StepTable : public QTableWidget {
    Q_OBJECT
public:
    enum Column { Margin, Name, Doing, Limits, Measured, State, Time, OnFailure, ColumnCount };

    explicit StepTable(QWidget *parent = nullptr);

    const QList<StepRow> &rows() const { return m_rows; }
    void setRows(QList<StepRow> rows);
    void showResults(const RowResults &results);
    /// The first line of the cell.
    QRect lineOfCell(int row, int column);

Q_SIGNALS:
    /// By Enter or a double click.
    void opened(int row, int column);
    void typed(const QKeyEvent &key);
    void moveWanted(int direction);
    /// Above the row `gap`: the selected rows, or else the block with this key.
    void dropped(int gap, const QString &blockKey);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void startDrag(Qt::DropActions actions) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QTableWidgetItem &setCell(int row, int column, const QString &text, const QColor &color = {});
    void widenToFit(Column column, int mostDigits);
    void showRow(int index);
    void showResult(int index, const RowResult &result);
    void paintOrder(QPainter &painter) const;
    int lineHeight() const { return fontMetrics().height() + 11; }
    int gapAt(QPoint point) const;

    QList<StepRow> m_rows;
    int m_dropGap = -1;
};

} // namespace pinwatch
