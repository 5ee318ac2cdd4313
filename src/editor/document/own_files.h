#pragma once

#include <QString>

namespace pinwatch {

inline bool isSavedRunFile(const QString &path)
{
    return path.endsWith(".pwrun", Qt::CaseInsensitive);
}

/// A suite or a saved run, which a window opens. Any other file is taken for a recording.
inline bool isOwnFile(const QString &path)
{
    return path.endsWith(".yaml", Qt::CaseInsensitive) || path.endsWith(".yml", Qt::CaseInsensitive) ||
           isSavedRunFile(path);
}

} // namespace pinwatch
