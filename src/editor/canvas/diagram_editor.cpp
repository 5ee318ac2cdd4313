#include "editor/canvas/diagram_editor.h"

#include "core/error.h"
#include "core/tr.h"
#include "editor/canvas/step_clipboard.h"
#include "editor/document/document.h"
#include "suite/chain.h"
#include "suite/fragment.h"
#include "suite/libraries.h"
#include "suite/queries.h"

namespace pinwatch {
namespace {

QString &appendStep(Diagram &diagram, Step step, QPointF position)
{
    step.name = unusedStepName(step.name, diagram);
    step.position = snapped(position);
    return diagram.steps.emplaceBack(step).name;
}

/// What a probe or a diagram's output on this pin is best called after.
QString subjectOf(const Pin &pin)
{
    return pin.isControl ? pin.step + '_' + pin.name : pin.name == "out" ? pin.step : pin.name;
}

/// Wires two pins. Where one is the spare pin of a border, the diagram gets a new input or output.
void join(Diagram &diagram, Wire wire)
{
    if (wire.source.name.isEmpty()) {
        wire.source.name = unusedName(wire.target.name, diagram.inputs + QStringList{"name"});
        diagram.inputs.append(wire.source.name);
    }
    if (wire.target.name.isEmpty())
        wire.target.name = unusedName(subjectOf(wire.source), diagram.outputs.names());
    addWire(diagram, wire);
}

void shiftParts(Diagram &diagram, const DiagramParts &parts, QPointF offset)
{
    const QSet<QString> nodes(parts.nodes.begin(), parts.nodes.end());
    forEachPosition(diagram, [&](const QString &name, std::optional<QPointF> &position) {
        if (position && nodes.contains(name))
            *position += offset;
    });
    for (const int note : parts.notes)
        diagram.notes[note].position += offset;
}

/// The first output of each step from which no wire leads on. In a sub-diagram it would be out of reach.
Pins looseEnds(const DiagramScene &scene, const QStringList &steps)
{
    const auto leadsOn = [](const PinLook &pin) { return pin.isOutput && pin.isWired; };
    const auto givesValues = [](const PinLook &pin) { return pin.isOutput && !pin.pin.isControl && !pin.isFaulty; };
    Pins ends;
    for (const QString &step : steps) {
        const QList<PinLook> &pins = scene.node(step)->look().pins;
        if (const auto first = std::ranges::find_if(pins, givesValues);
            first != pins.end() && std::ranges::none_of(pins, leadsOn))
            ends.append(first->pin);
    }
    return ends;
}

} // namespace

void DiagramEditor::edit(const QString &text, const std::function<void(Suite &, Diagram &)> &change,
                         const QString &mergeKey)
{
    const auto changeSuite = [&](Suite &suite) {
        Diagram *diagram = named(suite.diagrams, m_scene.diagramName());
        if (!diagram)
            return;
        // Otherwise nodes that were laid out automatically, or that made way for another, would jump about as the
        // diagram changes.
        pinDownPositions(*diagram);
        const Suite pinnedDown = suite;
        change(suite, *named(suite.diagrams, m_scene.diagramName()));
        if (suite == pinnedDown)
            suite = m_document.suite();
    };
    m_document.edit(text, changeSuite, mergeKey);
}

void DiagramEditor::pinDownPositions(Diagram &diagram) const
{
    forEachPosition(
        diagram, [&](const QString &name, std::optional<QPointF> &position) { position = m_scene.node(name)->pos(); });
}

void DiagramEditor::select(const DiagramParts &parts)
{
    m_document.select(pathsOf(m_scene.diagramName(), parts));
}

void DiagramEditor::addStep(const Step &step, QPointF position, const std::optional<PinLook> &anchor)
{
    QString name;
    edit(Tr::tr("Add Step"), [&](Suite &, Diagram &diagram) {
        name = appendStep(diagram, step, position);
        if (const Pin own{name, anchor ? fittingPin(step, *anchor) : QString(), anchor && anchor->isThenHandle()};
            !own.name.isEmpty())
            join(diagram, anchor->isOutput ? Wire{anchor->pin, own} : Wire{own, anchor->pin});
    });
    select({.nodes = {name}});
}

void DiagramEditor::addStepInto(const Step &step, QPointF position, const Wire &wire)
{
    QString name;
    edit(Tr::tr("Insert Step"), [&](Suite &, Diagram &diagram) {
        name = appendStep(diagram, step, position);
        splice(diagram, name, wire);
    });
    select({.nodes = {name}});
}

QString DiagramEditor::fittingPin(const Step &step, const PinLook &anchor) const
{
    if (anchor.isThenHandle())
        return anchor.isOutput ? "enable" : "done";
    const Signature signature = wirableSignature(step, m_document.suite(), m_document.catalog()).value_or(Signature());
    if (!anchor.isOutput) {
        for (const OutputPin &output : signature.outputs) {
            if (typeMismatch(output.type, anchor.type).isEmpty())
                return output.name;
        }
        return {};
    }
    QStringList inputs;
    for (const Parameter &parameter : signature.parameters) {
        if (parameter.input && !parameter.advanced && typeMismatch(anchor.type, parameter.type).isEmpty())
            inputs.append(parameter.name);
    }
    std::ranges::stable_partition(inputs, [&](const QString &name) { return !step.with.contains(name); });
    return inputs.contains("in") ? "in" : inputs.value(0);
}

std::optional<std::pair<QString, QString>> DiagramEditor::splicePins(const Step &step, const Wire &wire) const
{
    if (!m_scene.wire(wire))
        return {};
    const QString input = fittingPin(step, *m_scene.node(wire.source.step)->look().find(wire.source, true));
    const QString output = fittingPin(step, *m_scene.node(wire.target.step)->look().find(wire.target, false));
    if (input.isEmpty() || output.isEmpty())
        return {};
    return std::pair(input, output);
}

void DiagramEditor::splice(Diagram &diagram, const QString &name, const Wire &wire) const
{
    const auto pins = splicePins(*named(diagram.steps, name), wire);
    if (!pins)
        return;
    // Adding first keeps the input wired throughout, and so its place in the file and its `hold`.
    addWire(diagram, {{name, pins->second, wire.target == enablePinOf(wire.target.step)}, wire.target});
    removeWire(diagram, wire);
    addWire(diagram, {wire.source, {name, pins->first, wire.source == donePinOf(wire.source.step)}});

    // What lies to the right moves on to make room.
    const double sourceX = m_scene.node(wire.source.step)->x();
    const double targetX = m_scene.node(wire.target.step)->x();
    if (targetX <= sourceX)
        return;
    QPointF &own = *named(diagram.steps, name)->position;
    own.setX(std::max(own.x(), sourceX + columnPitch));
    const double shortfall = own.x() + columnPitch - targetX;
    forEachPosition(diagram, [&](const QString &node, std::optional<QPointF> &position) {
        if (shortfall > 0 && node != name && position->x() >= targetX)
            position->rx() += shortfall;
    });
}

void DiagramEditor::addProbes(const Pins &pins, const QString &type)
{
    // A selector could not tell a probe from a group of the same name.
    QStringList taken = allSelectors(m_document.suite(), m_document.catalog());
    QStringList names;
    edit(pins.size() == 1 ? Tr::tr("Add Probe") : Tr::tr("Add Probes"), [&](Suite &, Diagram &diagram) {
        for (const Pin &pin : pins) {
            names.append(unusedNameIn(diagram.library, subjectOf(pin), taken));
            taken.append(names.last());
            diagram.probes.append({names.last(), pin, type});
        }
    });
    select({.probes = names});
}

void DiagramEditor::probeAllPins(const QString &type)
{
    Pins pins;
    for (const QString &name : m_scene.selectedParts().nodes) {
        for (const PinLook &look : m_scene.node(name)->look().pins) {
            if (look.isOutput && !look.isFaulty && !look.pin.isControl && !look.pin.name.isEmpty())
                pins.append(look.pin);
        }
    }
    for (const Probe &probe : m_scene.diagram().probes) {
        if (probe.type == type)
            pins.removeOne(probe.pin);
    }
    if (pins.isEmpty())
        throw Error(Tr::tr("There is no output without such a probe."));
    addProbes(pins, type);
}

void DiagramEditor::addNote(QPointF position)
{
    edit(Tr::tr("Add Note"), [&](Suite &, Diagram &diagram) { diagram.notes.append({{}, snapped(position)}); });
    select({.notes = {int(m_scene.diagram().notes.size()) - 1}});
}

QString DiagramEditor::wireProblem(const PinLook &one, const PinLook &other) const
{
    if (one.isOutput == other.isOutput) {
        return one.isOutput ? Tr::tr("Both are outputs. A wire ends at an input, on the left of a step.")
                            : Tr::tr("Both are inputs. A wire starts at an output, on the right of a step.");
    }
    const PinLook &output = one.isOutput ? one : other;
    const PinLook &input = one.isOutput ? other : one;
    if (output.pin.name.isEmpty() && input.pin.name.isEmpty())
        return Tr::tr("Wire a new input or output to a step.");
    if (output.isFaulty || (input.isFaulty && input.isWired))
        return Tr::tr("The step has no such pin.");
    if (input.isThenHandle())
        return circleProblem(m_scene.diagram(), output.pin.step, input.pin.step);
    return typeMismatch(output.type, input.type);
}

void DiagramEditor::connect(const Wire &wire, bool merges, const std::optional<Wire> &replaced)
{
    if (wire == replaced)
        return;
    edit(Tr::tr("Wire"), [&](Suite &suite, Diagram &diagram) {
        // A step that took a list's values and waited for its end as well would fire only once.
        const Wire then{donePinOf(wire.source.step), enablePinOf(wire.target.step)};
        if (!wire.target.isControl && !wire.source.isControl && sourcesOf(diagram, then.target).contains(then.source) &&
            !StepOrder(diagram, suite).keepsPace(wire.source))
            removeWire(diagram, then);
        const Pins earlier = merges || wire.target.isControl ? Pins() : sourcesOf(diagram, wire.target);
        join(diagram, wire);
        for (const Pin &source : earlier) {
            if (source != wire.source)
                removeWire(diagram, {source, wire.target});
        }
        if (replaced)
            removeWire(diagram, *replaced);
    });
}

void DiagramEditor::disconnect(const QList<Wire> &wires)
{
    edit(Tr::tr("Remove Wire"), [&](Suite &, Diagram &diagram) { removeParts(diagram, {.wires = wires}); });
}

void DiagramEditor::move(const DiagramParts &parts, QPointF offset, const QString &mergeKey)
{
    edit(
        Tr::tr("Move"), [&](Suite &, Diagram &diagram) { shiftParts(diagram, parts, offset); }, mergeKey);
}

void DiagramEditor::moveInto(const QString &step, QPointF offset, const Wire &wire)
{
    edit(Tr::tr("Insert Step"), [&](Suite &, Diagram &diagram) {
        shiftParts(diagram, {.nodes = {step}}, offset);
        splice(diagram, step, wire);
    });
}

void DiagramEditor::place(const QString &text, const QHash<QString, QPointF> &positions)
{
    edit(text, [&](Suite &, Diagram &diagram) {
        forEachPosition(diagram, [&](const QString &name, std::optional<QPointF> &position) {
            position = positions.value(name, *position);
        });
    });
}

void DiagramEditor::align(Alignment alignment)
{
    QStringList nodes = m_scene.selectedParts().nodes;
    const QRectF bounds = m_scene.boundsOf({.nodes = nodes});
    const bool runsDown = alignment == Alignment::Left || alignment == Alignment::SpreadDown;
    const auto startOf = [&](const QRectF &box) { return runsDown ? box.top() : box.left(); };
    const auto lengthOf = [&](const QRectF &box) { return runsDown ? box.height() : box.width(); };
    std::ranges::stable_sort(nodes, {}, [&](const QString &name) { return startOf(m_scene.node(name)->box()); });
    double room = lengthOf(bounds);
    for (const QString &name : std::as_const(nodes))
        room -= lengthOf(m_scene.node(name)->box());
    const bool spreads = alignment == Alignment::SpreadAcross || alignment == Alignment::SpreadDown;
    const double gap = std::max(gridStep, spreads ? room / std::max(1.0, double(nodes.size() - 1)) : 0);

    QHash<QString, QPointF> positions;
    double free = startOf(bounds);
    for (const QString &name : std::as_const(nodes)) {
        const QRectF box = m_scene.node(name)->box();
        // Nodes that are brought into line must not end up on top of each other.
        const double start = spreads ? std::round(free) : std::max(free, startOf(box));
        const QPointF line = spreads ? box.topLeft() : bounds.topLeft();
        positions.insert(name, runsDown ? QPointF(line.x(), start) : QPointF(start, line.y()));
        free = start + lengthOf(box) + gap;
    }
    place(Tr::tr("Align"), positions);
}

void DiagramEditor::layOut()
{
    const QStringList selected = m_scene.selectedParts().nodes;
    QStringList nodes;
    Diagram diagram = m_scene.diagram();
    forEachPosition(diagram, [&](const QString &name, const std::optional<QPointF> &) {
        if (selected.size() < 2 || selected.contains(name))
            nodes.append(name);
    });
    const QPointF corner = snapped(m_scene.boundsOf({.nodes = nodes}).topLeft());
    const QList<QPointF> offsets = m_scene.automaticPositions(nodes);
    QHash<QString, QPointF> positions;
    for (qsizetype index = 0; index < nodes.size(); ++index)
        positions.insert(nodes[index], corner + offsets[index]);
    place(Tr::tr("Lay Out"), positions);
}

void DiagramEditor::remove()
{
    const DiagramParts parts = m_scene.selectedParts();
    edit(Tr::tr("Delete"), [&](Suite &suite, Diagram &diagram) {
        bypassSteps(diagram, suite, parts.steps(), false);
        removeParts(diagram, parts);
    });
    select({});
}

void DiagramEditor::removeBorderPin(const Pin &pin)
{
    edit(Tr::tr("Delete"), [&](Suite &, Diagram &diagram) {
        if (pin.step == outputsNode) {
            diagram.outputs.remove(pin.name);
        } else {
            diagram.inputs.removeAll(pin.name);
            replaceSources(diagram, [&](const Pin &source) { return source == pin ? std::optional<Pin>() : source; });
        }
    });
}

void DiagramEditor::toggleSkip()
{
    const QStringList steps = m_scene.selectedParts().steps();
    const bool skips = !steps.isEmpty() && !m_scene.node(steps.first())->look().isSkipped;
    edit(Tr::tr("Skip"), [&](Suite &, Diagram &diagram) {
        for (const QString &name : steps) {
            Settings &options = named(diagram.steps, name)->options;
            skips ? options.set("skip", true) : options.remove("skip");
        }
    });
}

Suite DiagramEditor::selectedFragment() const
{
    Diagram diagram = m_scene.diagram();
    pinDownPositions(diagram);
    return fragmentOf(m_document.suite(), m_document.catalog(), diagram, m_scene.selectedParts());
}

void DiagramEditor::insert(const QString &text, const Suite &fragment, QPointF corner)
{
    DiagramParts inserted;
    edit(text, [&](Suite &suite, Diagram &) {
        inserted = insertFragment(suite, m_document.catalog(), m_scene.diagramName(), fragment, snapped(corner));
    });
    select(inserted);
}

void DiagramEditor::copy() const
{
    copyToClipboard(selectedFragment(), m_document);
}

void DiagramEditor::paste(QPointF corner)
{
    insert(Tr::tr("Paste"), fragmentInClipboard(m_document), freeSpot(corner));
}

void DiagramEditor::duplicate()
{
    const QRectF bounds = m_scene.boundsOf(m_scene.selectedParts());
    insert(Tr::tr("Duplicate"), selectedFragment(),
           freeSpot(bounds.bottomLeft() + QPointF(0, 2 * gridStep), bounds.size()));
}

void DiagramEditor::makeSubDiagram()
{
    const DiagramParts parts = m_scene.selectedParts();
    const Pins results = looseEnds(m_scene, parts.steps());
    QString caller;
    edit(Tr::tr("Make Sub-Diagram"),
         [&](Suite &suite, Diagram &) { caller = extractSubDiagram(suite, m_scene.diagramName(), parts, results); });
    select({.nodes = {caller}});
}

QPointF DiagramEditor::freeSpot(QPointF wanted, QSizeF size) const
{
    QRectF box(snapped(wanted), size);
    for (DiagramParts covered = m_scene.partsIn(box); covered.canMove(); covered = m_scene.partsIn(box))
        box.moveTop(snapped(m_scene.boundsOf(covered).bottomLeft()).y() + 2 * gridStep);
    return box.topLeft();
}

} // namespace pinwatch
