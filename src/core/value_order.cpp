#include "core/value_order.h"

#include "core/doubles.h"
#include "core/rational.h"
#include "core/text.h"

#include <QHashFunctions>

namespace pinwatch {
namespace {

bool equalDictionaries(const Dictionary &left, const Dictionary &right)
{
    return left.size() == right.size() && std::ranges::all_of(left, [&](const Dictionary::Entry &entry) {
               return right.contains(entry.name) && equal(entry.value, right[entry.name]);
           });
}

std::size_t hashNumber(const Value &number)
{
    if (number.isInteger())
        return std::hash<std::int64_t>()(number.integer());
    const double worth = number.toDouble();
    const bool isWhole = worth >= -0x1p63 && worth < 0x1p63 && worth == std::trunc(worth);
    return isWhole ? std::hash<std::int64_t>()(std::int64_t(worth)) : std::hash<double>()(worth);
}

} // namespace

std::partial_ordering detail::compareMixed(const Value &left, const Value &right)
{
    if (fitsDouble(left) && fitsDouble(right))
        return left.toDouble() <=> right.toDouble();
    if (!areComparable(left, right))
        return std::partial_ordering::unordered;
    if (left.isText())
        return compareByCodePoint(left.text(), right.text()) <=> 0;
    if (left.isNonFinite())
        return left.floating() <=> 0.0;
    if (right.isNonFinite())
        return 0.0 <=> right.floating();
    return cmp(toRational(left), toRational(right)) <=> 0;
}

bool equal(const Value &left, const Value &right)
{
    if (left.isNumber() && right.isNumber())
        return std::is_eq(compare(left, right));
    if (left.isArray() && right.isArray())
        return std::ranges::equal(left.array(), right.array(), ValueEqual());
    if (left.isDictionary() && right.isDictionary())
        return equalDictionaries(left.dictionary(), right.dictionary());
    return left == right;
}

bool holdsNonFinite(const Value &value)
{
    if (!value.hasCell())
        return value.isNonFinite();
    return std::ranges::any_of(value.array(), holdsNonFinite) ||
           std::ranges::any_of(value.dictionary(), holdsNonFinite, &Dictionary::Entry::value);
}

std::size_t ValueHash::operator()(const Value &value) const
{
    if (value.isNumber())
        return hashNumber(value);
    if (value.isText())
        return qHash(value.text());
    std::size_t hash = value.isArray() || value.isDictionary() || value.isNil() ? 0 : std::size_t(value.bits());
    for (const Value &item : value.array())
        hash = qHashMulti(hash, (*this)(item));
    // A sum, because the order of a dictionary's entries does not matter to equal().
    for (const auto &[name, item] : value.dictionary())
        hash += qHashMulti(0, name, (*this)(item));
    return hash;
}

} // namespace pinwatch
