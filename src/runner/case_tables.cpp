#include "runner/case_tables.h"

#include "suite/keys.h"
#include "suite/queries.h"

namespace pinwatch {
namespace {

/// The inputs whose values come out of the pin unchanged; empty if others may.
QStringList inputsPassedTo(const Pin &pin, const Step &step)
{
    static const QStringList passing{"flow.delay", "flow.drop", "flow.gate", "flow.merge", "flow.take"};
    if (step.block == u"flow.route" || (passing.contains(step.block) && pin.name == u"out"))
        return {"in"};
    return step.block == u"logic.choose" ? QStringList{"if-true", "if-false"} : QStringList();
}

/// As it is written: the input's own setting, or that of a constant which is wired to it. Otherwise nil.
Value fixedInput(const Step &step, const QString &input, const Diagram &diagram)
{
    const Pins &wired = step.from[input];
    if (wired.isEmpty())
        return step.with[input];
    const Step *source = wired.size() == 1 ? named(diagram.steps, wired.first().step) : nullptr;
    return source && source->block == u"values.constant" ? source->with["value"] : Value();
}

} // namespace

void CaseTables::add(const QString &step, const QString &pin, const TableTexts &texts)
{
    if (const auto [known, isNew] = m_read.try_emplace({step, pin}, texts); !isNew)
        known->second = united(known->second, texts);
}

bool CaseTables::hasAny() const
{
    return std::ranges::any_of(m_read, [](const auto &each) { return each.second.has_value(); });
}

/// The pins of which this one only passes on the values; empty if it may have others.
QList<CaseTables::PlacedPin> CaseTables::feedersOf(const PlacedPin &placed, const QList<const Diagram *> &reached) const
{
    const auto &[diagram, pin] = placed;
    QList<PlacedPin> feeders;
    const auto addWired = [&](const Diagram *owner, const Pins &wired) {
        for (const Pin &each : wired)
            feeders.append({owner, each});
        return !wired.isEmpty();
    };
    if (pin.step == inputStep) {
        for (const Diagram *caller : reached) {
            for (const Step &step : caller->steps) {
                if (calledDiagram(step) == diagram->name && !addWired(caller, step.from[pin.name]))
                    return {};
            }
        }
        return feeders;
    }
    const Step *step = named(diagram->steps, pin.step);
    if (!step || pin.isControl)
        return {};
    if (const Diagram *inner = named(m_suite.diagrams, calledDiagram(*step)))
        return {{inner, inner->outputs[pin.name]}};
    for (const QString &input : inputsPassedTo(pin, *step)) {
        if (!addWired(diagram, step->from[input]))
            return {};
    }
    return feeders;
}

TabledSignal CaseTables::atAnyOf(const Pins &pins, const Diagram &diagram, const QList<const Diagram *> &reached) const
{
    QList<PlacedPin> upstream;
    for (const Pin &pin : pins)
        upstream.append({&diagram, pin});
    QStringList names;
    TableTexts texts = QStringList();
    for (qsizetype index = 0; index < upstream.size() && texts; ++index) {
        const auto [owner, pin] = upstream[index];
        if (const Step *step = named(owner->steps, pin.step); step && step->block == readingBlock && !pin.isControl) {
            // One that has read nothing has given no values either.
            if (const auto read = m_read.find({pin.step, pin.name}); read != m_read.end()) {
                names.append(pin.name);
                texts = united(texts, read->second);
            }
            continue;
        }
        const QList<PlacedPin> feeders = feedersOf(upstream[index], reached);
        if (feeders.isEmpty())
            return {};
        for (const PlacedPin &feeder : feeders) {
            if (!upstream.contains(feeder))
                upstream.append(feeder);
        }
    }
    names.removeDuplicates();
    return names.isEmpty() ? TabledSignal() : TabledSignal{names.join("\" or \""), texts};
}

TabledSignal CaseTables::at(const Pin &pin, const Diagram &diagram, const QList<const Diagram *> &reached) const
{
    return atAnyOf({pin}, diagram, reached);
}

QString CaseTables::impossibleTextOf(const Step &step, const Diagram &diagram, const QList<const Diagram *> &reached,
                                     const Scope &scope) const
{
    if (step.block != u"script" && step.block != u"logic.compare")
        return {};
    QHash<QString, TabledSignal> inputs;
    for (const auto &[input, wired] : step.from)
        inputs.insert(input, atAnyOf(wired, diagram, reached));
    try {
        if (scope.resolve(step.options["skip"]).isTrue())
            return {};
        if (step.block == u"script") {
            const Signature signature = signatureOf(step, m_suite, m_catalog).value();
            const QStringList slots = codeNamesOf(*findParameter(signature.parameters, "code"), signature);
            return impossibleTextInCode(scope.resolve(step.with["code"]).text(),
                                        {.slots = slots, .constants = scope.values()}, inputs);
        }
        if (!QStringList{"equal", "not-equal"}.contains(scope.resolve(step.with["relation"]).text()))
            return {};
        return impossibleTextAmong(scope.resolve(fixedInput(step, "b", diagram)), inputs.value("a")) +
               impossibleTextAmong(scope.resolve(fixedInput(step, "a", diagram)), inputs.value("b"));
    } catch (const Error &) {
        // The step has told of a setting that cannot be resolved, if it was to run.
        return {};
    }
}

} // namespace pinwatch
