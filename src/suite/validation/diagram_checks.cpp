#include "core/expectation.h"
#include "core/scope.h"
#include "core/tr.h"
#include "suite/described_keys.h"
#include "suite/keys.h"
#include "suite/queries.h"
#include "suite/validation/checker.h"
#include "suite/yaml/node.h"

namespace pinwatch::validation {
namespace {

class DiagramChecker {
public:
    DiagramChecker(Checker &checker, const Diagram &diagram)
        : m_checker(checker), m_diagram(diagram), m_path(diagramPath(diagram.name)), m_stepNames(namesOf(diagram.steps))
    {
        for (const Step &step : diagram.steps)
            m_signatures.insert(step.name, signatureOf(step, checker.suite, checker.catalog));
    }

    void check()
    {
        m_checker.checkName(m_path, nameInFile(m_diagram.name));
        checkInputsAndOutputs();
        for (const Step &step : m_diagram.steps)
            checkStep(m_path / "steps" / step.name, step);
        for (const Probe &probe : m_diagram.probes) {
            const SuitePath path = m_path / "probes" / probe.name;
            m_checker.checkName(path, nameInFile(probe.name));
            checkSource(path / "pin", probe.pin);
            checkAgainst(path / "against", probe);
            checkExcuse(path, probe);
            m_checker.checkProbe(path, probe.type, probe.settings, keysOfProbe(probe.type, m_checker.catalog));
        }
    }

private:
    QString nameInFile(const QString &name) const
    {
        return m_diagram.library.isEmpty() ? name : name.mid(m_diagram.library.size() + 1);
    }

    void checkInputsAndOutputs()
    {
        for (const QString &input : m_diagram.inputs) {
            m_checker.checkName(m_path / "inputs", input);
            if (input == "name")
                m_checker.error(m_path / "inputs",
                                Tr::tr("an input cannot be called \"name\": that is the key for the diagram"));
        }
        if (QStringList(m_diagram.inputs).removeDuplicates() > 0)
            m_checker.error(m_path / "inputs", Tr::tr("two inputs have the same name"));
        for (const auto &[name, pin] : m_diagram.outputs) {
            m_checker.checkName(m_path / "outputs" / name, name);
            checkSource(m_path / "outputs" / name, pin);
        }
    }

    void checkStep(const SuitePath &path, const Step &step)
    {
        m_checker.checkName(path, step.name);
        if (step.name == inputStep && !m_diagram.inputs.isEmpty())
            m_checker.error(path, Tr::tr("a step cannot be called \"input\": that stands for the diagram's inputs"));
        checkOptions(path, step);
        for (const auto &[input, pins] : step.from)
            checkSources(path / "from" / input, pins);
        checkSources(path / "enable", step.enable);
        checkSources(path / "cancel", step.cancel);

        const auto *block = m_checker.catalog.find<BlockDescription>(step.block);
        if (step.block.isEmpty())
            m_checker.error(path, fill(Tr::tr("\"%1\" is missing"), "block"));
        else if (!block)
            m_checker.unknown(path / "block", Tr::tr("unknown block \"%1\""), step.block,
                              m_checker.catalog.names(Family::Block));
        else if (const std::optional<Signature> &signature = m_signatures[step.name])
            checkAgainstSignature(path, step, *block, *signature);
        else
            m_checker.unknown(path / "with" / "name", Tr::tr("there is no diagram \"%1\""), calledDiagram(step),
                              namesOf(m_checker.suite.diagrams));
    }

    void checkOptions(const SuitePath &path, const Step &step)
    {
        m_checker.checkSettings(path, step.options, stepKeys(), {"block", "with", "from", "enable", "cancel"});
        for (const QString &held : step.options["hold"].texts()) {
            if (!step.from.contains(held))
                m_checker.unknown(path / "hold", Tr::tr("\"%1\" is held, but is no wired input"), held,
                                  step.from.names());
        }
        checkExpectations(path / "expect", step.options["expect"]);
    }

    void checkExpectations(const SuitePath &path, const Value &expect)
    {
        if (!referencedVariable(expect).isEmpty())
            return;
        try {
            Settings known;
            for (const auto &[key, value] : expect.dictionary()) {
                if (referencedVariables(value).isEmpty())
                    known.append(key, Scope().resolve(value));
            }
            const Expectations expectations(known);
            // On a step, time bounds alone hide nothing.
            if (known.size() < expect.dictionary().size() || !expectations.judgesOutcome())
                return;
            for (const QString &slip : expectations.likelySlips())
                m_checker.warn(path, slip);
        } catch (const Error &invalid) {
            m_checker.error(path, invalid.message());
        }
    }

    void checkAgainstSignature(const SuitePath &path, const Step &step, const Description &block,
                               const Signature &signature)
    {
        m_checker.checkSettings(path / "with", step.with, signature.parameters);
        m_checker.checkConflict(path / "with", step.with, block);
        QStringList inputs;
        for (const Parameter &parameter : signature.parameters) {
            if (parameter.input)
                inputs.append(parameter.name);
            checkParameter(path, step, parameter);
            if (parameter.type == Type::Code)
                m_checker.checkCode(path / "with" / parameter.name, step.with[parameter.name],
                                    codeNamesOf(parameter, signature));
        }
        for (const auto &wired : step.from) {
            if (!inputs.contains(wired.name))
                m_checker.unknown(path / "from" / wired.name, Tr::tr("the block has no input \"%1\""), wired.name,
                                  inputs);
        }
    }

    void checkParameter(const SuitePath &path, const Step &step, const Parameter &parameter)
    {
        const bool isWired = !step.from[parameter.name].isEmpty();
        if (isWired && isSet(step.with, parameter))
            m_checker.error(path / "with" / parameter.name,
                            fill(Tr::tr("\"%1\" is both wired and set to a value"), parameter.name));
        if (parameter.required && !isWired && !isSet(step.with, parameter))
            m_checker.error(path, fill(parameter.input ? Tr::tr("the input \"%1\" needs a wire or a value")
                                                       : Tr::tr("\"%1\" is missing"),
                                       parameter.name));
    }

    /// Some blocks leave it to whoever watches a pin to judge a failure. A probe that is there only to show the
    /// value would thus let it pass.
    void checkExcuse(const SuitePath &path, const Probe &probe)
    {
        static const QHash<QString, QString> pinOfFailure{{"process.run", "exit"}, {"http.request", "status"}};
        const Step *step = named(m_diagram.steps, probe.pin.step);
        if (!step || pinOfFailure.value(step->block) != probe.pin.name || probe.settings["mode"] == Value("inactive"))
            return;
        const auto judges = [&](const Probe &each) {
            const auto *type = m_checker.catalog.find<ProbeDescription>(each.type);
            return each.pin == probe.pin && each.settings["mode"] != Value("inactive") && each.type != "any-value" &&
                   (!type || type->kind == ProbeKind::SingleValue || type->kind == ProbeKind::Sequence);
        };
        const auto reads = [&](const Step &each) { return each.sources().contains(probe.pin); };
        if (std::ranges::none_of(m_diagram.probes, judges) && std::ranges::none_of(m_diagram.steps, reads))
            m_checker.warn(path,
                           fill(Tr::tr("with a probe on \"%1\", a bad value there no longer fails the step, and this "
                                       "probe does not check it; add one that does"),
                                probe.pin.name));
    }

    void checkAgainst(const SuitePath &path, const Probe &probe)
    {
        const Value &against = probe.settings["against"];
        if (against.isDictionary())
            m_checker.error(path, Tr::tr("\"against\" must be a pin, written as step.pin"));
        else if (against.isText() && Pin::parse(against.text()) == probe.pin)
            m_checker.error(path, Tr::tr("a probe cannot be plotted against its own pin"));
        else if (against.isText())
            checkSource(path, Pin::parse(against.text()));
    }

    void checkSources(const SuitePath &path, const Pins &pins)
    {
        for (const Pin &pin : pins)
            checkSource(path, pin);
    }

    void checkSource(const SuitePath &path, const Pin &pin)
    {
        if (pin.name.isEmpty())
            return m_checker.error(path, fill(Tr::tr("\"%1\" is no pin; write it as step.pin or step/done"), pin.step));
        if (pin.step == inputStep && !m_signatures.contains(inputStep)) {
            if (pin.isControl || !m_diagram.inputs.contains(pin.name))
                m_checker.unknown(path, Tr::tr("the diagram has no input \"%1\""), pin.name, m_diagram.inputs);
            return;
        }
        const auto signature = m_signatures.constFind(pin.step);
        if (signature == m_signatures.cend())
            return m_checker.unknown(path, Tr::tr("there is no step \"%1\""), pin.step, m_stepNames);
        // The pins of an unknown block are unknown too, and that block has its own error.
        if (!*signature || named(pin.isControl ? controlOutputs() : (*signature)->outputs, pin.name))
            return;
        QStringList pins;
        for (const OutputPin &output : (*signature)->outputs)
            pins.append(Pin{pin.step, output.name}.toString());
        for (const OutputPin &output : controlOutputs())
            pins.append(Pin{pin.step, output.name, true}.toString());
        m_checker.unknown(path, Tr::tr("there is no output pin \"%1\""), pin.toString(), pins);
    }

    Checker &m_checker;
    const Diagram &m_diagram;
    const SuitePath m_path;
    const QStringList m_stepNames;
    QHash<QString, std::optional<Signature>> m_signatures;
};

/// The groups of sources of which a step needs one each before it can fire for the first time.
QList<Pins> needsOf(const Step &step)
{
    QList<Pins> needs;
    Pins anyOf;
    for (const auto &[input, pins] : step.from) {
        if (step.options["trigger"] == Value("any") && !step.options["hold"].texts().contains(input))
            anyOf += pins;
        else
            needs.append(pins);
    }
    needs.append(anyOf);
    for (const Pin &pin : step.enable)
        needs.append({pin});
    needs.removeAll(Pins());
    return needs;
}

void warnOfLoopThatCannotStart(Checker &checker, const Diagram &diagram)
{
    QHash<QString, QSet<qsizetype>> unmetNeeds;
    QMultiHash<QString, std::pair<QString, qsizetype>> neededBy;
    for (const Step &step : diagram.steps) {
        QSet<qsizetype> &unmet = unmetNeeds[step.name];
        for (const Pins &need : needsOf(step)) {
            for (const Pin &pin : need)
                neededBy.insert(pin.step, {step.name, unmet.size()});
            unmet.insert(unmet.size());
        }
    }
    // The diagram's inputs count as firing, and so do unknown steps, which have their own error.
    QStringList firing = neededBy.uniqueKeys();
    firing.removeIf([&](const QString &name) { return !unmetNeeds.value(name).isEmpty(); });
    while (!firing.isEmpty()) {
        for (const auto &[step, need] : neededBy.values(firing.takeLast())) {
            if (unmetNeeds[step].remove(need) && unmetNeeds[step].isEmpty())
                firing.append(step);
        }
    }
    for (const Step &step : diagram.steps) {
        if (!unmetNeeds[step.name].isEmpty())
            return checker.warn(
                stepPath(diagram.name, step.name),
                fill(Tr::tr("\"%1\" can never fire: it waits for a loop that nothing starts"), step.name));
    }
}

/// Finds diagrams that contain themselves, are nested too deeply or multiply too much, visiting each once.
class NestingChecker {
public:
    struct Extent {
        int height = 0;
        qint64 steps = 0; ///< With those of its sub-diagrams, of which each caller gets a copy in a run
    };

    explicit NestingChecker(Checker &checker) : m_checker(checker) {}

    Extent extentOf(const Diagram &diagram)
    {
        constexpr qint64 mostSteps = 500'000;
        if (m_extents.contains(diagram.name))
            return m_extents[diagram.name];
        m_callers.append(diagram.name);
        Extent extent{.height = 1};
        for (const Step &step : diagram.steps) {
            const Extent below = extentBelow(diagram, step);
            extent.height = std::max(extent.height, 1 + below.height);
            extent.steps += 1 + below.steps;
        }
        m_callers.removeLast();
        if (extent.steps > mostSteps) {
            m_checker.error(diagramPath(diagram.name),
                            fill(Tr::tr("with its sub-diagrams, \"%1\" has more steps than the limit of %2"),
                                 diagram.name, mostSteps));
            extent.steps = 0; // Its callers need not say it again
        }
        return m_extents[diagram.name] = extent;
    }

private:
    Extent extentBelow(const Diagram &diagram, const Step &step)
    {
        const Diagram *called =
            step.block == diagramBlock ? named(m_checker.suite.diagrams, calledDiagram(step)) : nullptr;
        if (!called)
            return {};
        const SuitePath path = stepPath(diagram.name, step.name);
        if (const qsizetype start = m_callers.indexOf(called->name); start >= 0) {
            m_checker.error(path, fill(Tr::tr("the diagram \"%1\" contains itself: %2"), called->name,
                                       (m_callers.mid(start) << called->name).join(" > ")));
            return {};
        }
        const Extent extent =
            m_callers.size() < yaml::deepestNesting ? extentOf(*called) : Extent{.height = yaml::deepestNesting};
        if (extent.height < yaml::deepestNesting)
            return extent;
        m_checker.error(path, fill(Tr::tr("diagrams are nested deeper than the limit of %1"), yaml::deepestNesting));
        return {};
    }

    Checker &m_checker;
    QStringList m_callers;
    QHash<QString, Extent> m_extents;
};

} // namespace

void checkDiagrams(Checker &checker)
{
    NestingChecker nesting(checker);
    QHash<QString, QString> diagramOfProbe;
    for (const Diagram &diagram : checker.suite.diagrams) {
        DiagramChecker(checker, diagram).check();
        warnOfLoopThatCannotStart(checker, diagram);
        nesting.extentOf(diagram);
        for (const Probe &probe : diagram.probes) {
            if (diagramOfProbe.contains(probe.name))
                checker.error(
                    probePath(diagram.name, probe.name),
                    fill(Tr::tr("the diagram \"%1\" already has a probe \"%2\"; probe names are unique in a suite"),
                         diagramOfProbe[probe.name], probe.name));
            diagramOfProbe.insert(probe.name, diagram.name);
        }
    }
}

} // namespace pinwatch::validation
