#pragma once

#include "editor/canvas/canvas_stand_in.h"
#include "editor/canvas/canvas_view.h"
#include "suite/path.h"

#include <QPointer>

class QMenu;
class QToolBar;

namespace pinwatch {

class ProbeCommands;

/// A window's commands for the canvas that is in front, and the menus that they stand in.
class CanvasActions : public QObject {
    Q_OBJECT
public:
    /// `runActions` go into the menu of a step.
    CanvasActions(Document &document, ProbeCommands &probeCommands, QList<QAction *> runActions,
                  QObject *parent = nullptr);

    /// Null while another kind of page is in front.
    void setView(CanvasView *view);
    /// Likewise. There is a view or a stand-in, but never both.
    void setStandIn(CanvasStandIn *standIn);

    void fillEditMenu(QMenu &menu) const;
    void fillViewMenu(QMenu &menu) const;
    void fillDiagramMenu(QMenu &menu) const;
    void fillToolBar(QToolBar &toolBar) const;

private:
    using Condition = std::function<bool(const DiagramParts &)>;
    QAction *add(const QString &id, const QString &text, const QList<QKeySequence> &keys, const Condition &isEnabled,
                 const std::function<void()> &work);
    void addEditActions();
    void addViewActions();
    void addDiagramActions();
    /// Ids, with "-" for a separator.
    void addTo(QWidget &widget, const QStringList &ids) const;
    void updateActions();

    void showMenu(const Hit &hit, QPointF point);
    void fillPinMenu(QMenu &menu, const PinLook &pin);
    void fillNodeMenu(QMenu &menu, const NodeLook &look);
    void fillProbeTypes(QMenu &menu, const Pin &pin);
    void pickWire();
    void pickProbe();
    void pickProbeForAll();
    void rename(const SuitePath &path, QPointF point);
    QPointF workPoint() const { return m_menuPoint.value_or(m_view->workPoint()); }

    Document &m_document;
    ProbeCommands &m_probeCommands;
    QList<QAction *> m_runActions;
    QPointer<CanvasView> m_view;
    QPointer<CanvasStandIn> m_standIn;
    QHash<QString, QAction *> m_actions;
    QList<std::pair<QAction *, Condition>> m_conditions;
    /// Where the pop-up menu that is open was asked for.
    std::optional<QPointF> m_menuPoint;
};

} // namespace pinwatch
