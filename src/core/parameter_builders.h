// Short ways to write the commonest kinds of Parameter.

#pragma once

#include "core/parameter.h"

namespace pinwatch {

inline Parameter requiredKey(const QString &name, Type type, const QString &title, const QString &help)
{
    return {.name = name, .type = type, .title = title, .help = help, .required = true};
}

/// A setting that is one of a few words, by default the first.
inline Parameter choice(const QString &name, const QString &title, const QString &help, const QStringList &choices)
{
    return {.name = name,
            .type = Type::Choice,
            .title = title,
            .help = help,
            .fallback = choices.first(),
            .choices = choices};
}

inline Parameter advanced(Parameter parameter)
{
    parameter.advanced = true;
    return parameter;
}

} // namespace pinwatch
