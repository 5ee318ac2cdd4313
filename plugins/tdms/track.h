#pragma once

#include "recordings/columns.h"
#include "tdms/contents.h"
#include "tdms/lanes.h"

namespace pinwatch::tdms {

/// The physical values of one channel, a stretch at a time.
class Decoder {
public:
    Decoder(File &file, const std::shared_ptr<Feed> &feed, const Channel &channel);

    /// Replaces the values at hand with the next ones.
    void load(std::size_t count);
    /// The same for a time channel, in seconds.
    void loadTimes(std::span<double> times);
    /// Gives an empty column values at hand, one for each of `rows`.
    void addTo(SignalColumn &column, std::size_t first, std::span<const std::uint32_t> rows) const;

private:
    void loadNumbers(std::size_t count);

    const Channel &m_channel;
    std::deque<Lane> m_lanes;                   ///< In the order of the stages that read them
    std::vector<std::vector<double>> m_numbers; ///< Of each stage
    std::vector<Value> m_values;                ///< Only for what a float cannot hold
};

/// Selected channels that have the same times.
class Track {
public:
    /// `like` is one of the channels. What is doubtful about the times is added to `remarks`.
    Track(File &file, std::shared_ptr<Feed> feed, const Contents &contents, const Channel &like, Diagnostics &remarks);

    void add(const Channel &channel, std::size_t column);

    /// Makes sure that samples are at hand; false at the end.
    bool load(std::size_t most);
    /// Those of the samples at hand that have no row yet.
    std::span<const double> times() const { return std::span(m_times).subspan(m_written + m_rows.size()); }
    /// Gives the next samples the rows from `row` on.
    void place(std::size_t row, std::size_t count);
    /// Hands over the samples that have been placed.
    void writeTo(Batch &batch);
    double shareRead() const { return double(m_loaded) / double(m_count); }

private:
    void countTimes();
    void checkTimes();

    File &m_file;
    std::shared_ptr<Feed> m_feed;
    Diagnostics &m_remarks;
    Timing m_timing;
    quint64 m_count;
    QString m_timeName;
    std::optional<Decoder> m_timeDecoder;
    std::deque<Decoder> m_decoders;
    std::vector<std::size_t> m_columns;

    quint64 m_loaded = 0;
    std::vector<double> m_times;
    std::size_t m_written = 0;
    std::vector<std::uint32_t> m_rows;
    double m_latest = -HUGE_VAL;
    bool m_hasRunBackwards = false;
};

} // namespace pinwatch::tdms
