#include "suite/suite_reader.h"

#include "core/tr.h"
#include "suite/arrangement.h"
#include "suite/described_keys.h"
#include "suite/keys.h"
#include "suite/requirements.h"
#include "suite/single_texts.h"
#include "suite/trace_step_kind.h"

namespace pinwatch {
namespace {

using yaml::Node;

/// Where only text makes sense, `true` and `1` are taken as typed: a condition, a channel's name, an argument.
Value settingOf(const Node &node, const Parameter *parameter)
{
    const Type type = parameter ? parameter->type : Type::Any;
    const auto asTyped = [](const Node &each) {
        return each.kind == Node::Kind::Scalar && !each.isNil() ? Value(each.text) : each.toValue();
    };
    if (type == Type::Code || type == Type::Text)
        return asTyped(node);
    if (parameter && takesOneTextAsList(*parameter) && node.kind == Node::Kind::Scalar && !node.isNil())
        return Array(1, asTyped(node));
    if (type != Type::Texts || node.kind != Node::Kind::List)
        return node.toValue();
    Array texts;
    for (yaml::NodePointer item : node.items)
        texts.push_back(asTyped(*item));
    return texts;
}

class SuiteReader {
public:
    SuiteReader(const Catalog &catalog, Diagnostics &errors) : m_catalog(catalog), m_errors(errors) {}

    Suite read(const Node &root)
    {
        refuseOtherKeys(root, {"pinwatch", "description", "variables", "devices", "diagrams", "plan", "layout", "use",
                               "limits", requirementListKey, serialPatternKey().name});
        Suite suite;
        suite.description = textAt(root, "description");
        suite.serialPattern = textAt(root, serialPatternKey().name);
        for (const auto &[name, value] : mapAt(root, "variables").entries)
            suite.variables.append(name->text, value->toValue());
        for (const auto &[name, node] : mapAt(root, "devices").entries) {
            const QString type = textAt(asMap(*node, name->text), "type");
            suite.devices.append({name->text, type, settingsOf(*node, keysOfDevice(type, m_catalog), {"type"})});
        }
        suite.requirements = requirementList(at(root, requirementListKey));
        for (const auto &[name, file] : mapAt(root, "use").entries)
            suite.uses.append(name->text, asText(*file, name->text));
        suite.limits = limitsAt(root);
        const Node &layout = mapAt(root, "layout");
        for (const auto &[name, node] : mapAt(root, "diagrams").entries)
            suite.diagrams.append(diagram(name->text, asMap(*node, name->text), mapAt(layout, name->text)));
        suite.plan = planItems(root, "plan");
        suite.arrangement = at(layout, arrangementLayoutKey).toValue().dictionary();
        return suite;
    }

private:
    Settings requirementList(const Node &node)
    {
        if (node.kind != Node::Kind::Map && !node.isNil())
            refuse(node, Tr::tr("\"requirements\" names a file, as in {file: requirements.csv}"));
        return settingsOf(node, requirementListKeys(), {});
    }

    /// The table is read before any variable has a value. And a key that names none must not pass for no key.
    Settings limitsAt(const Node &root)
    {
        const Node::Entry *entry = root.entry("limits");
        if (entry && !entry->value->entry("file"))
            refuse(*entry->key, Tr::tr("\"limits\" must name a table, as in {file: limits.csv}"));
        Settings limits;
        for (const auto &[key, value] : at(root, "limits").entries)
            limits.append(key->text, asText(*value, key->text));
        return limits;
    }

    Diagram diagram(const QString &name, const Node &node, const Node &layout)
    {
        refuseOtherKeys(node, {"description", "inputs", "outputs", "steps", "probes", "notes"});
        Diagram diagram{name, textAt(node, "description")};
        for (yaml::NodePointer input : listAt(node, "inputs").items)
            diagram.inputs.append(asText(*input, "inputs"));
        for (const auto &[output, pin] : mapAt(node, "outputs").entries)
            diagram.outputs.append(output->text, Pin::parse(asText(*pin, output->text)));
        for (const auto &[key, value] : mapAt(node, "steps").entries)
            diagram.steps.append(step(key->text, asMap(*value, key->text), pointAt(layout, key->text)));
        for (const auto &[key, value] : mapAt(node, "probes").entries) {
            const QString type = textAt(asMap(*value, key->text), "type");
            diagram.probes.append({key->text, Pin::parse(textAt(*value, "pin")), type,
                                   settingsOf(*value, keysOfProbe(type, m_catalog), {"pin", "type"})});
        }
        for (yaml::NodePointer note : listAt(node, "notes").items) {
            refuseOtherKeys(asMap(*note, "notes"), {"text", "at"});
            diagram.notes.append({textAt(*note, "text"), pointAt(*note, "at").value_or(QPointF())});
        }
        diagram.isListed = at(layout, viewLayoutKey).toValue() == Value("list");
        diagram.inputsPosition = pointAt(layout, inputsLayoutKey);
        diagram.outputsPosition = pointAt(layout, outputsLayoutKey);
        return diagram;
    }

    Step step(const QString &name, const Node &node, std::optional<QPointF> position)
    {
        Step step{.name = name, .block = textAt(node, "block"), .position = position};
        step.with = settingsOf(mapAt(node, "with"), parametersOf<BlockDescription>(step.block, m_catalog), {});
        const Node &from = mapAt(node, "from");
        for (const Node::Entry &input : from.entries)
            step.from.append(input.key->text, pinsAt(from, input.key->text));
        step.enable = pinsAt(node, "enable");
        step.cancel = pinsAt(node, "cancel");
        step.options = settingsOf(node, stepKeys(), {"block", "with", "from", "enable", "cancel"});
        return step;
    }

    QList<PlanItem> planItems(const Node &parent, const QString &key)
    {
        QList<PlanItem> items;
        for (yaml::NodePointer node : listAt(parent, key).items) {
            if (node->entry("case") || node->entry("group"))
                items.append(node->entry("case") ? planCase(*node) : planGroup(*node));
            else
                refuse(*node, Tr::tr("an item of the plan starts with \"case: NAME\" or \"group: NAME\""));
        }
        return items;
    }

    PlanItem planGroup(const Node &node)
    {
        return {textAt(node, "group"), true, settingsOf(node, planKeys(true), {"group", "items"}),
                planItems(node, "items")};
    }

    PlanItem planCase(const Node &node)
    {
        PlanItem item{textAt(node, "case"), false, settingsOf(node, planKeys(false), {"case", "signals", "analysis"})};
        for (const auto &[name, signal] : mapAt(node, "signals").entries)
            item.signals.append(name->text, settingsOf(asMap(*signal, name->text), keysOfSignal(m_catalog), {}));
        item.analysis = traceSteps(node, "analysis");
        return item;
    }

    QList<TraceStep> traceSteps(const Node &parent, const QString &key)
    {
        QList<TraceStep> steps;
        for (yaml::NodePointer node : listAt(parent, key).items)
            steps.append(traceStep(asMap(*node, key)));
        return steps;
    }

    TraceStep traceStep(const Node &node)
    {
        TraceStep step{textAt(node, "kind")};
        step.otherwiseKey = kindOf(step, m_catalog).otherwiseKey();
        const Parameters keys = keysOfTraceStep(step.kind, textAt(node, "type"), m_catalog);
        step.settings = settingsOf(node, keys, {"kind", "steps", "cases", step.otherwiseKey});
        step.steps = traceSteps(node, "steps");
        step.otherwise = traceSteps(node, step.otherwiseKey);
        for (yaml::NodePointer each : listAt(node, "cases").items) {
            refuseOtherKeys(asMap(*each, "cases"), {"value", "description", "steps"});
            const Node::Entry *value = each->entry("value");
            if (!value)
                refuse(*each, Tr::tr("a case of a switch needs a \"value\""));
            step.cases.push_back(
                {value ? value->value->toValue() : Value(), textAt(*each, "description"), traceSteps(*each, "steps")});
        }
        return step;
    }

    static Settings settingsOf(const Node &node, const Parameters &parameters, const QStringList &except)
    {
        Settings settings;
        for (const auto &[key, value] : node.entries) {
            if (!except.contains(key->text))
                settings.append(key->text, settingOf(*value, findParameter(parameters, key->text)));
        }
        return settings;
    }

    Pins pinsAt(const Node &parent, const QString &key)
    {
        const Node &node = at(parent, key);
        if (node.kind != Node::Kind::List)
            return node.isNil() ? Pins() : Pins{Pin::parse(asText(node, key))};
        Pins pins;
        for (yaml::NodePointer item : node.items)
            pins.append(Pin::parse(asText(*item, key)));
        return pins;
    }

    std::optional<QPointF> pointAt(const Node &parent, const QString &key)
    {
        const Node &node = at(parent, key);
        if (node.isNil())
            return std::nullopt;
        const Array pair = node.toValue().array();
        constexpr double farthest = 1e9;
        if (pair.size() == 2 && std::abs(pair[0].toDouble()) < farthest && std::abs(pair[1].toDouble()) < farthest)
            return QPointF(pair[0].toDouble(), pair[1].toDouble());
        refuse(node, fill(Tr::tr("\"%1\" must be a position: [x, y]"), key));
        return std::nullopt;
    }

    /// A key that is left out reads as nil, which has no entries, no items and no text.
    static const Node &at(const Node &parent, const QString &key)
    {
        static const Node absent{.isPlain = true};
        const Node::Entry *entry = parent.entry(key);
        return entry ? *entry->value : absent;
    }

    const Node &asMap(const Node &node, const QString &name)
    {
        if (node.kind != Node::Kind::Map && !node.isNil())
            refuse(node, fill(Tr::tr("\"%1\" must be a mapping of keys to values"), name));
        return node;
    }

    QString asText(const Node &node, const QString &name)
    {
        if (node.kind != Node::Kind::Scalar)
            refuse(node, fill(Tr::tr("\"%1\" must be text; no list, mapping or variable can stand here"), name));
        return node.text;
    }

    const Node &mapAt(const Node &parent, const QString &key) { return asMap(at(parent, key), key); }
    QString textAt(const Node &parent, const QString &key) { return asText(at(parent, key), key); }

    const Node &listAt(const Node &parent, const QString &key)
    {
        const Node &node = at(parent, key);
        if (node.kind != Node::Kind::List && !node.isNil())
            refuse(node, fill(Tr::tr("\"%1\" must be a list"), key));
        return node;
    }

    void refuseOtherKeys(const Node &node, const QStringList &known)
    {
        for (const Node::Entry &entry : node.entries) {
            if (const QString &key = entry.key->text; !known.contains(key))
                refuse(*entry.key, fill(Tr::tr("unknown key \"%1\""), key) + suggestion(key, known));
        }
    }

    void refuse(const Node &node, const QString &message)
    {
        m_errors.append({.message = message, .line = node.start.line, .column = node.start.column});
    }

    const Catalog &m_catalog;
    Diagnostics &m_errors;
};

} // namespace

Suite readSuite(const yaml::Node &root, const Catalog &catalog, Diagnostics &errors)
{
    return SuiteReader(catalog, errors).read(root);
}

} // namespace pinwatch
