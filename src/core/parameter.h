#pragma once

#include "core/value.h"

#include <optional>

namespace pinwatch {

/// What a parameter takes. It decides how the value is validated and which field the editor shows.
enum class Type {
    Any,
    Boolean,
    Integer,
    Number,
    Ordered, ///< A number or a text
    Text,
    Pattern, ///< Text that is always quoted in the file
    Code,    ///< Smalltalk
    Choice,  ///< One of `choices`
    Path,    ///< A file or folder; relative ones are resolved before a run
    List,
    Numbers,
    Texts,
    Names, ///< A list of identifiers
    Dictionary,
    Diagram, ///< The name of one in the suite, as the next three
    Probe,
    Selector, ///< `*`, a group of probes or a probe
    Device,
};

/// One key of a block, probe, trace step or plan item. Validation, forms and the reference are made from it.
struct Parameter {
    QString name;
    Type type = Type::Any;
    QString title; ///< The label in a form
    QString help;
    /// The default. Files leave defaults out, so a released one can never change.
    Value fallback;
    QString unit;
    bool required = false;
    bool input = false;    ///< Of a block: a pin, which may be wired instead of set
    bool learned = false;  ///< Of a probe: a recording can fill it in
    bool advanced = false; ///< Rarely needed, so forms and pins keep it out of the way until it is used
    QStringList choices;
    std::optional<double> minimum;
    std::optional<double> maximum;
    QStringList codeNames;   ///< Of code: the names that it may read besides the suite's variables
    QList<Parameter> fields; ///< Of a dictionary with fixed keys
};

using Parameters = QList<Parameter>;

const Parameter *findParameter(const Parameters &parameters, const QString &name);
QStringList parameterNames(const Parameters &parameters);

/// Whether the settings give the parameter. Nil is a value where anything goes, and "not set" elsewhere.
bool isSet(const Settings &settings, const Parameter &parameter);

/// The setting of that name, or else its parameter's default.
Value settingOrDefault(const Settings &settings, const Parameters &parameters, const QString &name);

/// Why `value` does not suit the parameter, as a sentence that names it; empty if it does. Nil is "not set".
QString typeProblem(const Parameter &parameter, const Value &value);

} // namespace pinwatch
