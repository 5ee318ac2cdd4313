#include "editor/canvas/canvas_view.h"

#include "core/tr.h"
#include "editor/canvas/block_choices.h"
#include "editor/document/document.h"
#include "editor/document/paths.h"
#include "editor/forms/import_dialog.h"
#include "editor/panels/result_view.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/picker.h"
#include "suite/queries.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QMimeData>
#include <QToolTip>

namespace pinwatch {
namespace {

/// From the pointer to the corner of a step that is dropped: the pointer holds it by its header.
constexpr QPointF dropOffset(-nodeWidth / 2, -headerHeight / 2);

QPointF arrowDirection(int key)
{
    return {double((key == Qt::Key_Right) - (key == Qt::Key_Left)),
            double((key == Qt::Key_Down) - (key == Qt::Key_Up))};
}

/// A dropped suite is left to the window, which opens it.
QString droppedRecording(const QMimeData &data)
{
    const QString file = data.urls().value(0).toLocalFile();
    return file.endsWith(".yaml") ? QString() : file;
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

void CanvasView::pickStep(QPointF point, const std::optional<PinLook> &anchor)
{
    // The new step's first pin comes to lie where the wire was let go.
    const QPointF corner = anchor ? point - QPointF(anchor->isOutput ? 0 : nodeWidth, headerHeight + rowHeight) : point;
    QList<BlockChoice> choices = blockChoices(m_document, m_scene->diagramName());
    // After an output, steps that work on values are likelier than sources whose settings could be wired.
    if (anchor && anchor->isOutput) {
        std::ranges::stable_partition(choices, [&](const BlockChoice &choice) {
            return QStringList{"in", "a"}.contains(m_editor.fittingPin(choice.step, *anchor));
        });
    }
    QList<Pick> picks;
    for (const BlockChoice &choice : std::as_const(choices)) {
        if (anchor && m_editor.fittingPin(choice.step, *anchor).isEmpty())
            continue;
        picks.append({choice.icon, choice.title, choice.category, choice.key + ' ' + choice.help, [=, this] {
                          m_editor.addStep(choice.step, m_editor.freeSpot(corner), anchor);
                          showSelection();
                      }});
    }
    showPicker(this, globalPoint(point), Tr::tr("Add a step"), picks);
}

void CanvasView::pickStepInto(const Wire &wire)
{
    const QPointF point = m_scene->wire(wire)->middle();
    const QPointF corner = point - QPointF(nodeWidth / 2, headerHeight + rowHeight);
    QList<Pick> picks;
    for (const BlockChoice &choice : blockChoices(m_document, m_scene->diagramName())) {
        if (m_editor.splicePins(choice.step, wire)) {
            picks.append({choice.icon, choice.title, choice.category, choice.key + ' ' + choice.help,
                          [=, this] { m_editor.addStepInto(choice.step, corner, wire); }});
        }
    }
    showPicker(this, globalPoint(point), Tr::tr("Insert a step"), picks);
}

void CanvasView::importRecording(const QString &file, QPointF point)
{
    auto *dialog = new ImportDialog(m_document, file, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        m_editor.addStep(dialog->step(), m_editor.freeSpot(point + dropOffset));
        showSelection();
        setFocus();
    });
    dialog->open();
}

std::optional<Step> CanvasView::stepFor(const QString &key) const
{
    const QList<BlockChoice> choices = blockChoices(m_document, m_scene->diagramName());
    const auto found = std::ranges::find(choices, key, &BlockChoice::key);
    return found == choices.end() ? std::optional<Step>() : found->step;
}

void CanvasView::addBlock(const QString &key)
{
    const std::optional<Step> step = stepFor(key);
    if (!step) {
        Q_EMIT message(Tr::tr("A diagram cannot contain itself."));
        return;
    }
    const QRectF selected = m_scene->boundsOf({.nodes = m_scene->selectedParts().nodes});
    const QPointF beside = selected.topRight() + QPointF(columnPitch - nodeWidth, 0);
    m_editor.addStep(*step, m_editor.freeSpot(selected.isNull() ? workPoint() : beside));
    showSelection();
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
        pickStep(workPoint());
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
    QList<QStringList> selection = m_document.selection();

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
        pickStep(point);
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
        pickStepInto(parts.wires.first());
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
        if (const QList<QStringList> now = m_document.selection(); !now.isEmpty())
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

/// Selects the nearest node, badge or note that lies that way. With Shift, the earlier selection stays.
void CanvasView::selectNeighbour(QPointF direction)
{
    const auto placeOf = [&](const DiagramParts &parts) {
        const QRectF box = m_scene->boundsOf(parts);
        return QPointF(box.center().x(), box.top());
    };
    QList<QStringList> selection = m_document.selection();
    const DiagramParts current = partsAt(m_scene->diagram(), selection.mid(0, 1));
    const QPointF from = current.isEmpty() ? visibleArea().topLeft() : placeOf(current);
    QList<DiagramParts> candidates;
    for (const NodeItem *node : m_scene->nodes()) {
        candidates.append(DiagramParts{.nodes = {node->look().name}});
        for (const BadgeLook &badge : node->look().badges) {
            if (direction.x() == 0)
                candidates.append(DiagramParts{.probes = {badge.probe}});
        }
    }
    for (int note = 0; note < m_scene->diagram().notes.size(); ++note)
        candidates.append(DiagramParts{.notes = {note}});

    const DiagramParts *best = nullptr;
    double bestCost = 0;
    for (const DiagramParts &candidate : std::as_const(candidates)) {
        const QPointF way = placeOf(candidate) - from;
        const double ahead = QPointF::dotProduct(way, direction);
        const double cost = current.isEmpty() ? way.manhattanLength() : 3 * way.manhattanLength() - 2 * ahead;
        if ((ahead > 0 || current.isEmpty()) && (!best || cost < bestCost)) {
            best = &candidate;
            bestCost = cost;
        }
    }
    if (!best)
        return;
    const QStringList path = pathsOf(m_scene->diagramName(), *best).first();
    selection.removeOne(path);
    const bool adds = QApplication::keyboardModifiers() & Qt::ShiftModifier;
    m_document.select(QList<QStringList>{path} + (adds ? selection : QList<QStringList>()));
}

void CanvasView::dragEnterEvent(QDragEnterEvent *event)
{
    m_draggedStep = stepFor(blockKeyOf(*event->mimeData()));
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
        importRecording(droppedRecording(*event->mimeData()), point);
    }
}

void CanvasView::resizeEvent(QResizeEvent *event)
{
    ZoomView::resizeEvent(event);
    if (m_keepsFitting)
        fitAll();
    updateGuide();
}

/// Says what to do next, until the suite has a probe with limits.
void CanvasView::updateGuide()
{
    const Diagram &diagram = m_scene->diagram();
    const bool isEmpty = m_scene->nodes().isEmpty() && diagram.notes.isEmpty();
    const bool awaitsLimits = std::ranges::any_of(m_scene->nodes(), [](const NodeItem *node) {
        return std::ranges::any_of(node->look().badges, &BadgeLook::awaitsLimits);
    });
    const bool hasOutput = std::ranges::any_of(m_scene->nodes(), [](const NodeItem *node) {
        return std::ranges::any_of(node->look().pins, &PinLook::isOutput);
    });
    QString text;
    if (isEmpty)
        text =
            Tr::tr("Drop a recording here, drag a block from the palette,\nor double-click and type a block's name.");
    else if (awaitsLimits)
        text = Tr::tr("Press Record to learn limits from a good run, or type them.");
    else if (hasOutput && allProbes(m_document.suite()).isEmpty() && m_document.suite().plan.isEmpty())
        text = Tr::tr("Right-click an output pin to add a probe.");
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
