#pragma once

#include "results/results.h"

namespace pinwatch {

inline bool isBusDatabase(const QString &path)
{
    return path.endsWith(".dbc", Qt::CaseInsensitive);
}

/// Its sources without the databases, which only tell how to read the others.
inline QStringList checkedFilesOf(const CaseResult &result)
{
    QStringList files;
    for (const Source &source : result.sources) {
        if (!isBusDatabase(source.file))
            files.append(source.file);
    }
    return files;
}

} // namespace pinwatch
