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

PageDraft::PageDraft(const Samples &samples)
{
    reserve(samples.size());
    for (const Sample &sample : samples)
        add(sample);
}

void PageDraft::reserve(std::size_t size)
{
    m_times.reserve(size);
    m_values.numbers.reserve(size);
}

void PageDraft::add(const Sample &sample)
{
    m_values.add(sample.value);
    m_times.push_back(sample.time);
}

void PageDraft::add(const Strip &strip, double offset)
{
    m_values.add(strip);
    m_times.resize(size() + strip.size);
    std::transform(strip.times, strip.times + strip.size, m_times.data() + size() - strip.size,
                   [offset](double time) { return time + offset; });
}

Strip PageDraft::strip() const
{
    Strip samples = m_values.strip();
    samples.times = m_times.data();
    return samples;
}

PageColumns PageDraft::take()
{
    if (!m_values.values.empty())
        m_values.numbers.clear();
    return {takeColumn(m_times), takeColumn(m_values.numbers), takeColumn(m_values.isWhole),
            takeColumn(m_values.values)};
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
