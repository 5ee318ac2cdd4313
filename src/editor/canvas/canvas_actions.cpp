#include "editor/canvas/canvas_actions.h"

#include "core/tr.h"
#include "editor/canvas/step_adding.h"
#include "editor/document/document.h"
#include "editor/forms/import_dialog.h"
#include "editor/theme/icons.h"

#include <QMenu>
#include <QToolBar>

namespace pinwatch {
namespace {

bool always(const DiagramParts &)
{
    return true;
}

bool hasSteps(const DiagramParts &parts)
{
    return !parts.steps().isEmpty();
}

bool canCopy(const DiagramParts &parts)
{
    return hasSteps(parts) || !parts.notes.isEmpty();
}

bool isOneNode(const DiagramParts &parts)
{
    return parts.nodes.size() == 1;
}

} // namespace

CanvasActions::CanvasActions(Document &document, ProbeCommands &probeCommands, QList<QAction *> runActions,
                             QObject *parent)
    : QObject(parent), m_document(document), m_probeCommands(probeCommands), m_runActions(std::move(runActions))
{
    addEditActions();
    addViewActions();
    addDiagramActions();
    for (const char *id : {"cut", "copy", "paste", "delete", "zoom-in", "zoom-out", "zoom-fit", "layout", "note",
                           "recording", "probe", "add", "diagram", "align-left", "align-top"})
        m_actions[id]->setIcon(icon(id));
    connect(&document, &Document::selectionChanged, this, &CanvasActions::updateActions);
    updateActions();
}

QAction *CanvasActions::add(const QString &id, const QString &text, const QList<QKeySequence> &keys,
                            const Condition &isEnabled, const std::function<void()> &work)
{
    auto *action = new QAction(text, this);
    action->setObjectName(id);
    action->setShortcuts(keys);
    // Trees and tables beside the canvas have their own uses for Delete, Copy and plain letters.
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, this, [this, id, work] {
        if (m_standIn)
            return m_standIn->perform(id);
        try {
            m_view->setFocus();
            work();
        } catch (const Error &error) {
            Q_EMIT m_view->message(error.message());
        }
    });
    m_actions.insert(id, action);
    m_conditions.append({action, isEnabled});
    return action;
}

void CanvasActions::addEditActions()
{
    add("cut", Tr::tr("Cu&t"), {QKeySequence::Cut}, canCopy, [this] {
        m_view->editor().copy();
        m_view->editor().remove();
    });
    add("copy", Tr::tr("&Copy"), {QKeySequence::Copy}, canCopy, [this] { m_view->editor().copy(); });
    add("paste", Tr::tr("&Paste"), {QKeySequence::Paste}, always, [this] {
        m_view->editor().paste(workPoint());
        m_view->showSelection();
    });
    add("duplicate", Tr::tr("D&uplicate"), {Qt::CTRL | Qt::Key_D}, canCopy, [this] {
        m_view->editor().duplicate();
        m_view->showSelection();
    });
    add("delete", Tr::tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}, std::not_fn(&DiagramParts::isEmpty),
        [this] { m_view->editor().remove(); });
    add("select-all", Tr::tr("Select &All"), {QKeySequence::SelectAll}, always, [this] {
        const DiagramScene &scene = m_view->diagramScene();
        m_document.select(pathsOf(scene.diagramName(), scene.partsIn(scene.itemsBoundingRect())));
    });
    const auto hasOneName = [](const DiagramParts &parts) { return parts.steps().size() + parts.probes.size() == 1; };
    add("rename", Tr::tr("Re&name…"), {Qt::Key_F2}, hasOneName, [this] {
        const DiagramScene &scene = m_view->diagramScene();
        const DiagramParts parts{.nodes = scene.selectedParts().steps(), .probes = scene.selectedParts().probes};
        rename(pathsOf(scene.diagramName(), parts).first(), scene.boundsOf(parts).topLeft());
    });
}

void CanvasActions::addViewActions()
{
    add("zoom-in", Tr::tr("Zoom &In"), {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal}, always,
        [this] { m_view->zoomBy(1.25); });
    add("zoom-out", Tr::tr("Zoom &Out"), {QKeySequence::ZoomOut}, always, [this] { m_view->zoomBy(0.8); });
    add("zoom-reset", Tr::tr("&Actual Size"), {Qt::CTRL | Qt::Key_0}, always,
        [this] { m_view->zoomBy(1 / m_view->zoom()); });
    add("zoom-fit", Tr::tr("&Fit Diagram"), {Qt::Key_Home}, always, [this] { m_view->fitAll(); });
    add("zoom-selection", Tr::tr("Fit &Selection"), {Qt::Key_F}, std::not_fn(&DiagramParts::isEmpty),
        [this] { m_view->fit(m_view->diagramScene().boundsOf(m_view->diagramScene().selectedParts())); });
}

void CanvasActions::addDiagramActions()
{
    add("add", Tr::tr("&Add Step…"), {Qt::Key_Tab, Qt::SHIFT | Qt::Key_A}, always,
        [this] { pickStep(*m_view, workPoint()); });
    add("recording", Tr::tr("Add &Recording…"), {Qt::Key_R}, always, [this] {
        chooseRecording(m_view, m_document, [view = m_view, point = workPoint()](const QString &file) {
            importRecording(*view, file, point);
        });
    });
    add("note", Tr::tr("Add &Note"), {Qt::Key_N}, always, [this] {
        m_view->editor().addNote(m_view->editor().freeSpot(workPoint()));
        m_view->showSelection();
        Q_EMIT m_view->formRequested();
    });
    add("probe", Tr::tr("Add &Probe…"), {Qt::Key_P}, isOneNode, [this] { pickProbe(); });
    add("probe-all", Tr::tr("Probe A&ll Pins…"), {Qt::SHIFT | Qt::Key_P}, hasSteps, [this] { pickProbeForAll(); });
    add("wire", Tr::tr("&Wire To…"), {Qt::Key_W}, isOneNode, [this] { pickWire(); });
    add("control-pins", Tr::tr("Show &Control Pins"), {Qt::Key_C}, hasSteps, [this] {
        DiagramScene &scene = m_view->diagramScene();
        const QStringList steps = scene.selectedParts().steps();
        scene.showControlPins(steps, !scene.showsControlPins(steps.first()));
    })->setCheckable(true);
    add("skip", Tr::tr("S&kip"), {Qt::Key_M}, hasSteps, [this] { m_view->editor().toggleSkip(); })->setCheckable(true);
    add("diagram", Tr::tr("Make &Sub-Diagram"), {Qt::CTRL | Qt::Key_G}, hasSteps, [this] {
        m_view->editor().makeSubDiagram();
        Q_EMIT m_view->message(Tr::tr("A sub-diagram starts afresh with each firing. Double-click it to go inside."));
    });
    add("layout", Tr::tr("&Lay Out Automatically"), {Qt::CTRL | Qt::Key_L}, always, [this] {
        m_view->editor().layOut();
        m_view->bringIntoSight(m_view->diagramScene().itemsBoundingRect());
    });
    const auto addAlignment = [this](const QString &id, const QString &text, DiagramEditor::Alignment alignment) {
        add(
            id, text, {}, [](const DiagramParts &parts) { return parts.nodes.size() > 1; },
            [=, this] { m_view->editor().align(alignment); });
    };
    addAlignment("align-left", Tr::tr("Align in a Col&umn"), DiagramEditor::Alignment::Left);
    addAlignment("align-top", Tr::tr("Align in a R&ow"), DiagramEditor::Alignment::Top);
    addAlignment("spread-across", Tr::tr("Space &Evenly Across"), DiagramEditor::Alignment::SpreadAcross);
    addAlignment("spread-down", Tr::tr("Space E&venly Down"), DiagramEditor::Alignment::SpreadDown);
}

void CanvasActions::setView(CanvasView *view)
{
    if (m_view) {
        m_view->disconnect(this);
        m_view->diagramScene().disconnect(this);
    }
    m_view = view;
    if (view) {
        view->addActions(m_actions.values());
        connect(view, &CanvasView::menuRequested, this, &CanvasActions::showMenu);
        connect(&view->diagramScene(), &DiagramScene::mirrored, this, &CanvasActions::updateActions);
    }
    updateActions();
}

void CanvasActions::setStandIn(CanvasStandIn *standIn)
{
    if (m_standIn)
        m_standIn->disconnect(this);
    m_standIn = standIn;
    if (standIn) {
        // Plain letters are its own.
        addTo(standIn->keyTarget(), {"cut", "copy", "paste", "duplicate", "delete", "select-all", "rename", "diagram"});
        connect(standIn, &CanvasStandIn::menuNeedsCommands, this, [this](QMenu *menu) {
            addTo(*menu, {"add", "skip", "diagram", "-"});
            menu->addActions(m_runActions);
            addTo(*menu, {"-", "rename", "cut", "copy", "paste", "duplicate", "delete"});
        });
        connect(standIn, &CanvasStandIn::abilitiesChanged, this, &CanvasActions::updateActions);
    }
    updateActions();
}

void CanvasActions::updateActions()
{
    if (m_standIn) {
        for (QAction *action : std::as_const(m_actions))
            action->setEnabled(m_standIn->canPerform(action->objectName()));
        m_actions["skip"]->setChecked(m_standIn->isSelectionSkipped());
        return;
    }
    const DiagramParts parts = m_view ? m_view->diagramScene().selectedParts() : DiagramParts();
    for (const auto &[action, isEnabled] : std::as_const(m_conditions))
        action->setEnabled(m_view && isEnabled(parts));
    const NodeItem *first = m_view ? m_view->diagramScene().node(parts.steps().value(0)) : nullptr;
    m_actions["skip"]->setChecked(first && first->look().isSkipped);
    m_actions["control-pins"]->setChecked(first && m_view->diagramScene().showsControlPins(first->look().name));
}

void CanvasActions::addTo(QWidget &widget, const QStringList &ids) const
{
    for (const QString &id : ids) {
        QAction *action = id == "-" ? new QAction(&widget) : m_actions[id];
        action->setSeparator(id == "-");
        widget.addAction(action);
    }
}

void CanvasActions::fillEditMenu(QMenu &menu) const
{
    addTo(menu, {"cut", "copy", "paste", "duplicate", "delete", "-", "select-all", "rename"});
}

void CanvasActions::fillViewMenu(QMenu &menu) const
{
    addTo(menu, {"zoom-in", "zoom-out", "zoom-reset", "zoom-fit", "zoom-selection"});
}

void CanvasActions::fillDiagramMenu(QMenu &menu) const
{
    addTo(menu, {"add", "recording", "note", "-", "probe", "probe-all", "wire", "control-pins", "skip", "diagram", "-",
                 "layout", "align-left", "align-top", "spread-across", "spread-down"});
}

void CanvasActions::fillToolBar(QToolBar &toolBar) const
{
    addTo(toolBar, {"add", "recording", "note", "-", "layout", "zoom-fit"});
}

} // namespace pinwatch
