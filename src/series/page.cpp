#include "series/page.h"

#include "series/page_columns.h"

#include <array>
#include <cstring>
#include <functional>
#include <optional>
#include <span>

namespace pinwatch {
namespace {

struct StoredTimes {
    explicit StoredTimes(const SharedColumn<double> &times)
        : column(times), neverFall(times && !std::isnan(times->front()) &&
                                   std::ranges::adjacent_find(*times, std::not_fn(std::less_equal())) == times->end())
    {}

    StoredColumn<double> column;
    bool neverFall;
};

/// The signals of one recording fill their pages in turns, and mostly with the same times. Those are stored once.
std::shared_ptr<const StoredTimes> storedTimes(const SharedColumn<double> &times)
{
    struct Recent {
        SharedColumn<double> times;
        std::weak_ptr<const StoredTimes> stored;
    };
    thread_local std::array<Recent, 8> recent;
    thread_local std::size_t count = 0;
    for (const auto &[earlier, stored] : recent) {
        // By bits, which tells -0 from 0.
        const bool isSame = times && earlier && earlier->size() == times->size() &&
                            std::memcmp(earlier->data(), times->data(), times->size() * sizeof(double)) == 0;
        if (auto shared = isSame ? stored.lock() : nullptr)
            return shared;
    }
    auto stored = std::make_shared<const StoredTimes>(times);
    recent[count++ % recent.size()] = {times, stored};
    return stored;
}

const SharedColumn<std::uint8_t> &pageOfWholes()
{
    static const auto ones = std::make_shared<const std::vector<std::uint8_t>>(Page::capacity, 1);
    return ones;
}

Extremes extremesOf(const Strip &strip)
{
    Extremes all;
    for (std::size_t index = 0; index < strip.size; ++index)
        all.add(Point{strip.times[index], strip.values ? heightOf(strip.values[index]) : strip.numbers[index]});
    return all;
}

/// The short way, for numbers whose times never fall. Nothing if one is not finite.
std::optional<Extremes> extremesOfFinite(const Strip &strip)
{
    const double *lowest = strip.numbers;
    const double *highest = strip.numbers;
    double low = *lowest;
    double high = *highest;
    for (const double &number : std::span(strip.numbers, strip.size)) {
        if (number >= low && number <= high) [[likely]]
            continue;
        if (std::isnan(number))
            return std::nullopt;
        (number < low ? lowest : highest) = &number;
        low = *lowest;
        high = *highest;
    }
    if (std::isinf(low) || std::isinf(high))
        return std::nullopt;
    return Extremes{strip.times[0],
                    strip.times[strip.size - 1],
                    {strip.times[lowest - strip.numbers], low},
                    {strip.times[highest - strip.numbers], high}};
}

} // namespace

/// This stays in memory for each page that has spilled, so the columns that few pages need take only a pointer.
struct Page::Stored {
    explicit Stored(const PageColumns &columns)
        : times(storedTimes(columns.times)), numbers(columns.numbers),
          areAllWhole(columns.isWhole && *columns.isWhole == *pageOfWholes())
    {
        if (columns.isWhole && !areAllWhole)
            isWhole = std::make_unique<StoredColumn<std::uint8_t>>(columns.isWhole);
        if (columns.values)
            values = std::make_unique<StoredColumn<Value>>(columns.values);
    }

    std::shared_ptr<const StoredTimes> times;
    StoredColumn<double> numbers;
    bool areAllWhole;
    std::unique_ptr<StoredColumn<std::uint8_t>> isWhole;
    std::unique_ptr<StoredColumn<Value>> values;
};

Page::Page(Samples samples) : Page(PageDraft(std::exchange(samples, {})).take()) {}

Page::Page(const PageColumns &columns) : m_size(columns.strip().size), m_stored(std::make_unique<Stored>(columns))
{
    const std::optional<Extremes> plain =
        columns.numbers && m_stored->times->neverFall ? extremesOfFinite(columns.strip()) : std::nullopt;
    m_isPlain = plain.has_value();
    m_extremes = plain ? *plain : extremesOf(columns.strip());
}

Page::~Page() = default;

PageColumns Page::columns() const
{
    PageColumns columns{
        .times = m_stored->times->column.items(), .numbers = m_stored->numbers.items(), .isPlain = m_isPlain};
    if (m_stored->areAllWhole)
        columns.isWhole = pageOfWholes();
    else if (m_stored->isWhole)
        columns.isWhole = m_stored->isWhole->items();
    if (m_stored->values)
        columns.values = m_stored->values->items();
    return columns;
}

std::shared_ptr<const Samples> Page::samples() const
{
    return std::make_shared<const Samples>(samplesOf(columns().strip()));
}

const std::vector<Extremes> &Page::blocks() const
{
    std::call_once(m_blocksFound, [this] {
        const PageColumns all = columns();
        for (std::size_t first = 0; first < m_size; first += samplesPerBlock)
            m_blocks.push_back(extremesOf(all.strip().part(first, std::min(samplesPerBlock, m_size - first))));
    });
    return m_blocks;
}

} // namespace pinwatch
