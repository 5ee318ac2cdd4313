#pragma once

#include "core/text.h"

#include <QHash>

namespace pinwatch {

/// Adds " #1", " #2", ... to names that several items have. None of those keeps the plain name, so that asking for it
/// cannot give the wrong one. `nameOf` answers a reference to an item's name.
template <class Items, class NameOf> void numberNamesakes(Items &items, const NameOf &nameOf)
{
    QHash<QString, int> counts;
    for (auto &item : items)
        ++counts[nameOf(item)];
    QHash<QString, int> seen;
    for (auto &item : items) {
        if (QString &name = nameOf(item); counts[name] > 1)
            name = fill("%1 #%2", name, ++seen[name]);
    }
}

} // namespace pinwatch
