#include "editor/canvas/canvas_view.h"

#include "core/tr.h"
#include "editor/canvas/block_choices.h"
#include "editor/canvas/guidance.h"
#include "editor/canvas/neighbours.h"
#include "editor/canvas/step_adding.h"
#include "editor/document/document.h"
#include "editor/document/own_files.h"
#include "editor/widgets/labels.h"
#include "suite/queries.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QMimeData>
#include <QToolTip>

namespace pinwatch {
namespace {

QPointF arrowDirection(int key)
{
    return {double((key == Qt::Key_Right) - (key == Qt::Key_Left)),
            double((key == Qt::Key_Down) - (key == Qt::Key_Up))};
}

/// A dropped suite or saved run is left to the window, which opens it.
QString droppedRecording(const QMimeData &data)
{
    const QString file = data.urls().value(0).toLocalFile();
    return isOwnFile(file) ? QString() : file;
}

QLabel *overlayLabel(QWidget *parent)
{
    QLabel *label = plainLabel({}, parent);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);

    label->setMargin(5);
    label->hide();
    return label;
}

} // namespace

CanvasView::CanvasView(Document &document, RunSession &session, const QString &diagram, QWidget *parent)
    : ZoomView(parent), m_document(document), m_scene([&] {
          // Connected before the scene is, so that a gesture puts its items back while they are still there.
          connect(&document, &Document::changed, this, [this] {
              m_gesture.reset();
              withdrawSplice();
              m_keepsFitting = false;
          });
          return new DiagramScene(document, session, diagram, this);
      }()),
      m_editor(*m_scene), m_remark(overlayLabel(this)), m_guide(overlayLabel(this))
{
    setScene(m_scene);
    setAcceptDrops(true);
    viewport()->setMouseTracking(true);
    setAccessibleName(Tr::tr("Canvas"));
    m_remark->setObjectName("remark");
    m_remark->setAutoFillBackground(true);
    m_remark->setFrameShape(QFrame::StyledPanel);
    m_guide->setObjectName("guide");
    m_guide->setAlignment(Qt::AlignCenter);
    connect(this, &ZoomView::restyled, m_scene, &DiagramScene::setStyle);
    connect(m_scene, &DiagramScene::mirrored, this, &CanvasView::updateGuide);
    connect(&document, &Document::selectionChanged, this, &CanvasView::announceSelection);
}

CanvasView::~CanvasView()
{
    m_gesture.reset();
}

void CanvasView::fitAll()
{
    fit(m_scene->itemsBoundingRect());
}

void CanvasView::showSelection()
{
    bringIntoSight(m_scene->boundsOf(m_scene->selectedParts()));
}

QPointF CanvasView::workPoint() const
{
    const QPoint pointer = viewport()->mapFromGlobal(QCursor::pos());
    return viewport()->rect().contains(pointer) ? mapToScene(pointer) : visibleArea().center() + dropOffset * 1.5;
}

void CanvasView::showRemark(const QString &text, QPointF point, bool isRefusal)
{
    QPalette colors = palette();
    if (isRefusal)
        colors.setColor(m_remark->foregroundRole(), m_scene->context().style.error);
    m_remark->setPalette(colors);
    m_remark->setText(text);
    const int remarkWidth = std::min(fontMetrics().horizontalAdvance(text) + 20, 340);
    m_remark->resize(remarkWidth, m_remark->heightForWidth(remarkWidth));
    const QPoint corner = mapFromScene(point) + QPoint(16, 22);
    m_remark->move(std::max(0, std::min(corner.x(), width() - m_remark->width())),
                   corner.y() + m_remark->height() > height() ? corner.y() - 44 - m_remark->height() : corner.y());
    m_remark->setVisible(!text.isEmpty());
}

void CanvasView::hideRemark()
{
    m_remark->hide();
}

std::optional<Wire> CanvasView::offerSplice(const Step &step, const QRectF &area)
{
    withdrawSplice();
    WireItem *item = m_scene->wireThrough(area);
    if (item && m_editor.splicePins(step, item->wire())) {
        item->setMarked(true);
        m_offeredWire = item->wire();
        showRemark(Tr::tr("Let go to put the step into this wire."), area.bottomLeft(), false);
    }
    return m_offeredWire;
}

void CanvasView::withdrawSplice()
{
    if (m_offeredWire) {
        m_scene->wire(*std::exchange(m_offeredWire, {}))->setMarked(false);
        hideRemark();
    }
}

bool CanvasView::event(QEvent *event)
{
    const auto *key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event) : nullptr;
    // Tab would move the focus before any key handler saw it. Shift+Tab still does.
    if (key && key->key() == Qt::Key_Tab && key->modifiers() == Qt::NoModifier) {
        pickStep(*this, workPoint());
        return true;
    }
    return ZoomView::event(event);
}

bool CanvasView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Wheel || event->type() == QEvent::MouseButtonPress)
        m_keepsFitting = false;
    if (event->type() != QEvent::ToolTip)
        return ZoomView::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QString text = m_gesture ? QString() : m_scene->describe(m_scene->hitAt(mapToScene(help->pos())));
    QToolTip::showText(help->globalPos(), plainToolTip(text), viewport(),
                       QRect(help->pos() - QPoint(6, 6), QSize(12, 12)));
    return true;
}

void CanvasView::mousePressEvent(QMouseEvent *event)
{
    m_gesture.reset();
    m_pressPoint = event->pos();
    m_isDragging = false;
    const QPointF point = mapToScene(event->pos());
    const bool adds = event->modifiers() & (Qt::ShiftModifier | Qt::ControlModifier);
    const Hit hit = m_scene->hitAt(point);
    SuitePaths selection = m_document.selection();

    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && m_isSpaceHeld)) {
        m_gesture = panGesture(*this, point);
    } else if (event->button() != Qt::LeftButton) {
        return;
    } else if (hit.pin && zoom() >= detailZoom) {
        m_gesture = wireGesture(*this, *hit.pin);
    } else if (hit.path.isEmpty()) {
        m_gesture = rubberBandGesture(*this, point, adds);
    } else if (adds) {
        if (!selection.removeOne(hit.path))
            selection.append(hit.path);
        m_document.select(selection);
    } else {
        if (!selection.contains(hit.path))
            m_document.select({hit.path});
        if (!hit.probe.isEmpty())
            Q_EMIT badgeClicked();
        m_gesture = moveGesture(*this, point, hit);
    }
}

void CanvasView::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_gesture) {
        const bool isOnPin = zoom() >= detailZoom && m_scene->hitAt(mapToScene(event->pos())).pin;
        viewport()->setCursor(m_isSpaceHeld ? Qt::OpenHandCursor : isOnPin ? Qt::CrossCursor : Qt::ArrowCursor);
        return;
    }
    m_isDragging |= (event->pos() - m_pressPoint).manhattanLength() >= QApplication::startDragDistance() / 2;
    if (!m_isDragging)
        return;
    // Past the edge, the view follows the pointer.
    const QPoint inside(std::clamp(event->pos().x(), 0, width()), std::clamp(event->pos().y(), 0, height()));
    panBy((event->pos() - inside) / 4);
    m_gesture->drag(mapToScene(event->pos()), event->modifiers());
}

void CanvasView::mouseReleaseEvent(QMouseEvent *)
{
    if (const std::unique_ptr<Gesture> gesture = std::move(m_gesture))
        m_isDragging ? gesture->finish() : gesture->click();
}

void CanvasView::mouseDoubleClickEvent(QMouseEvent *event)
{
    const QPointF point = mapToScene(event->pos());
    const Hit hit = m_scene->hitAt(point);
    if (event->button() != Qt::LeftButton || event->modifiers() != Qt::NoModifier)
        mousePressEvent(event);
    else if (hit.path.isEmpty())
        pickStep(*this, point);
    else
        openSelection();
}

void CanvasView::openSelection()
{
    const DiagramParts parts = m_scene->selectedParts();
    const Step *step = named(m_scene->diagram().steps, parts.nodes.value(0));
    if (step && named(m_document.suite().diagrams, calledDiagram(*step)))
        m_document.reveal(diagramPath(calledDiagram(*step)));
    else if (!parts.wires.isEmpty() && m_scene->wire(parts.wires.first()))
        pickStepInto(*this, parts.wires.first());
    else
        Q_EMIT formRequested();
}

void CanvasView::contextMenuEvent(QContextMenuEvent *event)
{
    m_gesture.reset();
    if (event->reason() == QContextMenuEvent::Keyboard) {
        const DiagramParts parts = m_scene->selectedParts();
        Hit hit{.node = parts.nodes.value(0), .probe = parts.probes.value(0)};
        if (!parts.isEmpty())
            hit.path = pathsOf(m_scene->diagramName(), parts).first();
        Q_EMIT menuRequested(hit, parts.isEmpty() ? workPoint() : m_scene->boundsOf(parts).center());
        return;
    }
    const Hit hit = m_scene->hitAt(mapToScene(event->pos()));
    if (!hit.path.isEmpty() && !m_document.selection().contains(hit.path))
        m_document.select({hit.path});
    Q_EMIT menuRequested(hit, mapToScene(event->pos()));
}

void CanvasView::keyPressEvent(QKeyEvent *event)
{
    const QPointF direction = arrowDirection(event->key());
    m_keepsFitting = false;
    if (event->key() == Qt::Key_Escape) {
        m_gesture ? m_gesture.reset() : m_document.select({});
    } else if (event->key() == Qt::Key_Space) {
        m_isSpaceHeld = true;
    } else if (m_gesture) {
        return;
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        openSelection();
    } else if (direction.isNull()) {
        event->ignore();
    } else if (event->modifiers() & Qt::ControlModifier) {
        m_editor.move(m_scene->selectedParts(), direction * gridStep, "nudge");
        showSelection();
    } else {
        selectNeighbour(direction);
        if (const SuitePaths now = m_document.selection(); !now.isEmpty())
            bringIntoSight(m_scene->boundsOf(partsAt(m_scene->diagram(), {now.first()})));
    }
}

void CanvasView::keyReleaseEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        m_isSpaceHeld = false;
}

void CanvasView::focusOutEvent(QFocusEvent *event)
{
    m_isSpaceHeld = false;
    ZoomView::focusOutEvent(event);
}

/// With Shift, the earlier selection stays.
void CanvasView::selectNeighbour(QPointF direction)
{
    SuitePaths selection = m_document.selection();
    const SuitePath path = neighbourOf(*m_scene, selection.value(0), direction, visibleArea().topLeft());
    if (path.isEmpty())
        return;
    selection.removeOne(path);
    const bool adds = QApplication::keyboardModifiers() & Qt::ShiftModifier;
    m_document.select(SuitePaths{path} + (adds ? selection : SuitePaths()));
}

void CanvasView::dragEnterEvent(QDragEnterEvent *event)
{
    m_draggedStep = stepOfChoice(*this, blockKeyOf(*event->mimeData()));
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(m_draggedStep || !droppedRecording(*event->mimeData()).isEmpty());
}

void CanvasView::dragMoveEvent(QDragMoveEvent *event)
{
    const QPointF reach(2 * grabDistance, 2 * grabDistance);
    const QPointF point = mapToScene(event->position().toPoint());
    if (m_draggedStep)
        offerSplice(*m_draggedStep, QRectF(point - reach, point + reach));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void CanvasView::dragLeaveEvent(QDragLeaveEvent *)
{
    withdrawSplice();
}

void CanvasView::dropEvent(QDropEvent *event)
{
    const QPointF point = mapToScene(event->position().toPoint());
    const std::optional<Wire> wire = m_offeredWire;
    withdrawSplice();
    event->setDropAction(Qt::CopyAction);
    event->accept();
    setFocus();
    if (wire) {
        m_editor.addStepInto(*m_draggedStep, point - QPointF(nodeWidth / 2, headerHeight + rowHeight), *wire);
    } else if (m_draggedStep) {
        m_editor.addStep(*m_draggedStep, point + dropOffset);
    } else {
        importRecording(*this, droppedRecording(*event->mimeData()), point);
    }
}

void CanvasView::resizeEvent(QResizeEvent *event)
{
    ZoomView::resizeEvent(event);
    if (m_keepsFitting)
        fitAll();
    updateGuide();
}

void CanvasView::updateGuide()
{
    const bool isEmpty = isBlank(*m_scene);
    const QString text = nextThingToDo(*m_scene);
    m_guide->setText(text);
    m_guide->setAutoFillBackground(!isEmpty);
    m_guide->setForegroundRole(isEmpty ? QPalette::PlaceholderText : QPalette::Link);
    m_guide->setVisible(!text.isEmpty());
    // Beside the viewport it hides no step, and panning can still move pixels instead of painting them anew.
    const int strip = isEmpty || text.isEmpty() ? 0 : m_guide->heightForWidth(width());
    m_guide->setGeometry(isEmpty ? rect() : QRect(0, height() - strip, width(), strip));
    if (viewportMargins().bottom() != strip)
        setViewportMargins(0, 0, 0, strip);
}

void CanvasView::announceSelection()
{
    const DiagramParts parts = m_scene->selectedParts();
    setAccessibleDescription((parts.nodes + parts.probes).mid(0, 10).join(", "));
}

} // namespace pinwatch
