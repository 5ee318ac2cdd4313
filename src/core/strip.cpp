#include "core/strip.h"

namespace pinwatch {
namespace {

std::atomic<bool> stripsAreAllowed = true;

} // namespace

void allowStrips(bool areAllowed)
{
    stripsAreAllowed = areAllowed;
}

bool areStripsAllowed()
{
    return stripsAreAllowed.load(std::memory_order_relaxed);
}

std::int64_t &takenInStrips()
{
    thread_local std::int64_t count = 0;
    return count;
}

} // namespace pinwatch
