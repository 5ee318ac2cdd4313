// The kinds of receiver, and the cell behind those that only Smalltalk has.

#pragma once

#include "core/value.h"

namespace pinwatch::smalltalk {

enum class Type : std::uint8_t {
    Nil,
    Boolean,
    Number,
    Character,
    String,
    Array,
    Dictionary,
    Symbol,            ///< Its content is the name
    Class,             ///< The name
    ByteArray,         ///< The items
    OrderedCollection, ///< The items
    Set,               ///< The items
    Bag,               ///< The items, equal ones together
    Interval,          ///< First, limit, step and size
    Association,       ///< Key and value
    Block,             ///< The variables around it; see machine.h
};
constexpr int typeCount = int(Type::Block) + 1;

/// A set of types.
using Types = unsigned;

template <class... Each> constexpr Types typesOf(Each... each)
{
    return ((1U << unsigned(each)) | ...);
}

constexpr Types allTypes = (1U << typeCount) - 1;
constexpr Types stringTypes = typesOf(Type::String, Type::Symbol);
constexpr Types vectorTypes = typesOf(Type::Array, Type::ByteArray, Type::OrderedCollection, Type::Interval);
constexpr Types sequenceTypes = stringTypes | vectorTypes;
constexpr Types collectionTypes = sequenceTypes | typesOf(Type::Set, Type::Bag, Type::Dictionary);

struct Object : Cell {
    Object(Type ownType, Value ownContent) : type(ownType), content(std::move(ownContent)) {}
    const Type type;
    const Value content;
};

inline Value makeObject(Type type, Value content)
{
    return {Value::Kind::Object, new Object(type, std::move(content))};
}

inline Type typeOf(const Value &value)
{
    using enum Type;
    static constexpr Type byKind[] = {Nil, Boolean, Number, Number, Character, Number, String, Array, Dictionary};
    static_assert(std::size(byKind) == std::size_t(Value::Kind::Object));
    return value.kind() == Value::Kind::Object ? static_cast<const Object *>(value.cell())->type
                                               : byKind[int(value.kind())];
}

inline bool isAmong(const Value &value, Types types)
{
    return (typesOf(typeOf(value)) & types) != 0;
}

/// The content of an object, and any other value itself.
inline const Value &contentOf(const Value &value)
{
    return value.kind() == Value::Kind::Object ? static_cast<const Object *>(value.cell())->content : value;
}

inline bool isByte(const Value &value)
{
    return value.isInteger() && value.integer() >= 0 && value.integer() <= 255;
}

} // namespace pinwatch::smalltalk
