#include "tdms/track.h"

#include "tdms/timing.h"

#include <numeric>

namespace pinwatch::tdms {

Decoder::Decoder(File &file, const std::shared_ptr<Feed> &feed, const Channel &channel)
    : m_channel(channel), m_numbers(channel.scaling.stages.size())
{
    for (const Scaling::Stage &stage : channel.scaling.stages) {
        if (stage.lane)
            m_lanes.emplace_back(file, feed, channel.object, *stage.lane);
    }
}

void Decoder::loadNumbers(std::size_t count)
{
    auto lane = m_lanes.begin();
    for (std::size_t index = 0; index < m_numbers.size(); ++index) {
        const Scaling::Stage &stage = m_channel.scaling.stages[index];
        m_numbers[index].resize(count);
        if (stage.lane)
            (lane++)->read(m_numbers[index]);
        else
            stage.apply(m_numbers[index], m_numbers[stage.input].data(), m_numbers[stage.second].data());
    }
}

void Decoder::load(std::size_t count)
{
    if (m_channel.samples <= Samples::SmallIntegers)
        return loadNumbers(count);
    m_values.resize(count);
    m_lanes.front().read(m_values);
}

void Decoder::loadTimes(std::span<double> times)
{
    if (m_channel.samples == Samples::Timestamps)
        return m_lanes.front().readTimes(times, m_channel.origin);
    loadNumbers(times.size());
    const delimited::TimeUnit unit = timeUnitOf(m_channel);
    std::ranges::transform(m_numbers.back(), times.begin(), [&](double time) { return unit.seconds(time); });
}

void Decoder::addTo(SignalColumn &column, std::size_t first, std::span<const std::uint32_t> rows) const
{
    const bool skipsNoRow = !rows.empty() && rows.back() + 1 == rows.size();
    if (skipsNoRow && m_channel.samples <= Samples::SmallIntegers) {
        const SignalColumn::Room room = column.open(rows.size());
        std::copy_n(&m_numbers.back()[first], rows.size(), room.numbers);
        if (m_channel.samples == Samples::SmallIntegers)
            std::fill_n(room.kinds, rows.size(), SignalColumn::Whole);
        return column.close(rows.size());
    }
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (m_channel.samples == Samples::Floats)
            column.add(rows[index], m_numbers.back()[first + index]);
        else if (m_channel.samples == Samples::SmallIntegers)
            column.add(rows[index], qint64(m_numbers.back()[first + index]));
        else
            column.add(rows[index], m_values[first + index]);
    }
}

Track::Track(File &file, std::shared_ptr<Feed> feed, const Contents &contents, const Channel &like,
             Diagnostics &remarks)
    : m_file(file), m_feed(std::move(feed)), m_remarks(remarks), m_timing(like.timing), m_count(like.count)
{
    if (m_timing.channel) {
        m_timeName = contents.channels[*m_timing.channel].name;
        m_timeDecoder.emplace(file, m_feed, contents.channels[*m_timing.channel]);
    }
}

void Track::add(const Channel &channel, std::size_t column)
{
    m_decoders.emplace_back(m_file, m_feed, channel);
    m_columns.push_back(column);
}

void Track::countTimes()
{
    // Sample 3 at 10 Hz is then the float that "0.3" is, and shares its row with sample 30 at 100 Hz.
    const double rate = std::round(1 / m_timing.increment);
    const bool hasWholeRate = rate > 0 && 1 / rate == m_timing.increment;
    const double start = m_timing.start;
    const double increment = m_timing.increment;
    auto index = double(m_loaded);
    for (double &time : m_times) {
        time = start + (hasWholeRate ? index / rate : index * increment);
        ++index;
    }
}

void Track::checkTimes()
{
    for (std::size_t index = 0; index < m_times.size(); ++index) {
        const double time = m_times[index];
        if (!std::isfinite(time)) {
            throw Error("%1: value %2 of the time channel \"%3\" is missing or no finite number", m_file.path(),
                        m_loaded + index + 1, m_timeName);
        }
        if (time < m_latest && !std::exchange(m_hasRunBackwards, true)) {
            m_remarks.append(
                {Severity::Warning, fill("the time in \"%1\" runs backwards at value %2, from %3 s to %4 s", m_timeName,
                                         m_loaded + index + 1, m_latest, time)});
        }
        m_latest = time;
    }
}

bool Track::load(std::size_t most)
{
    if (m_written < m_times.size() || m_loaded == m_count)
        return m_written < m_times.size();
    m_written = 0;
    m_times.resize(std::min<quint64>(most, m_count - m_loaded));
    if (m_timeDecoder) {
        m_timeDecoder->loadTimes(m_times);
        checkTimes();
    } else {
        countTimes();
    }
    for (Decoder &decoder : m_decoders)
        decoder.load(m_times.size());
    m_loaded += m_times.size();
    return true;
}

void Track::place(std::size_t row, std::size_t count)
{
    m_rows.resize(m_rows.size() + count);
    std::iota(m_rows.end() - qsizetype(count), m_rows.end(), std::uint32_t(row));
}

void Track::writeTo(Batch &batch)
{
    for (std::size_t index = 0; index < m_decoders.size(); ++index)
        m_decoders[index].addTo(batch.columns[m_columns[index]], m_written, m_rows);
    m_written += m_rows.size();
    m_rows.clear();
}

} // namespace pinwatch::tdms
