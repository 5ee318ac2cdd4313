#include "smalltalk/plain_value.h"

#include "core/error.h"
#include "smalltalk/collections.h"

namespace pinwatch::smalltalk {
namespace {

bool holdsAny(Machine &machine, const Value &value, Types types)
{
    machine.spend(1);
    if (isAmong(value, types))
        return true;
    if (!value.hasCell())
        return false;
    const auto holds = [&](const Value &item) { return holdsAny(machine, item, types); };
    return std::ranges::any_of(contentOf(value).array(), holds) ||
           std::ranges::any_of(value.dictionary(), holds, &Dictionary::Entry::value);
}

} // namespace

Value plainValue(Machine &machine, const Value &value)
{
    constexpr Types plainTypes =
        typesOf(Type::Nil, Type::Boolean, Type::Number, Type::String, Type::Array, Type::Dictionary);
    if (!holdsAny(machine, value, allTypes & ~plainTypes))
        return value;
    switch (typeOf(value)) {
    case Type::Block: raiseBlockAsAnswer();
    case Type::Character: return makeString(machine, characterText(value.character()));
    case Type::Symbol:
    case Type::Class: return contentOf(value);
    case Type::Association: return plainValue(machine, contentOf(value));
    default: break;
    }
    return collect(machine, value, value.isDictionary() ? Type::Dictionary : Type::Array,
                   [&](const Value &item) { return plainValue(machine, item); });
}

bool holdsBlock(Machine &machine, const Value &value)
{
    return holdsAny(machine, value, typesOf(Type::Block));
}

void raiseBlockAsAnswer()
{
    throw Error("a block lives only during one evaluation, and cannot be the answer; send it \"value\" to run it");
}

} // namespace pinwatch::smalltalk
