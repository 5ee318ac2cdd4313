#include "editor/outlines/parts_view.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/document/part_edits.h"
#include "suite/queries.h"
#include "suite/trace_step_kind.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

namespace pinwatch {
namespace {

bool areOfOneType(const QList<PlanPart> &parts)
{
    return !parts.isEmpty() &&
           std::ranges::all_of(parts, [&](const PlanPart &part) { return part.index() == parts.first().index(); });
}

} // namespace

PartsView::PartsView(Document &document, const QString &name, const QStringList &columnTitles)
    : OutlineView(document, name, columnTitles)
{
    setRootIsDecorated(true);
    setIndentation(18);
    setDragDropMode(DragDrop);
    setDefaultDropAction(Qt::MoveAction);
    setAutoExpandDelay(600);
}

Plan PartsView::plan() const
{
    return effectivePlan(document().suite());
}

SuitePaths PartsView::selectedParts() const
{
    SuitePaths paths = selectedPaths();
    paths.removeIf([all = plan()](const SuitePath &path) { return innermostPart(all, path) != path; });
    return paths;
}

SuitePath PartsView::placeFor(const PlanPart &part) const
{
    const Plan all = plan();
    const SuitePaths selected = selectedPaths();
    QModelIndex row = selected.isEmpty() ? QModelIndex() : outline().indexFor(selected.last());
    // An assertion that holds a step has no room for another.
    const auto takesIt = [&](const QModelIndex &container) {
        const auto *step = planPart<TraceStep>(all, outline().pathOf(container));
        const bool isFull = step && kindOf(*step, document().catalog()).asserts && !step->steps.isEmpty();
        return !isFull && fitsList(part, outline().listOf(container));
    };
    if (takesIt(row))
        return outline().listOf(row) / outline().rowCount(row);
    for (; row.isValid(); row = row.parent()) {
        if (takesIt(row.parent()))
            return outline().listOf(row.parent()) / (row.row() + 1);
    }
    return {};
}

void PartsView::addAtSelection(const QString &text, const QList<PlanPart> &parts)
{
    if (const SuitePath place = areOfOneType(parts) ? placeFor(parts.first()) : SuitePath(); !place.isEmpty())
        editParts(document(), text, [&](Plan &all) { return addParts(all, place, parts); });
}

void PartsView::copy() const
{
    QGuiApplication::clipboard()->setMimeData(new PartsMimeData(document(), selectedParts()));
}

void PartsView::paste()
{
    const auto *copied = qobject_cast<const PartsMimeData *>(QGuiApplication::clipboard()->mimeData());
    const SuitePath place = copied && areOfOneType(copied->parts) ? placeFor(copied->parts.first()) : SuitePath();
    if (!place.isEmpty())
        copied->insertAt(document(), Tr::tr("Paste"), place);
}

void PartsView::duplicate()
{
    const PartsMimeData originals(document(), selectedParts());
    const SuitePath &last = originals.paths.last();
    editParts(document(), Tr::tr("Duplicate"),
              [&](Plan &all) { return addParts(all, last.above() / (last.index() + 1), originals.parts); });
}

void PartsView::addEditCommands()
{
    const auto hasParts = [this] { return !selectedParts().isEmpty(); };
    const auto canCopy = [this] { return areOfOneType(PartsMimeData(document(), selectedParts()).parts); };
    const auto remove = [this] {
        editParts(document(), Tr::tr("Delete"), [this](Plan &all) { return deleteParts(all, selectedParts()); });
    };
    const auto cut = [=, this] {
        copy();
        remove();
    };
    addCommand({"cut", Tr::tr("Cu&t"), QKeySequence::Cut, cut, canCopy});
    addCommand({"copy", Tr::tr("&Copy"), QKeySequence::Copy, [this] { copy(); }, canCopy});
    addCommand({"paste", Tr::tr("&Paste"), QKeySequence::Paste, [this] { paste(); }});
    addCommand({"duplicate", Tr::tr("D&uplicate"), Qt::CTRL | Qt::Key_D, [this] { duplicate(); }, canCopy});
    addCommand({"delete", Tr::tr("&Delete"), Qt::Key_Delete, remove, hasParts});
}

void PartsView::addMoveCommands()
{
    const auto add = [this](const QString &id, const QString &text, Qt::Key key, Direction direction) {
        const auto place = [=, this] { return placeTowards(plan(), document().catalog(), selectedPaths(), direction); };
        const auto move = [=, this] {
            editParts(document(), Tr::tr("Move"), [&](Plan &all) { return moveParts(all, selectedPaths(), place()); });
        };
        addCommand({id, text, Qt::CTRL | key, move, [=] { return !place().isEmpty(); }});
    };
    add("move-up", Tr::tr("Move Up"), Qt::Key_Up, Direction::Up);
    add("move-down", Tr::tr("Move Down"), Qt::Key_Down, Direction::Down);
    add("move-out", Tr::tr("Move Out"), Qt::Key_Left, Direction::Out);
    add("move-in", Tr::tr("Move Into the One Above"), Qt::Key_Right, Direction::In);
}

void PartsView::addUnwrapCommand(const QString &text)
{
    const auto isContainer = [this] {
        const Plan all = plan();
        return !planPart<SwitchCase>(all, selectedPath()) &&
               !branchesOf(all, selectedPath(), document().catalog()).isEmpty();
    };
    const auto unwrap = [this] {
        editParts(document(), Tr::tr("Unwrap"),
                  [this](Plan &all) { return unwrapPart(all, document().catalog(), selectedPath()); });
    };
    addCommand({"unwrap", text, Qt::CTRL | Qt::SHIFT | Qt::Key_G, unwrap, isContainer});
}

} // namespace pinwatch
