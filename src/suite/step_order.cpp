#include "suite/step_order.h"

#include "core/tr.h"
#include "suite/queries.h"

namespace pinwatch {
namespace {

/// A description has no field for this, and cannot get one while built plugins are to load. Other blocks are taken to
/// write one value to each output for each firing.
bool writesUnevenly(const Step &step)
{
    static const QSet<QString> blocks{"recording.read",   "values.list",       "values.range",    "values.sweep",
                                      "signal.generator", "signal.derivative", "signal.resample", "flow.timer",
                                      "flow.poll-until",  "flow.route",        "flow.gate",       "flow.merge",
                                      "flow.for-each",    "flow.gather",       "flow.take",       "flow.drop",
                                      "signal.edges",     "file.read-lines",   "csv.read"};
    return blocks.contains(step.block);
}

bool hasUnevenOutputs(const Step &step, const Suite &suite)
{
    if (calledDiagram(step).isEmpty())
        return writesUnevenly(step);
    return std::ranges::any_of(diagramsReachedFrom({calledDiagram(step)}, suite), [](const Diagram *diagram) {
        return std::ranges::any_of(diagram->steps, writesUnevenly);
    });
}

bool firesOnAnyInput(const Step &step)
{
    return step.options["trigger"] == Value("any") || step.block == "flow.merge";
}

/// The steps without whose values the step cannot fire.
QStringList neededBy(const Step &step)
{
    QStringList needed;
    for (const Pin &pin : step.enable)
        needed.append(pin.step);
    for (const auto &input : step.from) {
        if (input.value.size() == 1 && (step.from.size() == 1 || !firesOnAnyInput(step)))
            needed.append(input.value.first().step);
    }
    return needed;
}

QSet<QString> reachedFrom(const QString &start, const std::function<QStringList(const QString &)> &next)
{
    QSet<QString> reached;
    for (QStringList open = next(start); !open.isEmpty();) {
        if (const QString name = open.takeLast(); !reached.contains(name)) {
            reached.insert(name);
            open += next(name);
        }
    }
    return reached;
}

} // namespace

StepOrder::StepOrder(Diagram diagram, const Suite &suite) : m_diagram(std::move(diagram))
{
    for (qsizetype index = 0; index < m_diagram.steps.size(); ++index) {
        const Step &step = m_diagram.steps.at(index);
        m_indices.insert(step.name, index);
        if (hasUnevenOutputs(step, suite))
            m_uneven.insert(step.name);
    }
    QHash<QString, QStringList> feeders;
    for (const Step &step : std::as_const(m_diagram.steps))
        feeders.insert(step.name, feedersOf(step.name));
    for (const Step &step : std::as_const(m_diagram.steps))
        m_above.insert(step.name, reachedFrom(step.name, [&](const QString &name) { return feeders.value(name); }));
}

QStringList StepOrder::feedersOf(const QString &step) const
{
    Step own = stepNamed(step);
    own.cancel.clear();
    QStringList feeders;
    for (const Pin &pin : own.sources()) {
        if (m_indices.contains(pin.step) && !feeders.contains(pin.step))
            feeders.append(pin.step);
    }
    return feeders;
}

bool StepOrder::needs(const QString &step, const QString &earlier) const
{
    const auto next = [&](const QString &name) {
        return m_indices.contains(name) ? neededBy(stepNamed(name)) : QStringList();
    };
    return reachedFrom(step, next).contains(earlier);
}

Pins StepOrder::triggersOf(const QString &step) const
{
    const Step &own = stepNamed(step);
    Pins triggers = own.enable;
    for (const auto &input : own.from) {
        if (!own.options["hold"].texts().contains(input.name))
            triggers += input.value;
    }
    triggers.removeIf([&](const Pin &pin) { return !m_indices.contains(pin.step); });
    return triggers;
}

bool StepOrder::keepsPace(const Pin &pin) const
{
    if (pin.isControl)
        return pin.name != "error";
    const bool isLineOfProgram =
        m_indices.contains(pin.step) && stepNamed(pin.step).block == "process.run" && pin.name.endsWith("line");
    return !m_uneven.contains(pin.step) && !isLineOfProgram;
}

QStringList StepOrder::paceOf(const Pin &pin) const
{
    QStringList pace = paceOf(pin.step);
    if (!keepsPace(pin) && !pace.contains(pin.step))
        pace.append(pin.step);
    pace.sort();
    return pace;
}

QStringList StepOrder::paceOf(const QString &step) const
{
    if (!m_indices.contains(step) || m_paces.contains(step))
        return m_paces.value(step);
    m_paces.insert(step, {}); // Ends the search in a loop
    QStringList pace;
    for (const Pin &pin : triggersOf(step))
        pace += paceOf(pin);
    pace.sort();
    pace.removeDuplicates();
    m_paces.insert(step, pace);
    return pace;
}

bool StepOrder::isStarved(const QString &step) const
{
    // Two series may well be of one length, so only a pin that writes once is known to fall short.
    const Step &own = stepNamed(step);
    const auto isOnce = [&](const Pin &pin) { return m_indices.contains(pin.step) && paceOf(pin).isEmpty(); };
    const auto isError = [](const Pin &pin) { return pin.isControl && pin.name == "error"; };
    const auto isOnlyOnce = [&](const auto &input) {
        return input.value.size() == 1 && isOnce(input.value.first()) &&
               !own.options["hold"].texts().contains(input.name);
    };
    if (paceOf(step).isEmpty() || std::ranges::any_of(triggersOf(step), isError))
        return false;
    return std::ranges::any_of(own.enable, isOnce) ||
           (!firesOnAnyInput(own) && std::any_of(own.from.begin(), own.from.end(), isOnlyOnce));
}

ListedStep StepOrder::rowOf(const QString &step) const
{
    const Step &own = stepNamed(step);
    const QStringList feeders = feedersOf(step);
    const QStringList needed = neededBy(own);
    ListedStep row{.name = step, .isInLoop = isAfter(step, step), .pace = paceOf(step), .isStarved = isStarved(step)};
    row.waitsForItself = row.isInLoop && needs(step, step);
    row.waitsForAny = feeders.size() > 1 &&
                      !std::ranges::all_of(feeders, [&](const QString &feeder) { return needed.contains(feeder); });
    for (const QString &feeder : feeders) {
        const auto comesBetween = [&](const QString &other) {
            return isAfter(other, feeder) && !isAfter(feeder, other);
        };
        if (row.waitsForAny || std::ranges::none_of(feeders, comesBetween))
            row.after.append(feeder);
        if (triggersOf(step).contains(Pin{feeder, "error", true}))
            row.afterErrorOf.append(feeder);
    }
    return row;
}

QList<ListedStep> StepOrder::list() const
{
    QList<ListedStep> waiting;
    for (const Step &step : m_diagram.steps)
        waiting.append(rowOf(step.name));
    QList<ListedStep> rows;
    QHash<QString, qsizetype> places;
    // Of the steps that can come next, the one that follows the latest row. A loop is entered where values enter it.
    const auto claimOf = [&](const ListedStep &row) {
        qsizetype latest = -1;
        bool isReady = true;
        bool isReadyButForLoop = true;
        for (const QString &earlier : row.after) {
            latest = std::max(latest, places.value(earlier, -1));
            isReady = isReady && places.contains(earlier);
            isReadyButForLoop = isReadyButForLoop && (places.contains(earlier) || isAfter(earlier, row.name));
        }
        // What only handles an error, or runs in the background, is a short way off the main line and comes first.
        const bool isAside = !row.afterErrorOf.isEmpty() || stepNamed(row.name).options["background"].isTrue();
        return std::tuple(isReady, isReadyButForLoop, latest, isAside && latest >= 0);
    };
    while (!waiting.isEmpty()) {
        const auto next = std::ranges::max_element(waiting, {}, claimOf);
        places.insert(next->name, rows.size());
        rows.append(waiting.takeAt(next - waiting.begin()));
    }
    return rows;
}

QString circleProblem(const Diagram &diagram, const QString &earlier, const QString &later)
{
    if (earlier == later)
        return Tr::tr("A step cannot wait for itself.");
    const auto next = [&](const QString &name) {
        const Step *step = named(diagram.steps, name);
        return step ? neededBy(*step) : QStringList();
    };
    if (!reachedFrom(earlier, next).contains(later))
        return {};
    return fill(Tr::tr("%1 already waits for %2. In a circle, neither would ever run."), earlier, later);
}

} // namespace pinwatch
