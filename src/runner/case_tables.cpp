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

} // namespace

void CaseTables::add(const Step &step, const QString &pin, const ValueTable &table)
{
    if (const auto [known, isNew] = m_read.try_emplace({&step, pin}, table); !isNew)
        known->second = united(known->second, table);
}

void CaseTables::addRun(const Step &step, const Settings &settings, const Settings &variables)
{
    m_runs[&step].append({settings, variables});
}

bool CaseTables::hasAny() const
{
    return std::ranges::any_of(m_read, [](const auto &each) { return each.second.texts.has_value(); });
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
                if (calledDiagram(step) == diagram->name && m_runs.contains(&step) &&
                    !addWired(caller, step.from[pin.name]))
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
    ValueTable table;
    for (qsizetype index = 0; index < upstream.size(); ++index) {
        const auto [owner, pin] = upstream[index];
        if (const Step *step = named(owner->steps, pin.step); step && step->block == readingBlock && !pin.isControl) {
            // One that has read nothing has given no values either.
            if (const auto read = m_read.find({step, pin.name}); read != m_read.end()) {
                table = names.isEmpty() ? read->second : united(table, read->second);
                names.append(pin.name);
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
    return {names.join("\" or \""), table};
}

/// What a constant or a variable has given; empty for any other step.
QList<Value> CaseTables::fixedFrom(const Step &source) const
{
    const auto isSet = [this](const Value &name) {
        for (const auto &[step, runs] : m_runs.asKeyValueRange()) {
            if (step->block == u"variable.set" &&
                std::ranges::any_of(runs, [&](const Run &run) { return run.settings["name"] == name; }))
                return true;
        }
        return false;
    };
    QList<Value> values;
    for (const Run &run : m_runs.value(&source)) {
        if (source.block == u"values.constant" && source.from.isEmpty())
            values.append(run.settings["value"]);
        else if (source.block == u"variable.get" && !isSet(run.settings["name"]))
            values.append(run.variables[run.settings["name"].text()]);
    }
    return values;
}

/// All that has come to an input, if that was typed in or is from constants and variables. Otherwise empty.
QList<Value> CaseTables::fixedAt(const QString &input, const Step &step, const Diagram &diagram,
                                 const QList<const Diagram *> &reached) const
{
    const Pins &wired = step.from[input];
    QList<Value> values;
    if (wired.isEmpty()) {
        for (const Run &run : m_runs.value(&step))
            values.append(run.settings[input]);
        return values;
    }
    const Pin &pin = wired.first();
    if (wired.size() > 1 || pin.isControl)
        return {};
    if (const Step *source = named(diagram.steps, pin.step))
        return fixedFrom(*source);
    if (&diagram == reached.first())
        return {m_runs.value(&step).value(0).variables[pin.name]};
    for (const Diagram *caller : reached) {
        for (const Step &call : caller->steps) {
            if (calledDiagram(call) != diagram.name || !m_runs.contains(&call))
                continue;
            const QList<Value> given = fixedAt(pin.name, call, *caller, reached);
            if (given.isEmpty())
                return {};
            values += given;
        }
    }
    return values;
}

TextSlips CaseTables::slipsOfScript(const Step &step, const Diagram &diagram,
                                    const QList<const Diagram *> &reached) const
{
    const Signature signature = signatureOf(step, m_suite, m_catalog).value();
    QStringList slots = codeNamesOf(*findParameter(signature.parameters, "code"), signature);
    const QList<Run> runs = m_runs.value(&step);
    QHash<QString, TabledSignal> signals;
    QHash<QString, QList<Value>> fixed;
    qsizetype count = runs.size();
    for (const Parameter &parameter : signature.parameters) {
        if (!parameter.input)
            continue;
        signals.insert(parameter.name, atAnyOf(step.from[parameter.name], diagram, reached));
        // To the code, such an input is as good as a variable.
        if (const QList<Value> values = fixedAt(parameter.name, step, diagram, reached); !values.isEmpty()) {
            slots.removeAll(parameter.name);
            fixed.insert(parameter.name, values);
            count = std::max(count, values.size());
        }
    }
    TextSlips slips;
    for (qsizetype index = 0; index < count; ++index) {
        const Run run = runs.value(index, runs.last());
        smalltalk::Names names{.slots = slots, .constants = run.variables};
        for (const auto &[input, values] : fixed.asKeyValueRange())
            names.constants.set(input, values.value(index, values.last()));
        slips.add(slipsInCode(run.settings["code"].text(), names, signals, false));
    }
    return slips;
}

TextSlips CaseTables::slipsOf(const Step &step, const Diagram &diagram, const QList<const Diagram *> &reached) const
{
    if (!m_runs.contains(&step))
        return {};
    if (step.block == u"script")
        return slipsOfScript(step, diagram, reached);
    const auto signalAt = [&](const char *input) { return atAnyOf(step.from[input], diagram, reached); };
    TextSlips slips;
    if (step.block == u"text.match") {
        for (const Value &pattern : fixedAt("pattern", step, diagram, reached))
            slips.add(slipsInSearch(pattern.text(), signalAt("in")));
    }
    const auto asksForEquality = [](const Run &run) {
        return QStringList{"equal", "not-equal"}.contains(run.settings["relation"].text());
    };
    if (step.block == u"logic.compare" && std::ranges::any_of(m_runs[&step], asksForEquality)) {
        for (const auto &[signal, other] : {std::pair("a", "b"), std::pair("b", "a")}) {
            for (const Value &value : fixedAt(other, step, diagram, reached))
                slips.add(slipsInComparison(value, signalAt(signal)));
        }
    }
    return slips;
}

} // namespace pinwatch
