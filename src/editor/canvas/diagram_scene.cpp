#include "editor/canvas/diagram_scene.h"

#include "core/tr.h"
#include "core/value_text.h"
#include "editor/canvas/auto_layout.h"
#include "editor/document/document.h"
#include "editor/session/run_session.h"
#include "editor/theme/verdict_style.h"

namespace pinwatch {
namespace {

QString valuesText(const Array &values)
{
    QStringList texts;
    for (const Value &value : values)
        texts.append(briefText(value));
    return texts.join(", ");
}

/// A pin is taken by its dot; an output also by its name, which is the larger target for the menu.
const PinLook *pinAt(const NodeItem &node, QPointF point)
{
    for (const PinLook &pin : node.look().pins) {
        const QPointF offset = point - node.pinCenter(pin);
        if (std::abs(offset.y()) <= rowHeight / 2 && std::abs(offset.x()) <= grabDistance + 1)
            return &pin;
        const double reach = std::min(20 + 7.0 * double(pin.pin.name.size()), nodeWidth * 0.7);
        if (std::abs(offset.y()) <= rowHeight / 2 && pin.isOutput && !pin.isThenHandle() && offset.x() < 0 &&
            offset.x() > -reach)
            return &pin;
    }
    return nullptr;
}

} // namespace

DiagramScene::DiagramScene(Document &document, RunSession &session, QString diagram, QObject *parent)
    : QGraphicsScene(parent), m_document(document), m_session(session), m_diagramName(std::move(diagram))
{
    connect(&document, &Document::changed, this, &DiagramScene::mirror);
    connect(&document, &Document::selectionChanged, this, [this] { markSelection(selectedParts()); });
    connect(&session, &RunSession::updated, this, &DiagramScene::mirrorRun);
    mirror();
}

DiagramScene::~DiagramScene()
{
    // The items refer to the context, which would go first.
    clear();
}

const Diagram &DiagramScene::diagram() const
{
    static const Diagram absent;
    const Diagram *found = named(m_document.suite().diagrams, m_diagramName);
    return found ? *found : absent;
}

void DiagramScene::setDiagramName(const QString &name)
{
    m_diagramName = name;
    mirror();
}

DiagramParts DiagramScene::selectedParts() const
{
    return partsAt(diagram(), m_document.selection());
}

WireItem *DiagramScene::wire(const Wire &wire) const
{
    return m_wires.value(wire);
}

Hit DiagramScene::hitAt(QPointF point) const
{
    const QRectF near(point - QPointF(5, 5), QSizeF(10, 10));
    Hit noteHit;
    for (QGraphicsItem *item : items(near, Qt::IntersectsItemBoundingRect)) {
        if (const auto *node = dynamic_cast<NodeItem *>(item)) {
            const QString &name = node->look().name;
            for (const BadgeLook &badge : node->look().badges) {
                if (node->badgeBox(badge).contains(point))
                    return {.path = probePath(m_diagramName, badge.probe), .node = name, .probe = badge.probe};
            }
            if (const PinLook *pin = pinAt(*node, point))
                return {nodePath(m_diagramName, name), name, *pin};
            if (node->box().contains(point))
                return {nodePath(m_diagramName, name), name};
        } else if (const qsizetype note = m_notes.indexOf(item); note >= 0 && noteHit.path.isEmpty()) {
            noteHit.path = notePath(m_diagramName, note);
        }
    }
    const WireItem *wire = wireThrough(near);
    return wire ? Hit{.path = wirePath(m_diagramName, wire->wire()), .wire = wire->wire()} : noteHit;
}

WireItem *DiagramScene::wireThrough(const QRectF &area) const
{
    for (QGraphicsItem *item : items(area, Qt::IntersectsItemBoundingRect)) {
        auto *found = dynamic_cast<WireItem *>(item);
        // A wire that is being dragged is not the diagram's.
        if (found && found == wire(found->wire()) && found->passesThrough(area))
            return found;
    }
    return nullptr;
}

DiagramParts DiagramScene::partsIn(const QRectF &area) const
{
    DiagramParts parts;
    for (QGraphicsItem *item : items(area, Qt::IntersectsItemBoundingRect, Qt::AscendingOrder)) {
        if (const auto *node = dynamic_cast<NodeItem *>(item))
            parts.nodes.append(node->look().name);
        else if (const qsizetype note = m_notes.indexOf(item); note >= 0)
            parts.notes.append(int(note));
    }
    return parts;
}

QRectF DiagramScene::boundsOf(const DiagramParts &parts) const
{
    QRectF bounds;
    for (const QString &name : parts.nodes)
        bounds |= node(name) ? node(name)->box() : QRectF();
    for (const int index : parts.notes)
        bounds |= note(index)->sceneBoundingRect().adjusted(2, 2, -2, -2);
    for (const Wire &each : parts.wires)
        bounds |= wire(each) ? wire(each)->boundingRect() : QRectF();
    for (const QString &name : parts.probes) {
        if (const NodeItem *item = node(named(diagram().probes, name)->pin.step))
            bounds |= item->badgeBox(*std::ranges::find(item->look().badges, name, &BadgeLook::probe));
    }
    return bounds;
}

QString DiagramScene::describe(const Hit &hit) const
{
    const auto lastValueOf = [&](const Pin &pin) {
        const StepState *state = m_session.stepState(m_diagramName, pin.step);
        const QString key = pin.isControl ? '/' + pin.name : pin.name;
        if (!state || !state->lastValues.contains(key))
            return QString();
        return fill(Tr::tr("Last value: %1"), briefText(state->lastValues[key]));
    };
    QStringList lines;
    if (hit.wire && isThenWire(*hit.wire)) {
        lines = {fill(Tr::tr("%1, then %2"), hit.wire->source.step, hit.wire->target.step)};
    } else if (hit.pin && hit.pin->isOutput && hit.pin->isThenHandle()) {
        lines = {Tr::tr("Then: drag this to the step that is to run next.")};
    } else if (hit.wire) {
        lines = {hit.wire->source.toString() + " → " + hit.wire->target.toString(), lastValueOf(hit.wire->source)};
    } else if (hit.pin && hit.pin->isOutput) {
        lines = {hit.pin->pin.name, hit.pin->help, lastValueOf(hit.pin->pin),
                 Tr::tr("Drag to wire it. Right-click to add a probe.")};
    } else if (hit.pin) {
        const QString &queued = node(hit.node)->state().queued[hit.pin->pin.name];
        lines = {hit.pin->pin.name, hit.pin->help, queued.isEmpty() ? "" : fill(Tr::tr("Waiting here: %1"), queued)};
    } else if (!hit.probe.isEmpty()) {
        const BadgeLook &badge = *std::ranges::find(node(hit.node)->look().badges, hit.probe, &BadgeLook::probe);
        lines = {fill("%1: %2, %3", badge.probe, badge.typeTitle, modeTitle(badge.mode)), badge.limits, badge.problem};
        if (const auto status = m_session.probeStatus(hit.probe); status && !status->isStale)
            lines << verdictName(status->verdict) << status->message;
    } else if (!hit.node.isEmpty()) {
        const NodeLook &look = node(hit.node)->look();
        lines = {look.title + ": " + look.subtitle, look.problem.isEmpty() ? look.help : look.problem};
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

QList<QPointF> DiagramScene::automaticPositions(const QStringList &nodes) const
{
    QHash<QString, int> indices;
    QList<double> heights;
    for (const QString &name : nodes) {
        indices.insert(name, int(heights.size()));
        heights.append(node(name)->look().height);
    }
    QList<LayoutEdge> edges;
    for (const auto &[source, target] : wiresOf(diagram())) {
        if (indices.contains(source.step) && indices.contains(target.step) && source.step != target.step) {
            const PinLook *output = node(source.step)->look().find(source, true);
            const PinLook *input = node(target.step)->look().find(target, false);
            edges.append({indices[source.step], indices[target.step], output ? output->y : 0, input ? input->y : 0});
        }
    }
    const QList<QPointF> positions = layOutInColumns(heights, edges);
    return std::ranges::any_of(wiresOf(diagram()), isThenWire) ? foldedChain(positions, heights, edges) : positions;
}

void DiagramScene::showControlPins(const QStringList &steps, bool show)
{
    const QSet<QString> chosen(steps.begin(), steps.end());
    m_withControlPins = show ? m_withControlPins + chosen : m_withControlPins - chosen;
    mirror();
}

void DiagramScene::setStyle(const CanvasStyle &style)
{
    m_context.style = style;
    update();
}

void DiagramScene::previewPosition(const QString &name, QPointF position)
{
    node(name)->setPos(position);
    for (auto [each, end] = m_wiresByNode.equal_range(name); each != end; ++each)
        route(**each);
}

void DiagramScene::markSelection(const DiagramParts &parts)
{
    const QSet<QString> marked(parts.nodes.begin(), parts.nodes.end());
    for (NodeItem *item : std::as_const(m_nodes)) {
        item->setMarked(marked.contains(item->look().name));
        item->setZValue(item->isMarked() ? 1 : 0);
        item->setMarkedProbes(item->look().badges.isEmpty() ? QStringList() : parts.probes);
    }
    for (WireItem *item : std::as_const(m_wires))
        item->setMarked(parts.wires.contains(item->wire()));
    for (int index = 0; index < m_notes.size(); ++index)
        m_notes[index]->setMarked(parts.notes.contains(index));
}

void DiagramScene::lightPins(std::function<bool(const PinLook &)> fits)
{
    m_context.fits = std::move(fits);
    update();
}

void DiagramScene::mirror()
{
    mirrorNodes();
    placeNodes();
    uncoverNodes();
    mirrorWires();
    mirrorNotes();
    markSelection(selectedParts());
    mirrorRun();
    Q_EMIT mirrored();
}

void DiagramScene::mirrorNodes()
{
    QHash<QString, NodeItem *> gone = std::exchange(m_nodes, {});
    m_nodes.reserve(gone.size());
    for (const NodeLook &look : nodeLooksOf(m_document, diagram(), m_withControlPins)) {
        if (m_nodes.contains(look.name))
            continue;
        NodeItem *item = gone.take(look.name);
        if (!item)
            addItem(item = new NodeItem(m_context));
        item->setLook(look);
        m_nodes.insert(look.name, item);
    }
    qDeleteAll(gone);
}

/// Nodes that the file gives no position are laid out, clear of the others.
void DiagramScene::placeNodes()
{
    QStringList unplaced;
    QRectF taken;
    Diagram shown = diagram();
    forEachPosition(shown, [&](const QString &name, const std::optional<QPointF> &position) {
        if (position) {
            node(name)->setPos(*position);
            taken |= node(name)->box();
        } else {
            unplaced.append(name);
        }
    });
    if (!taken.isNull() && unplaced.removeOne(inputStep))
        node(inputStep)->setPos(snapped(taken.topLeft() - QPointF(columnPitch, 0)));
    if (!taken.isNull() && unplaced.removeOne(outputsNode))
        node(outputsNode)->setPos(snapped(taken.topRight() + QPointF(columnPitch - nodeWidth, 0)));
    if (unplaced.isEmpty())
        return;
    const QPointF corner = taken.isNull() ? QPointF() : snapped(taken.bottomLeft() + QPointF(0, 2 * gridStep));
    const QList<QPointF> positions = automaticPositions(unplaced);
    for (qsizetype index = 0; index < unplaced.size(); ++index)
        node(unplaced[index])->setPos(corner + positions[index]);
}

/// A node grows with its probes, signals and control pins. Those below it make way, so that no pin is covered.
void DiagramScene::uncoverNodes()
{
    QList<std::pair<double, NodeItem *>> byTop;
    for (NodeItem *item : std::as_const(m_nodes))
        byTop.append({item->y(), item});
    std::ranges::sort(byTop, {}, [](const auto &each) { return std::pair(each.first, each.second->x()); });
    // With the tops that they were given. Nodes that were put side by side stay so.
    QList<std::pair<double, QRectF>> reachingDown;
    for (const auto &[top, item] : std::as_const(byTop)) {
        reachingDown.removeIf([top = top](const auto &above) { return above.second.bottom() <= top; });
        for (bool hasMoved = true; std::exchange(hasMoved, false);) {
            for (const auto &[aboveTop, above] : std::as_const(reachingDown)) {
                if (aboveTop + headerHeight <= top && above.intersects(item->box())) {
                    item->setY(above.bottom() + gridStep);
                    hasMoved = true;
                }
            }
        }
        // The way that it went counts too, so that those below it stay below it.
        reachingDown.append({top, QRectF(QPointF(item->x(), top), item->box().bottomRight())});
    }
}

void DiagramScene::mirrorWires()
{
    QHash<Wire, WireItem *> gone = std::exchange(m_wires, {});
    m_wires.reserve(gone.size());
    m_wiresByNode.clear();
    m_wiresByNode.reserve(m_nodes.size());
    for (const Wire &wire : wiresOf(diagram())) {
        const NodeItem *source = node(wire.source.step);
        if (!source || !source->look().find(wire.source, true) || m_wires.contains(wire) ||
            !node(wire.target.step)->look().find(wire.target, false))
            continue;
        WireItem *item = gone.take(wire);
        if (!item)
            addItem(item = new WireItem(m_context, wire));
        route(*item);
        m_wires.insert(wire, item);
        m_wiresByNode.insert(wire.source.step, item);
        m_wiresByNode.insert(wire.target.step, item);
    }
    qDeleteAll(gone);
}

void DiagramScene::route(WireItem &item) const
{
    const auto centerOf = [&](const Pin &pin, bool isOutput) {
        const NodeItem *owner = node(pin.step);
        return owner->pinCenter(*owner->look().find(pin, isOutput));
    };
    item.setEnds(centerOf(item.wire().source, true), centerOf(item.wire().target, false));
}

void DiagramScene::mirrorNotes()
{
    const QList<Note> &notes = diagram().notes;
    while (m_notes.size() > notes.size())
        delete m_notes.takeLast();
    while (m_notes.size() < notes.size())
        addItem(m_notes.emplaceBack(new NoteItem(m_context)));
    for (qsizetype index = 0; index < notes.size(); ++index) {
        m_notes[index]->setText(notes[index].text);
        m_notes[index]->setPos(notes[index].position);
    }
}

void DiagramScene::mirrorRun()
{
    const bool isStale = m_session.isStale();
    for (NodeItem *item : std::as_const(m_nodes)) {
        NodeState state{.hasBreakpoint = m_session.hasBreakpoint(m_diagramName, item->look().name)};
        if (const StepState *step = m_session.stepState(m_diagramName, item->look().name)) {
            state.activity = m_session.isActive() ? step->activity : StepState::Activity::Idle;
            state.firings = step->firings;
            state.verdict = step->verdict;
            state.isStale = isStale;
            if (m_session.state() == RunSession::State::Paused) {
                for (const auto &[input, values] : step->queued)
                    state.queued.append(input, valuesText(values.array()));
            }
        }
        for (const BadgeLook &badge : item->look().badges) {
            if (const auto status = m_session.probeStatus(badge.probe))
                state.badges.append(badge.probe, {status->verdict, status->violationCount, status->isStale,
                                                  status->texts.value, status->texts.allowed});
        }
        item->setState(state);
    }
}

} // namespace pinwatch
