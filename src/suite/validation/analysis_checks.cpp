#include "core/tr.h"
#include "suite/described_keys.h"
#include "suite/keys.h"
#include "suite/trace_steps.h"
#include "suite/validation/checker.h"

namespace pinwatch::validation {
namespace {

class AnalysisChecker {
public:
    AnalysisChecker(Checker &checker, const SuitePath &path, const PlanItem &item)
        : m_checker(checker), m_path(path), m_item(item)
    {
        for (const QString &name : checker.variables)
            m_variables.append(name, {});
    }

    void check()
    {
        QStringList signals = signalsOfCase(m_item, m_checker.suite);
        const Parameters keys = keysOfSignal(m_checker.catalog);
        for (const auto &[name, settings] : m_item.signals) {
            const SuitePath path = m_path / "signals" / name;
            checkSignalName(path, name, signals.count(name) > 1);
            m_checker.checkSettings(path, settings, keys);
            m_checker.checkRequired(path, settings, signalKeys());
        }
        checkSteps(m_path / "analysis", m_item.analysis, {signals});
    }

private:
    /// What holds where a step stands.
    struct Place {
        QStringList signals;
        /// In a branch or a disabled step, which may never be evaluated, and so may name what does not exist.
        bool mayBeSkipped = false;
    };

    void checkSignalName(const SuitePath &path, const QString &name, bool isTaken)
    {
        // A formula can name it in backticks, so it may be called as its column is.
        if (name.isEmpty() || name != name.simplified() || name.contains('`'))
            m_checker.error(path, fill(Tr::tr("\"%1\" cannot be a name: leave out backticks and spare blanks"), name));
        if (name == timeName)
            m_checker.error(path, Tr::tr("no signal can be called \"time\", which stands for the time itself"));
        else if (isTaken)
            m_checker.warn(path, fill(Tr::tr("\"%1\" hides another signal of that name"), name));
    }

    void checkSteps(const SuitePath &path, const QList<TraceStep> &steps, Place place)
    {
        for (qsizetype i = 0; i < steps.size(); ++i) {
            checkStep(path / i, steps[i], place);
            place.signals += storedSignals(steps[i]);
        }
    }

    void checkStep(const SuitePath &path, const TraceStep &step, Place place)
    {
        const auto *kind = m_checker.catalog.find<TraceStepKind>(step.kind);
        if (step.kind.isEmpty())
            return m_checker.error(path, fill(Tr::tr("\"%1\" is missing"), "kind"));
        if (!kind)
            return m_checker.unknown(path / "kind", Tr::tr("unknown kind of trace step \"%1\""), step.kind,
                                     m_checker.catalog.names(Family::TraceStep));
        const Value &enabled = step.settings["enabled"];
        place.mayBeSkipped = place.mayBeSkipped || !(enabled.isNil() || enabled.isTrue());
        checkKeys(path, step, *kind);
        checkSignalUse(path, step, *kind, place);
        if (kind->asserts)
            checkAssertion(path, step);
        checkChildren(path, step, *kind, place);
    }

    void checkKeys(const SuitePath &path, const TraceStep &step, const TraceStepKind &kind)
    {
        const Value &type = step.settings["type"];
        const Parameters keys = keysOfTraceStep(step, m_checker.catalog);
        if (!kind.choosesProbeType) {
            m_checker.checkSettings(path, step.settings, keys, {"kind", "steps", "cases", step.otherwiseKey});
            m_checker.checkConflict(path, step.settings, kind);
            if (kind.isProbe())
                checkOwnProbe(path, step.settings);
        } else if (type.isDictionary()) {
            m_checker.error(path / "type", fill(Tr::tr("no variable can stand for \"%1\""), "type"));
        } else if (!type.isNil()) {
            m_checker.checkProbe(path, type.text(), step.settings, keys);
        }
        m_checker.checkRequired(path, step.settings, kind.parameters);
    }

    void checkOwnProbe(const SuitePath &path, const Settings &settings)
    {
        const bool hasLimit = !settings["min"].isNil() || !settings["max"].isNil();
        if (m_checker.checkProbeKeys(path, settings) && !hasLimit && !settings.contains("store"))
            m_checker.warnOfUnlearned(path, {"min", "max"});
    }

    void checkSignalUse(const SuitePath &path, const TraceStep &step, const TraceStepKind &kind, const Place &place)
    {
        const smalltalk::Names names = kind.isBranching() ? smalltalk::Names{.constants = m_variables}
                                                          : traceCodeNames(place.signals, m_variables);
        for (const Parameter &parameter : kind.parameters) {
            const SuitePath here = path / parameter.name;
            const Value &setting = step.settings[parameter.name];
            if (parameter.type == Type::Code && setting.isText())
                checkCode(here, setting.text(), names, place);
            else if (parameter.name == "signal" || parameter.name == "signals")
                checkSignalsExist(here, setting, place);
            else if (parameter.name == "store" && setting.isDictionary())
                m_checker.error(here, fill(Tr::tr("no variable can stand for \"%1\""), parameter.name));
            else if (parameter.name == "store" && setting.isText())
                checkSignalName(here, setting.text(), place.signals.contains(setting.text()));
        }
    }

    void checkSignalsExist(const SuitePath &path, const Value &setting, const Place &place)
    {
        for (const Value &name : setting.isArray() ? setting.array() : Array{setting}) {
            if (name.isText() && !place.signals.contains(name.text()))
                m_checker.found.append(
                    {place.mayBeSkipped ? Severity::Warning : Severity::Error,
                     fill(Tr::tr("there is no signal \"%1\""), name.text()) + suggestion(name.text(), place.signals),
                     path.keys()});
        }
    }

    void checkCode(const SuitePath &path, const QString &code, const smalltalk::Names &names, const Place &place)
    {
        const QList<smalltalk::Problem> problems = smalltalk::diagnose(code, names);
        // A mistake is an unknown name if it goes away once there is a signal of that name.
        smalltalk::Names more = names;
        for (const smalltalk::Problem &problem : problems)
            more.slots.append(code.mid(problem.offset, problem.length));
        const QList<smalltalk::Problem> lasting = problems.isEmpty() ? problems : smalltalk::diagnose(code, more);
        for (const smalltalk::Problem &problem : problems) {
            const bool isUnknownName = std::ranges::count(lasting, problem.offset, &smalltalk::Problem::offset) == 0;
            QString message = problem.placedIn(code);
            if (isUnknownName && place.signals.contains(code.mid(problem.offset, problem.length)))
                message += Tr::tr(" (a branch is chosen from variables; to choose by a signal, use a trigger)");
            m_checker.found.append(
                {isUnknownName && place.mayBeSkipped ? Severity::Warning : problem.severity, message, path.keys()});
        }
    }

    void checkAssertion(const SuitePath &path, const TraceStep &step)
    {
        if (!step.settings["name"].isNil())
            m_checker.warn(path / "name", Tr::tr("an assertion is named after the verdict that it expects; "
                                                 "put this into its \"description\""));
        if (const QString problem = assertionProblem(step, m_checker.catalog); !problem.isEmpty())
            return m_checker.warn(path, problem);
        // Of a text from a variable, it is enough to know that there is one; of a verdict, it is not.
        Settings expect = step.settings["expect"].dictionary();
        const bool isOpen = !referencedVariables(expect["verdict"]).isEmpty();
        if (isOpen || !referencedVariable(step.settings["expect"]).isEmpty())
            return;
        for (const char *key : {"message", "text"}) {
            if (!expect[key].isNil())
                expect.set(key, "*");
        }
        try {
            if (expect.contains("verdict"))
                expect.set("verdict", Scope().resolve(expect["verdict"]));
            for (const QString &slip : Expectations(expect).likelySlips())
                m_checker.warn(path / "expect", slip);
        } catch (const Error &invalid) {
            m_checker.warn(path / "expect", invalid.message());
        }
    }

    void checkChildren(const SuitePath &path, const TraceStep &step, const TraceStepKind &kind, Place place)
    {
        const auto refuse = [&](const QString &key) {
            m_checker.error(path / key, fill(Tr::tr("a step of the kind \"%1\" cannot have \"%2\""), step.kind, key));
        };
        if (!step.steps.isEmpty() && !kind.hasSteps)
            refuse("steps");
        if (!step.otherwise.isEmpty() && !kind.isBranching())
            refuse(step.otherwiseKey);
        if (!step.cases.empty() && !kind.hasCases())
            refuse("cases");

        place.mayBeSkipped = place.mayBeSkipped || kind.isBranching();
        checkSteps(path / "steps", step.steps, place);
        checkSteps(path / step.otherwiseKey, step.otherwise, place);
        for (auto each = step.cases.begin(); each != step.cases.end(); ++each) {
            const SuitePath here = path / "cases" / (each - step.cases.begin());
            m_checker.checkVariableUse(here / "value", each->value);
            if (std::ranges::find(step.cases.begin(), each, each->value, &SwitchCase::value) != each)
                m_checker.warn(here / "value", Tr::tr("an earlier case has this value, so this one is never taken"));
            checkSteps(here / "steps", each->steps, place);
        }
    }

    Checker &m_checker;
    const SuitePath &m_path;
    const PlanItem &m_item;
    Settings m_variables; ///< Their names; the values are not known yet
};

} // namespace

void checkAnalysis(Checker &checker, const SuitePath &path, const PlanItem &item)
{
    if (!item.signals.isEmpty() || !item.analysis.isEmpty())
        AnalysisChecker(checker, path, item).check();
}

} // namespace pinwatch::validation
