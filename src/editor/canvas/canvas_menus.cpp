// The part of CanvasActions that pops up: menus, and the pickers that stand in for the pointer.

#include "editor/canvas/canvas_actions.h"

#include "core/tr.h"
#include "editor/canvas/step_adding.h"
#include "editor/document/document.h"
#include "editor/document/part_edits.h"
#include "editor/forms/probe_commands.h"
#include "editor/theme/icons.h"
#include "editor/widgets/labels.h"
#include "editor/widgets/name_prompt.h"
#include "editor/widgets/picker.h"

#include <QMenu>

namespace pinwatch {
namespace {

/// The node's pins of one side, with the control pins that it may be hiding, and without a border's spare one.
QList<PinLook> usablePins(const NodeLook &look, bool outputs)
{
    QList<PinLook> pins = look.pins;
    pins.removeIf([&](const PinLook &pin) { return pin.isOutput != outputs || pin.pin.name.isEmpty(); });
    const bool isStep = look.name != inputStep && look.name != outputsNode;
    const QList<OutputPin> controls = outputs ? controlOutputs() : QList<OutputPin>{{"enable"}, {"cancel"}};
    for (const OutputPin &control : controls) {
        if (const Pin pin{look.name, control.name, true}; isStep && !look.find(pin, outputs))
            pins.append({pin, outputs, control.type});
    }
    return pins;
}

} // namespace

void CanvasActions::showMenu(const Hit &hit, QPointF point)
{
    auto *menu = new QMenu(m_view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    m_menuPoint = point;
    connect(menu, &QObject::destroyed, this, [this] { m_menuPoint.reset(); });
    if (hit.pin && !hit.pin->pin.name.isEmpty()) {
        fillPinMenu(*menu, *hit.pin);
    } else if (!hit.probe.isEmpty()) {
        m_probeCommands.addTo(*menu, m_view->diagramScene().selectedParts().probes);
        addTo(*menu, {"-", "rename", "delete"});
    } else if (!hit.node.isEmpty()) {
        fillNodeMenu(*menu, m_view->diagramScene().node(hit.node)->look());
    } else if (hit.wire) {
        menu->addAction(icon("add"), Tr::tr("&Insert Step…"), this, [=, this] { pickStepInto(*m_view, *hit.wire); });
        fillProbeTypes(*menu->addMenu(icon("probe"), Tr::tr("Add &Probe")), hit.wire->source);
        addTo(*menu, {"-", "delete"});
    } else if (!hit.path.isEmpty()) {
        addTo(*menu, {"cut", "copy", "duplicate", "delete"});
    } else {
        addTo(*menu, {"add", "recording", "note", "-", "paste", "select-all", "-", "layout", "zoom-fit"});
    }
    menu->popup(m_view->globalPoint(point));
}

void CanvasActions::fillPinMenu(QMenu &menu, const PinLook &look)
{
    const Pin pin = look.pin;
    const DiagramScene &scene = m_view->diagramScene();
    const QPointF center = scene.node(pin.step)->pinCenter(look);
    if (look.isOutput) {
        fillProbeTypes(*menu.addMenu(icon("probe"), Tr::tr("Add &Probe")), pin);
        menu.addAction(icon("signals"), Tr::tr("W&atch"), this,
                       [=, this] { m_view->editor().addProbes({pin}, "collect"); })
            ->setStatusTip(Tr::tr("Keeps the pin's values for the view Signals, without judging them."));
    }
    if (pin.step != outputsNode) {
        const QPointF beside = center + QPointF((look.isOutput ? 1 : -1) * (columnPitch - nodeWidth), 0);
        menu.addAction(icon("add"), look.isOutput ? Tr::tr("Add &Step After…") : Tr::tr("Add &Step Before…"), this,
                       [=, this] { pickStep(*m_view, beside, look); });
    }
    QList<Probe> probes = scene.diagram().probes;
    probes.removeIf([&](const Probe &probe) { return !look.isOutput || probe.pin != pin; });
    if (!probes.isEmpty()) {
        menu.addSeparator();
        m_probeCommands.addTo(menu, namesOf(probes));
    }
    menu.addSeparator();
    if (pin.step == inputStep || pin.step == outputsNode) {
        menu.addAction(Tr::tr("Re&name…"), this, [=, this] {
            rename(nodePath(m_view->diagramScene().diagramName(), pin.step) / pin.name, center);
        });
        menu.addAction(icon("delete"), Tr::tr("&Delete"), this, [=, this] { m_view->editor().removeBorderPin(pin); });
        return;
    }
    const Wire border = look.isOutput ? Wire{pin, {outputsNode}} : Wire{{inputStep}, pin};
    menu.addAction(look.isOutput ? Tr::tr("Make It an &Output of the Diagram")
                                 : Tr::tr("Make It an &Input of the Diagram"),
                   this, [=, this] {
                       m_view->editor().connect(border);
                       m_view->bringIntoSight(
                           m_view->diagramScene().boundsOf({.nodes = {border.source.step, border.target.step}}));
                   });
    QList<Wire> wires = wiresOf(scene.diagram());
    wires.removeIf([&](const Wire &wire) { return (look.isOutput ? wire.source : wire.target) != pin; });
    menu.addAction(Tr::tr("Remove &Wires"), this, [=, this] { m_view->editor().disconnect(wires); })
        ->setEnabled(!wires.isEmpty());
}

void CanvasActions::fillNodeMenu(QMenu &menu, const NodeLook &look)
{
    // Each pin's menu is here too, for the keyboard.
    QMenu *pins = menu.addMenu(Tr::tr("&Pins"));
    for (const PinLook &pin : look.pins) {
        if (pin.pin.name.isEmpty())
            continue;
        QMenu *own = pins->addMenu(menuText(pin.isOutput ? pin.pin.name + " →" : "→ " + pin.pin.name));
        connect(own, &QMenu::aboutToShow, this, [=, this] {
            if (own->isEmpty())
                fillPinMenu(*own, pin);
        });
    }
    pins->setEnabled(!pins->isEmpty());
    addTo(menu, {"probe-all", "control-pins", "skip", "-"});
    menu.addActions(m_runActions);
    addTo(menu, {"-", "rename", "cut", "copy", "duplicate", "delete", "-", "diagram"});
    if (m_actions["align-left"]->isEnabled())
        addTo(menu, {"layout", "align-left", "align-top"});
}

void CanvasActions::fillProbeTypes(QMenu &menu, const Pin &pin)
{
    QHash<QString, QMenu *> submenus;
    for (const ProbeDescription *type : m_document.catalog().all<ProbeDescription>()) {
        QMenu *&submenu = submenus[type->category];
        if (!submenu) {
            submenu = menu.addMenu(menuText(type->category));
            submenu->setToolTipsVisible(true);
        }
        QAction *action = submenu->addAction(menuText(type->title), this, [=, this] {
            m_view->editor().addProbes({pin}, type->name);
            m_view->showSelection();
        });
        action->setToolTip(plainToolTip(type->help));
    }
}

void CanvasActions::pickProbe()
{
    const DiagramScene &scene = m_view->diagramScene();
    const NodeItem &node = *scene.node(scene.selectedParts().nodes.first());
    QList<Pick> picks;
    for (const PinLook &output : usablePins(node.look(), true)) {
        for (const ProbeDescription *type : m_document.catalog().all<ProbeDescription>()) {
            picks.append({icon("probe"), type->title, output.pin.toString(), type->name,
                          [=, this] { m_view->editor().addProbes({output.pin}, type->name); }, type->help});
        }
    }
    showPicker(m_view, m_view->globalPoint(node.box().topRight()), Tr::tr("Add a probe"), picks);
}

void CanvasActions::pickProbeForAll()
{
    QList<Pick> picks;
    for (const ProbeDescription *type : m_document.catalog().all<ProbeDescription>()) {
        const auto take = [=, this] {
            try {
                m_view->editor().probeAllPins(type->name);
            } catch (const Error &error) {
                Q_EMIT m_view->message(error.message());
            }
        };
        picks.append({icon("probe"), type->title, type->category, type->name, take, type->help});
    }
    const DiagramScene &scene = m_view->diagramScene();
    const QPointF corner = scene.node(scene.selectedParts().nodes.first())->box().topRight();
    showPicker(m_view, m_view->globalPoint(corner), Tr::tr("Add a probe to each output"), picks);
}

void CanvasActions::pickWire()
{
    const DiagramScene &scene = m_view->diagramScene();
    const NodeItem &node = *scene.node(scene.selectedParts().nodes.first());
    QStringList others = namesOf(scene.diagram().steps) << outputsNode;
    others.removeIf([&](const QString &name) { return name == node.look().name || !scene.node(name); });
    QList<Pick> picks;
    QList<Pick> controlPicks;
    for (const PinLook &output : usablePins(node.look(), true)) {
        for (const QString &other : std::as_const(others)) {
            for (const PinLook &input : usablePins(scene.node(other)->look(), false)) {
                const Wire wire{output.pin, input.pin};
                if (scene.wire(wire) || !m_view->editor().wireProblem(output, input).isEmpty())
                    continue;
                (output.pin.isControl || input.pin.isControl ? controlPicks : picks)
                    .append({{}, output.pin.name + " → " + input.pin.toString(), {}, {}, [=, this] {
                                 m_view->editor().connect(wire);
                             }});
            }
        }
    }
    showPicker(m_view, m_view->globalPoint(node.box().topRight()), Tr::tr("Wire to"), picks + controlPicks);
}

void CanvasActions::rename(const SuitePath &path, QPointF point)
{
    askName(m_view, m_view->globalPoint(point), path.name(),
            [=, this](const QString &name) { return renameAt(m_document, path, name); });
}

} // namespace pinwatch
