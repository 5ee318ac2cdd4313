#include "tdms/segments.h"

namespace pinwatch::tdms {
namespace {

constexpr quint64 leadInSize = 28;
constexpr quint64 longestMetadata = 256 << 20;
constexpr quint64 largestBuffers = quint64(1) << 62;

constexpr quint32 metadataFlag = 0x2;
constexpr quint32 newListFlag = 0x4;
constexpr quint32 rawDataFlag = 0x8;
constexpr quint32 interleavedFlag = 0x20;
constexpr quint32 bigEndianFlag = 0x40;

} // namespace

/// False where the file ends, or was cut.
bool Segments::hasLeadIn()
{
    const quint64 left = m_file->size() - m_start;
    const QByteArrayView bytes =
        left == 0 ? QByteArrayView() : m_file->view(m_start, 1).first(std::min(left, leadInSize));
    if (m_start == 0 && bytes.startsWith("TDSh"))
        fail("this is only the index of a TDMS file; open the .tdms file beside it");
    if (m_start == 0 && !bytes.startsWith("TDSm"))
        fail("this is no TDMS file, as it does not begin with \"TDSm\"");
    if (left == 0)
        return false;
    if (left >= leadInSize && bytes.startsWith("TDSm"))
        return true;
    // A power cut leaves zeros, but nothing after them.
    for (quint64 at = m_start; left >= leadInSize && at < m_file->size();) {
        const QByteArrayView more = m_file->view(at, 1);
        if (more.count('\0') != more.size())
            fail("no segment begins here, where the one before it ends");
        at += more.size();
    }
    m_cutAt = m_start;
    return false;
}

bool Segments::next()
{
    m_start = m_end;
    m_pieces.clear();
    if (m_cutAt || !hasLeadIn())
        return false;
    const char *leadIn = m_file->view(m_start, leadInSize).data();
    m_flags = qFromLittleEndian<quint32>(leadIn + 4);
    const bool isBigEndian = m_flags & bigEndianFlag;
    if (const auto version = numberAt<quint32>(leadIn + 8, isBigEndian); version < 4711 || version > 4713)
        fail(fill("the version %1 of TDMS is not supported", version));
    auto size = numberAt<quint64>(leadIn + 12, isBigEndian);
    const auto metadataSize = numberAt<quint64>(leadIn + 20, isBigEndian);
    if (metadataSize > size)
        fail(fill("a segment of %1 bytes cannot have %2 bytes of metadata", size, metadataSize));
    const quint64 body = m_start + leadInSize;
    if (size > m_file->size() - body) {
        size = m_file->size() - body;
        m_cutAt = m_start;
    }
    m_end = body + size;
    if (metadataSize > size)
        return false;
    if (m_flags & metadataFlag)
        readMetadata(body, metadataSize);
    if (size > metadataSize && (m_flags & rawDataFlag))
        findPieces(body + metadataSize, size - metadataSize);
    return true;
}

void Segments::readMetadata(quint64 offset, quint64 size)
{
    if (size > longestMetadata)
        fail("metadata of more than 256 MiB are not supported");
    m_file->read(offset, size, m_metadata);
    if (m_flags & newListFlag)
        m_list.clear();
    if (size > 0)
        m_list.update(*m_file, offset, m_metadata, m_flags & bigEndianFlag, *m_objects);
    m_withData.clear();
    std::ranges::copy_if(m_list.entries(), std::back_inserter(m_withData), &ObjectList::Entry::hasData);
}

void Segments::addPiece(const ObjectList::Entry &entry, const LaneFormat &format, quint64 offset, quint64 stride)
{
    const DataIndex &index = m_list.indexOf(entry);
    m_pieces.push_back(
        {entry.object, format, bool(m_flags & bigEndianFlag), index.holdsCounts, offset, stride, index.count});
}

/// One channel after the other. As the next two, it gives the pieces their offsets within a chunk, and returns the
/// size of a chunk.
quint64 Segments::layOutChunk()
{
    quint64 size = 0;
    for (const auto &entry : m_withData) {
        const DataIndex &index = m_list.indexOf(entry);
        const DataType type = index.lanes.front().type;
        addPiece(entry, index.lanes.front(), size, type == DataType::String ? index.bytes : sizeOf(type));
        size += index.bytes;
    }
    return size;
}

quint64 Segments::layOutRows()
{
    quint64 width = 0;
    const quint64 count = m_list.indexOf(m_withData.front()).count;
    for (const auto &entry : m_withData) {
        const DataIndex &index = m_list.indexOf(entry);
        if (index.lanes.front().type == DataType::String || index.count != count)
            fail("interleaved channels that hold texts, or differ in length, are not supported");
        addPiece(entry, index.lanes.front(), width, 0);
        width += sizeOf(index.lanes.front().type);
    }
    for (Piece &piece : m_pieces)
        piece.stride = width;
    return width * count;
}

/// DAQmx has a buffer of rows for each device, one after the other.
quint64 Segments::layOutBuffers()
{
    const std::vector<quint32> &widths = m_list.indexOf(m_withData.front()).widths;
    std::vector<quint64> starts(widths.size() + 1);
    for (const auto &entry : m_withData) {
        const DataIndex &index = m_list.indexOf(entry);
        if (index.widths != widths)
            fail("the DAQmx channels do not agree on the width of their rows");
        for (const LaneFormat &lane : index.lanes)
            starts[lane.buffer + 1] = std::max(starts[lane.buffer + 1], index.count * widths[lane.buffer]);
    }
    for (std::size_t buffer = 1; buffer < starts.size(); ++buffer) {
        starts[buffer] += starts[buffer - 1];
        if (starts[buffer] > largestBuffers)
            fail("the DAQmx buffers are larger than any file");
    }
    for (const auto &entry : m_withData) {
        for (const LaneFormat &lane : m_list.indexOf(entry).lanes)
            addPiece(entry, lane, starts[lane.buffer] + lane.byteOffset, widths[lane.buffer]);
    }
    return starts.back();
}

/// How many values are in the first `bytes` of the chunk at `chunk`.
quint64 Segments::wholeValues(const Piece &piece, quint64 chunk, quint64 bytes) const
{
    if (piece.format.type != DataType::String) {
        const quint64 firstEnd = piece.offset + sizeOf(piece.format.type);
        return bytes < firstEnd ? 0 : std::min(piece.perChunk, (bytes - firstEnd) / piece.stride + 1);
    }
    const quint64 texts = piece.offset + 4 * piece.perChunk;
    quint64 count = 0;
    for (; texts <= bytes && count < piece.perChunk; ++count) {
        const char *end = m_file->view(chunk + piece.offset + 4 * count, 4).data();
        if (texts + numberAt<quint32>(end, piece.isBigEndian) > bytes)
            break;
    }
    return count;
}

/// A finished segment may end in a chunk in which all channels have the same share of their usual values.
void Segments::addShortChunk(quint64 offset, quint64 size, quint64 chunkSize)
{
    const auto shareOf = [&](quint64 whole) {
        const __uint128_t scaled = __uint128_t(whole) * size;
        if (scaled % chunkSize != 0)
            fail(fill("the data end in %1 bytes that are no whole part of a chunk of %2", size, chunkSize));
        return quint64(scaled / chunkSize);
    };
    const bool hasRows = m_list.indexOf(m_withData.front()).isDaqmx || (m_flags & interleavedFlag);
    for (std::size_t index = 0, usual = m_pieces.size(); index < usual; ++index) {
        Piece piece = m_pieces[index];
        if (piece.format.type == DataType::String)
            fail("the data end in a part of a chunk with texts, which is not supported");
        const quint64 inChunk = piece.offset - (offset - piece.count / piece.perChunk * chunkSize);
        const quint64 inRow = !hasRows ? 0 : piece.format.id == rawData ? inChunk : piece.format.byteOffset;
        piece.offset = offset + shareOf(inChunk - inRow) + inRow;
        piece.count = piece.perChunk = shareOf(piece.perChunk);
        m_pieces.push_back(piece);
    }
}

void Segments::findPieces(quint64 offset, quint64 size)
{
    if (m_withData.empty())
        fail(fill("the segment has %1 bytes of data, but no channel for them", size));
    const auto daqmxCount =
        std::ranges::count_if(m_withData, [&](const auto &entry) { return m_list.indexOf(entry).isDaqmx; });
    if (daqmxCount > 0 && daqmxCount < std::ssize(m_withData))
        fail("DAQmx channels and others in one segment are not supported");
    const bool hasRows = (m_flags & interleavedFlag) && m_withData.size() > 1;
    const quint64 chunkSize = daqmxCount > 0 ? layOutBuffers() : hasRows ? layOutRows() : layOutChunk();
    const quint64 rest = size % chunkSize;
    for (Piece &piece : m_pieces) {
        piece.chunkSize = chunkSize;
        piece.count = size / chunkSize * piece.perChunk;
        if (m_cutAt)
            piece.count += wholeValues(piece, offset + size - rest, rest);
        piece.offset += offset;
    }
    if (rest > 0 && !m_cutAt)
        addShortChunk(offset + size - rest, rest, chunkSize);
    std::erase_if(m_pieces, [](const Piece &piece) { return piece.count == 0; });
}

} // namespace pinwatch::tdms
