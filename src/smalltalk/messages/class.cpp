#include "core/tr.h"
#include "smalltalk/messages.h"

#include <numbers>

namespace pinwatch::smalltalk {
namespace {

/// `answer`, if the receiver is the class of that name.
Value constantOf(const Call &call, const char *className, Value answer)
{
    if (call.text() != QLatin1String(className))
        raiseNotUnderstood(call.machine, call.selector, call.self);
    return answer;
}

Value newCollection(const Call &call, const Value &items)
{
    static const QHash<QString, Type> types{{"Array", Type::Array},
                                            {"String", Type::String},
                                            {"Set", Type::Set},
                                            {"Bag", Type::Bag},
                                            {"OrderedCollection", Type::OrderedCollection}};
    if (!isAmong(items, collectionTypes))
        call.refuse("a collection", items);
    if (call.text() == "Dictionary")
        return dictionaryFrom(call, Items(call.machine, items));
    if (!types.contains(call.text()))
        raiseNotUnderstood(call.machine, call.selector, call.self);
    return collect(call.machine, items, types[call.text()], std::identity());
}

Value filledCollection(const Call &call)
{
    const std::int64_t size = call.integer(0);
    if (size < 0)
        call.refuse("an integer from 0", call[0]);
    call.machine.allocate(size, sizeof(Value));
    return newCollection(call, Array(size, call[1]));
}

} // namespace

void addClassMessages(MessageTable &table)
{
    table.section("Float", typesOf(Type::Class));
    table.add("pi", Tr::tr("The ratio of a circle's circumference to its diameter"),
              [](const Call &call) { return constantOf(call, "Float", std::numbers::pi); });
    table.add("e", Tr::tr("The base of the natural logarithm"),
              [](const Call &call) { return constantOf(call, "Float", std::numbers::e); });
    table.add("nan", Tr::tr("The float that is not a number"),
              [](const Call &call) { return constantOf(call, "Float", std::numeric_limits<double>::quiet_NaN()); });
    table.add("infinity", Tr::tr("The float above all others"),
              [](const Call &call) { return constantOf(call, "Float", HUGE_VAL); });
    table.add("negativeInfinity", Tr::tr("The float below all others"),
              [](const Call &call) { return constantOf(call, "Float", -HUGE_VAL); });

    table.section("Character", typesOf(Type::Class));
    table.add("value:", Tr::tr("The character with this code point"),
              [](const Call &call) { return constantOf(call, "Character", characterWithCode(call, call[0])); });
    table.add("space", Tr::tr("The space"),
              [](const Call &call) { return constantOf(call, "Character", Value::fromCharacter(' ')); });
    table.add("tab", Tr::tr("The tab"),
              [](const Call &call) { return constantOf(call, "Character", Value::fromCharacter('\t')); });
    table.add("cr", Tr::tr("The carriage return"),
              [](const Call &call) { return constantOf(call, "Character", Value::fromCharacter('\r')); });
    table.add("lf", Tr::tr("The line feed"),
              [](const Call &call) { return constantOf(call, "Character", Value::fromCharacter('\n')); });

    table.section("Array, Bag, Dictionary, OrderedCollection, Set, String", typesOf(Type::Class));
    table.add("new", Tr::tr("An empty collection"), [](const Call &call) { return newCollection(call, Array()); });
    table.add(
        "with: with:with: with:with:with: with:with:with:with:", Tr::tr("A collection of these items"),
        [](const Call &call) { return newCollection(call, Array(call.arguments.begin(), call.arguments.end())); });
    table.add("withAll: newFrom:", Tr::tr("A collection with the items of another"),
              [](const Call &call) { return newCollection(call, call[0]); });
    table.add("new:withAll:", Tr::tr("A collection that holds one item so many times"), filledCollection);
}

} // namespace pinwatch::smalltalk
