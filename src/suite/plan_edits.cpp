#include "suite/plan_edits.h"

#include "suite/trace_step_kind.h"

#include <QRegularExpression>

namespace pinwatch {
namespace {

void nameApart(const Plan &plan, const SuitePath &list, QList<PlanPart> &parts)
{
    static const QRegularExpression counter(" \\d+$");
    const auto *group = planPart<PlanItem>(plan, list.above());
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
SuitePath ownerOfList(const SuitePath &list)
{
    const SuitePath owner = list.above();
    return owner.is(PartKind::SwitchCase) ? owner.owner() : owner;
}

} // namespace

SuitePaths addParts(Plan &plan, const SuitePath &place, QList<PlanPart> parts)
{
    nameApart(plan, place.above(), parts);
    return insertParts(plan, place, parts);
}

SuitePaths deleteParts(Plan &plan, const SuitePaths &paths)
{
    removeParts(plan, paths);
    const SuitePath list = paths.first().above();
    const qsizetype last = partCount(plan, list) - 1;
    return {last < 0 ? list : list / std::min(paths.first().index(), last)};
}

bool areSiblings(const Plan &plan, const SuitePaths &paths)
{
    return !paths.isEmpty() && std::ranges::all_of(paths, [&](const SuitePath &path) {
        return path.above() == paths.first().above() && innermostPart(plan, path) == path;
    });
}

SuitePath placeTowards(const Plan &plan, const Catalog &catalog, const SuitePaths &paths, Direction direction)
{
    if (!areSiblings(plan, paths))
        return {};
    const SuitePath list = paths.first().above();
    const qsizetype first = paths.first().index();
    const qsizetype last = paths.last().index();
    const SuitePath owner = ownerOfList(list);
    // At either end of a branch, the way goes on into the branch beside it.
    const SuitePaths branches = branchesOf(plan, owner, catalog);
    const qsizetype branch = branches.indexOf(list);
    const auto endOf = [&](const SuitePath &other) { return other.isEmpty() ? other : other / partCount(plan, other); };
    if (direction == Direction::Up)
        return first > 0 ? list / (first - 1) : endOf(branches.value(branch - 1));
    if (direction == Direction::Down && last + 1 < partCount(plan, list))
        return list / (last + 2);
    if (branch < 0 && direction != Direction::In)
        return {};
    if (direction == Direction::Down)
        return branch + 1 < branches.size() ? branches[branch + 1] / 0 : SuitePath();
    if (direction == Direction::Out)
        return owner.above() / (owner.index() + 1);
    return list.isListOf(PartKind::SwitchCase) ? SuitePath()
                                               : endOf(branchesOf(plan, list / (first - 1), catalog).value(0));
}

SuitePaths wrapInGroup(Plan &plan, const SuitePaths &paths, PlanItem group)
{
    for (const SuitePath &path : paths)
        group.items.append(*planPart<PlanItem>(plan, path));
    removeParts(plan, paths);
    return addParts(plan, paths.first(), {group});
}

SuitePaths wrapInAssertion(Plan &plan, const Catalog &catalog, const SuitePaths &paths)
{
    QList<TraceStep> held;
    for (const SuitePath &path : paths)
        held.append(*planPart<TraceStep>(plan, path));
    if (held.size() > 1 || !kindOf(held.first(), catalog).canBeAsserted)
        held = {TraceStep{.kind = "episode", .steps = held}};
    removeParts(plan, paths);
    return insertParts(plan, paths.first(),
                       {TraceStep{"assertion", {{"expect", Dictionary{{"verdict", "FAILED"}}}}, held}});
}

SuitePaths unwrapPart(Plan &plan, const Catalog &catalog, const SuitePath &path)
{
    QList<PlanPart> held;
    for (const SuitePath &list : branchesOf(plan, path, catalog)) {
        for (qsizetype index = 0; index < partCount(plan, list); ++index)
            held.append(copyOfPart(plan, list / index).value_or(PlanPart()));
    }
    removeParts(plan, {path});
    return insertParts(plan, path, held);
}

} // namespace pinwatch
