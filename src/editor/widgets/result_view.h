#pragma once

#include <QTreeView>

class QLabel;
class QTimer;

namespace pinwatch {

/// A tree whose columns fit their contents and its own width, until the user sizes one.
class ResultView : public QTreeView {
public:
    explicit ResultView(const QString &accessibleName, QWidget *parent = nullptr);

    void setModel(QAbstractItemModel *model) override;
    /// What to do next, shown while there are no rows.
    void setHint(const QString &hint);
    /// This column takes the room that the others leave.
    void setWideColumn(int column) { m_wideColumn = column; }
    /// These are shown only as far as there is room, from the first.
    void setOptionalColumns(const QList<int> &columns) { m_optionalColumns = columns; }
    /// Soon, so that many changes in a row cost one.
    void fitColumns();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void fitColumnsNow();

    QLabel *m_hint;
    QTimer *m_fitTimer;
    int m_wideColumn = 0;
    QList<int> m_optionalColumns;
    bool m_isSizedByUser = false;
};

} // namespace pinwatch
