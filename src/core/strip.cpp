#include "core/strip.h"

namespace pinwatch {
namespace {

std::atomic<bool> stripsAreAllowed = true;

} // namespace

Strip StripValues::strip() const
{
    return {numbers.size(), nullptr, numbers.data(), isWhole.empty() ? nullptr : isWhole.data(),
            values.empty() ? nullptr : values.data()};
}

void StripValues::add(const Value &value)
{
    if (!values.empty() || !fitsDouble(value)) {
        for (const Strip before = strip(); values.size() < before.size;)
            values.push_back(before.valueAt(values.size()));
        values.push_back(value);
        isWhole.clear();
    } else if (!isWhole.empty() || value.isInteger()) {
        isWhole.resize(numbers.size());
        isWhole.push_back(std::uint8_t(value.isInteger()));
    }
    numbers.push_back(value.toDouble());
}

void StripValues::add(const Strip &more)
{
    if (more.values || !values.empty()) {
        for (std::size_t index = 0; index < more.size; ++index)
            add(more.valueAt(index));
        return;
    }
    numbers.insert(numbers.end(), more.numbers, more.numbers + more.size);
    if (more.isWhole || !isWhole.empty()) {
        isWhole.reserve(numbers.capacity());
        isWhole.resize(numbers.size());
    }
    if (more.isWhole)
        std::copy_n(more.isWhole, more.size, isWhole.data() + numbers.size() - more.size);
}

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
