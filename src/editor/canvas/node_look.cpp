#include "editor/canvas/node_look.h"

#include "core/parameter_units.h"
#include "core/tr.h"
#include "core/value_text.h"
#include "editor/canvas/canvas_style.h"
#include "editor/document/document.h"
#include "editor/forms/linked_remarks.h"
#include "editor/forms/probe_commands.h"
#include "suite/limit_tables.h"
#include "suite/queries.h"

#include <QFileInfo>

namespace pinwatch {
namespace {

constexpr qsizetype settingsShown = 3;
/// An input and an output share a row if their names together are no longer than this.
constexpr qsizetype sharedRowLength = 16;

class LookMaker {
public:
    LookMaker(const Document &document, const Diagram &diagram) : m_document(document), m_diagram(diagram)
    {
        m_wiredOutputs.reserve(diagram.steps.size());
        for (const Wire &wire : wiresOf(diagram))
            m_wiredOutputs[wire.source.step].append(wire.source);
        for (const Probe &probe : diagram.probes)
            m_probes[probe.pin.step].append(&probe);
        for (const Diagnostic &diagnostic : document.diagnostics()) {
            const SuitePath path = diagnostic.path;
            if (path.nameOf(PartKind::Diagram) == diagram.name && diagnostic.severity != Severity::Notice) {
                const SuitePath part = path.kind() == PartKind::Diagram ? path : path.upTo(path.kind());
                const bool isOnBorder = path.kind() == PartKind::Input || path.kind() == PartKind::Output;
                m_problems[isOnBorder ? part.above() : part].append(diagnostic);
            }
        }
    }

    NodeLook ofStep(const Step &step, bool showsControlPins)
    {
        const auto *block = m_document.catalog().find<BlockDescription>(step.block);
        const QString called = calledDiagram(step);
        NodeLook look{.name = step.name,
                      .title = step.name,
                      .subtitle = !called.isEmpty() ? fill(Tr::tr("Diagram %1"), called)
                                  : block           ? block->title
                                                    : step.block,
                      .help = step.options["description"].text(),
                      .color = block ? colorOf(block->category) : plainNodeColor(),
                      .isSkipped = step.options["skip"].isTrue()};
        if (look.help.isEmpty() && block)
            look.help = block->help;
        const auto signature = wirableSignature(step, m_document.suite(), m_document.catalog());
        const Signature known = signature.value_or(Signature());
        for (const Parameter &parameter : known.parameters) {
            // A list of the outputs would only repeat the pins.
            const bool isShownElsewhere = parameter.input || parameter.type == Type::Names ||
                                          parameter.name == "signals" || parameter.type == Type::Diagram;
            if (step.with.contains(parameter.name) && !isShownElsewhere && look.settings.size() < settingsShown) {
                const QString value = settingText(parameter, step.with[parameter.name]);
                const bool speaksForItself = parameter.type == Type::Code || parameter.type == Type::Path;
                look.settings.append(speaksForItself ? value : parameter.name + ": " + value);
            }
        }
        arrange(look, inputsOf(step, known, showsControlPins), outputsOf(step.name, known.outputs, showsControlPins));
        return look;
    }

    NodeLook ofInputs()
    {
        NodeLook look = border(inputStep, Tr::tr("Inputs"));
        QList<OutputPin> pins;
        for (const QString &name : m_diagram.inputs)
            pins.append({name});
        pins.append({{}, Tr::tr("Wire this to an input of a step to give the diagram another input.")});
        arrange(look, {}, outputsOf(inputStep, pins, false));
        return look;
    }

    NodeLook ofOutputs()
    {
        NodeLook look = border(outputsNode, Tr::tr("Outputs"));
        QList<PinLook> pins;
        for (const QString &name : m_diagram.outputs.names())
            pins.append({.pin = {outputsNode, name}, .isWired = true});
        pins.append({.pin = {outputsNode, {}}, .help = Tr::tr("Wire an output here to give the diagram another.")});
        arrange(look, pins, {});
        return look;
    }

private:
    NodeLook border(const QString &node, const QString &title) const
    {
        return {.name = node, .title = title, .subtitle = m_diagram.name, .color = plainNodeColor()};
    }

    QColor colorOf(const QString &category)
    {
        if (!m_colors.contains(category))
            m_colors.insert(category, categoryColor(category, m_document.catalog()));
        return m_colors[category];
    }

    static QList<PinLook> inputsOf(const Step &step, const Signature &signature, bool showsAll)
    {
        QList<PinLook> pins;
        pins.reserve(signature.parameters.size());
        for (const Parameter &parameter : signature.parameters) {
            const bool isWired = step.from.contains(parameter.name);
            const bool isFrozen = step.with.contains(parameter.name) && !isWired;
            if (!parameter.input || (parameter.advanced && !isWired && !isFrozen && !showsAll))
                continue;
            const Value value = settingOrDefault(step.with, signature.parameters, parameter.name);
            pins.append({.pin = {step.name, parameter.name},
                         .type = parameter.type,
                         .help = parameter.help,
                         .frozenValue = isFrozen || (!isWired && !value.isNil()) ? settingText(parameter, value) : "",
                         .isWired = isWired,
                         .isFaulty = parameter.required && !isWired && !isFrozen});
        }
        for (const QString &name : step.from.names()) {
            if (const Parameter *parameter = findParameter(signature.parameters, name); !parameter || !parameter->input)
                pins.append({.pin = {step.name, name}, .isWired = true, .isFaulty = true});
        }
        const auto addControl = [&](const QString &name, const Pins &sources, const QString &help) {
            if (showsAll || !sources.isEmpty())
                pins.append({.pin = {step.name, name, true}, .help = help, .isWired = !sources.isEmpty()});
        };
        addControl("enable", step.enable, Tr::tr("The step waits for a value from every wire here."));
        addControl("cancel", step.cancel, Tr::tr("A value here ends the step's running firing."));
        return pins;
    }

    QList<PinLook> outputsOf(const QString &node, const QList<OutputPin> &outputs, bool showsControlPins) const
    {
        const Pins wired = m_wiredOutputs.value(node);
        Pins used = wired;
        for (const Probe *probe : m_probes.value(node))
            used.append(probe->pin);
        QList<PinLook> pins;
        pins.reserve(outputs.size() + 1);
        for (const bool isControl : {false, true}) {
            for (const OutputPin &output : isControl ? controlOutputs() : outputs) {
                const Pin pin{node, output.name, isControl};
                const bool isThenHandle = pin == donePinOf(node) && node != inputStep;
                if (used.removeAll(pin) > 0 || !isControl || showsControlPins || isThenHandle)
                    pins.append({pin, true, output.type, output.help, {}, 0, wired.contains(pin)});
            }
        }
        while (!used.isEmpty()) {
            pins.append({.pin = used.first(), .isOutput = true, .isWired = true, .isFaulty = true});
            used.removeAll(pins.last().pin);
        }
        return pins;
    }

    /// Gives each pin and badge its row. Badges follow their pin, and inputs come after the outputs or beside them.
    void arrange(NodeLook &look, QList<PinLook> inputs, const QList<PinLook> &outputs) const
    {
        look.pins.reserve(inputs.size() + outputs.size());
        double y = headerHeight + rowHeight / 2;
        const auto addPin = [&](PinLook pin, bool sharesRow) {
            pin.y = y + rowHeight / 2;
            pin.sharesRow = sharesRow;
            look.pins.append(std::move(pin));
        };
        const auto addPinToHeader = [&](PinLook pin) {
            pin.y = headerHeight / 2;
            look.pins.append(std::move(pin));
        };
        if (const auto enable = std::ranges::find_if(inputs, &PinLook::isThenHandle); enable != inputs.end())
            addPinToHeader(inputs.takeAt(enable - inputs.begin()));
        for (const PinLook &output : outputs) {
            const bool sharesRow = !output.isThenHandle() && !inputs.isEmpty() &&
                                   inputs.first().frozenValue.isEmpty() &&
                                   inputs.first().pin.isControl == output.pin.isControl &&
                                   inputs.first().pin.name.size() + output.pin.name.size() <= sharedRowLength;
            if (sharesRow)
                addPin(inputs.takeFirst(), true);
            output.isThenHandle() ? addPinToHeader(output) : addPin(output, sharesRow);
            y += output.isThenHandle() ? 0 : rowHeight;
            for (const Probe *probe : m_probes.value(look.name)) {
                if (probe->pin == output.pin) {
                    look.badges.append(badgeOf(*probe, y, look.pins.last().y));
                    y += badgeHeight;
                }
            }
        }
        for (const PinLook &input : std::as_const(inputs)) {
            addPin(input, false);
            y += rowHeight;
        }
        look.height = y + double(look.settings.size()) * rowHeight + rowHeight / 2;
        if (!m_problems.isEmpty())
            look.problem = problemsAt(nodePath(m_diagram.name, look.name), look.severity);
    }

    BadgeLook badgeOf(const Probe &probe, double y, double pinY) const
    {
        const SuitePath path = probePath(m_diagram.name, probe.name);
        Severity severity = Severity::Notice;
        BadgeLook badge{.probe = probe.name,
                        .typeTitle = probe.type,
                        .problem = problemsAt(path, severity),
                        .mode = modeOf(m_document, {probe.name, probe.type, probe.settings}),
                        .y = y,
                        .pinY = pinY};
        if (const auto *type = m_document.catalog().find<ProbeDescription>(probe.type)) {
            badge.typeTitle = type->title;
            badge.limits = limitsSummary({probe.name, probe.type, probe.settings, path}, m_document).simplified();
            badge.awaitsLimits =
                !m_document.limitTables().hasRowsFor(path) &&
                std::ranges::any_of(type->parameters, [&](const Parameter &parameter) {
                    return parameter.learned && parameter.required && !probe.settings.contains(parameter.name);
                });
        }
        return badge;
    }

    QString problemsAt(const SuitePath &path, Severity &severity) const
    {
        QStringList messages;
        for (const Diagnostic &diagnostic : m_problems.value(path)) {
            messages.append(diagnostic.message);
            severity = std::max(severity, diagnostic.severity);
        }
        return messages.join('\n');
    }

    const Document &m_document;
    const Diagram &m_diagram;
    QHash<QString, Pins> m_wiredOutputs;
    QHash<QString, QList<const Probe *>> m_probes;
    QHash<SuitePath, Diagnostics> m_problems;
    QHash<QString, QColor> m_colors;
};

} // namespace

QString settingText(const Parameter &parameter, const Value &value)
{
    if (const QString variable = referencedVariable(value); !variable.isEmpty())
        return '{' + variable + '}';
    if (parameter.type == Type::Path)
        return QFileInfo(value.text()).fileName();
    const QString text = parameter.type == Type::Any || !value.isText() ? briefText(value) : shortened(value.text());
    return (text + ' ' + (value.isText() ? QString() : fixedUnitOf(parameter))).simplified();
}

const PinLook *NodeLook::find(const Pin &pin, bool isOutput) const
{
    const auto found =
        std::ranges::find_if(pins, [&](const PinLook &each) { return each.isOutput == isOutput && each.pin == pin; });
    return found == pins.end() ? nullptr : &*found;
}

QList<NodeLook> nodeLooksOf(const Document &document, const Diagram &diagram, const QSet<QString> &withControlPins)
{
    LookMaker maker(document, diagram);
    QList<NodeLook> looks;
    looks.reserve(diagram.steps.size() + 2);
    if (!diagram.inputs.isEmpty())
        looks.append(maker.ofInputs());
    for (const Step &step : diagram.steps)
        looks.append(maker.ofStep(step, withControlPins.contains(step.name)));
    if (!diagram.outputs.isEmpty())
        looks.append(maker.ofOutputs());
    return looks;
}

} // namespace pinwatch
