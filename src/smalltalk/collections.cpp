#include "smalltalk/collections.h"

#include "core/error.h"
#include "smalltalk/comparing.h"
#include "smalltalk/numbers.h"
#include "smalltalk/stated_limits.h"

namespace pinwatch::smalltalk {
namespace {

/// A cell and the allocator's share, roughly.
constexpr std::int64_t cellBytes = 96;

struct TalliedObject final : Object {
    TalliedObject(Type ownType, Array items, Tally ownTally)
        : Object(ownType, std::move(items)), tally(std::move(ownTally))
    {}
    const Tally tally;
};

Value makeTallied(Machine &machine, Type type, Array items)
{
    // Pharo's hash order shows small integers sorted, and people expect that.
    if (std::ranges::all_of(items, &Value::isInteger))
        std::ranges::sort(items, [&](const Value &left, const Value &right) {
            machine.spend(1);
            return left.integer() < right.integer();
        });
    Tally tally;
    for (const Value &item : items) {
        if (type == Type::Bag || tally.count(machine, item) == 0)
            tally.add(machine, item);
    }
    items.clear();
    for (const auto &[item, count] : tally.entries())
        items.insert(items.end(), count, item);
    machine.allocate(2 * cellBytes);
    return {Value::Kind::Object, new TalliedObject(type, std::move(items), std::move(tally))};
}

} // namespace

Items::Items(Machine &machine, const Value &collection) : m_machine(machine), m_content(contentOf(collection))
{
    if (m_content.isText()) {
        const QString &text = m_content.text();
        machine.spend(text.size() / 16);
        if (std::ranges::any_of(text, [](QChar unit) { return unit.isSurrogate(); })) {
            machine.allocate(text.size(), sizeof(uint));
            m_codePoints = text.toUcs4();
        }
        m_size = m_codePoints.isEmpty() ? text.size() : m_codePoints.size();
    } else if (m_content.isDictionary()) {
        m_size = m_content.dictionary().size();
    } else if (typeOf(collection) == Type::Interval) {
        m_interval = m_content.array().data();
        m_size = m_content.array().back().integer();
    } else {
        m_array = m_content.array().data();
        m_size = std::ssize(m_content.array());
    }
}

Value Items::computed(std::int64_t index) const
{
    if (m_interval != nullptr) {
        const Value &first = m_interval[0];
        const Value &step = m_interval[2];
        const Value way = QuickProduct::apply(step, index, [&] { return times(m_machine, step, index); });
        return QuickSum::apply(first, way, [&] { return plus(m_machine, first, way); });
    }
    if (m_content.isText())
        return Value::fromCharacter(m_codePoints.isEmpty() ? m_content.text()[index].unicode() : m_codePoints[index]);
    return m_content.dictionary().begin()[qsizetype(index)].value;
}

Builder::Builder(Machine &machine, std::int64_t expectedSize) : m_machine(machine)
{
    machine.allocate(cellBytes);
    reserve(expectedSize);
}

void Builder::reserve(std::int64_t size)
{
    m_machine.allocate(size, sizeof(Value));
    m_items.reserve(size);
}

void Builder::weigh(const Value &value, int depth)
{
    if (typeOf(value) == Type::Block)
        return;
    const Value &content = contentOf(value);
    if (depth >= limits::nesting && (content.isArray() || content.isDictionary()))
        throw Error("the nesting of collections is deeper than the limit of %1", limits::nesting);
    const std::int64_t count = std::ssize(content.array()) + content.dictionary().size();
    m_machine.spend(1 + count);
    m_writtenOutBytes +=
        cellBytes + count * std::int64_t(sizeof(Value)) + content.text().size() * 2 + bitsOf(value) / 8;
    if (m_writtenOutBytes > limits::bytes)
        raiseMemoryLimit();
    for (const Value &item : content.array()) {
        if (item.hasCell())
            weigh(item, depth + 1);
    }
    for (const auto &[key, item] : content.dictionary())
        weigh(item, depth + 1);
}

void Builder::add(Value item)
{
    if (item.hasCell())
        weigh(item, 1);
    if (m_items.size() == m_items.capacity())
        reserve(2 * std::ssize(m_items) + 4);
    m_items.push_back(std::move(item));
}

void Builder::addAll(const Items &items)
{
    for (Value item : items)
        add(std::move(item));
}

Value Builder::finish(Type type)
{
    const auto isCharacter = [](const Value &item) { return item.kind() == Value::Kind::Character; };
    if ((type == Type::String || type == Type::Symbol) && std::ranges::all_of(m_items, isCharacter)) {
        QString text;
        for (const Value &item : m_items)
            text += QStringView(QChar::fromUcs4(item.character()));
        return makeString(m_machine, text);
    }
    if (type == Type::Set || type == Type::Bag)
        return makeTallied(m_machine, type, std::move(m_items));
    if (type == Type::OrderedCollection || type == Type::Association ||
        (type == Type::ByteArray && std::ranges::all_of(m_items, isByte)))
        return makeObject(type, std::move(m_items));
    return std::move(m_items);
}

Value Builder::finishDictionary(const QStringList &keys)
{
    m_machine.allocate(keys.size(), 3 * sizeof(Dictionary::Entry));
    Dictionary entries;
    for (qsizetype i = 0; i < keys.size(); ++i)
        entries.append(keys[i], std::move(m_items[i]));
    return entries;
}

std::int64_t Tally::find(Machine &machine, const Value &item, std::size_t hash) const
{
    for (auto each = m_byHash.find(hash); each != m_byHash.end() && each->first == hash; ++each) {
        machine.spend(1);
        if (areEqual(machine, m_entries[each->second].item, item))
            return each->second;
    }
    return -1;
}

void Tally::add(Machine &machine, const Value &item)
{
    const std::size_t hash = hashOf(machine, item);
    if (const std::int64_t index = find(machine, item, hash); index >= 0) {
        ++m_entries[index].count;
        return;
    }
    machine.allocate(cellBytes + 2 * sizeof(Entry));
    // NaN is never found again, and many of them would make one long chain.
    if (!isNotANumber(item))
        m_byHash.emplace(hash, m_entries.size());
    m_entries.push_back({item, 1});
}

std::int64_t Tally::count(Machine &machine, const Value &item) const
{
    const std::int64_t index = find(machine, item, hashOf(machine, item));
    return index < 0 ? 0 : m_entries[index].count;
}

std::int64_t occurrences(Machine &machine, const Value &collection, const Value &item, bool oneIsEnough)
{
    if (isAmong(collection, typesOf(Type::Set, Type::Bag)))
        return static_cast<const TalliedObject *>(collection.cell())->tally.count(machine, item);
    std::int64_t count = 0;
    for (const Value &each : Items(machine, collection)) {
        if (areEqual(machine, each, item) && ++count == 1 && oneIsEnough)
            break;
    }
    return count;
}

Value collect(Machine &machine, const Value &collection, Type type, const std::function<Value(const Value &)> &change)
{
    const Items items(machine, collection);
    Builder made(machine, items.size());
    for (const Value &item : items)
        made.add(change(item));
    return type == Type::Dictionary ? made.finishDictionary(collection.dictionary().names()) : made.finish(type);
}

Value converted(Machine &machine, const Value &collection, Type type)
{
    return typeOf(collection) == type ? collection : collect(machine, collection, type, std::identity());
}

Value sorted(Machine &machine, const Value &collection,
             const std::function<bool(const Value &, const Value &)> &inOrder)
{
    const Items items(machine, collection);
    const std::int64_t size = items.size();
    machine.allocate(size, 2 * sizeof(Value));
    Array from(size);
    Array to(size);
    for (std::int64_t i = 0; i < size; ++i)
        from[i] = items[i];
    for (std::int64_t width = 1; width < size; width *= 2, from.swap(to)) {
        for (std::int64_t start = 0; start < size; start += 2 * width) {
            const std::int64_t middle = std::min(start + width, size);
            const std::int64_t end = std::min(middle + width, size);
            for (std::int64_t left = start, right = middle, next = start; next < end; ++next) {
                machine.spend(1);
                const bool takeLeft = right == end || (left < middle && inOrder(from[left], from[right]));
                to[next] = std::move(from[takeLeft ? left++ : right++]);
            }
        }
    }
    return converted(machine, Value(std::move(from)),
                     isAmong(collection, sequenceTypes) ? typeOf(collection) : Type::Array);
}

Value makeString(Machine &machine, QString text)
{
    machine.allocate(cellBytes + 2 * std::max(text.size(), text.capacity()));
    return text;
}

Value makeAssociation(Machine &machine, Value key, Value value)
{
    Builder pair(machine, 2);
    pair.add(std::move(key));
    pair.add(std::move(value));
    return pair.finish(Type::Association);
}

Value makeInterval(Machine &machine, const Value &first, const Value &limit, const Value &step)
{
    if (step.toDouble() == 0)
        throw Error("the step must not be zero");
    const Value steps = floorQuotient(machine, minus(machine, limit, first), step);
    const Value size = steps.toDouble() < 0 ? Value(0) : plus(machine, steps, 1);
    if (!size.isInteger() || size.integer() > std::int64_t(1) << 61)
        raiseMemoryLimit();
    machine.allocate(2 * cellBytes);
    return makeObject(Type::Interval, Array{first, limit, step, size});
}

QString characterText(char32_t codePoint)
{
    return QStringView(QChar::fromUcs4(codePoint)).toString();
}

} // namespace pinwatch::smalltalk
