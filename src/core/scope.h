#pragma once

#include "core/description.h"

namespace pinwatch {

/// The NAME of a value that is `{var: NAME}`; otherwise empty. `{from-env: NAME}` counts as the variable "env:NAME",
/// which no scope holds, so only a run learns its value.
QString referencedVariable(const Value &value);
Value variableReference(const QString &name);
/// The NAME of the variable "env:NAME"; empty for any other.
QString environmentName(const QString &variable);

/// Every variable that a value names, at any depth.
QStringList referencedVariables(const Value &value);

/// `value` as a setting that resolves to itself: wrapped in `{literal: ...}` if it looks like a reference.
Value asLiteral(const Value &value);

/// The variables in force, and where relative paths start. An inner scope is a copy with more defined.
class Scope {
public:
    explicit Scope(QString suiteFolder = {}) : m_suiteFolder(std::move(suiteFolder)) {}

    /// `folder` is where the value starts if it is used as a relative path; by default, the suite's folder.
    void define(const QString &name, Value value, const QString &folder = {});
    /// Like define, and the variable then keeps this value whatever inner scopes declare.
    void override(const QString &name, Value value, const QString &folder);
    /// Defines a file's `variables`. Each may name those before it and those of outer scopes.
    void declare(const Settings &variables);
    /// The same for one that is written in a file in `folder`.
    void declare(const QString &name, const Value &value, const QString &folder);
    /// For what is written in a file in `folder`, unless that is empty. Paths in variables start where they did.
    Scope startingAt(const QString &folder) const;

    const Settings &values() const { return m_values; }

    /// Replaces `{var: NAME}`, `{from-env: NAME}` and `{literal: X}` at any depth. Throws for an unknown variable.
    Value resolve(const Value &value) const;

    /// Settings ready for use: resolved, checked against their types, with defaults filled in and paths absolute.
    /// Throws for a wrong type. Whether a required one is missing is for the caller to say.
    Settings resolve(const Parameters &parameters, const Settings &settings) const;
    /// Also throws for settings that the description says do not go together.
    Settings resolve(const Description &description, const Settings &settings) const;

    /// The absolute path that an unresolved setting stands for.
    QString resolvePath(const Value &setting) const;
    /// Where the paths of the variable that a setting refers to start; empty if that is the suite's folder.
    QString folderOf(const Value &setting) const;

private:
    Value resolve(const Parameter &parameter, const Value &setting) const;

    QString m_suiteFolder;
    Settings m_values;
    OrderedMap<QString> m_folders;
    QStringList m_overridden;
};

} // namespace pinwatch
