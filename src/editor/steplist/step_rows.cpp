#include "editor/steplist/step_rows.h"

#include "core/tr.h"
#include "editor/canvas/canvas_style.h"
#include "editor/canvas/node_look.h"
#include "editor/document/document.h"
#include "editor/forms/linked_remarks.h"
#include "editor/forms/probe_commands.h"
#include "editor/theme/verdict_style.h"
#include "suite/limit_tables.h"
#include "suite/limit_text.h"
#include "suite/queries.h"

namespace pinwatch {
namespace {

Signature knownSignature(const Step &step, const Document &document)
{
    return signatureOf(step, document.suite(), document.catalog()).value_or(Signature());
}

/// "SCPI query · supply · MEAS:VOLT?"
QString doingOf(const Step &step, const Document &document)
{
    const auto *block = document.catalog().find<BlockDescription>(step.block);
    const std::optional<Parameter> main = mainParameterOf(step, document);
    QStringList leading{block ? block->title : step.block};
    QStringList others;
    for (const Parameter &parameter : knownSignature(step, document).parameters) {
        if (step.from.contains(parameter.name)) {
            QStringList sources;
            for (const Pin &pin : step.from[parameter.name])
                sources.append(pin.name == "out" ? pin.step : pin.toString());
            others.append(parameter.name + " ← " + sources.join(", "));
        } else if (step.with.contains(parameter.name)) {
            const QString text = settingText(parameter, step.with[parameter.name]);
            const bool speaksForItself =
                (main && main->name == parameter.name) ||
                QList{Type::Device, Type::Diagram, Type::Code, Type::Path}.contains(parameter.type);
            speaksForItself ? leading.append(text) : others.append(parameter.name + ": " + text);
        }
    }
    return (leading + others).join("  ·  ");
}

QString waitingText(const ListedStep &step)
{
    if (step.waitsForItself)
        return Tr::tr("Never runs: it waits for itself");
    if (!step.afterErrorOf.isEmpty())
        return fill(Tr::tr("Only after an ERROR in %1"), step.afterErrorOf.join(", "));
    if (step.after.isEmpty())
        return Tr::tr("Not ordered: it starts at once, beside the steps above");
    const QString text = step.waitsForAny        ? Tr::tr("After any of %1")
                         : step.after.size() > 1 ? Tr::tr("After all of %1")
                                                 : Tr::tr("Branch after %1");
    return fill(text, step.after.join(", "));
}

QString orderText(const QList<ListedStep> &listed, qsizetype index, const Step &step)
{
    const ListedStep &own = listed[index];
    const auto isSibling = [&](const ListedStep &other) {
        return &other != &own && !own.after.isEmpty() && other.after == own.after && other.afterErrorOf.isEmpty();
    };
    const bool followsRowAbove = own.after == (index == 0 ? QStringList() : QStringList{listed[index - 1].name});
    QStringList parts;
    if (!followsRowAbove || !own.afterErrorOf.isEmpty() || own.waitsForItself || std::ranges::any_of(listed, isSibling))
        parts.append(waitingText(own));
    if (step.options["background"].isTrue())
        parts.append(Tr::tr("In the background"));
    if (own.isInLoop && !own.waitsForItself)
        parts.append(Tr::tr("In a loop"));
    else if (own.isStarved)
        parts.append(fill(Tr::tr("Runs only once, though %1 may give more values"), own.pace.join(", ")));
    else if (!own.pace.isEmpty() && own.pace != own.afterErrorOf)
        parts.append(fill(Tr::tr("For each value of %1"), own.pace.join(", ")));
    return parts.join(". ");
}

/// Gives each step of a section a lane in the margin, such that the line to it passes through no other step.
void assignLanes(QList<StepRow> &rows, qsizetype first)
{
    QHash<int, qsizetype> lastFollower;
    for (qsizetype index = first; index < rows.size(); ++index) {
        for (const int before : std::as_const(rows[index].rowsBefore))
            lastFollower[before] = index;
    }
    QList<qsizetype> lastInLane;
    for (qsizetype index = first; index < rows.size(); ++index) {
        StepRow &row = rows[index];
        if (row.kind != StepRow::Kind::Step)
            continue;
        const qsizetype from = row.rowsBefore.isEmpty() ? first : *std::ranges::min_element(row.rowsBefore);
        const auto isFree = [&](qsizetype last) {
            return row.rowsBefore.contains(int(last)) || (last < from && lastFollower.value(int(last)) < from);
        };
        row.lane = int(std::ranges::find_if(lastInLane, isFree) - lastInLane.begin());
        lastInLane.resize(std::max<qsizetype>(lastInLane.size(), row.lane + 1));
        lastInLane[row.lane] = index;
    }
}

/// A description does not tell this. The form of any other step has the same setting.
bool canFailByItself(const Step &step)
{
    static const QStringList blocks{"console.expect", "console.command", "process.run",
                                    "python.call",    "http.request",    "verdict.set"};
    return blocks.contains(step.block) || step.options.contains("on-fail") || step.options.contains("expect") ||
           step.options["on-timeout"] == Value("FAILED");
}

void describeFailure(StepRow &row, const Step &step, const Probe *probe)
{
    row.canStepFail = row.kind == StepRow::Kind::Step && canFailByItself(step);
    if (row.isCleanup || (!row.canStepFail && !probe))
        return;
    const bool isGuard = probe && probe->settings["guard"].isTrue();
    const bool limitStops = probe && (isGuard || probe->settings["on-fail"] == Value("stop"));
    const bool stepStops = row.canStepFail && step.options["on-fail"] == Value("stop");
    row.stopsOnFailure = (!probe || limitStops) && (!row.canStepFail || stepStops);
    row.onFailure = isGuard              ? Tr::tr("end the run")
                    : row.stopsOnFailure ? Tr::tr("stop")
                    : limitStops         ? Tr::tr("limit stops")
                    : stepStops          ? Tr::tr("step stops")
                                         : Tr::tr("go on");
}

class SectionMaker {
public:
    SectionMaker(const Document &document, const Diagram &diagram, bool isCleanup)
        : m_document(document), m_diagram(diagram), m_isCleanup(isCleanup), m_wires(wiresOf(diagram))
    {}

    void addTo(QList<StepRow> &rows) const
    {
        const qsizetype first = rows.size();
        const QList<ListedStep> listed = StepOrder(m_diagram, m_document.suite()).list();
        QHash<QString, int> rowOfStep;
        for (qsizetype index = 0; index < listed.size(); ++index) {
            const Step &step = *named(m_diagram.steps, listed[index].name);
            QList<StepRow> own = rowsOf(step);
            own.first().order = orderText(listed, index, step);
            for (const QString &earlier : listed[index].after) {
                if (rowOfStep.contains(earlier))
                    own.first().rowsBefore.append(rowOfStep[earlier]);
            }
            rowOfStep.insert(step.name, int(rows.size()));
            rows += own;
        }
        assignLanes(rows, first);
        rows.append({.kind = StepRow::Kind::Adder,
                     .diagram = m_diagram.name,
                     .isCleanup = m_isCleanup,
                     .step = listed.isEmpty() ? QString() : listed.last().name,
                     .doing = m_isCleanup
                                  ? Tr::tr("Type or drag a step here, such as the one that switches the power off")
                                  : Tr::tr("Type to add a step, such as write, wait or measure")});
    }

private:
    QList<StepRow> rowsOf(const Step &step) const
    {
        const auto *block = m_document.catalog().find<BlockDescription>(step.block);
        const QList<OutputPin> outputs = knownSignature(step, m_document).outputs;
        StepRow row{.diagram = m_diagram.name,
                    .isCleanup = m_isCleanup,
                    .step = step.name,
                    .doing = doingOf(step, m_document),
                    .help = step.options["description"].text(),
                    .problem = problemAt(stepPath(m_diagram.name, step.name)),
                    .isSkipped = step.options["skip"].isTrue(),
                    .color = block ? categoryColor(block->category, m_document.catalog()) : plainNodeColor()};
        // These only hand on what they are given.
        if (!outputs.isEmpty() && !step.block.startsWith("flow."))
            row.pin = {step.name, named(outputs, "out") ? "out" : outputs.first().name};
        const auto takesValues = [&](const Wire &wire) {
            return wire.source.step == step.name && !wire.source.isControl;
        };
        // Waiting for a pattern is a check by itself. Only a group in it takes a reading.
        const bool onlyWaits = step.block == "console.expect" && !step.with["pattern"].text().contains('(');
        row.isMeasuring = !row.pin.name.isEmpty() && !onlyWaits && std::ranges::none_of(m_wires, takesValues);
        QList<StepRow> rows{row};
        for (const Probe &probe : m_diagram.probes) {
            const auto *type = m_document.catalog().find<ProbeDescription>(probe.type);
            if (probe.pin.step != step.name || (type && type->kind == ProbeKind::Collecting))
                continue;
            const bool needsRow = !rows.first().probe.isEmpty() || probe.pin != row.pin;
            if (needsRow) {
                rows.append({.kind = StepRow::Kind::Probe,
                             .diagram = m_diagram.name,
                             .isCleanup = m_isCleanup,
                             .step = step.name,
                             .doing = probe.pin.toString(),
                             .isSkipped = row.isSkipped,
                             .pin = probe.pin});
            }
            describeProbe(needsRow ? rows.last() : rows.first(), probe, type);
        }
        if (rows.size() > 1 && rows.first().probe.isEmpty())
            rows.first().isMeasuring = false;
        for (StepRow &each : rows)
            describeFailure(each, step, named(m_diagram.probes, each.probe));
        return rows;
    }

    void describeProbe(StepRow &row, const Probe &probe, const ProbeDescription *type) const
    {
        row.probe = probe.name;
        row.isMeasuring = true;
        const QString summary = type && type->summary ? type->summary(probe.settings).simplified() : QString();
        row.limits = limitText(probe).value_or((type ? type->title : probe.type) + ' ' + summary).trimmed();
        if (const SuitePath path = probePath(m_diagram.name, probe.name); m_document.limitTables().hasRowsFor(path))
            row.limits = limitsSummary({probe.name, probe.type, probe.settings, path}, m_document).simplified();
        const ProbeMode mode = modeOf(m_document, {probe.name, probe.type, probe.settings});
        row.isCheckOff = mode == ProbeMode::Inactive;
        if (mode != ProbeMode::Checking)
            row.limits = ((row.isCheckOff ? Tr::tr("OFF") : modeTitle(mode)) + ": " + row.limits).trimmed();
        if (row.problem.isEmpty())
            row.problem = problemAt(probePath(m_diagram.name, probe.name));
    }

    QString problemAt(const SuitePath &path) const
    {
        for (const Diagnostic &diagnostic : m_document.diagnostics()) {
            if (diagnostic.severity != Severity::Notice && SuitePath(diagnostic.path).isWithin(path))
                return diagnostic.message;
        }
        return {};
    }

    const Document &m_document;
    const Diagram &m_diagram;
    bool m_isCleanup;
    QList<Wire> m_wires;
};

} // namespace

QList<StepRow> stepRowsOf(const Document &document, const QString &diagram)
{
    const Suite &suite = document.suite();
    QList<StepRow> rows;
    if (const Diagram *own = named(suite.diagrams, diagram))
        SectionMaker(document, *own, false).addTo(rows);
    const Cleanup cleanup = cleanupOf(suite, diagram);
    if (!cleanup.isOffered || rows.isEmpty())
        return rows;
    rows.append({.kind = StepRow::Kind::Heading,
                 .diagram = cleanup.teardown,
                 .isCleanup = true,
                 .doing = Tr::tr("Clean-up: always runs, also after a failure, an ERROR or Stop"),
                 .help = cleanup.teardown.isEmpty()
                             ? Tr::tr("Steps here become the teardown of the cases that run this diagram.")
                             : fill(Tr::tr("These are the steps of the teardown %1."), cleanup.teardown)});
    const Diagram none;
    SectionMaker(document, cleanup.teardown.isEmpty() ? none : *named(suite.diagrams, cleanup.teardown), true)
        .addTo(rows);
    return rows;
}

std::optional<Parameter> mainParameterOf(const Step &step, const Document &document)
{
    Parameters parameters = knownSignature(step, document).parameters;
    parameters.removeIf([&](const Parameter &parameter) {
        const bool isLine =
            QList{Type::Text, Type::Pattern, Type::Number, Type::Integer, Type::List}.contains(parameter.type) ||
            (parameter.type == Type::Any && parameter.required);
        return !isLine || parameter.advanced || step.from.contains(parameter.name);
    });
    if (parameters.isEmpty())
        return {};
    const auto required = std::ranges::find_if(parameters, &Parameter::required);
    return required == parameters.end() ? parameters.first() : *required;
}

} // namespace pinwatch
