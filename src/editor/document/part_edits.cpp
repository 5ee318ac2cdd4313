#include "editor/document/part_edits.h"

#include "core/tr.h"
#include "editor/document/document.h"
#include "suite/queries.h"
#include "suite/trace_steps.h"

#include <QRegularExpression>

namespace pinwatch {
namespace {

void nameApart(const Plan &plan, const QStringList &list, QList<PlanPart> &parts)
{
    static const QRegularExpression counter(" \\d+$");
    const auto *group = planPart<PlanItem>(plan, pathAbove(list));
    QStringList taken = namesOf(group ? group->items : plan);
    for (PlanPart &part : parts) {
        if (auto *item = std::get_if<PlanItem>(&part)) {
            const QString stem = QString(item->name).remove(counter);
            for (int number = 2; taken.contains(item->name); ++number)
                item->name = fill("%1 %2", stem, number);
            taken.append(item->name);
        }
    }
}

/// The step or group that a list belongs to. The case of a switch is passed over.
QStringList ownerOfList(const QStringList &list)
{
    const QStringList owner = pathAbove(list);
    return owner.value(owner.size() - 2) == "cases" ? owner.first(owner.size() - 2) : owner;
}

} // namespace

void editParts(Document &document, const QString &text, const std::function<QList<QStringList>(Plan &)> &change)
{
    QList<QStringList> paths;
    document.edit(text, [&](Suite &suite) { changePlan(suite, [&](Plan &plan) { paths = change(plan); }); });
    document.select(paths);
}

void addParts(Document &document, const QString &text, const QStringList &place, QList<PlanPart> parts)
{
    editParts(document, text, [&](Plan &plan) {
        nameApart(plan, pathAbove(place), parts);
        return insertParts(plan, place, parts);
    });
}

void deleteParts(Document &document, const QList<QStringList> &paths)
{
    editParts(document, Tr::tr("Delete"), [&](Plan &plan) -> QList<QStringList> {
        removeParts(plan, paths);
        const QStringList list = pathAbove(paths.first());
        const qsizetype last = partCount(plan, list) - 1;
        return {last < 0 ? list : pathBelow(list, std::min<qsizetype>(paths.first().last().toInt(), last))};
    });
}

QString renamePlanItem(Document &document, const QStringList &path, const QString &name)
{
    if (name.isEmpty())
        return Tr::tr("A case or group needs a name.");
    editParts(document, Tr::tr("Rename"), [&](Plan &plan) -> QList<QStringList> {
        if (auto *item = changeablePart<PlanItem>(plan, path))
            item->name = name;
        return {path};
    });
    return {};
}

bool areSiblings(const Plan &plan, const QList<QStringList> &paths)
{
    return !paths.isEmpty() && std::ranges::all_of(paths, [&](const QStringList &path) {
        return pathAbove(path) == pathAbove(paths.first()) && innermostPart(plan, path) == path;
    });
}

QStringList placeTowards(const Plan &plan, const Catalog &catalog, const QList<QStringList> &paths, Direction direction)
{
    if (!areSiblings(plan, paths))
        return {};
    const QStringList list = pathAbove(paths.first());
    const int first = paths.first().last().toInt();
    const int last = paths.last().last().toInt();
    const QStringList owner = ownerOfList(list);
    // At either end of a branch, the way goes on into the branch beside it.
    const QList<QStringList> branches = branchesOf(plan, owner, catalog);
    const qsizetype branch = branches.indexOf(list);
    const auto endOf = [&](const QStringList &other) {
        return other.isEmpty() ? other : pathBelow(other, partCount(plan, other));
    };
    if (direction == Direction::Up)
        return first > 0 ? pathBelow(list, first - 1) : endOf(branches.value(branch - 1));
    if (direction == Direction::Down && last + 1 < partCount(plan, list))
        return pathBelow(list, last + 2);
    if (branch < 0 && direction != Direction::In)
        return {};
    if (direction == Direction::Down)
        return branch + 1 < branches.size() ? pathBelow(branches[branch + 1], 0) : QStringList();
    if (direction == Direction::Out)
        return pathBelow(pathAbove(owner), owner.last().toInt() + 1);
    return list.last() == "cases" ? QStringList()
                                  : endOf(branchesOf(plan, pathBelow(list, first - 1), catalog).value(0));
}

void wrapParts(Document &document, const QString &text, const QList<QStringList> &paths, PlanPart container)
{
    editParts(document, text, [&](Plan &plan) {
        for (const QStringList &path : paths) {
            if (auto *group = std::get_if<PlanItem>(&container)) {
                group->items.append(*planPart<PlanItem>(plan, path));
            } else {
                auto &step = std::get<TraceStep>(container);
                const bool isByEpisode = step.kind == "assertion" && !step.steps.isEmpty();
                (isByEpisode ? step.steps.first() : step).steps.append(*planPart<TraceStep>(plan, path));
            }
        }
        removeParts(plan, paths);
        QList<PlanPart> parts{container};
        nameApart(plan, pathAbove(paths.first()), parts);
        return insertParts(plan, paths.first(), parts);
    });
}

void wrapInAssertion(Document &document, const QList<QStringList> &paths)
{
    const TraceStep &held = *planPart<TraceStep>(document.suite().plan, paths.first());
    TraceStep assertion{"assertion", {{"expect", Dictionary{{"verdict", "FAILED"}}}}};
    if (paths.size() > 1 || held.kind == "block" || isBranching(held))
        assertion.steps.append({"episode"});
    wrapParts(document, Tr::tr("Wrap in Assertion"), paths, assertion);
}

void unwrapPart(Document &document, const QStringList &path)
{
    editParts(document, Tr::tr("Unwrap"), [&](Plan &plan) {
        QList<PlanPart> held;
        for (const QStringList &list : branchesOf(plan, path, document.catalog())) {
            for (qsizetype index = 0; index < partCount(plan, list); ++index)
                held.append(copyOfPart(plan, pathBelow(list, index)).value_or(PlanPart()));
        }
        removeParts(plan, {path});
        return insertParts(plan, path, held);
    });
}

} // namespace pinwatch
