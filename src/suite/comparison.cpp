// Each suite becomes a tree that holds only its meaning, and the trees are compared.

#include "suite/comparison.h"

#include "core/text.h"
#include "core/value_text.h"
#include "suite/described_keys.h"
#include "suite/keys.h"
#include "suite/libraries.h"
#include "suite/queries.h"
#include "suite/requirements.h"

#include <QHash>
#include <QSet>

#include <map>

namespace pinwatch {
namespace {

struct Meaning {
    QString name;
    std::optional<Value> value; ///< Of a leaf
    std::vector<Meaning> parts;
    /// Lists of names of parts whose order matters, by what they have in common.
    std::map<QString, QStringList> orders;

    void add(const QString &key, const Value &leaf) { parts.push_back({key, leaf}); }

    void addText(const QString &key, const QString &text)
    {
        if (!text.isEmpty())
            add(key, text);
    }

    void addPins(const QString &key, const Pins &pins)
    {
        QStringList texts;
        for (const Pin &pin : pins)
            texts.append(pin.toString());
        texts.sort();
        if (!texts.isEmpty())
            add(key, texts.size() == 1 ? Value(texts.first()) : Value::fromTexts(texts));
    }

    void addSettings(const Settings &settings, const Parameters &parameters = {})
    {
        for (const auto &[key, setting] : settings) {
            const Parameter *parameter = findParameter(parameters, key);
            if (parameter && (!isSet(settings, *parameter) || (!setting.isNil() && setting == parameter->fallback)))
                continue;
            // Elsewhere, the order of a mapping's keys can show in a run, so it is compared as a whole.
            if (parameter && setting.isDictionary() && (!parameter->fields.isEmpty() || key == "variables"))
                section(key).addSettings(setting.dictionary(), parameter->fields);
            else
                add(key, setting);
        }
    }

    /// The reference lasts until the next part is added.
    Meaning &section(const QString &key) { return parts.emplace_back(Meaning{key}); }

    /// Makes the order of the parts count, and numbers those that share a name.
    void makeSequence()
    {
        QHash<QString, int> seen;
        for (Meaning &part : parts) {
            if (const int count = ++seen[part.name]; count > 1)
                part.name += fill(" #%1", count);
            orders[{}].append(part.name);
        }
    }

    bool isBlank() const { return !value && std::ranges::all_of(parts, &Meaning::isBlank); }

    Value toValue() const
    {
        Dictionary entries;
        for (const Meaning &part : parts) {
            if (!part.isBlank())
                entries.append(part.name, part.toValue());
        }
        return value.value_or(entries);
    }
};

void describeStep(Meaning &meaning, const Step &step, const Catalog &catalog)
{
    meaning.add("block", step.block);
    meaning.section("with").addSettings(step.with, parametersOf<BlockDescription>(step.block, catalog));
    Meaning &from = meaning.section("from");
    for (const auto &[input, pins] : step.from)
        from.addPins(input, pins);
    meaning.addPins("enable", step.enable);
    meaning.addPins("cancel", step.cancel);
    meaning.addSettings(step.options, stepKeys());
}

void describeSteps(Meaning &meaning, const QList<Step> &steps, const Catalog &catalog)
{
    for (const Step &step : steps) {
        describeStep(meaning.section(step.name), step, catalog);
        // The file's order breaks ties: between sources, and between steps that one step feeds.
        const Pins sources = step.sources();
        for (const Pin &source : sources.isEmpty() ? Pins{Pin()} : sources) {
            if (QStringList &rivals = meaning.orders[source.step]; !rivals.endsWith(step.name))
                rivals.append(step.name);
        }
    }
}

void describeDiagram(Meaning &meaning, const Diagram &diagram, const Catalog &catalog)
{
    meaning.addText("description", diagram.description);
    if (!diagram.inputs.isEmpty())
        meaning.add("inputs", Value::fromTexts(diagram.inputs));
    Meaning &outputs = meaning.section("outputs");
    for (const auto &[name, pin] : diagram.outputs)
        outputs.addPins(name, {pin});
    describeSteps(meaning.section("steps"), diagram.steps, catalog);
    Meaning &probes = meaning.section("probes");
    for (const Probe &probe : diagram.probes) {
        Meaning &own = probes.section(probe.name);
        own.addPins("pin", {probe.pin});
        own.add("type", probe.type);
        own.addSettings(probe.settings, keysOfProbe(probe.type, catalog));
    }
    QStringList notes;
    for (const Note &note : diagram.notes)
        notes.append(note.text);
    notes.sort();
    if (!notes.isEmpty())
        meaning.add("notes", Value::fromTexts(notes));
}

void describeAnalysis(Meaning &meaning, const QList<TraceStep> &steps, const Catalog &catalog)
{
    for (const TraceStep &step : steps) {
        const QString &name = step.settings["name"].text();
        Meaning &own = meaning.section(name.isEmpty() ? step.kind : name);
        own.add("kind", step.kind);
        own.addSettings(step.settings, keysOfTraceStep(step, catalog));
        describeAnalysis(own.section("steps"), step.steps, catalog);
        Meaning &cases = own.section("cases");
        for (const SwitchCase &each : step.cases) {
            Meaning &branch = cases.section(displayString(each.value));
            branch.add("value", each.value);
            branch.addText("description", each.description);
            describeAnalysis(branch.section("steps"), each.steps, catalog);
        }
        cases.makeSequence();
        describeAnalysis(own.section(step.otherwiseKey), step.otherwise, catalog);
    }
    meaning.makeSequence();
}

void describePlan(Meaning &meaning, const QList<PlanItem> &items, const Catalog &catalog)
{
    for (const PlanItem &item : items) {
        Meaning &own = meaning.section(item.name);
        own.add(item.isGroup ? "group" : "case", item.name);
        own.addSettings(item.options, planKeys(item.isGroup));
        Meaning &signals = own.section("signals");
        for (const auto &[name, settings] : item.signals)
            signals.section(name).addSettings(settings, keysOfSignal(catalog));
        describeAnalysis(own.section("analysis"), item.analysis, catalog);
        describePlan(own.section("items"), item.items, catalog);
    }
    meaning.makeSequence();
}

void describeTable(Meaning &meaning, const LinkedTable &linked)
{
    const TextTable &table = linked.table;
    QHash<QString, int> rowsOfProbe;
    for (const TextTable::Row &row : table.rows) {
        QString probe;
        Settings cells;
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            if (const QString heading = table.headings.at(column).toLower(); heading == "probe")
                probe = inLibrary(linked.library, row.at(column));
            else if (!row.at(column).isEmpty())
                cells.set(heading, row.at(column));
        }
        meaning.section(fill("%1 #%2", probe, ++rowsOfProbe[probe])).addSettings(cells);
    }
}

Meaning meaningOf(const Suite &suite, const Catalog &catalog)
{
    Meaning meaning;
    meaning.addText("description", suite.description);
    meaning.addText(serialPatternKey().name, suite.serialPattern);
    meaning.section(requirementListKey).addSettings(suite.requirements);
    Meaning &uses = meaning.section("use");
    for (const auto &[name, file] : suite.uses)
        uses.add(name, file);
    meaning.section("limits").addSettings(suite.limits);
    Meaning &tables = meaning.section("rows of limits");
    for (const LinkedTable &each : linkedOf(suite).tables)
        describeTable(tables, each);
    meaning.section("variables").addSettings(suite.variables);
    Meaning &devices = meaning.section("devices");
    for (const Device &device : suite.devices) {
        Meaning &own = devices.section(device.name);
        own.add("type", device.type);
        own.addSettings(device.settings, keysOfDevice(device.type, catalog));
    }
    Meaning &diagrams = meaning.section("diagrams");
    for (const Diagram &diagram : suite.diagrams)
        describeDiagram(diagrams.section(diagram.name), diagram, catalog);
    describePlan(meaning.section("plan"), effectivePlan(suite), catalog);
    return meaning;
}

using PartsByName = QHash<QString, const Meaning *>;

PartsByName partsOf(const Meaning &meaning)
{
    PartsByName parts;
    for (const Meaning &part : meaning.parts)
        parts.insert(part.name, &part);
    return parts;
}

QStringList onlyThoseIn(QStringList names, const QStringList &others)
{
    const QSet<QString> kept(others.begin(), others.end());
    names.removeIf([&](const QString &name) { return !kept.contains(name); });
    return names;
}

void compareOrders(const Meaning &before, const Meaning &after, const QStringList &place, QList<SuiteChange> &changes)
{
    for (const auto &[key, names] : before.orders) {
        const auto found = after.orders.find(key);
        if (found == after.orders.end())
            continue;
        const QStringList was = onlyThoseIn(names, found->second);
        const QStringList is = onlyThoseIn(found->second, names);
        if (was != is)
            changes.append({place + QStringList("(order)"), Value::fromTexts(was), Value::fromTexts(is)});
    }
}

void compare(const Meaning &before, const Meaning &after, const QStringList &place, QList<SuiteChange> &changes)
{
    if (before.value || after.value) {
        if (before.value != after.value)
            changes.append({place, before.toValue(), after.toValue()});
        return;
    }
    const PartsByName earlier = partsOf(before);
    const PartsByName later = partsOf(after);
    for (const Meaning &part : before.parts) {
        if (const Meaning *counterpart = later.value(part.name))
            compare(part, *counterpart, place + QStringList(part.name), changes);
        else if (!part.isBlank() || before.name == "diagrams")
            changes.append({place + QStringList(part.name), part.toValue(), {}});
    }
    for (const Meaning &part : after.parts) {
        if (!earlier.contains(part.name) && (!part.isBlank() || after.name == "diagrams"))
            changes.append({place + QStringList(part.name), {}, part.toValue()});
    }
    compareOrders(before, after, place, changes);
}

} // namespace

QString SuiteChange::toString() const
{
    constexpr qsizetype longest = 160;
    constexpr qsizetype context = 30;
    const QString was = before ? printString(*before) : QString();
    const QString is = after ? printString(*after) : QString();
    if (!before || !after)
        return fill("%1 %2: %3", before ? "-" : "+", place.join(" > "), shortened(was + is, longest));
    // Of long values, show the part where they begin to differ.
    const qsizetype common = std::ranges::mismatch(was, is).in1 - was.begin();
    const auto excerpt = [&](const QString &text) {
        return shortened(common > longest - context ? QChar(0x2026) + text.mid(common - context) : text, longest);
    };
    return fill("~ %1: %2 -> %3", place.join(" > "), excerpt(was), excerpt(is));
}

QList<SuiteChange> changesBetween(const Suite &before, const Suite &after, const Catalog &catalog)
{
    QList<SuiteChange> changes;
    compare(meaningOf(assembled(before), catalog), meaningOf(assembled(after), catalog), {}, changes);
    return changes;
}

} // namespace pinwatch
