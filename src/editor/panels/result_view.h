// What the panels about runs have in common.

#pragma once

#include <QTreeView>

class QLabel;
class QTimer;
class QToolBar;

namespace pinwatch {

/// A tree whose columns fit their contents, up to a point, until the user sizes one.
class ResultView : public QTreeView {
public:
    explicit ResultView(const QString &accessibleName, QWidget *parent = nullptr);

    void setModel(QAbstractItemModel *model) override;
    /// What to do next, shown while there are no rows.
    void setHint(const QString &hint);
    /// This column takes the room that the others leave.
    void setWideColumn(int column) { m_wideColumn = column; }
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
    bool m_isSizedByUser = false;
};

/// A quiet text in the middle of a view. The caller shows it while the view is empty.
QLabel *addEmptyHint(QAbstractScrollArea &view);
QToolBar *makePanelToolBar();
/// Lays the parts out from the top down, without margins.
void stackInPanel(QWidget &panel, const QList<QWidget *> &parts);
/// Shows the dock that the panel is in, and brings its tab to the front.
void raisePanel(QWidget &panel);
/// Puts a count after the title of the panel's dock, or takes it away for 0.
void showCountInTitle(QWidget &panel, const QString &title, qint64 count);
/// Text that a tool tip shows as it is, even if it looks like HTML.
QString plainToolTip(const QString &text);

} // namespace pinwatch
