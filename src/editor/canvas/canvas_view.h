#pragma once

#include "editor/canvas/diagram_editor.h"
#include "editor/canvas/gestures.h"
#include "editor/canvas/zoom_view.h"

class QLabel;

namespace pinwatch {

/// Where a diagram is edited: it turns presses into gestures, and takes drops and keys.
class CanvasView : public ZoomView {
    Q_OBJECT
public:
    CanvasView(Document &document, RunSession &session, const QString &diagram, QWidget *parent = nullptr);
    ~CanvasView() override;

    DiagramScene &diagramScene() { return *m_scene; }
    DiagramEditor &editor() { return m_editor; }

    void fitAll();
    void showSelection();
    /// Where something new should go: under the pointer if that is on the canvas, and else in the middle.
    QPointF workPoint() const;
    QPoint globalPoint(QPointF scenePoint) const { return viewport()->mapToGlobal(mapFromScene(scenePoint)); }

    // For gestures.
    void showRemark(const QString &text, QPointF point, bool isRefusal);
    void hideRemark();
    /// Lights up a wire in the area that the step would fit into, and answers it.
    std::optional<Wire> offerSplice(const Step &step, const QRectF &area);
    void withdrawSplice();

Q_SIGNALS:
    /// For the status bar.
    void message(const QString &text);
    /// The user wants to type in the form of what is selected.
    void formRequested();
    /// Also if it was selected already.
    void badgeClicked();
    void menuRequested(const pinwatch::Hit &hit, QPointF point);

protected:
    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void openSelection();
    void selectNeighbour(QPointF direction);
    void updateGuide();
    void announceSelection();

    Document &m_document;
    DiagramScene *m_scene = nullptr;
    DiagramEditor m_editor;
    QLabel *m_remark;
    QLabel *m_guide;
    std::unique_ptr<Gesture> m_gesture;
    QPoint m_pressPoint;
    bool m_isDragging = false;
    bool m_isSpaceHeld = false;
    /// Until the user takes over, the diagram is fitted to whatever size the window gives the view.
    bool m_keepsFitting = true;
    std::optional<Step> m_draggedStep;
    std::optional<Wire> m_offeredWire;
};

} // namespace pinwatch
