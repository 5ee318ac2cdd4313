#include "core/error.h"
#include "core/tr.h"
#include "smalltalk/comparing.h"
#include "smalltalk/messages.h"

namespace pinwatch::smalltalk {
namespace {

/// `position` counts from 1, or from the end if `fromEnd`.
Value itemAt(const Call &call, std::int64_t position, bool fromEnd = false)
{
    const Items items = call.items();
    if (items.size() == 0 && call.arguments.empty())
        call.refuseEmpty();
    if (position < 1 || position > items.size())
        throw Error("index %1 is out of bounds: the size is %2, and the first index is 1", position, items.size());
    return items[fromEnd ? items.size() - position : position - 1];
}

/// The items from `begin` up to but not including `end`, counted from 0.
Value slice(const Call &call, const Items &items, std::int64_t begin, std::int64_t end)
{
    Builder part(call.machine, std::max<std::int64_t>(0, end - begin));
    for (std::int64_t i = begin; i < end; ++i)
        part.add(items[i]);
    return part.finish(typeOf(call.self));
}

enum class Part { First, Last, AllButFirst, AllButLast };

Value partOf(const Call &call, Part part)
{
    const Items items = call.items();
    const std::int64_t size = items.size();
    const std::int64_t count = call.arguments.empty() ? 1 : call.integer(0);
    if (count < 0)
        call.refuse("an integer from 0", call[0]);
    if (count > size && (part == Part::First || part == Part::Last))
        throw Error("%1 %2 is out of bounds: the size is %3", call.selector, count, size);
    switch (part) {
    case Part::First: return slice(call, items, 0, count);
    case Part::Last: return slice(call, items, size - count, size);
    case Part::AllButFirst: return slice(call, items, count, size);
    case Part::AllButLast: break;
    }
    return slice(call, items, 0, size - count);
}

Value copyBetween(const Call &call)
{
    const Items items = call.items();
    const std::int64_t from = call.integer(0);
    const std::int64_t to = call.integer(1);
    if (to < from)
        return slice(call, items, 0, 0);
    if (from < 1 || to > items.size())
        throw Error("%1 to %2 is out of bounds: the size is %3, and the first index is 1", from, to, items.size());
    return slice(call, items, from - 1, to);
}

bool hasAtEdge(const Call &call, bool atEnd)
{
    const Items items = call.items();
    const Items edge = call.items(0);
    bool same = edge.size() <= items.size();
    for (std::int64_t i = 0; same && i < edge.size(); ++i)
        same = areEqual(call.machine, items[atEnd ? items.size() - edge.size() + i : i], edge[i]);
    return same;
}

Value joined(const Call &call)
{
    if (isAmong(call.self, stringTypes)) {
        if (!isAmong(call[0], stringTypes))
            call.refuse("a string (printString makes one)", call[0]);
        call.machine.allocate(call.text().size() + call.text(0).size(), sizeof(QChar));
        QString both;
        both.reserve(call.text().size() + call.text(0).size());
        call.machine.allocate(96);
        return both.append(call.text()).append(call.text(0));
    }
    const Items ours = call.items();
    const Items theirs = call.items(0);
    Builder both(call.machine, ours.size() + theirs.size());
    both.addAll(ours);
    both.addAll(theirs);
    return both.finish(typeOf(call.self));
}

Value collectPairs(const Call &call)
{
    const Items others = call.items(0);
    if (call.items().size() != others.size())
        throw Error("the collections differ in size: %1 and %2", call.items().size(), others.size());
    std::int64_t index = 0;
    return collect(call.machine, call.self, typeOf(call.self),
                   [&](const Value &item) { return call.run(1, item, others[index++]); });
}

void addAccess(MessageTable &table)
{
    table.add("at:", Tr::tr("The item at this index; the first is at 1"),
              [](const Call &call) { return itemAt(call, call.integer(0)); });
    table.add("at:ifAbsent:", Tr::tr("The item at this index, or the block's answer"), [](const Call &call) {
        const Items items = call.items();
        const std::int64_t position = call.integer(0);
        return position >= 1 && position <= items.size() ? items[position - 1] : call.run(1);
    });
    table.add("first", Tr::tr("The first item"), [](const Call &call) { return itemAt(call, 1); });
    table.add("second", Tr::tr("The second item"), [](const Call &call) { return itemAt(call, 2); });
    table.add("third", Tr::tr("The third item"), [](const Call &call) { return itemAt(call, 3); });
    table.add("last", Tr::tr("The last item"), [](const Call &call) { return itemAt(call, 1, true); });
    table.add("first:", Tr::tr("The first so many items"), [](const Call &call) { return partOf(call, Part::First); });
    table.add("last:", Tr::tr("The last so many items"), [](const Call &call) { return partOf(call, Part::Last); });
    table.add("allButFirst allButFirst:", Tr::tr("A copy without the first item, or the first so many"),
              [](const Call &call) { return partOf(call, Part::AllButFirst); });
    table.add("allButLast allButLast:", Tr::tr("A copy without the last item, or the last so many"),
              [](const Call &call) { return partOf(call, Part::AllButLast); });
    table.add("copyFrom:to:", Tr::tr("The items from one index to another, both included"), copyBetween);
    table.add("indexOf:", Tr::tr("The index of the first item that equals this; 0 if none does"), [](const Call &call) {
        const Items items = call.items();
        for (std::int64_t i = 0; i < items.size(); ++i) {
            if (areEqual(call.machine, items[i], call[0]))
                return i + 1;
        }
        return std::int64_t(0);
    });
}

} // namespace

void addSequenceMessages(MessageTable &table)
{
    table.section(Tr::tr("Arrays, strings and other sequences"), sequenceTypes);
    addAccess(table);
    table.add(",", Tr::tr("The two joined"), joined);
    table.add("beginsWith: startsWith:", Tr::tr("Whether it begins with these items"),
              [](const Call &call) { return hasAtEdge(call, false); });
    table.add("endsWith:", Tr::tr("Whether it ends with these items"),
              [](const Call &call) { return hasAtEdge(call, true); });
    table.add("reversed", Tr::tr("The items from last to first"), [](const Call &call) {
        const Items items = call.items();
        std::int64_t index = items.size();
        return collect(call.machine, call.self, typeOf(call.self), [&](const Value &) { return items[--index]; });
    });
    table.add("isSorted", Tr::tr("Whether no item is less than the one before"), [](const Call &call) {
        const Items items = call.items();
        bool rising = true;
        for (std::int64_t i = 1; rising && i < items.size(); ++i)
            rising = std::is_lteq(order(call.machine, items[i - 1], items[i]));
        return rising;
    });
    table.add("with:collect:", Tr::tr("The block's answers for the pairs of items at the same index"), collectPairs);
    table.add("withIndexCollect: collectWithIndex:", Tr::tr("The block's answers for each item and its index"),
              [](const Call &call) {
                  std::int64_t position = 0;
                  return collect(call.machine, call.self, typeOf(call.self),
                                 [&](const Value &item) { return call.run(0, item, ++position); });
              });
    table.add("withIndexDo: doWithIndex:", Tr::tr("Runs the block with each item and its index"), [](const Call &call) {
        std::int64_t position = 0;
        for (const Value &item : call.items())
            call.run(0, item, ++position);
        return call.self;
    });
}

} // namespace pinwatch::smalltalk
