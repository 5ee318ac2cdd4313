#include "editor/document/plan_parts.h"

#include "editor/document/paths.h"
#include "suite/described_keys.h"
#include "suite/queries.h"

namespace pinwatch {
namespace {

/// A walk down a constant or a changeable plan, as far as a path leads.
template <class Items> class PlanWalk {
    template <class Part> using Pointer = std::conditional_t<std::is_const_v<Items>, const Part *, Part *>;

public:
    PlanWalk(Items &plan, const QStringList &path) : m_plan(plan)
    {
        for (bool goesOn = true; goesOn && depth + 1 < path.size();) {
            goesOn = false;
            withList(path[depth], [&](auto &list) {
                const qsizetype index = path[depth + 1].toLongLong(&goesOn);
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
            else if (key == "steps" || key == otherwiseKey(*step))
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

template <class Items, class Use> void withListAt(Items &plan, const QStringList &list, const Use &use)
{
    if (const PlanWalk walk(plan, list); walk.depth == list.size() - 1)
        walk.withList(list.last(), use);
}

/// Mends `path` after `count` parts were inserted at `place`, or one was removed there (-1).
void shiftPath(QStringList &path, const QStringList &place, qsizetype count)
{
    const qsizetype level = place.size() - 1;
    if (path.size() > level && pathStartsWith(path, pathAbove(place)) && path[level].toInt() >= place.last().toInt())
        path[level] = QString::number(path[level].toInt() + count);
}

void addItemPaths(const Plan &items, const QStringList &list, QList<QStringList> &paths)
{
    for (qsizetype index = 0; index < items.size(); ++index) {
        paths.append(pathBelow(list, index));
        addItemPaths(items[index].items, pathBelow(paths.last(), "items"), paths);
    }
}

} // namespace

QStringList innermostPart(const Plan &plan, const QStringList &path)
{
    return path.first(PlanWalk(plan, path).depth);
}

QStringList innermostItem(const Plan &plan, const QStringList &path)
{
    const QStringList part = innermostPart(plan, path);
    return part.mid(0, part.indexOf("analysis"));
}

QList<QStringList> planItemPaths(const Plan &plan)
{
    QList<QStringList> paths;
    addItemPaths(plan, {"plan"}, paths);
    return paths;
}

template <class Part> const Part *planPart(const Plan &plan, const QStringList &path)
{
    const PlanWalk walk(plan, path);
    return walk.depth == path.size() ? walk.template reached<Part>() : nullptr;
}

template <class Part> Part *changeablePart(Plan &plan, const QStringList &path)
{
    const PlanWalk walk(plan, path);
    return walk.depth == path.size() ? walk.template reached<Part>() : nullptr;
}

template const PlanItem *planPart(const Plan &, const QStringList &);
template const TraceStep *planPart(const Plan &, const QStringList &);
template const SwitchCase *planPart(const Plan &, const QStringList &);
template PlanItem *changeablePart(Plan &, const QStringList &);
template TraceStep *changeablePart(Plan &, const QStringList &);
template SwitchCase *changeablePart(Plan &, const QStringList &);

std::optional<PlanPart> copyOfPart(const Plan &plan, const QStringList &path)
{
    if (const auto *item = planPart<PlanItem>(plan, path))
        return *item;
    if (const auto *step = planPart<TraceStep>(plan, path))
        return *step;
    if (const auto *branch = planPart<SwitchCase>(plan, path))
        return *branch;
    return {};
}

qsizetype partCount(const Plan &plan, const QStringList &list)
{
    qsizetype count = 0;
    withListAt(plan, list, [&](const auto &parts) { count = std::ssize(parts); });
    return count;
}

bool fitsList(const PlanPart &part, const QStringList &list)
{
    const QString key = list.value(list.size() - 1);
    if (std::holds_alternative<PlanItem>(part))
        return key == "plan" || key == "items";
    if (std::holds_alternative<SwitchCase>(part))
        return key == "cases";
    return key == "analysis" || key == "steps" || key == "else" || key == "default";
}

QList<QStringList> branchesOf(const Plan &plan, const QStringList &path, const Catalog &catalog)
{
    QList<QStringList> lists;
    if (const auto *item = planPart<PlanItem>(plan, path); item && item->isGroup)
        lists.append(pathBelow(path, "items"));
    if (planPart<SwitchCase>(plan, path))
        lists.append(pathBelow(path, "steps"));
    if (const auto *step = planPart<TraceStep>(plan, path)) {
        if (const auto *kind = catalog.find<TraceStepDescription>(step->kind); kind && kind->hasSteps)
            lists.append(pathBelow(path, "steps"));
        for (qsizetype index = 0; index < std::ssize(step->cases); ++index)
            lists.append(path + QStringList{"cases", QString::number(index), "steps"});
        if (step->kind == "if" || step->kind == "switch")
            lists.append(pathBelow(path, otherwiseKey(*step)));
    }
    return lists;
}

QList<QStringList> insertParts(Plan &plan, const QStringList &place, const QList<PlanPart> &parts)
{
    QList<QStringList> paths;
    withListAt(plan, pathAbove(place), [&]<class List>(List &list) {
        qsizetype index = std::min<qsizetype>(place.last().toInt(), std::ssize(list));
        for (const PlanPart &part : parts) {
            list.insert(list.begin() + index, std::get<typename List::value_type>(part));
            paths.append(pathBelow(pathAbove(place), index++));
        }
    });
    return paths;
}

void removeParts(Plan &plan, const QList<QStringList> &paths)
{
    for (auto path = paths.crbegin(); path != paths.crend(); ++path)
        withListAt(plan, pathAbove(*path), [&](auto &list) { list.erase(list.begin() + path->last().toInt()); });
}

QList<QStringList> moveParts(Plan &plan, QList<QStringList> paths, const QStringList &place)
{
    QList<PlanPart> parts;
    for (const QStringList &path : std::as_const(paths))
        parts.append(copyOfPart(plan, path).value_or(PlanPart()));
    QList<QStringList> moved = insertParts(plan, place, parts);
    if (moved.isEmpty())
        return paths;
    for (QStringList &path : paths)
        shiftPath(path, moved.first(), moved.size());
    removeParts(plan, paths);
    for (auto gone = paths.crbegin(); gone != paths.crend(); ++gone) {
        for (QStringList &path : moved)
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

void forEachTraceStep(QList<TraceStep> &steps, const std::function<void(TraceStep &)> &visit)
{
    for (TraceStep &step : steps) {
        visit(step);
        forEachTraceStep(step.steps, visit);
        forEachTraceStep(step.otherwise, visit);
        for (SwitchCase &each : step.cases)
            forEachTraceStep(each.steps, visit);
    }
}

} // namespace pinwatch
