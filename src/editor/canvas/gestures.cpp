#include "editor/canvas/gestures.h"

#include "core/tr.h"
#include "editor/canvas/canvas_view.h"
#include "editor/canvas/step_adding.h"
#include "editor/document/document.h"

#include <QRubberBand>

namespace pinwatch {
namespace {

class PanGesture : public Gesture {
public:
    PanGesture(CanvasView &view, QPointF start) : m_view(view), m_held(start)
    {
        view.viewport()->setCursor(Qt::ClosedHandCursor);
    }
    ~PanGesture() override { m_view.viewport()->unsetCursor(); }

    void drag(QPointF point, Qt::KeyboardModifiers) override
    {
        m_view.panBy(m_view.mapFromScene(m_held) - m_view.mapFromScene(point));
    }

private:
    CanvasView &m_view;
    QPointF m_held;
};

class RubberBandGesture : public Gesture {
public:
    RubberBandGesture(CanvasView &view, QPointF start, bool adds)
        : m_view(view), m_scene(view.diagramScene()), m_start(start), m_band(QRubberBand::Rectangle, view.viewport()),
          m_kept(adds ? m_scene.document().selection() : SuitePaths()), m_chosen(m_kept)
    {}
    ~RubberBandGesture() override { m_scene.markSelection(m_scene.selectedParts()); }

    void drag(QPointF point, Qt::KeyboardModifiers) override
    {
        const QRectF area = QRectF(m_start, point).normalized();
        m_band.setGeometry(m_view.mapFromScene(area).boundingRect());
        m_band.show();
        m_chosen = m_kept;
        for (const SuitePath &path : pathsOf(m_scene.diagramName(), m_scene.partsIn(area))) {
            if (!m_kept.contains(path))
                m_chosen.append(path);
        }
        m_scene.markSelection(partsAt(m_scene.diagram(), m_chosen));
    }

    void finish() override { m_scene.document().select(m_chosen); }
    void click() override { finish(); }

private:
    CanvasView &m_view;
    DiagramScene &m_scene;
    QPointF m_start;
    QRubberBand m_band;
    SuitePaths m_kept;
    SuitePaths m_chosen;
};

class MoveGesture : public Gesture {
public:
    MoveGesture(CanvasView &view, QPointF start, const Hit &pressed)
        : m_view(view), m_scene(view.diagramScene()), m_start(start), m_pressed(pressed.path),
          m_parts(m_scene.selectedParts())
    {
        // A badge is a handle of its step.
        if (!pressed.node.isEmpty() && !m_parts.nodes.contains(pressed.node))
            m_parts.nodes.append(pressed.node);
        for (const QString &node : std::as_const(m_parts.nodes))
            m_nodeOrigins.append(m_scene.node(node)->pos());
        m_lead = m_scene.boundsOf(pressed.node.isEmpty() ? m_parts : DiagramParts{.nodes = {pressed.node}}).topLeft();
        if (m_parts.nodes.size() == 1 && !m_parts.steps().isEmpty()) {
            const NodeLook &look = m_scene.node(m_parts.nodes.first())->look();
            if (std::ranges::none_of(look.pins, &PinLook::isWired))
                m_looseStep = *named(m_scene.diagram().steps, look.name);
        }
    }
    ~MoveGesture() override { putBack(); }

    void drag(QPointF point, Qt::KeyboardModifiers modifiers) override
    {
        const QPointF moved = m_lead + point - m_start;
        show((modifiers & Qt::ShiftModifier ? QPointF(moved.toPoint()) : snapped(moved)) - m_lead);
        if (m_looseStep) {
            const QRectF box = m_scene.node(m_looseStep->name)->box();
            m_splice = m_view.offerSplice(*m_looseStep, box.adjusted(nodeWidth / 3, 0, -nodeWidth / 3, 0));
        }
    }

    void finish() override
    {
        const QPointF offset = m_offset;
        putBack();
        if (m_splice)
            m_view.editor().moveInto(m_looseStep->name, offset, *m_splice);
        else
            m_view.editor().move(m_parts, offset);
    }

    void click() override { m_scene.document().select({m_pressed}); }

private:
    void show(QPointF offset)
    {
        if (offset == m_offset)
            return;
        for (qsizetype index = 0; index < m_parts.nodes.size(); ++index)
            m_scene.previewPosition(m_parts.nodes[index], m_nodeOrigins[index] + offset);
        for (const int note : std::as_const(m_parts.notes))
            m_scene.note(note)->moveBy(offset.x() - m_offset.x(), offset.y() - m_offset.y());
        m_offset = offset;
    }

    void putBack()
    {
        show({});
        m_view.withdrawSplice();
    }

    CanvasView &m_view;
    DiagramScene &m_scene;
    QPointF m_start;
    SuitePath m_pressed;
    DiagramParts m_parts;
    QList<QPointF> m_nodeOrigins;
    QPointF m_lead; ///< The corner that snaps to the grid
    QPointF m_offset;
    std::optional<Step> m_looseStep; ///< The one step that moves, if it has no wires yet
    std::optional<Wire> m_splice;
};

class WireGesture : public Gesture {
public:
    WireGesture(CanvasView &view, const PinLook &pin)
        : m_view(view), m_scene(view.diagramScene()), m_pressed(pin), m_anchor(pin)
    {
        // Pulling the wire off an output of the diagram would take the output with it.
        const Pins sources =
            pin.isOutput || pin.pin.step == outputsNode ? Pins() : sourcesOf(m_scene.diagram(), pin.pin);
        if (!sources.isEmpty() && m_scene.wire({sources.last(), pin.pin})) {
            m_pulled = Wire{sources.last(), pin.pin};
            m_anchor = *m_scene.node(sources.last().step)->look().find(sources.last(), true);
        }
    }
    ~WireGesture() override { putBack(); }

    void drag(QPointF point, Qt::KeyboardModifiers modifiers) override
    {
        if (!m_loose)
            begin();
        m_point = point;
        m_merges = modifiers & Qt::ShiftModifier;
        aimAt(m_scene.hitAt(point));
        const QPointF fixed = m_scene.node(m_anchor.pin.step)->pinCenter(m_anchor);
        const QPointF free = m_aim && m_refusal.isEmpty() ? m_scene.node(m_aim->pin.step)->pinCenter(*m_aim) : point;
        m_anchor.isOutput ? m_loose->setEnds(fixed, free) : m_loose->setEnds(free, fixed);
        m_view.showRemark(m_refusal.isEmpty() ? outlook() : m_refusal, point, !m_refusal.isEmpty());
    }

    void finish() override
    {
        putBack();
        if (!m_refusal.isEmpty())
            Q_EMIT m_view.message(m_refusal);
        else if (m_aim)
            m_view.editor().connect(aimedWire(), m_merges, m_pulled);
        else if (m_pulled)
            m_view.editor().disconnect({*m_pulled});
        else if (!m_isOverOwnNode)
            pickStep(m_view, m_point, m_anchor);
    }

    void click() override { m_scene.document().select({nodePath(m_scene.diagramName(), m_pressed.pin.step)}); }

private:
    void begin()
    {
        m_loose = std::make_unique<WireItem>(m_scene.context(), Wire());
        m_loose->setMarked(true);
        m_loose->setZValue(2);
        m_scene.addItem(m_loose.get());
        m_scene.lightPins([this](const PinLook &pin) {
            return pin.isThenHandle() == m_anchor.isThenHandle() &&
                   m_view.editor().wireProblem(m_anchor, pin).isEmpty();
        });
        if (m_pulled)
            m_scene.wire(*m_pulled)->hide();
    }

    void putBack()
    {
        if (!m_loose)
            return;
        m_loose.reset();
        m_scene.lightPins({});
        m_view.hideRemark();
        if (m_pulled)
            m_scene.wire(*m_pulled)->show();
    }

    /// Over the body of a node, the wire goes for the pin that fits best: a free one, and else the nearest.
    void aimAt(const Hit &hit)
    {
        m_aim.reset();
        m_refusal.clear();
        m_isOverOwnNode = hit.node == m_anchor.pin.step;
        if (hit.node.isEmpty() || (m_isOverOwnNode && (!hit.pin || hit.pin->isOutput == m_anchor.isOutput)))
            return;
        const NodeItem &node = *m_scene.node(hit.node);
        const auto isOnDot = [&] { return std::abs(node.pinCenter(*hit.pin).x() - m_point.x()) <= grabDistance + 1; };
        const bool isStep = named(m_scene.diagram().steps, hit.node) != nullptr;
        const bool isOnOtherEnd = hit.pin && hit.pin->isOutput != m_anchor.isOutput && isOnDot();
        // A wire that was meant to order two steps must not replace a value because it was let go near an input.
        const bool mayTakeIt =
            isOnOtherEnd && (hit.pin->pin.isControl || hit.pin->type == Type::Any || hit.pin->type == Type::Boolean) &&
            hit.pin->frozenValue.isEmpty() && (hit.pin->pin.isControl || !hit.pin->isWired);
        if (m_anchor.isThenHandle() && isStep && !mayTakeIt) {
            const bool isOutput = !m_anchor.isOutput;
            m_aim = PinLook{.pin = isOutput ? donePinOf(hit.node) : enablePinOf(hit.node),
                            .isOutput = isOutput,
                            .y = headerHeight / 2};
        } else if (hit.pin && (hit.pin->isOutput != m_anchor.isOutput || isOnDot())) {
            m_aim = hit.pin;
        } else {
            const auto rank = [&](const PinLook &pin) {
                return std::tuple(pin.isOutput == m_anchor.isOutput, pin.isThenHandle(),
                                  !m_view.editor().wireProblem(m_anchor, pin).isEmpty(), pin.isWired && !pin.isOutput,
                                  std::abs(node.pinCenter(pin).y() - m_point.y()));
            };
            const auto best = std::ranges::min_element(node.look().pins, {}, rank);
            if (best != node.look().pins.end() && best->isOutput != m_anchor.isOutput && !best->isThenHandle())
                m_aim = *best;
        }
        if (m_aim)
            m_refusal = m_view.editor().wireProblem(m_anchor, *m_aim);
        else
            m_refusal =
                Tr::tr("This step has no pin for the wire. To run steps in order, drag from the arrow on the header.");
    }

    Wire aimedWire() const
    {
        return m_anchor.isOutput ? Wire{m_anchor.pin, m_aim->pin} : Wire{m_aim->pin, m_anchor.pin};
    }

    /// What letting go would do, where that is not plain to see.
    QString outlook() const
    {
        if (!m_aim && m_pulled)
            return Tr::tr("Let go to remove the wire.");
        if (!m_aim && m_anchor.isThenHandle() && !m_isOverOwnNode)
            return Tr::tr("Let go on a step to order the two, or here to add one.");
        if (!m_aim)
            return m_isOverOwnNode ? QString() : Tr::tr("Let go to add a step that fits.");
        if (const Wire wire = aimedWire(); isThenWire(wire))
            return fill(Tr::tr("%1, then %2"), wire.source.step, wire.target.step);
        const PinLook &input = m_anchor.isOutput ? *m_aim : m_anchor;
        if (!input.frozenValue.isEmpty())
            return fill(Tr::tr("Takes the place of the value %1."), input.frozenValue);
        if (!input.isWired || input.pin.isControl || m_scene.wire(aimedWire()))
            return {};
        if (input.pin.step == outputsNode)
            return Tr::tr("Replaces the wire there.");
        return m_merges ? Tr::tr("Merges with what is wired there.")
                        : Tr::tr("Replaces the wire there. Hold Shift to keep both.");
    }

    CanvasView &m_view;
    DiagramScene &m_scene;
    PinLook m_pressed;
    PinLook m_anchor; ///< The end that stays
    std::optional<Wire> m_pulled;
    std::unique_ptr<WireItem> m_loose;
    QPointF m_point;
    std::optional<PinLook> m_aim;
    QString m_refusal;
    bool m_isOverOwnNode = false;
    bool m_merges = false;
};

} // namespace

std::unique_ptr<Gesture> panGesture(CanvasView &view, QPointF start)
{
    return std::make_unique<PanGesture>(view, start);
}

std::unique_ptr<Gesture> rubberBandGesture(CanvasView &view, QPointF start, bool adds)
{
    return std::make_unique<RubberBandGesture>(view, start, adds);
}

std::unique_ptr<Gesture> moveGesture(CanvasView &view, QPointF start, const Hit &pressed)
{
    return std::make_unique<MoveGesture>(view, start, pressed);
}

std::unique_ptr<Gesture> wireGesture(CanvasView &view, const PinLook &pin)
{
    return std::make_unique<WireGesture>(view, pin);
}

} // namespace pinwatch
