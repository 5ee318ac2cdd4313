#pragma once

#include "core/description.h"
#include "core/error.h"

#include <QHash>

#include <any>
#include <map>
#include <memory>

namespace pinwatch {

/// Every block, probe type, trace step, reader and device type that a program knows. It is filled at the start, passed
/// to whoever needs it, and only read from then on.
class Catalog {
public:
    /// `Maker` is how the thing's own layer makes one, such as a BlockMaker. Throws if the name is taken.
    template <class Described, class Maker> void add(Described description, Maker maker)
    {
        Shelf &shelf = m_shelves[Described::family];
        if (shelf.entries.contains(description.name))
            throw Error("\"%1\" is defined twice", description.name);
        const QString name = description.name;
        shelf.names.append(name);
        shelf.entries.insert(name, {std::make_shared<const Described>(std::move(description)), std::move(maker)});
    }

    /// Null if there is none of that name.
    template <class Described> const Described *find(const QString &name) const
    {
        const Entry *found = entry(Described::family, name);
        return found ? static_cast<const Described *>(found->description.get()) : nullptr;
    }

    /// Null if there is none of that name.
    template <class Maker> const Maker *maker(Family family, const QString &name) const
    {
        const Entry *found = entry(family, name);
        return found ? std::any_cast<Maker>(&found->maker) : nullptr;
    }

    /// In the order in which they were added.
    QStringList names(Family family) const
    {
        const auto shelf = m_shelves.find(family);
        return shelf == m_shelves.end() ? QStringList() : shelf->second.names;
    }

    template <class Described> QList<const Described *> all() const
    {
        QList<const Described *> descriptions;
        for (const QString &name : names(Described::family))
            descriptions.append(find<Described>(name));
        return descriptions;
    }

private:
    struct Entry {
        std::shared_ptr<const Description> description;
        std::any maker;
    };
    struct Shelf {
        QStringList names;
        QHash<QString, Entry> entries;
    };

    const Entry *entry(Family family, const QString &name) const
    {
        const auto shelf = m_shelves.find(family);
        if (shelf == m_shelves.end())
            return nullptr;
        const auto found = shelf->second.entries.constFind(name);
        return found == shelf->second.entries.cend() ? nullptr : &*found;
    }

    std::map<Family, Shelf> m_shelves;
};

} // namespace pinwatch
