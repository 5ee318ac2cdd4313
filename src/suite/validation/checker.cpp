#include "suite/validation/checker.h"

#include "core/parameter_units.h"
#include "core/scope.h"
#include "core/tr.h"
#include "core/units.h"
#include "smalltalk/program.h"
#include "suite/queries.h"

#include <QRegularExpression>

namespace pinwatch::validation {
namespace {

bool isName(Type type)
{
    return type == Type::Diagram || type == Type::Probe || type == Type::Selector || type == Type::Device ||
           type == Type::Names;
}

} // namespace

Checker::Checker(const Suite &suite, const Catalog &catalog)
    : suite(suite), catalog(catalog), variables(declaredVariables(suite)), selectors(allSelectors(suite, catalog)),
      limits(suite, catalog), m_variableSet(variables.begin(), variables.end())
{}

void Checker::unknown(const SuitePath &path, const QString &pattern, const QString &name, const QStringList &candidates)
{
    // Each suggestion compares with every candidate, and nobody reads beyond the first screens.
    constexpr qsizetype mostWithSuggestions = 200;
    error(path, fill(pattern, name) + (found.size() < mostWithSuggestions ? suggestion(name, candidates) : QString()));
}

void Checker::checkName(const SuitePath &path, const QString &name)
{
    if (!isIdentifier(name))
        error(path,
              fill(Tr::tr("\"%1\" cannot be a name: use letters A to Z, digits and _, and no digit first"), name));
}

void Checker::checkVariableUse(const SuitePath &path, const Value &value)
{
    for (const QString &name : referencedVariables(value)) {
        if (!m_variableSet.contains(name) && environmentName(name).isEmpty())
            unknown(path, Tr::tr("there is no variable \"%1\""), name, variables);
    }
}

void Checker::checkSettings(const SuitePath &path, const Settings &settings, const Parameters &parameters,
                            const QStringList &otherKeys)
{
    for (const auto &[name, value] : settings) {
        if (const Parameter *parameter = findParameter(parameters, name))
            checkSetting(path / name, value, *parameter);
        else if (value.isNil() && name.toInt() > 0)
            error(path / name, fill(Tr::tr("unknown key \"%1\"; write decimals with a point, not a comma"), name));
        else
            unknown(path / name, Tr::tr("unknown key \"%1\""), name, parameterNames(parameters) + otherKeys);
    }
}

void Checker::checkSetting(const SuitePath &path, const Value &value, const Parameter &parameter)
{
    const bool hasVariables = !referencedVariables(value).isEmpty();
    if (hasVariables && isName(parameter.type))
        return error(path, fill(Tr::tr("\"%1\" is a name, and no variable can stand for one"), parameter.name));
    if (!parameter.fields.isEmpty() && value.isDictionary() && referencedVariable(value).isEmpty())
        return checkSettings(path, value.dictionary(), parameter.fields);
    if (hasVariables)
        return checkVariableUse(path, value);
    if (const QString problem = settingProblem(parameter, Scope().resolve(value)); !problem.isEmpty())
        return error(path, problem);
    static const QRegularExpression startsLikeNumber(R"(^[-+]?\.?\d)");
    if (parameter.type == Type::Ordered && value.text().contains(startsLikeNumber) && !quantityIn(value))
        warn(path, fill(Tr::tr("\"%1\" is text, which is compared letter by letter; write a number with no quotes"),
                        parameter.name));
    if (value.isText())
        checkReference(path, value.text(), parameter.type);
    // The choices of a device parameter are the types that suit it.
    const Device *device = parameter.type == Type::Device ? named(suite.devices, value.text()) : nullptr;
    if (device && !parameter.choices.isEmpty() && !parameter.choices.contains(device->type) &&
        catalog.find<DeviceDescription>(device->type))
        error(path, fill(Tr::tr("\"%1\" is of the type %2, and this block needs one of: %3"), device->name,
                         device->type, parameter.choices.join(", ")));
}

void Checker::checkReference(const SuitePath &path, const QString &name, Type type)
{
    if (type == Type::Diagram && !named(suite.diagrams, name))
        unknown(path, Tr::tr("there is no diagram \"%1\""), name, namesOf(suite.diagrams));
    if (type == Type::Device && !named(suite.devices, name))
        unknown(path, Tr::tr("there is no device \"%1\""), name, namesOf(suite.devices));
    if (type == Type::Selector && !selectors.contains(name))
        unknown(path, Tr::tr("there is no probe or group of probes \"%1\""), name, selectors);
    const auto hasProbe = [&](const Diagram &diagram) { return named(diagram.probes, name) != nullptr; };
    if (type == Type::Probe && std::ranges::none_of(suite.diagrams, hasProbe))
        unknown(path, Tr::tr("there is no probe \"%1\""), name, selectors);
}

void Checker::checkRequired(const SuitePath &path, const Settings &settings, const Parameters &parameters)
{
    for (const Parameter &parameter : parameters) {
        if (parameter.required && !isSet(settings, parameter))
            error(path, fill(Tr::tr("\"%1\" is missing"), parameter.name));
    }
}

void Checker::checkConflict(const SuitePath &path, const Settings &settings, const Description &description)
{
    if (!description.conflict || !referencedVariables(settings).isEmpty())
        return;
    const auto hasWrongType = [&](const Parameter &each) {
        return !settingProblem(each, Scope().resolve(settings[each.name])).isEmpty();
    };
    if (std::ranges::any_of(description.parameters, hasWrongType))
        return;
    try {
        Scope().resolve(description, settings);
    } catch (const Error &conflict) {
        error(path, conflict.message());
    }
}

void Checker::checkCode(const SuitePath &path, const Value &code, const QStringList &names)
{
    if (!code.isText())
        return;
    smalltalk::Names known{.slots = names, .assignable = names.filter(QRegularExpression("^state$"))};
    if (names.contains("time"))
        known.units.insert("time", "s");
    // As slots, since their values are not known yet.
    for (const QString &variable : variables) {
        if (!names.contains(variable))
            known.slots.append(variable);
    }
    for (const smalltalk::Problem &problem : smalltalk::diagnose(code.text(), known))
        found.append({problem.severity, problem.placedIn(code.text()), path.keys()});
}

bool Checker::checkProbeKeys(const SuitePath &path, const Settings &settings)
{
    const bool isGuard = settings["guard"].isTrue();
    const bool isChecking = settings["mode"].isNil() || settings["mode"] == Value("checking");
    if (isGuard && !isChecking)
        warn(path / "mode", Tr::tr("a guard always checks, whatever its mode"));
    for (const char *key : {"guard", "groups"}) {
        if (!referencedVariables(settings[key]).isEmpty())
            error(path / key, fill(Tr::tr("no variable can stand for \"%1\""), key));
    }
    return isChecking || isGuard;
}

void Checker::checkProbe(const SuitePath &path, const QString &type, const Settings &settings, const Parameters &keys)
{
    const auto *description = catalog.find<ProbeDescription>(type);
    if (type.isEmpty())
        return error(path, fill(Tr::tr("\"%1\" is missing"), "type"));
    if (!description)
        return unknown(path / "type", Tr::tr("unknown probe type \"%1\""), type, catalog.names(Family::Probe));
    checkSettings(path, settings, keys, {"pin", "type"});
    checkConflict(path, settings, *description);

    const bool isChecking = checkProbeKeys(path, settings);
    const QStringList inTable = limits.keysOf(path);
    QStringList unlearned;
    for (const Parameter &parameter : description->parameters) {
        if (parameter.type == Type::Code)
            checkCode(path / parameter.name, settings[parameter.name], parameter.codeNames);
        if (!parameter.required || isSet(settings, parameter) || !isChecking || inTable.contains(parameter.name))
            continue;
        // Without a syntax, a pattern meant as a regular expression would never match, and so always pass.
        if (parameter.type == Type::Choice)
            error(path,
                  fill(Tr::tr("\"%1\" is missing; it is one of %2"), parameter.name, parameter.choices.join(", ")));
        else if (parameter.learned)
            unlearned.append(parameter.name);
        else
            warn(path, fill(Tr::tr("\"%1\" is not set"), parameter.name));
    }
    if (!unlearned.isEmpty() && limits.hasRowsFor(path))
        warn(path, fill(Tr::tr("neither the probe nor %1 gives it all its limits (%2)"), limits.fileOf(path),
                        unlearned.join(", ")));
    else if (!unlearned.isEmpty())
        warnOfUnlearned(path, unlearned);
}

void Checker::warnOfUnlearned(const SuitePath &path, const QStringList &unlearned)
{
    found.append(
        {.severity = Severity::Warning,
         .message = fill(Tr::tr("no limits yet (%1); record a good run, or type them in"), unlearned.join(", ")),
         .path = path.keys(),
         .isMendedByRecording = true});
}

} // namespace pinwatch::validation
