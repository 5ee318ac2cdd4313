#include "core/tr.h"
#include "smalltalk/comparing.h"
#include "smalltalk/messages.h"
#include "smalltalk/numbers.h"

namespace pinwatch::smalltalk {
namespace {

Items someItems(const Call &call)
{
    Items items = call.items();
    if (items.size() == 0)
        call.refuseEmpty();
    return items;
}

/// Of the items, or of the block's answers for them if there is one.
Value totalOf(const Call &call)
{
    Value total = 0;
    for (const Value &item : call.items())
        total = plus(call.machine, total, call.arguments.empty() ? item : call.run(0, item));
    return total;
}

Value averageOf(const Call &call)
{
    return quotient(call.machine, totalOf(call), someItems(call).size());
}

Value extremeOf(const Call &call, bool greatest)
{
    const Items items = someItems(call);
    Value best = items[0];
    for (std::int64_t i = 1; i < items.size(); ++i)
        best = extreme(call.machine, best, items[i], greatest);
    return best;
}

Value medianOf(const Call &call)
{
    for (const Value &item : someItems(call)) {
        if (isNotANumber(item))
            return item;
    }
    const Value inOrder = sorted(call.machine, call.self, [&](const Value &left, const Value &right) {
        return std::is_lteq(order(call.machine, left, right));
    });
    const Items items(call.machine, inOrder);
    const std::int64_t middle = items.size() / 2;
    return items.size() % 2 == 1 ? items[middle]
                                 : quotient(call.machine, plus(call.machine, items[middle - 1], items[middle]), 2);
}

double deviationOf(const Call &call)
{
    // Welford's method on the distances from the first item: it loses nothing to a large offset, and gives exactly 0
    // for a constant signal.
    const Items items = someItems(call);
    const Value first = items[0];
    double mean = 0;
    double squares = 0;
    double count = 0;
    for (const Value &item : items) {
        if (!item.isNumber())
            call.refuse("numbers", item);
        const double distance = minus(call.machine, item, first).toDouble();
        const double fromMean = distance - mean;
        mean += fromMean / ++count;
        squares += fromMean * (distance - mean);
    }
    return std::sqrt(squares / count);
}

} // namespace

void addStatisticsMessages(MessageTable &table)
{
    table.section(Tr::tr("Collections"), collectionTypes);
    table.add("sum", Tr::tr("The sum of the items; 0 if there are none"), totalOf);
    table.add("sum:", Tr::tr("The sum of the block's answers for all items"), totalOf);
    table.add("average", Tr::tr("The mean of the items"), averageOf);
    table.add("median", Tr::tr("The middle item in rising order, or the mean of the middle two"), medianOf);
    table.add("standardDeviation", Tr::tr("The standard deviation of the items as a population"),
              [](const Call &call) { return deviationOf(call); });
    table.add("min", Tr::tr("The least item"), [](const Call &call) { return extremeOf(call, false); });
    table.add("max", Tr::tr("The greatest item"), [](const Call &call) { return extremeOf(call, true); });
    table.add("range", Tr::tr("The greatest item less the least"),
              [](const Call &call) { return minus(call.machine, extremeOf(call, true), extremeOf(call, false)); });
}

} // namespace pinwatch::smalltalk
