#include "suite/plan_parts.h"

#include "suite/queries.h"
#include "suite/trace_step_kind.h"
#include "suite/walk.h"

namespace pinwatch {
namespace {

/// A walk down a constant or a changeable plan, as far as a path leads.
template <class Items> class PlanWalk {
    template <class Part> using Pointer = std::conditional_t<std::is_const_v<Items>, const Part *, Part *>;

public:
    PlanWalk(Items &plan, const SuitePath &path) : m_plan(plan)
    {
        const QStringList &keys = path.keys();
        for (bool goesOn = true; goesOn && depth + 1 < keys.size();) {
            goesOn = false;
            withList(keys[depth], [&](auto &list) {
                const qsizetype index = keys[depth + 1].toLongLong(&goesOn);
                goesOn = goesOn && index >= 0 && index < std::ssize(list);
                if (goesOn) {
                    m_reached = &list[index];
                    depth += 2;
                }
            });
        }
    }

    template <class Part> Pointer<Part> reached() const
    {
        const auto *found = std::get_if<Pointer<Part>>(&m_reached);
        return found ? *found : nullptr;
    }

    /// Calls `use` if what was reached has a list of that key.
    template <class Use> void withList(const QString &key, const Use &use) const
    {
        if (auto *item = reached<PlanItem>()) {
            if (key == "items" && item->isGroup)
                use(item->items);
            else if (key == "analysis" && !item->isGroup)
                use(item->analysis);
        } else if (auto *step = reached<TraceStep>()) {
            if (key == "cases")
                use(step->cases);
            else if (key == "steps" || key == step->otherwiseKey)
                use(key == "steps" ? step->steps : step->otherwise);
        } else if (auto *branch = reached<SwitchCase>()) {
            if (key == "steps")
                use(branch->steps);
        } else if (key == "plan") {
            use(m_plan);
        }
    }

    qsizetype depth = 0;

private:
    Items &m_plan;
    std::variant<std::monostate, Pointer<PlanItem>, Pointer<TraceStep>, Pointer<SwitchCase>> m_reached;
};

template <class Items, class Use> void withListAt(Items &plan, const SuitePath &list, const Use &use)
{
    if (const PlanWalk walk(plan, list); walk.depth == list.keys().size() - 1)
        walk.withList(list.name(), use);
}

/// Mends `path` after `count` parts were inserted at `place`, or one was removed there (-1).
void shiftPath(SuitePath &path, const SuitePath &place, qsizetype count)
{
    const SuitePath list = place.above();
    if (const qsizetype index = path.indexIn(list); index >= place.index())
        path = path.moved(list / index, list / (index + count));
}

} // namespace

SuitePath innermostPart(const Plan &plan, const SuitePath &path)
{
    return path.keys().first(PlanWalk(plan, path).depth);
}

SuitePath innermostItem(const Plan &plan, const SuitePath &path)
{
    return innermostPart(plan, path).upTo(PartKind::PlanItem);
}

SuitePaths planItemPaths(const Plan &plan)
{
    SuitePaths paths;
    walkAt(listPath(PartKind::PlanItem), plan, [&](const PlanItem &, const SuitePath &path) { paths.append(path); });
    return paths;
}

template <class Part> const Part *planPart(const Plan &plan, const SuitePath &path)
{
    const PlanWalk walk(plan, path);
    return walk.depth == path.keys().size() ? walk.template reached<Part>() : nullptr;
}

template <class Part> Part *changeablePart(Plan &plan, const SuitePath &path)
{
    const PlanWalk walk(plan, path);
    return walk.depth == path.keys().size() ? walk.template reached<Part>() : nullptr;
}

template const PlanItem *planPart(const Plan &, const SuitePath &);
template const TraceStep *planPart(const Plan &, const SuitePath &);
template const SwitchCase *planPart(const Plan &, const SuitePath &);
template PlanItem *changeablePart(Plan &, const SuitePath &);
template TraceStep *changeablePart(Plan &, const SuitePath &);
template SwitchCase *changeablePart(Plan &, const SuitePath &);

std::optional<PlanPart> copyOfPart(const Plan &plan, const SuitePath &path)
{
    if (const auto *item = planPart<PlanItem>(plan, path))
        return *item;
    if (const auto *step = planPart<TraceStep>(plan, path))
        return *step;
    if (const auto *branch = planPart<SwitchCase>(plan, path))
        return *branch;
    return {};
}

qsizetype partCount(const Plan &plan, const SuitePath &list)
{
    qsizetype count = 0;
    withListAt(plan, list, [&](const auto &parts) { count = std::ssize(parts); });
    return count;
}

bool fitsList(const PlanPart &part, const SuitePath &list)
{
    constexpr PartKind kinds[] = {PartKind::PlanItem, PartKind::TraceStep, PartKind::SwitchCase};
    return list.isListOf(kinds[part.index()]);
}

SuitePaths branchesOf(const Plan &plan, const SuitePath &path, const Catalog &catalog)
{
    SuitePaths lists;
    if (const auto *item = planPart<PlanItem>(plan, path); item && item->isGroup)
        lists.append(path.list(PartKind::PlanItem));
    if (planPart<SwitchCase>(plan, path))
        lists.append(path.list(PartKind::TraceStep));
    if (const auto *step = planPart<TraceStep>(plan, path)) {
        const TraceStepKind &kind = kindOf(*step, catalog);
        if (kind.hasSteps)
            lists.append(path.list(PartKind::TraceStep));
        for (qsizetype index = 0; index < std::ssize(step->cases); ++index)
            lists.append((path.list(PartKind::SwitchCase) / index).list(PartKind::TraceStep));
        if (kind.isBranching())
            lists.append(path / step->otherwiseKey);
    }
    return lists;
}

SuitePaths insertParts(Plan &plan, const SuitePath &place, const QList<PlanPart> &parts)
{
    SuitePaths paths;
    withListAt(plan, place.above(), [&]<class List>(List &list) {
        qsizetype index = std::min<qsizetype>(place.index(), std::ssize(list));
        for (const PlanPart &part : parts) {
            list.insert(list.begin() + index, std::get<typename List::value_type>(part));
            paths.append(place.above() / index++);
        }
    });
    return paths;
}

void removeParts(Plan &plan, const SuitePaths &paths)
{
    for (auto path = paths.crbegin(); path != paths.crend(); ++path)
        withListAt(plan, path->above(), [&](auto &list) { list.erase(list.begin() + path->index()); });
}

SuitePaths moveParts(Plan &plan, SuitePaths paths, const SuitePath &place)
{
    QList<PlanPart> parts;
    for (const SuitePath &path : std::as_const(paths))
        parts.append(copyOfPart(plan, path).value_or(PlanPart()));
    SuitePaths moved = insertParts(plan, place, parts);
    if (moved.isEmpty())
        return paths;
    for (SuitePath &path : paths)
        shiftPath(path, moved.first(), moved.size());
    removeParts(plan, paths);
    for (auto gone = paths.crbegin(); gone != paths.crend(); ++gone) {
        for (SuitePath &path : moved)
            shiftPath(path, *gone, -1);
    }
    return moved;
}

void changePlan(Suite &suite, const std::function<void(Plan &)> &change)
{
    const Plan before = effectivePlan(suite);
    Plan after = before;
    change(after);
    if (after != before)
        suite.plan = after;
}

} // namespace pinwatch
