#include "smalltalk/comparing.h"

#include "core/error.h"
#include "core/value_order.h"
#include "smalltalk/collections.h"
#include "smalltalk/numbers.h"
#include "smalltalk/printing.h"

namespace pinwatch::smalltalk {
namespace {

/// Values can be equal only within one family.
Type familyOf(const Value &value)
{
    const Type type = typeOf(value);
    return type == Type::Symbol ? Type::String : type == Type::Interval ? Type::Array : type;
}

bool haveEqualItems(Machine &machine, const Value &left, const Value &right)
{
    const Items ours(machine, left);
    const Items theirs(machine, right);
    if (ours.size() != theirs.size())
        return false;
    const bool ordered = !isAmong(left, typesOf(Type::Set, Type::Bag));
    for (std::int64_t i = 0; i < ours.size(); ++i) {
        const Value item = ours[i];
        // NaN does not occur even in the set that holds it.
        const bool matches =
            ordered ? areEqual(machine, item, theirs[i])
                    : std::max<std::int64_t>(1, occurrences(machine, left, item)) == occurrences(machine, right, item);
        if (!matches)
            return false;
    }
    return true;
}

bool haveEqualEntries(Machine &machine, const Dictionary &left, const Dictionary &right)
{
    return left.size() == right.size() && std::ranges::all_of(left, [&](const Dictionary::Entry &entry) {
               machine.spend(right.size());
               return right.contains(entry.name) && areEqual(machine, entry.value, right[entry.name]);
           });
}

void noteStray(Machine &machine, const Value &left, const Value &right)
{
    if (left.isNumber() == right.isNumber())
        return;
    if (const Value &other = left.isNumber() ? right : left; other.isText() || other.isBoolean())
        machine.stray = other;
}

} // namespace

bool areEqual(Machine &machine, const Value &left, const Value &right)
{
    noteStray(machine, left, right);
    if (!left.hasCell() && !right.hasCell())
        return equal(left, right);
    const Type family = familyOf(left);
    if (family != familyOf(right))
        return false;
    switch (family) {
    case Type::Number:
    case Type::String: return std::is_eq(order(machine, left, right));
    case Type::Class: return contentOf(left) == contentOf(right);
    case Type::Block: return left.cell() == right.cell();
    case Type::Dictionary: return haveEqualEntries(machine, left.dictionary(), right.dictionary());
    default: return haveEqualItems(machine, left, right);
    }
}

bool areIdentical(Machine &machine, const Value &left, const Value &right)
{
    noteStray(machine, left, right);
    if (left.kind() != right.kind() || typeOf(left) != typeOf(right))
        return false;
    if (left.isRational() || isAmong(left, typesOf(Type::Symbol, Type::Class)))
        return areEqual(machine, left, right);
    return left.isNil() || left.bits() == right.bits();
}

std::size_t hashOf(Machine &machine, const Value &value)
{
    if (typeOf(value) == Type::Block)
        return std::size_t(value.bits());
    const Value &content = contentOf(value);
    if (!content.isArray() && !content.isDictionary()) {
        machine.spend(4 + content.text().size() / 16 + (value.isRational() ? 100 + bitsOf(value) / 16 : 0));
        // Mixed, or multiples of the table's size would all share one bucket.
        return qHash(ValueHash()(content));
    }
    const bool ordered = isAmong(value, sequenceTypes);
    std::size_t hash = 0;
    for (const Value &item : Items(machine, value))
        hash = (ordered ? hash * 1'000'003 : hash) + hashOf(machine, item);
    return qHash(hash);
}

std::partial_ordering order(Machine &machine, const Value &left, const Value &right)
{
    if (left.isNumber() && right.isNumber()) {
        if (left.isRational() || right.isRational())
            spendOnProduct(machine, left, right);
        return compare(left, right);
    }
    if (familyOf(left) == familyOf(right)) {
        switch (familyOf(left)) {
        case Type::Character: return left.character() <=> right.character();
        case Type::Association: return order(machine, contentOf(left).array()[0], contentOf(right).array()[0]);
        case Type::String:
            machine.spend(std::min(contentOf(left).text().size(), contentOf(right).text().size()) / 8);
            return compare(contentOf(left), contentOf(right));
        default: break;
        }
    }
    throw Error("%1 cannot be compared with %2", brief(machine, left), brief(machine, right));
}

const Value &extreme(Machine &machine, const Value &left, const Value &right, bool greater)
{
    const std::partial_ordering ordering = order(machine, left, right);
    if (ordering == std::partial_ordering::unordered)
        return isNotANumber(left) ? left : right;
    return (greater ? std::is_gt(ordering) : std::is_lt(ordering)) ? left : right;
}

} // namespace pinwatch::smalltalk
