// The stored values of channels, in order, however they are spread over the segments.

#pragma once

#include "tdms/segments.h"

#include <deque>
#include <memory>
#include <span>

namespace pinwatch::tdms {

class Lane;

/// Hands the pieces of each segment to the lanes that want them. Lanes that lie far apart in the file part ways, so
/// that the pieces in between need not be kept.
class Feed {
public:
    explicit Feed(Segments segments) : m_segments(std::move(segments)) {}

    void add(Lane &lane);
    /// False at the end of the file.
    bool advance();

private:
    void leaveBehind();

    Segments m_segments;
    std::vector<std::vector<Lane *>> m_lanes; ///< By object
};

class Lane {
public:
    /// Lanes that take turns in reading no more than this share one pass over the metadata.
    static constexpr std::size_t mostAtOnce = 4096;

    Lane(File &file, std::shared_ptr<Feed> feed, std::size_t object, quint32 id);
    Q_DISABLE_COPY_MOVE(Lane)

    /// Each of these takes the next values, which the first pass has counted.
    void read(std::span<double> numbers);
    void read(std::span<Value> values);
    /// The seconds since `origin`; NaN where the file has none.
    void readTimes(std::span<double> times, const Timestamp &origin);

private:
    friend class Feed;

    const Piece &piece();
    Value nextText(const Piece &piece);
    /// Calls `take(piece, bytes, first, count)` for stretches of values at the piece's stride.
    template <class Take> void forStretches(std::size_t wanted, const Take &take);

    File &m_file;
    std::shared_ptr<Feed> m_feed;
    std::size_t m_object;
    quint32 m_id;
    std::deque<Piece> m_pieces;
    quint64 m_taken = 0; ///< Of the first piece
};

} // namespace pinwatch::tdms
