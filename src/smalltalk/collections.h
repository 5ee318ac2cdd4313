// Reading and making collections of every type, within the machine's budget.

#pragma once

#include "smalltalk/machine.h"

#include <functional>
#include <unordered_map>

namespace pinwatch::smalltalk {

/// The items of any collection, from 0. The collection must outlive this. Only text costs anything to set up.
class Items {
public:
    Items(Machine &machine, const Value &collection);

    std::int64_t size() const { return m_size; }
    Value operator[](std::int64_t index) const
    {
        m_machine.spend(1);
        return m_array != nullptr ? m_array[index] : computed(index);
    }

    struct Iterator {
        const Items *items;
        std::int64_t index;
        Value operator*() const { return (*items)[index]; }
        void operator++() { ++index; }
        bool operator==(const Iterator &) const = default;
    };
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, m_size}; }

private:
    Value computed(std::int64_t index) const;

    Machine &m_machine;
    const Value &m_content;
    const Value *m_array = nullptr;
    /// First, limit and step, for an interval.
    const Value *m_interval = nullptr;
    /// Only for text with characters beyond 16 bits.
    QList<uint> m_codePoints;
    std::int64_t m_size = 0;
};

/// Gathers the items of a new collection. It refuses one that is nested too deeply, or that would be too large if
/// the parts that it shares were written out, so whatever walks a value later needs no guard of its own.
class Builder {
public:
    explicit Builder(Machine &machine, std::int64_t expectedSize = 0);

    void add(Value item);
    void addAll(const Items &items);
    /// A collection of that type if it can hold the items, else an array.
    Value finish(Type type = Type::Array);
    Value finishDictionary(const QStringList &keys);

private:
    void reserve(std::int64_t size);
    void weigh(const Value &value, int depth);

    Machine &m_machine;
    Array m_items;
    std::int64_t m_writtenOutBytes = 0;
};

/// Counts how often each value occurs.
class Tally {
public:
    struct Entry {
        Value item;
        std::int64_t count = 0;
    };

    void add(Machine &machine, const Value &item);
    std::int64_t count(Machine &machine, const Value &item) const;
    /// In the order of first occurrence.
    const std::vector<Entry> &entries() const { return m_entries; }

private:
    std::int64_t find(Machine &machine, const Value &item, std::size_t hash) const;

    std::vector<Entry> m_entries;
    std::unordered_multimap<std::size_t, std::int64_t> m_byHash;
};

/// Constant time for a set or bag.
std::int64_t occurrences(Machine &machine, const Value &collection, const Value &item, bool oneIsEnough = false);

/// A collection of that type with what `change` makes of each item. Type::Dictionary keeps a dictionary's keys.
Value collect(Machine &machine, const Value &collection, Type type, const std::function<Value(const Value &)> &change);
/// The items in a collection of another type.
Value converted(Machine &machine, const Value &collection, Type type);
/// A stable sort that is safe with any `inOrder`, however inconsistent.
Value sorted(Machine &machine, const Value &collection,
             const std::function<bool(const Value &, const Value &)> &inOrder);

Value makeString(Machine &machine, QString text);
Value makeAssociation(Machine &machine, Value key, Value value);
Value makeInterval(Machine &machine, const Value &first, const Value &limit, const Value &step);
QString characterText(char32_t codePoint);

} // namespace pinwatch::smalltalk
