#pragma once

#include <QList>
#include <QString>
#include <QStringList>

#include <algorithm>
#include <climits>
#include <initializer_list>
#include <string_view>

namespace pinwatch {

/// Named things in the order in which they were added, as a file has them. Copies are cheap; look-up is linear, so
/// resolve names before a loop.
template <class T> class OrderedMap {
public:
    struct Entry {
        QString name;
        T value;
        bool operator==(const Entry &) const = default;
    };

    OrderedMap() = default;
    OrderedMap(std::initializer_list<Entry> entries) : m_entries(entries) {}

    auto begin() const { return m_entries.cbegin(); }
    auto end() const { return m_entries.cend(); }
    qsizetype size() const { return m_entries.size(); }
    bool isEmpty() const { return m_entries.isEmpty(); }
    bool contains(const QString &name) const { return indexOf(name) >= 0; }

    qsizetype indexOf(const QString &name) const
    {
        const auto found = std::find_if(begin(), end(), [&](const Entry &entry) { return entry.name == name; });
        return found == end() ? -1 : found - begin();
    }

    /// The value of that name, or an empty one.
    const T &operator[](const QString &name) const { return at(indexOf(name)); }

    /// The same for a literal, without making a QString of it.
    template <std::size_t size> const T &operator[](const char (&name)[size]) const { return at(indexOfLiteral(name)); }
    template <std::size_t size> bool contains(const char (&name)[size]) const { return indexOfLiteral(name) >= 0; }

    QStringList names() const
    {
        QStringList all;
        for (const Entry &entry : m_entries)
            all.append(entry.name);
        return all;
    }

    /// Replaces the value in its place, or adds it at the end.
    void set(const QString &name, T value)
    {
        if (const qsizetype index = indexOf(name); index >= 0)
            m_entries[index].value = std::move(value);
        else
            append(name, std::move(value));
    }

    void reserve(qsizetype count) { m_entries.reserve(count); }

    /// Adds a name that the caller knows to be new.
    void append(const QString &name, T value) { m_entries.append(Entry{name, std::move(value)}); }

    void remove(const QString &name)
    {
        if (const qsizetype index = indexOf(name); index >= 0)
            m_entries.removeAt(index);
    }

    void rename(const QString &name, const QString &newName)
    {
        if (const qsizetype index = indexOf(name); index >= 0)
            m_entries[index].name = newName;
    }

    bool operator==(const OrderedMap &other) const { return m_entries == other.m_entries; }

private:
    const T &at(qsizetype index) const
    {
        static const T absent{};
        return index < 0 ? absent : m_entries[index].value;
    }

    qsizetype indexOfLiteral(std::string_view letters) const
    {
        if (isEmpty())
            return -1;
        const auto isSameLetter = [](uchar letter, QChar other) {
            return other.unicode() <= SCHAR_MAX && other.unicode() == letter;
        };
        for (const Entry &entry : m_entries) {
            if (std::equal(letters.begin(), letters.end(), entry.name.begin(), entry.name.end(), isSameLetter))
                return &entry - m_entries.constData();
        }
        const bool isAscii = std::ranges::all_of(letters, [](uchar each) { return each <= SCHAR_MAX; });
        return isAscii ? -1 : indexOf(QString::fromUtf8(letters));
    }

    QList<Entry> m_entries;
};

} // namespace pinwatch
