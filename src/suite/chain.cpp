#include "suite/chain.h"

#include "core/error.h"
#include "core/tr.h"
#include "suite/plan_parts.h"
#include "suite/queries.h"
#include "suite/references.h"
#include "suite/walk.h"

namespace pinwatch {
namespace {

class Chain {
public:
    Chain(Diagram &diagram, const Suite &suite) : m_diagram(diagram), m_suite(suite) {}

    StepOrder order() const { return {m_diagram, m_suite}; }

    QStringList inListOrder(const QStringList &steps) const
    {
        QStringList names = namesOf(order().list());
        names.removeIf([&](const QString &name) { return !steps.contains(name); });
        return names;
    }

    /// Takes the steps out of the order, as far as values allow.
    void detach(const QStringList &steps, bool areLeaving, bool alsoByValue)
    {
        const StepOrder before = order();
        for (const QString &name : steps)
            stepNamed(name).enable.clear();
        for (const QString &follower : namesOf(m_diagram.steps)) {
            if (steps.contains(follower))
                continue;
            const Pins enable = stepNamed(follower).enable;
            const auto isOrder = [&](const Pin &pin) {
                return steps.contains(pin.step) && (areLeaving || before.keepsPace(pin));
            };
            const bool waited = stepNamed(follower).enable.removeIf(isOrder) > 0;
            QStringList passed;
            for (const Pin &pin : alsoByValue ? before.triggersOf(follower) : enable) {
                if (steps.contains(pin.step) && !passed.contains(pin.step))
                    passed.append(pin.step);
            }
            for (const QString &name : areLeaving ? passed : QStringList())
                cutValues(name, follower);
            for (const Pin &gate : gatesAbove(passed, steps, before))
                waitFor(follower, gate, waited);
        }
    }

    /// Puts the steps below `after`, and before whatever followed that. Until then they are in no order with the rest.
    void attach(QStringList steps, QString after)
    {
        while (!steps.isEmpty()) {
            const QString name = steps.takeFirst();
            placeInFile(name, after);
            attachOne(name, after, steps);
            after = name;
        }
    }

private:
    Step &stepNamed(const QString &name) { return *named(m_diagram.steps, name); }
    bool isInBackground(const QString &name) { return stepNamed(name).options["background"].isTrue(); }

    /// A pin to wait for that writes as often as `pin` does.
    static Pin gateFor(const Pin &pin, const StepOrder &order)
    {
        return order.keepsPace(pin) ? donePinOf(pin.step) : pin;
    }

    /// What the steps of `passed` wait for outside `group`, of which they are a part.
    static Pins gatesAbove(QStringList passed, const QStringList &group, const StepOrder &order)
    {
        Pins gates;
        for (qsizetype index = 0; index < passed.size(); ++index) {
            for (const Pin &pin : order.triggersOf(passed[index])) {
                if (!group.contains(pin.step))
                    gates.append(gateFor(pin, order));
                else if (!passed.contains(pin.step))
                    passed.append(pin.step);
            }
        }
        return gates;
    }

    void cutValues(const QString &source, const QString &target)
    {
        for (const Wire &wire : wiresOf(m_diagram)) {
            if (wire.source.step == source && wire.target.step == target && !wire.target.isControl)
                removeWire(m_diagram, wire);
        }
    }

    /// Does nothing where that is so already, or would hold up values. `mayChangePace` is for a step that lost a gate.
    void waitFor(const QString &name, const Pin &gate, bool mayChangePace)
    {
        const StepOrder now = order();
        const Pins triggers = now.triggersOf(name);
        const bool isOtherPace = !triggers.isEmpty() && now.paceOf(name) != now.paceOf(gate);
        const bool isSo = !triggers.isEmpty() && now.needs(name, gate.step) && !isOtherPace;
        if (isSo || (isOtherPace && !mayChangePace) || !circleProblem(m_diagram, gate.step, name).isEmpty())
            return;
        Pins &enable = stepNamed(name).enable;
        enable.removeIf(
            [&](const Pin &pin) { return !isOtherPace && now.keepsPace(pin) && now.needs(gate.step, pin.step); });
        if (!enable.contains(gate))
            enable.append(gate);
    }

    void placeInFile(const QString &name, const QString &after)
    {
        const Step step = m_diagram.steps.takeAt(namesOf(m_diagram.steps).indexOf(name));
        m_diagram.steps.insert(namesOf(m_diagram.steps).indexOf(after) + 1, step);
    }

    void attachOne(const QString &name, QString after, const QStringList &stillLoose)
    {
        const StepOrder before = order();
        QList<ListedStep> rows = before.list();
        rows.removeIf([&](const ListedStep &row) { return row.name == name || stillLoose.contains(row.name); });
        // A step in the background may never be done.
        while (!after.isEmpty() && isInBackground(after)) {
            const ListedStep *row = named(rows, after);
            after = row->isInLoop ? QString() : row->after.value(0);
        }
        QStringList followers;
        std::optional<Pin> gate;
        for (const ListedStep &row : std::as_const(rows)) {
            if (after.isEmpty() ? !row.after.isEmpty() : !row.after.contains(after) || row.afterErrorOf.contains(after))
                continue;
            followers.append(row.name);
            const Pins triggers = before.triggersOf(row.name);
            if (const auto pin = std::ranges::find(triggers, after, &Pin::step); !gate && pin != triggers.end())
                gate = gateFor(*pin, before);
        }
        if (!after.isEmpty())
            waitFor(name, gate.value_or(donePinOf(after)), false);
        if (isInBackground(name))
            return;
        const StepOrder placed = order();
        for (const QString &follower : std::as_const(followers)) {
            if (placed.paceOf(follower) != placed.paceOf(name))
                continue;
            waitFor(follower, donePinOf(name), false);
            if (!after.isEmpty() && order().needs(follower, name))
                stepNamed(follower).enable.removeAll(gate.value_or(donePinOf(after)));
        }
    }

    Diagram &m_diagram;
    const Suite &m_suite;
};

/// Wires between the steps that move and those that stay must still lead downward.
void refuseCrossedValues(const Diagram &diagram, const StepOrder &order, const QStringList &moved, const QString &after)
{
    QStringList rows = namesOf(order.list());
    rows.removeIf([&](const QString &name) { return moved.contains(name); });
    const qsizetype place = rows.indexOf(after) + 1;
    rows = rows.mid(0, place) + moved + rows.mid(place);
    for (const auto &[source, target] : wiresOf(diagram)) {
        const bool takesValues =
            !target.isControl || (target.name == "enable" && !order.keepsPace(source) && moved.contains(source.step));
        if (takesValues && moved.contains(source.step) != moved.contains(target.step) && rows.contains(target.step) &&
            rows.indexOf(source.step) > rows.indexOf(target.step) && !order.isAfter(source.step, target.step))
            throw Error(Tr::tr("%1 takes its values from %2, so it must stay below that."), target.step, source.step);
    }
}

/// The last word on a move, whatever shape the diagram has.
void refuseHarm(const StepOrder &before, const StepOrder &now, const QStringList &moved, const QString &after)
{
    const QStringList names = namesOf(now.list());
    for (const QString &name : names) {
        if (now.needs(name, name) && !before.needs(name, name))
            throw Error(Tr::tr("There, %1 would wait for itself and never run."), name);
        const bool stays = !moved.contains(name);
        if ((now.isStarved(name) && !before.isStarved(name)) || (stays && now.paceOf(name) != before.paceOf(name)))
            throw Error(Tr::tr("That would change how often %1 runs."), name);
        for (const QString &earlier : stays ? names : QStringList()) {
            if (!moved.contains(earlier) && before.isAfter(name, earlier) && !now.isAfter(name, earlier))
                throw Error(Tr::tr("Then %1 would no longer wait for %2. Move the steps that repeat together."), name,
                            earlier);
        }
    }
    if (!after.isEmpty() && !now.isAfter(moved.first(), after) && now.paceOf(moved.first()) != now.paceOf(after))
        throw Error(Tr::tr("%1 cannot wait for %2, because they do not run equally often."), moved.first(), after);
}

QStringList carrySteps(Suite &suite, const QString &from, const QStringList &steps, const QString &to)
{
    Diagram &source = *named(suite.diagrams, from);
    Diagram &target = *named(suite.diagrams, to);
    for (const Wire &wire : wiresOf(source)) {
        if (!isThenWire(wire) && steps.contains(wire.source.step) != steps.contains(wire.target.step))
            throw Error(Tr::tr("%1 is wired to %2, and no wire leads into another diagram."), wire.source.step,
                        wire.target.step);
    }
    bypassSteps(source, suite, steps, false);
    Diagram carried{.steps = source.steps, .probes = source.probes};
    carried.steps.removeIf([&](const Step &step) { return !steps.contains(step.name); });
    replaceSources(carried, [&](const Pin &pin) { return steps.contains(pin.step) ? pin : std::optional<Pin>(); });
    removeParts(source, {.nodes = steps});
    QStringList names;
    for (const QString &name : steps) {
        const bool clashes = named(target.steps, name) != nullptr;
        names.append(clashes ? unusedName(name, namesOf(target.steps) + namesOf(carried.steps)) : name);
        renameStep(carried, name, names.last());
    }
    target.steps += carried.steps;
    target.probes += carried.probes;
    return names;
}

/// Calls `visit` with each case that runs the diagram, and the teardown that comes next after it.
void forEachCaseOf(Plan &plan, const QString &diagram, const std::function<void(PlanItem &, const QString &)> &visit)
{
    QHash<SuitePath, QString> teardowns;
    walkAt(listPath(PartKind::PlanItem), plan, [&](PlanItem &item, const SuitePath &path) {
        const QString own = item.options["teardown"].text();
        teardowns.insert(path, own.isEmpty() ? teardowns.value(path.owner()) : own);
        if (item.options["diagram"].text() == diagram)
            visit(item, teardowns.value(path));
    });
}

} // namespace

void chainSteps(Suite &suite, const QStringList &steps, const ChainPlace &place)
{
    Chain chain(*named(suite.diagrams, place.diagram), suite);
    chain.attach(chain.inListOrder(steps), place.after);
}

QStringList moveSteps(Suite &suite, const QString &from, const QStringList &steps, const ChainPlace &place)
{
    Diagram &diagram = *named(suite.diagrams, from);
    Chain chain(diagram, suite);
    const QStringList moved = chain.inListOrder(steps);
    if (moved.isEmpty())
        return {};
    if (from != place.diagram) {
        const QStringList names = carrySteps(suite, from, moved, place.diagram);
        Chain(*named(suite.diagrams, place.diagram), suite).attach(names, place.after);
        return names;
    }
    const StepOrder before = chain.order();
    const QStringList rows = namesOf(before.list());
    QString after = place.after;
    while (moved.contains(after))
        after = rows.value(rows.indexOf(after) - 1);
    refuseCrossedValues(diagram, before, moved, after);
    chain.detach(moved, false, true);
    chain.attach(moved, after);
    refuseHarm(before, chain.order(), moved, after);
    return moved;
}

void putAfter(Diagram &diagram, const Suite &suite, const QString &step, const QString &earlier)
{
    if (const QString problem = circleProblem(diagram, earlier, step); !problem.isEmpty())
        throw Error(problem);
    if (named(diagram.steps, earlier)->options["background"].isTrue())
        throw Error(Tr::tr("%1 runs in the background, and may never be done."), earlier);
    const StepOrder before(diagram, suite);
    addWire(diagram, {donePinOf(earlier), enablePinOf(step)});
    const StepOrder now(diagram, suite);
    named(diagram.steps, step)->enable.removeIf([&](const Pin &pin) {
        return now.keepsPace(pin) && now.needs(earlier, pin.step) && now.paceOf(pin) == now.paceOf(earlier);
    });
    if (now.isStarved(step) && !before.isStarved(step))
        throw Error(Tr::tr("%1 cannot wait for %2, because they do not run equally often."), step, earlier);
}

void bypassSteps(Diagram &diagram, const Suite &suite, const QStringList &steps, bool alsoByValue)
{
    const auto waitsForOne = [&](const Step &step) {
        return std::ranges::any_of(step.enable, [&](const Pin &pin) { return steps.contains(pin.step); });
    };
    // A large diagram that is wired only by values need not be ordered at all.
    if (alsoByValue || std::ranges::any_of(diagram.steps, waitsForOne))
        Chain(diagram, suite).detach(steps, true, alsoByValue);
}

Cleanup cleanupOf(const Suite &suite, const QString &diagram)
{
    QStringList teardowns;
    QList<PlanItem> plan = effectivePlan(suite);
    forEachCaseOf(plan, diagram, [&](PlanItem &, const QString &teardown) { teardowns.append(teardown); });
    teardowns.removeDuplicates();
    const QString teardown = teardowns.value(0);
    if (teardowns.size() != 1 || teardown == diagram || (!teardown.isEmpty() && !named(suite.diagrams, teardown)))
        return {};
    return {true, teardown};
}

QString ensureCleanup(Suite &suite, const QString &diagram)
{
    if (const QString teardown = cleanupOf(suite, diagram).teardown; !teardown.isEmpty())
        return teardown;
    const QString name = unusedName("cleanup", namesOf(suite.diagrams));
    // First, as a plan that is only implied would get a case for the new diagram.
    changePlan(suite, [&](Plan &plan) {
        forEachCaseOf(plan, diagram, [&](PlanItem &item, const QString &) { item.options.set("teardown", name); });
    });
    suite.diagrams.append({.name = name, .isListed = true});
    return name;
}

} // namespace pinwatch
