#include "core/scope.h"

#include "core/diagnostic.h"
#include "core/error.h"
#include "core/parameter_units.h"
#include "core/paths.h"
#include "core/secrets.h"
#include "core/value_text.h"

#include <QDir>

namespace pinwatch {
namespace {

bool hasOnlyKey(const Value &value, const char *key)
{
    return value.dictionary().size() == 1 && value.dictionary().begin()->name == QLatin1String(key);
}

bool needsResolving(const Value &value)
{
    if (!value.hasCell())
        return false;
    return hasOnlyKey(value, "var") || hasOnlyKey(value, "from-env") || hasOnlyKey(value, "literal") ||
           std::ranges::any_of(value.array(), needsResolving) ||
           std::ranges::any_of(value.dictionary(), needsResolving, &Dictionary::Entry::value);
}

const QLatin1String environmentPrefix("env:");

/// The environment has only texts.
Value typedIfSecret(const Parameter &parameter, const Value &value)
{
    const bool takesNumber =
        parameter.type == Type::Integer || parameter.type == Type::Number || parameter.type == Type::Ordered;
    if ((!takesNumber && parameter.type != Type::Boolean) || !value.isText() || !isSecret(value.text()))
        return value;
    if (takesNumber)
        return parseNumber(value.text()).value_or(value);
    return value.text() == "true" || value.text() == "false" ? Value(value.text() == "true") : value;
}

} // namespace

QString environmentName(const QString &variable)
{
    return variable.startsWith(environmentPrefix) ? variable.sliced(environmentPrefix.size()) : QString();
}

QString referencedVariable(const Value &value)
{
    if (hasOnlyKey(value, "from-env"))
        return environmentPrefix + value.dictionary().begin()->value.text();
    return hasOnlyKey(value, "var") ? value.dictionary().begin()->value.text() : QString();
}

Value variableReference(const QString &name)
{
    if (name.startsWith(environmentPrefix))
        return Dictionary{{"from-env", environmentName(name)}};
    return Dictionary{{"var", name}};
}

QStringList referencedVariables(const Value &value)
{
    if (!value.hasCell() || hasOnlyKey(value, "literal"))
        return {};
    if (hasOnlyKey(value, "var") || hasOnlyKey(value, "from-env"))
        return {referencedVariable(value)};
    QStringList names;
    for (const Value &item : value.array())
        names += referencedVariables(item);
    for (const auto &entry : value.dictionary())
        names += referencedVariables(entry.value);
    return names;
}

Value asLiteral(const Value &value)
{
    return needsResolving(value) ? Value(Dictionary{{"literal", value}}) : value;
}

void Scope::define(const QString &name, Value value, const QString &folder)
{
    m_values.set(name, std::move(value));
    if (folder.isEmpty())
        m_folders.remove(name);
    else
        m_folders.set(name, folder);
}

void Scope::override(const QString &name, Value value, const QString &folder)
{
    define(name, std::move(value), folder);
    m_overridden.append(name);
}

void Scope::declare(const Settings &variables)
{
    for (const auto &[name, value] : variables)
        declare(name, value, {});
}

void Scope::declare(const QString &name, const Value &value, const QString &folder)
{
    if (!m_overridden.contains(name))
        define(name, resolve(value), referencedVariable(value).isEmpty() ? folder : folderOf(value));
}

Scope Scope::startingAt(const QString &folder) const
{
    Scope moved = *this;
    if (folder.isEmpty())
        return moved;
    for (const auto &variable : m_values) {
        if (!m_folders.contains(variable.name))
            moved.m_folders.append(variable.name, m_suiteFolder.isEmpty() ? QDir::currentPath() : m_suiteFolder);
    }
    moved.m_suiteFolder = folder;
    return moved;
}

Value Scope::resolve(const Value &value) const
{
    if (!needsResolving(value))
        return value;
    if (hasOnlyKey(value, "literal"))
        return value.dictionary().begin()->value;
    if (hasOnlyKey(value, "from-env"))
        return readSecret(value.dictionary().begin()->value.text());
    if (hasOnlyKey(value, "var")) {
        const QString name = referencedVariable(value);
        if (!m_values.contains(name))
            throw Error("there is no variable \"%1\"%2", name, suggestion(name, m_values.names()));
        return m_values[name];
    }
    if (value.isArray()) {
        Array items;
        for (const Value &item : value.array())
            items.push_back(resolve(item));
        return items;
    }
    Dictionary entries;
    for (const auto &[name, item] : value.dictionary())
        entries.append(name, resolve(item));
    return entries;
}

Value Scope::resolve(const Parameter &parameter, const Value &setting) const
{
    if (setting.isNil() && !parameter.required)
        return parameter.fallback;
    Value value = inFixedUnit(parameter, typedIfSecret(parameter, resolve(setting)));
    if (const QString problem = settingProblem(parameter, value); !problem.isEmpty())
        throw Error(problem);
    if (value.isNil())
        return parameter.fallback;
    for (const Parameter &field : parameter.fields) {
        if (const QString problem = settingProblem(field, value.dictionary()[field.name]); !problem.isEmpty())
            throw Error(problem);
    }
    if (parameter.type == Type::Path && value.isArray()) {
        const Scope ofList = startingAt(folderOf(setting));
        return withEachPath(setting.isArray() ? setting : value,
                            [&](const Value &path) { return ofList.resolvePath(path); });
    }
    return parameter.type == Type::Path && !value.text().isEmpty() ? resolvePath(setting) : value;
}

Settings Scope::resolve(const Parameters &parameters, const Settings &settings) const
{
    Settings resolved;
    resolved.reserve(parameters.size());
    for (const Parameter &parameter : parameters) {
        Value value = resolve(parameter, settings[parameter.name]);
        if (!value.isNil() || (parameter.type == Type::Any && isSet(settings, parameter)))
            resolved.append(parameter.name, std::move(value));
    }
    return resolved;
}

Settings Scope::resolve(const Description &description, const Settings &settings) const
{
    Settings resolved = resolve(description.parameters, settings);
    if (const QString conflict = description.conflict ? description.conflict(resolved) : QString(); !conflict.isEmpty())
        throw Error(conflict);
    return resolved;
}

QString Scope::resolvePath(const Value &setting) const
{
    const QString folder = folderOf(setting);
    return QDir(folder.isEmpty() ? m_suiteFolder : folder).absoluteFilePath(resolve(setting).text());
}

QString Scope::folderOf(const Value &setting) const
{
    return m_folders[referencedVariable(setting)];
}

} // namespace pinwatch
