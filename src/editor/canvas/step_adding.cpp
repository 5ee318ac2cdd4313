#include "editor/canvas/step_adding.h"

#include "core/tr.h"
#include "editor/canvas/block_choices.h"
#include "editor/canvas/canvas_view.h"
#include "editor/document/document.h"
#include "editor/forms/import_dialog.h"
#include "editor/widgets/picker.h"
#include "suite/libraries.h"
#include "suite/references.h"

namespace pinwatch {
namespace {

QList<BlockChoice> choicesFor(CanvasView &view)
{
    return blockChoices(view.diagramScene().document(), view.diagramScene().diagramName());
}

} // namespace

void pickStep(CanvasView &view, QPointF point, const std::optional<PinLook> &anchor)
{
    // The new step's first pin comes to lie where the wire was let go.
    const QPointF corner = anchor
                               ? point - QPointF(anchor->isOutput ? 0 : nodeWidth,
                                                 anchor->isThenHandle() ? headerHeight / 2 : headerHeight + rowHeight)
                               : point;
    QList<BlockChoice> choices = choicesFor(view);
    // After an output, steps that work on values are likelier than sources whose settings could be wired.
    if (anchor && anchor->isOutput) {
        std::ranges::stable_partition(choices, [&](const BlockChoice &choice) {
            return QStringList{"in", "a"}.contains(view.editor().fittingPin(choice.step, *anchor));
        });
    }
    QList<Pick> picks;
    for (const BlockChoice &choice : std::as_const(choices)) {
        if (anchor && view.editor().fittingPin(choice.step, *anchor).isEmpty())
            continue;
        picks.append({choice.icon, choice.title, choice.category, choice.keywords,
                      [=, &view] {
                          view.editor().addStep(choice.step, view.editor().freeSpot(corner), anchor);
                          view.showSelection();
                      },
                      choice.help});
    }
    showPicker(&view, view.globalPoint(point), Tr::tr("Add a step"), picks);
}

void pickStepInto(CanvasView &view, const Wire &wire)
{
    const QPointF point = view.diagramScene().wire(wire)->middle();
    const QPointF corner = point - QPointF(nodeWidth / 2, headerHeight + rowHeight);
    QList<Pick> picks;
    for (const BlockChoice &choice : choicesFor(view)) {
        if (view.editor().splicePins(choice.step, wire)) {
            picks.append({choice.icon, choice.title, choice.category, choice.keywords,
                          [=, &view] { view.editor().addStepInto(choice.step, corner, wire); }, choice.help});
        }
    }
    showPicker(&view, view.globalPoint(point), Tr::tr("Insert a step"), picks);
}

void importRecording(CanvasView &view, const QString &file, QPointF point)
{
    auto *dialog = new ImportDialog(view.diagramScene().document(), file, &view);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, &view, [=, &view] {
        Step step = dialog->step();
        if (const Library *library =
                libraryOfDiagram(view.diagramScene().document().suite(), view.diagramScene().diagramName()))
            step.with.set("file", portablePath(file, library->path));
        view.editor().addStep(step, view.editor().freeSpot(point + dropOffset));
        view.showSelection();
        view.setFocus();
    });
    dialog->open();
}

std::optional<Step> stepOfChoice(CanvasView &view, const QString &key)
{
    const QList<BlockChoice> choices = choicesFor(view);
    const auto found = std::ranges::find(choices, key, &BlockChoice::key);
    return found == choices.end() ? std::optional<Step>() : found->step;
}

void addBlock(CanvasView &view, const QString &key)
{
    const std::optional<Step> step = stepOfChoice(view, key);
    if (!step) {
        Q_EMIT view.message(libraryOfDiagram(view.diagramScene().document().suite(), view.diagramScene().diagramName())
                                ? Tr::tr("A library's diagram can run only other diagrams of that library.")
                                : Tr::tr("A diagram cannot contain itself."));
        return;
    }
    const QRectF selected = view.diagramScene().boundsOf({.nodes = view.diagramScene().selectedParts().nodes});
    const QPointF beside = selected.topRight() + QPointF(columnPitch - nodeWidth, 0);
    view.editor().addStep(*step, view.editor().freeSpot(selected.isNull() ? view.workPoint() : beside));
    view.showSelection();
}

} // namespace pinwatch
