#include "core/error.h"
#include "core/tr.h"
#include "smalltalk/comparing.h"
#include "smalltalk/messages.h"

namespace pinwatch::smalltalk {
namespace {

/// The first item for which the block answers `wanted`.
std::optional<Value> firstWhere(const Call &call, bool wanted = true)
{
    for (const Value &item : call.items()) {
        if (call.test(0, item) == wanted)
            return item;
    }
    return std::nullopt;
}

Value filtered(const Call &call, const std::function<bool(const Value &)> &keeps)
{
    const Items items = call.items();
    Builder kept(call.machine);
    QStringList keys;
    for (std::int64_t i = 0; i < items.size(); ++i) {
        Value item = items[i];
        if (!keeps(item))
            continue;
        kept.add(std::move(item));
        if (call.self.isDictionary())
            keys.append(call.self.dictionary().begin()[qsizetype(i)].name);
    }
    return call.self.isDictionary() ? kept.finishDictionary(keys) : kept.finish(typeOf(call.self));
}

/// Whether an item of the argument is in the receiver, or whether one is missing.
bool anyIs(const Call &call, bool included)
{
    for (const Value &item : call.items(0)) {
        if ((occurrences(call.machine, call.self, item, true) > 0) == included)
            return true;
    }
    return false;
}

void flatten(Machine &machine, const Value &collection, Builder &flat)
{
    for (const Value &item : Items(machine, collection)) {
        if (isAmong(item, collectionTypes & ~stringTypes))
            flatten(machine, item, flat);
        else
            flat.add(item);
    }
}

void addQuestions(MessageTable &table)
{
    table.add("size", Tr::tr("How many items it has"), [](const Call &call) { return call.items().size(); });
    table.add("isEmpty", Tr::tr("Whether it has no items"), [](const Call &call) { return call.items().size() == 0; });
    table.add("notEmpty isNotEmpty", Tr::tr("Whether it has any item"),
              [](const Call &call) { return call.items().size() > 0; });
    table.add("ifEmpty:", Tr::tr("Itself, or the block's answer if it is empty"),
              [](const Call &call) { return call.items().size() == 0 ? call.run(0) : call.self; });
    table.add("ifNotEmpty:", Tr::tr("Gives it to the block, unless it is empty"),
              [](const Call &call) { return call.items().size() == 0 ? call.self : call.offer(0, call.self); });
    table.add("ifEmpty:ifNotEmpty:", Tr::tr("Runs the first block if it is empty, else the second"),
              [](const Call &call) { return call.items().size() == 0 ? call.run(0) : call.offer(1, call.self); });
    table.add("includes:", Tr::tr("Whether an item equals this"),
              [](const Call &call) { return occurrences(call.machine, call.self, call[0], true) > 0; });
    table.add("includesAll:", Tr::tr("Whether it has all of these items"),
              [](const Call &call) { return !anyIs(call, false); });
    table.add("includesAny:", Tr::tr("Whether it has any of these items"),
              [](const Call &call) { return anyIs(call, true); });
    table.add("occurrencesOf:", Tr::tr("How many items equal this"),
              [](const Call &call) { return occurrences(call.machine, call.self, call[0]); });
    table.add("allSatisfy: conform:", Tr::tr("Whether the block answers true for every item"),
              [](const Call &call) { return !firstWhere(call, false); });
    table.add("anySatisfy: contains:", Tr::tr("Whether the block answers true for some item"),
              [](const Call &call) { return firstWhere(call).has_value(); });
    table.add("noneSatisfy:", Tr::tr("Whether the block answers true for no item"),
              [](const Call &call) { return !firstWhere(call); });
}

void addLoops(MessageTable &table)
{
    table.add("do:", Tr::tr("Runs the block with each item"), [](const Call &call) {
        for (const Value &item : call.items())
            call.run(0, item);
        return call.self;
    });
    table.add("collect:", Tr::tr("The block's answers for all items"), [](const Call &call) {
        return collect(call.machine, call.self, typeOf(call.self),
                       [&](const Value &item) { return call.run(0, item); });
    });
    table.add("select:", Tr::tr("The items for which the block answers true"),
              [](const Call &call) { return filtered(call, [&](const Value &item) { return call.test(0, item); }); });
    table.add("reject:", Tr::tr("The items for which the block answers false"),
              [](const Call &call) { return filtered(call, [&](const Value &item) { return !call.test(0, item); }); });
    table.add("detect:", Tr::tr("The first item for which the block answers true"), [](const Call &call) {
        if (const auto found = firstWhere(call))
            return *found;
        throw Error("detect: found no such item");
    });
    table.add("detect:ifNone:", Tr::tr("The first such item, or the second block's answer"), [](const Call &call) {
        const auto found = firstWhere(call);
        return found ? *found : call.run(1);
    });
    table.add("count:", Tr::tr("For how many items the block answers true"), [](const Call &call) {
        std::int64_t count = 0;
        for (const Value &item : call.items())
            count += int(call.test(0, item));
        return count;
    });
    table.add("inject:into:", Tr::tr("Starts with a value; the block makes the next from it and each item"),
              [](const Call &call) {
                  Value result = call[0];
                  for (const Value &item : call.items())
                      result = call.run(1, result, item);
                  return result;
              });
}

void addCopies(MessageTable &table)
{
    table.add("sorted", Tr::tr("The items in rising order"), [](const Call &call) {
        return sorted(call.machine, call.self, [&](const Value &left, const Value &right) {
            return std::is_lteq(order(call.machine, left, right));
        });
    });
    table.add("sorted:", Tr::tr("The items sorted; the block says whether two are in order"), [](const Call &call) {
        return sorted(call.machine, call.self,
                      [&](const Value &left, const Value &right) { return call.test(0, left, right); });
    });
    table.add("asArray", Tr::tr("The items as an array"),
              [](const Call &call) { return converted(call.machine, call.self, Type::Array); });
    table.add("asSet", Tr::tr("The items, each only once"),
              [](const Call &call) { return converted(call.machine, call.self, Type::Set); });
    table.add("asBag", Tr::tr("The items, without their order"),
              [](const Call &call) { return converted(call.machine, call.self, Type::Bag); });
    table.add("asOrderedCollection", Tr::tr("The items as an ordered collection"),
              [](const Call &call) { return converted(call.machine, call.self, Type::OrderedCollection); });
    table.add("asDictionary", Tr::tr("A dictionary of associations whose keys are strings"), [](const Call &call) {
        return call.self.isDictionary() ? call.self : dictionaryFrom(call, call.items());
    });
    table.add("copyWith:", Tr::tr("A copy with one more item"), [](const Call &call) {
        if (call.self.isDictionary())
            raiseNotUnderstood(call.machine, call.selector, call.self);
        const Items items = call.items();
        Builder longer(call.machine, items.size() + 1);
        longer.addAll(items);
        longer.add(call[0]);
        return longer.finish(typeOf(call.self));
    });
    table.add("copyWithout:", Tr::tr("A copy without the items that equal this"), [](const Call &call) {
        return filtered(call, [&](const Value &item) { return !areEqual(call.machine, item, call[0]); });
    });
    table.add("flattened", Tr::tr("The items of nested collections as one array"), [](const Call &call) {
        Builder flat(call.machine);
        flatten(call.machine, call.self, flat);
        return flat.finish();
    });
}

} // namespace

void addCollectionMessages(MessageTable &table)
{
    table.section(Tr::tr("Collections"), collectionTypes);
    addQuestions(table);
    addLoops(table);
    addCopies(table);
}

} // namespace pinwatch::smalltalk
