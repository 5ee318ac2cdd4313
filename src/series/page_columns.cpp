#include "series/page_columns.h"

namespace pinwatch {
namespace {

template <class Item> const Item *firstOf(const SharedColumn<Item> &column)
{
    return column ? column->data() : nullptr;
}

/// Null if there are none.
template <class Item> SharedColumn<Item> takeColumn(std::vector<Item> &items)
{
    items.shrink_to_fit();
    return items.empty() ? nullptr : std::make_shared<const std::vector<Item>>(std::exchange(items, {}));
}

} // namespace

Strip PageColumns::strip() const
{
    return {times ? times->size() : 0, firstOf(times), firstOf(numbers), firstOf(isWhole), firstOf(values)};
}

PageDraft::PageDraft(const Samples &samples) : m_times(samples.size()), m_numbers(samples.size())
{
    std::ranges::transform(samples, m_times.begin(), &Sample::time);
    std::size_t index = 0;
    for (; index < samples.size() && samples[index].value.isFloat(); ++index)
        m_numbers[index] = samples[index].value.floating();
    if (index < samples.size())
        m_isWhole.resize(samples.size());
    for (; index < samples.size() && fitsStrip(samples[index].value); ++index) {
        m_numbers[index] = samples[index].value.toDouble();
        m_isWhole[index] = std::uint8_t(samples[index].value.isInteger());
    }
    m_numbers.resize(index);
    for (; index < samples.size(); ++index)
        addValue(samples[index].value);
}

void PageDraft::reserve(std::size_t size)
{
    m_times.reserve(size);
    m_numbers.reserve(size);
}

void PageDraft::add(const Strip &strip, double offset)
{
    const std::size_t before = size();
    m_times.resize(before + strip.size);
    std::transform(strip.times, strip.times + strip.size, m_times.data() + before,
                   [offset](double time) { return time + offset; });
    if (strip.values || !m_values.empty()) {
        for (std::size_t index = 0; index < strip.size; ++index)
            addValue(strip.valueAt(index));
        return;
    }
    m_numbers.insert(m_numbers.end(), strip.numbers, strip.numbers + strip.size);
    if (strip.isWhole || !m_isWhole.empty()) {
        m_isWhole.reserve(m_numbers.capacity());
        m_isWhole.resize(size());
    }
    if (strip.isWhole)
        std::copy_n(strip.isWhole, strip.size, m_isWhole.data() + before);
}

/// From the first one on, the numbers before it are Values too.
void PageDraft::addValue(const Value &value)
{
    if (m_values.empty()) {
        const Strip numbers{m_numbers.size(), nullptr, m_numbers.data(),
                            m_isWhole.empty() ? nullptr : m_isWhole.data()};
        m_values.reserve(m_times.capacity());
        for (std::size_t index = 0; index < numbers.size; ++index)
            m_values.push_back(numbers.valueAt(index));
        m_numbers.clear();
        m_isWhole.clear();
    }
    m_values.push_back(value);
}

PageColumns PageDraft::take()
{
    return {takeColumn(m_times), takeColumn(m_numbers), takeColumn(m_isWhole), takeColumn(m_values)};
}

Samples samplesOf(const Strip &strip)
{
    Samples samples;
    samples.reserve(strip.size);
    for (std::size_t index = 0; index < strip.size; ++index)
        samples.push_back(strip[index]);
    return samples;
}

} // namespace pinwatch
