#pragma once

#include <QPointer>
#include <QTabWidget>

namespace pinwatch {

/// Panels that share a place, each under a tab with its window title. One panel may be in groups of several views: it
/// moves to the group that comes into sight, and so takes along what it shows.
class PanelGroup : public QTabWidget {
    Q_OBJECT
public:
    explicit PanelGroup(const QList<QWidget *> &panels, QWidget *parent = nullptr);

    /// Fetches the panels of the visible tabs from wherever they are.
    void gather();
    void bringForward(const QWidget &panel);
    /// Goes back to the tab that was in front before, unless the user has chosen this one.
    void putBack(const QWidget &panel);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QList<QPointer<QWidget>> m_panels;
    int m_tabBefore = 0;
};

} // namespace pinwatch
