#include "tdms/lanes.h"

namespace pinwatch::tdms {
namespace {

/// More than a track reads at once, so that lanes stay together in a file with one row to a segment.
constexpr std::size_t mostWaitingPieces = 2 * Lane::mostAtOnce;
constexpr quint64 longestText = 16 << 20;

template <class Stored> void decodeAs(const Piece &piece, const char *bytes, std::span<double> numbers)
{
    const quint64 stride = piece.stride;
    if (piece.isBigEndian) {
        for (std::size_t index = 0; index < numbers.size(); ++index)
            numbers[index] = double(qFromBigEndian<Stored>(bytes + index * stride));
    } else {
        for (std::size_t index = 0; index < numbers.size(); ++index)
            numbers[index] = double(qFromLittleEndian<Stored>(bytes + index * stride));
    }
}

void decode(const Piece &piece, const char *bytes, std::span<double> numbers)
{
    switch (piece.format.type) {
    case DataType::Int8: return decodeAs<qint8>(piece, bytes, numbers);
    case DataType::Int16: return decodeAs<qint16>(piece, bytes, numbers);
    case DataType::Int32: return decodeAs<qint32>(piece, bytes, numbers);
    case DataType::Int64: return decodeAs<qint64>(piece, bytes, numbers);
    case DataType::UInt8: return decodeAs<quint8>(piece, bytes, numbers);
    case DataType::UInt16: return decodeAs<quint16>(piece, bytes, numbers);
    case DataType::UInt32: return decodeAs<quint32>(piece, bytes, numbers);
    case DataType::UInt64: return decodeAs<quint64>(piece, bytes, numbers);
    case DataType::Float: return decodeAs<float>(piece, bytes, numbers);
    case DataType::Double: return decodeAs<double>(piece, bytes, numbers);
    default: std::ranges::fill(numbers, std::nan(""));
    }
}

} // namespace

void Feed::add(Lane &lane)
{
    m_lanes.resize(std::max(m_lanes.size(), lane.m_object + 1));
    m_lanes[lane.m_object].push_back(&lane);
}

bool Feed::advance()
{
    if (!m_segments.next())
        return false;
    bool isAnyBehind = false;
    for (const Piece &piece : m_segments.pieces()) {
        if (piece.object >= m_lanes.size())
            continue;
        for (Lane *lane : m_lanes[piece.object]) {
            if (lane->m_id == piece.format.id)
                lane->m_pieces.push_back(piece);
            isAnyBehind = isAnyBehind || lane->m_pieces.size() > mostWaitingPieces;
        }
    }
    if (isAnyBehind)
        leaveBehind();
    return true;
}

void Feed::leaveBehind()
{
    const auto other = std::make_shared<Feed>(m_segments);
    for (std::vector<Lane *> &lanes : m_lanes) {
        for (Lane *lane : lanes) {
            if (lane->m_pieces.size() > mostWaitingPieces / 2) {
                lane->m_feed = other;
                other->add(*lane);
            }
        }
        std::erase_if(lanes, [&](const Lane *lane) { return lane->m_feed == other; });
    }
}

Lane::Lane(File &file, std::shared_ptr<Feed> feed, std::size_t object, quint32 id)
    : m_file(file), m_feed(std::move(feed)), m_object(object), m_id(id)
{
    m_feed->add(*this);
}

/// The one with the next value.
const Piece &Lane::piece()
{
    if (!m_pieces.empty() && m_taken == m_pieces.front().count) {
        m_pieces.pop_front();
        m_taken = 0;
    }
    while (m_pieces.empty()) {
        if (!m_feed->advance())
            m_file.fail(m_file.size(), "the file has changed while it was read");
    }
    return m_pieces.front();
}

template <class Take> void Lane::forStretches(std::size_t wanted, const Take &take)
{
    for (std::size_t done = 0; done < wanted;) {
        const Piece &current = piece();
        const quint64 inChunk = m_taken % current.perChunk;
        const quint64 size = sizeOf(current.format.type);
        const QByteArrayView bytes = m_file.view(
            current.offset + m_taken / current.perChunk * current.chunkSize + inChunk * current.stride, size);
        const bool isUnbroken = current.perChunk * current.stride == current.chunkSize;
        const quint64 count = std::min<quint64>({wanted - done, current.count - m_taken,
                                                 isUnbroken ? current.count : current.perChunk - inChunk,
                                                 (bytes.size() - size) / current.stride + 1});
        take(current, bytes.data(), done, count);
        m_taken += count;
        done += count;
    }
}

void Lane::read(std::span<double> numbers)
{
    forStretches(numbers.size(), [&](const Piece &piece, const char *bytes, std::size_t first, std::size_t count) {
        decode(piece, bytes, numbers.subspan(first, count));
        for (std::size_t index = first; piece.format.bit >= 0 && index < first + count; ++index)
            numbers[index] = int(numbers[index]) >> piece.format.bit & 1;
    });
}

void Lane::readTimes(std::span<double> times, const Timestamp &origin)
{
    forStretches(times.size(), [&](const Piece &piece, const char *bytes, std::size_t first, std::size_t count) {
        for (std::size_t index = 0; index < count && piece.format.type == DataType::Timestamp; ++index) {
            const Timestamp stamp = Timestamp::at(bytes + index * piece.stride, piece.isBigEndian);
            // Times that count from 1904 are spans, and the first of those is 0.
            times[first + index] = stamp.isNone() && origin > unixEpoch ? std::nan("") : stamp.since(origin);
        }
    });
}

/// A chunk has the ends of all its texts, and then their bytes.
Value Lane::nextText(const Piece &piece)
{
    const quint64 chunk = piece.offset + m_taken / piece.perChunk * piece.chunkSize;
    const quint64 index = m_taken++ % piece.perChunk;
    const auto endOf = [&](quint64 each) {
        return numberAt<quint32>(m_file.view(chunk + 4 * each, 4).data(), piece.isBigEndian);
    };
    const quint64 start = index == 0 ? 0 : endOf(index - 1);
    const quint64 end = endOf(index);
    if (end < start || 4 * piece.perChunk + end > piece.stride)
        m_file.fail(chunk + 4 * index, "a text ends before it begins, or outside its channel");
    if (end - start > longestText)
        m_file.fail(chunk + 4 * index, "a text of more than 16 MiB is not supported");
    QByteArray bytes;
    m_file.read(chunk + 4 * piece.perChunk + start, end - start, bytes);
    return QString::fromUtf8(bytes);
}

void Lane::read(std::span<Value> values)
{
    for (Value &value : values) {
        if (const Piece &current = piece(); current.format.type == DataType::String) {
            value = nextText(current);
            continue;
        }
        forStretches(1, [&](const Piece &piece, const char *bytes, std::size_t, std::size_t) {
            value = valueAt(bytes, piece.format.type, piece.isBigEndian);
        });
    }
}

} // namespace pinwatch::tdms
