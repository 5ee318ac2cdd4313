#include "editor/viewer/check_this.h"

#include "core/doubles.h"
#include "core/error.h"
#include "core/tr.h"
#include "editor/document/document.h"
#include "editor/plots/case_plots.h"
#include "editor/plots/unit_prefixes.h"
#include "probes/probe_types.h"
#include "recordings/recording.h"
#include "smalltalk/formula.h"
#include "suite/graph.h"
#include "suite/keys.h"
#include "suite/plan_parts.h"
#include "suite/queries.h"
#include "suite/references.h"
#include "suite/walk.h"

#include <QDir>
#include <QRegularExpression>

namespace pinwatch {
namespace {

bool namesFile(const Scope &scope, const Value &setting, const QString &file)
{
    const bool isPath = setting.isText() || scope.values()[referencedVariable(setting)].isText();
    return isPath && QDir::cleanPath(scope.resolvePath(setting)) == file;
}

bool isReadingOf(const Step &step, const Scope &scope, const QString &file)
{
    return step.block == readingBlock && !step.from.contains("file") && namesFile(scope, step.with["file"], file);
}

/// A formula should say U > 5 V, and not U_V > 5 V.
QString withoutUnit(QString heading)
{
    static const QRegularExpression unit(R"((?<=\S)\s*[\[(][^\d\])][^\])]*[\])]$)");
    return heading.remove(unit);
}

bool haveSameOptions(const Settings &one, const Settings &other, const Catalog &catalog)
{
    return std::ranges::all_of(readerOptions(catalog),
                               [&](const Parameter &option) { return one[option.name] == other[option.name]; });
}

/// How the condition of a trigger begins that passes over some texts of a signal.
QString excusingStart(const QString &signal)
{
    return fill("= %1 not in (", smalltalk::spelledInFormula(signal));
}

/// If the signal has nothing but those texts, the trigger finds no range and is inconclusive.
TraceStep excusing(const Array &texts, const QString &signal, const TraceStep &probe)
{
    QStringList quoted;
    for (const Value &text : texts)
        quoted.append('"' + QString(text.text()).replace('"', "\"\"") + '"');
    return {"trigger",
            Settings{{"while", QString(excusingStart(signal) + quoted.join(", ") + ')')}, {"cut", "accept"}},
            {probe}};
}

/// A probe on a signal of a recording.
struct ProbeOfFile {
    SuitePath path;
    Probe probe;
    bool readsThatFile = false;
};

QList<ProbeOfFile> probesOnPins(const Suite &suite, const Scope &scope, const QString &file, const QString &signal)
{
    QList<ProbeOfFile> found;
    for (const Diagram &diagram : suite.diagrams) {
        for (const Probe &probe : diagram.probes) {
            const Step *step = probe.pin.name == signal ? named(diagram.steps, probe.pin.step) : nullptr;
            if (step && step->block == readingBlock)
                found.append({probePath(diagram.name, probe.name), probe, isReadingOf(*step, scope, file)});
        }
    }
    return found;
}

/// Those that excusing() has wrapped.
QList<ProbeOfFile> excusingProbes(const Suite &suite, const Scope &scope, const QString &file, const QString &signal)
{
    QList<ProbeOfFile> found;
    walk(suite, [&](const PlanItem &item, const SuitePath &path) {
        for (qsizetype index = 0; index < item.analysis.size(); ++index) {
            const TraceStep &trigger = item.analysis[index];
            const Settings probe = trigger.steps.value(0).settings;
            const QString name = probe["signal"].text();
            const Settings &source = item.signals[name];
            if (source["signal"].text() != signal || !trigger.settings["while"].text().startsWith(excusingStart(name)))
                continue;
            found.append({(path.list(PartKind::TraceStep) / index).list(PartKind::TraceStep) / 0,
                          Probe{.type = probe["type"].text(), .settings = probe},
                          namesFile(scope, source["file"], file)});
        }
    });
    return found;
}

/// In the signal's unit. Nothing if the probe's limits are not about single samples. Throws if they are wrong.
std::optional<Band> bandOverSignal(const Document &document, const Probe &probe, const ViewedSignal &signal)
{
    const auto *type = document.catalog().find<ProbeDescription>(probe.type);
    const bool hasLines = probe.type == "envelope" && !probe.settings["stretch"].isTrue();
    if (!type || (type->kind != ProbeKind::SingleValue && !hasLines))
        return {};
    const Settings limits = limitsInUnit(signal.unit, *type, probe.settings, document.scope());
    std::optional<Band> band = bandOf(document.catalog(), probe.type, limits, signal.samples.extremes().begin);
    if (band)
        keepDraggableLimits(*band, probe.settings);
    return band;
}

/// Works on a copy of the document's suite.
class CheckBuilder {
public:
    CheckBuilder(Suite &suite, const Document &document, const CheckSubject &subject, const CheckOffer &offer)
        : m_suite(suite), m_document(document), m_scope(document.scope()), m_subject(subject), m_offer(offer)
    {}

    const QString &name() const { return m_name; }

    /// The answer is the probe's path.
    SuitePath build()
    {
        // A plan takes the place of the cases that the diagrams were by themselves, so it must begin with those.
        m_suite.plan = effectivePlan(m_suite);
        if (m_subject.file.isEmpty())
            return checkSignalOfRun();
        findOrAddCase();
        if (!isOnPin()) {
            const QString signal = addSignal(m_subject.signal);
            for (const QString &neighbour : m_subject.neighbours) {
                if (!isProbedByName(neighbour))
                    addSignal(neighbour);
            }
            return checkInAnalysis(signal);
        }
        Diagram &diagram = diagramOfCase();
        return checkPin(diagram, addPin(diagram));
    }

private:
    PlanItem &item() { return *changeablePart<PlanItem>(m_suite.plan, m_case); }

    bool isOnPin() const { return !m_subject.time && m_offer.kind.isEmpty() && m_offer.excused.empty(); }

    /// Code in the case's analysis can then name it already.
    bool isProbedByName(const QString &inFile)
    {
        const Diagram *diagram = named(std::as_const(m_suite.diagrams), item().options["diagram"].text());
        const Probe *probe = diagram ? named(diagram->probes, withoutUnit(inFile)) : nullptr;
        const Step *step = probe && probe->pin.name == inFile ? named(diagram->steps, probe->pin.step) : nullptr;
        return step && readsAsOnView(*step);
    }

    QString freeName(const QString &wanted)
    {
        QStringList taken = namesOf(allProbes(m_suite, m_document.catalog())) + declaredVariables(m_suite);
        taken << "time"
              << "true"
              << "false"
              << "nil"
              << "self"
              << "super";
        walk(std::as_const(m_suite.plan), [&](const PlanItem &each) { taken += each.signals.names(); });
        walk(std::as_const(m_suite.plan), [&](const TraceStep &each) { taken += each.settings["name"].text(); });
        return unusedName(wanted, taken);
    }

    SuitePath checkSignalOfRun()
    {
        m_case = m_subject.planCase;
        if (!planPart<PlanItem>(m_suite.plan, m_case))
            throw Error(Tr::tr("The plan has changed since the run. Run it again first."));
        for (Diagram &diagram : m_suite.diagrams) {
            if (const Probe *probe = named(diagram.probes, m_subject.signal); probe && isOnPin())
                return checkPin(diagram, Pin(probe->pin));
        }
        return checkInAnalysis(m_subject.signal);
    }

    /// The setting through which the case reads the file; nil if it does not.
    Value fileSettingOf(const PlanItem &each, const QString &file) const
    {
        const Diagram *diagram = named(std::as_const(m_suite.diagrams), each.options["diagram"].text());
        for (const Step &step : diagram ? diagram->steps : QList<Step>()) {
            if (isReadingOf(step, m_scope, file))
                return step.with["file"];
        }
        for (const auto &signal : each.signals) {
            if (namesFile(m_scope, signal.value["file"], file))
                return signal.value["file"];
        }
        return {};
    }

    bool findCaseReading(const QString &file)
    {
        SuitePaths skipped;
        walk(std::as_const(m_suite), [&](const PlanItem &each, const SuitePath &path) {
            if (each.options["skip"].isTrue())
                skipped.append(path);
            const bool runs =
                std::ranges::none_of(skipped, [&](const SuitePath &outer) { return path.isWithin(outer); });
            if (runs && m_file.isNil() && !each.isGroup) {
                m_file = fileSettingOf(each, file);
                m_case = path;
            }
        });
        return !m_file.isNil();
    }

    void findOrAddCase()
    {
        for (const QString &file : QStringList{m_subject.file} + m_subject.likeFiles) {
            if (findCaseReading(file))
                return;
        }
        const QString variable = freeName("recording");
        m_suite.variables.append(variable, portablePath(m_subject.file, m_document.path()));
        m_file = variableReference(variable);
        // The empty diagram of a new suite needs no case of its own.
        if (m_document.suite().plan.isEmpty())
            m_suite.plan.removeIf(
                [this](const PlanItem &each) { return isBlank(*named(m_suite.diagrams, each.name)); });
        m_case = listPath(PartKind::PlanItem) / m_suite.plan.size();
        m_suite.plan.append({.name = unusedName(variable, namesOf(m_suite.plan))});
    }

    static bool isBlank(const Diagram &diagram) { return diagram == Diagram{.name = diagram.name}; }

    Diagram &diagramOfCase()
    {
        if (Diagram *own = named(m_suite.diagrams, item().options["diagram"].text()))
            return *own;
        if (m_suite.diagrams.size() != 1 || !isBlank(m_suite.diagrams.first()))
            m_suite.diagrams.append({.name = unusedName(item().name, namesOf(m_suite.diagrams))});
        item().options.set("diagram", m_suite.diagrams.last().name);
        return m_suite.diagrams.last();
    }

    /// Whether the step gives all that the plot shows, as it shows it.
    bool readsAsOnView(const Step &step) const
    {
        return step.block == readingBlock && step.with["file"] == m_file && step.from.isEmpty() &&
               step.enable.isEmpty() && !step.options["skip"].isTrue() && step.with["signals"].isArray() &&
               haveSameOptions(step.with, m_subject.options, m_document.catalog());
    }

    Pin addPin(Diagram &diagram)
    {
        const auto found =
            std::ranges::find_if(diagram.steps, [this](const Step &step) { return readsAsOnView(step); });
        Step &step = found == diagram.steps.end() ? addStep(diagram) : *found;
        if (const QStringList names = step.with["signals"].texts(); !names.contains(m_subject.signal))
            step.with.set("signals", Value::fromTexts(names + QStringList{m_subject.signal}));
        return {step.name, m_subject.signal};
    }

    Step &addStep(Diagram &diagram)
    {
        Step step{.name = unusedStepName("read", diagram), .block = readingBlock, .with = {{"file", m_file}}};
        step.with.append("signals", Array());
        for (const auto &[name, value] : m_subject.options)
            step.with.set(name, value);
        return diagram.steps.emplace_back(step);
    }

    SuitePath checkPin(Diagram &diagram, const Pin &pin)
    {
        m_name = freeName(m_subject.signal);
        diagram.probes.append({m_name, pin, m_offer.type, m_offer.settings});
        return probePath(diagram.name, m_name);
    }

    QString addSignal(const QString &inFile)
    {
        Settings settings{{"file", m_file}, {"signal", inFile}};
        for (const auto &[name, value] : m_subject.options)
            settings.set(name, value);
        for (const auto &[name, other] : item().signals) {
            const auto agrees = [&, &own = other, &ownName = name](const auto &setting) {
                return own[setting.name] == setting.value ||
                       (setting.name == "signal" && !own.contains("signal") && ownName == inFile);
            };
            if (std::all_of(settings.begin(), settings.end(), agrees) &&
                other.size() + int(!other.contains("signal")) == settings.size())
                return name;
        }
        QString name = freeName(withoutUnit(inFile));
        item().signals.append(name, settings);
        return name;
    }

    TraceStep stepOn(const QString &signal)
    {
        if (!m_offer.unwritten.isEmpty())
            return {m_offer.kind, {{m_offer.unwritten, fill("= %1 ", smalltalk::spelledInFormula(signal))}}};
        const bool isProbe = m_offer.kind.isEmpty();
        const QString purpose = m_offer.settings.contains("what") ? m_offer.settings["what"].text() : m_offer.kind;
        m_name = freeName(isProbe ? m_subject.signal + "_in_range" : withoutUnit(m_subject.signal) + '_' + purpose);
        TraceStep step{isProbe ? QStringLiteral("probe") : m_offer.kind, {{"name", m_name}, {"signal", signal}}};
        if (isProbe)
            step.settings.append("type", m_offer.type);
        for (const auto &[name, value] : m_offer.settings)
            step.settings.append(name, value);
        // Each range begins with an empty memory.
        step.settings.remove("reset");
        return step;
    }

    SuitePath checkInAnalysis(const QString &signal)
    {
        TraceStep step = stepOn(signal);
        SuitePath path = m_case.list(PartKind::TraceStep) / item().analysis.size();
        if (!m_offer.excused.empty()) {
            step = excusing(m_offer.excused, signal, step);
            path = path.list(PartKind::TraceStep) / 0;
        }
        if (m_subject.time) {
            step = during(*m_subject.time, step);
            path = path.list(PartKind::TraceStep) / 0;
        }
        item().analysis.append(step);
        return path;
    }

    static TraceStep during(Span time, const TraceStep &step)
    {
        const auto [from, to] = time;
        Settings range{{"while", fill("= time >= %1", literal(from))}, {"cut", "accept"}};
        if (std::isfinite(to))
            range = {{"while", fill("= %1 <= time <= %2", literal(from), literal(to))}};
        return {"trigger", range, {step}};
    }

    /// A date needs all its digits. In any other time the last are rounding, from lining the files up.
    static QString literal(double time)
    {
        const PrefixedUnit shown = prefixedUnit(time, "s");
        const double number = std::abs(time) < 1e6 ? roundedToDigits(time / shown.size, 12) : time;
        return QString::number(number, 'f', QLocale::FloatingPointShortest) + ' ' +
               QString(shown.unit).replace("µ", "u");
    }

    Suite &m_suite;
    const Document &m_document;
    const Scope m_scope;
    const CheckSubject &m_subject;
    const CheckOffer &m_offer;
    SuitePath m_case;
    Value m_file;
    QString m_name;
};

} // namespace

QString addCheck(Document &document, const CheckSubject &subject, const CheckOffer &offer)
{
    QString name;
    SuitePath path;
    document.edit(fill(Tr::tr("Check %1"), subject.signal), [&](Suite &suite) {
        CheckBuilder builder(suite, document, subject, offer);
        path = builder.build();
        name = builder.name();
    });
    document.reveal(path);
    return name;
}

bool isReadOtherwise(const Document &document, const QString &file, const Settings &options)
{
    const Scope scope = document.scope();
    bool isFound = false;
    const auto look = [&](const Settings &reading) {
        isFound |= namesFile(scope, reading["file"], file) && !haveSameOptions(reading, options, document.catalog());
    };
    walk(document.suite().diagrams, [&](const Step &step) {
        if (step.block == readingBlock)
            look(step.with);
    });
    walk(document.suite().plan, [&](const PlanItem &item) {
        for (const auto &signal : item.signals)
            look(signal.value);
    });
    return isFound;
}

QList<ProbeLimits> limitsOn(const Document &document, const QString &file, const ViewedSignal &signal)
{
    QList<ProbeLimits> ofFile;
    QList<ProbeLimits> ofAnyFile;
    const Scope scope = document.scope();
    const Suite &suite = document.suite();
    for (const auto &[path, probe, readsThatFile] :
         probesOnPins(suite, scope, file, signal.name) + excusingProbes(suite, scope, file, signal.name)) {
        try {
            const std::optional<Band> band = bandOverSignal(document, probe, signal);
            if (!band)
                continue;
            ofAnyFile.prepend({path, *band});
            if (readsThatFile)
                ofFile.prepend({path, *band});
        } catch (const Error &) {
            // The probe's form says what is wrong with it.
            continue;
        }
    }
    QList<ProbeLimits> all = ofFile.isEmpty() ? ofAnyFile : ofFile;
    std::ranges::stable_partition(all,
                                  [&](const ProbeLimits &each) { return document.selection().contains(each.probe); });
    return all;
}

} // namespace pinwatch
