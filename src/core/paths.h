// Settings that name one file or a list of them.

#pragma once

#include "core/parameter.h"

#include <functional>

namespace pinwatch {

/// A path with a `maximum` also takes a list of up to so many.
inline bool takesSeveralPaths(const Parameter &parameter)
{
    return parameter.type == Type::Path && parameter.maximum;
}

/// The items of a list, or else the setting itself. Nil has none.
inline Array pathsIn(const Value &setting)
{
    return setting.isArray() || setting.isNil() ? setting.array() : Array(1, setting);
}

using PathChange = std::function<Value(const Value &)>;

inline Value withEachPath(const Value &setting, const PathChange &change)
{
    if (!setting.isArray())
        return change(setting);
    Array paths;
    for (const Value &path : setting.array())
        paths.push_back(change(path));
    return paths;
}

/// The same for those settings whose parameters are paths.
inline Settings withEachPath(Settings settings, const Parameters &parameters, const PathChange &change)
{
    for (const Parameter &parameter : parameters) {
        if (parameter.type == Type::Path && !settings[parameter.name].isNil())
            settings.set(parameter.name, withEachPath(settings[parameter.name], change));
    }
    return settings;
}

} // namespace pinwatch
