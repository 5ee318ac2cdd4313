#include "can/blf_stream.h"

#include "core/late_library.h"

#include <QDateTime>

#include <libdeflate.h>
#include <soname.h>
#include <zlib.h>

namespace pinwatch::can {
namespace {

constexpr quint32 containerType = 10;
constexpr std::size_t containerFieldsSize = 16;
/// Writers make them 128 KiB.
constexpr std::size_t largestContainer = 32 << 20;
const QString containerTooLarge = QStringLiteral("a container that unpacks to more than 32 MiB is not supported");

struct Libdeflate : LateLibrary {
    Libdeflate() : LateLibrary(PINWATCH_LIBDEFLATE) {}

    PINWATCH_LATE_FUNCTION(makeUnpacker, libdeflate_alloc_decompressor);
    PINWATCH_LATE_FUNCTION(freeUnpacker, libdeflate_free_decompressor);
    PINWATCH_LATE_FUNCTION(unpack, libdeflate_zlib_decompress);
};

} // namespace

BlfStream::BlfStream(const QString &path, Checkpoint checkpoint)
    : BinaryFile(path, std::move(checkpoint)),
      m_decompressor(lateLibrary<Libdeflate>().makeUnpacker(), lateLibrary<Libdeflate>().freeUnpacker)
{
    if (!m_decompressor)
        throw std::bad_alloc();
    readFileHeader();
}

void BlfStream::readFileHeader()
{
    constexpr std::size_t fieldsSize = 72;
    const Bytes header = readAt(0, fieldsSize);
    if (header.size() < fieldsSize)
        fail("the file ends within its header");
    m_nextOffset = qFromLittleEndian<quint32>(&header[4]);
    if (m_nextOffset < qint64(fieldsSize) || m_nextOffset > m_file.size())
        fail(fill("the header cannot have %1 bytes", m_nextOffset));
    m_isCut = qFromLittleEndian<quint64>(&header[16]) > quint64(m_file.size()) + ObjectHead::mostPadding;
    // Year, month, weekday, day, hour, minute, second and millisecond, in a zone that the file does not name.
    const auto part = [&](std::size_t index) { return qFromLittleEndian<quint16>(&header[40 + 2 * index]); };
    const QDate day(part(0), part(1), part(3));
    if (const QTime time(part(4), part(5), part(6), part(7)); day.isValid() && time.isValid())
        m_dateOfZero = double(QDateTime(day, time, Qt::UTC).toMSecsSinceEpoch()) / 1000;
}

/// Fewer bytes at the end of the file.
Bytes BlfStream::readAt(qint64 offset, std::size_t count)
{
    m_stored.resize(std::max(m_stored.size(), count));
    const qint64 read =
        m_file.seek(offset) ? m_file.read(reinterpret_cast<char *>(m_stored.data()), qint64(count)) : -1;
    if (read < 0)
        fail(m_file.errorString());
    return {m_stored.data(), std::size_t(read)};
}

bool BlfStream::fetch(std::size_t count)
{
    while (bytesAtHand() < count) {
        if (!addContainer())
            return false;
    }
    return true;
}

bool BlfStream::skip(std::size_t count)
{
    while (count > bytesAtHand()) {
        count -= bytesAtHand();
        m_position = m_end;
        if (!addContainer())
            return false;
    }
    m_position += count;
    return true;
}

bool BlfStream::addContainer()
{
    checkpoint();
    const Bytes ahead = readAt(m_nextOffset, ObjectHead::mostPadding + ObjectHead::size);
    std::size_t padding = 0;
    while (padding + ObjectHead::size <= ahead.size() && !ObjectHead::isAt(&ahead[padding]))
        ++padding;
    if (padding + ObjectHead::size > ahead.size()) {
        if (padding <= ObjectHead::mostPadding) {
            m_isCut |= std::ranges::count(ahead, 'L') > 0 || ahead.size() > ObjectHead::mostPadding;
            return false;
        }
        m_offset = m_nextOffset;
        fail("no object begins here; the file is damaged");
    }
    m_offset = m_nextOffset + qint64(padding);
    const ObjectHead head(&ahead[padding]);
    const std::size_t fieldsEnd = head.type == containerType ? ObjectHead::size + containerFieldsSize : 0;
    if (!head.isSound() || head.objectSize < fieldsEnd)
        fail(fill("an object cannot have %1 bytes", head.objectSize));
    if (head.objectSize > largestContainer + fieldsEnd)
        fail(containerTooLarge);
    const Bytes object = readAt(m_offset, head.objectSize);
    m_nextOffset = m_offset + qint64(object.size());
    const bool isWhole = object.size() == head.objectSize;
    m_isCut |= !isWhole;
    if (object.size() < fieldsEnd)
        return false;
    // Old files have their objects outside of containers.
    const quint16 method = fieldsEnd == 0 ? 0 : qFromLittleEndian<quint16>(&object[ObjectHead::size]);
    if (method == 0) {
        addStored(object.subspan(fieldsEnd));
        return true;
    }
    if (method != 2)
        fail(fill("compression method %1 is not supported, only deflate is", method));
    const std::size_t statedSize = qFromLittleEndian<quint32>(&object[ObjectHead::size + 8]);
    if (statedSize > largestContainer)
        fail(containerTooLarge);
    if (isWhole)
        addDeflated(object.subspan(fieldsEnd), statedSize);
    else
        addCutDeflated(object.subspan(fieldsEnd), statedSize);
    return true;
}

/// After the bytes that are left, which move to the front.
quint8 *BlfStream::room(std::size_t count)
{
    if (m_position > 0)
        std::memmove(m_buffer.data(), bytes(), bytesAtHand());
    m_end -= std::exchange(m_position, 0);
    m_buffer.resize(std::max(m_buffer.size(), m_end + count));
    return m_buffer.data() + m_end;
}

void BlfStream::addStored(Bytes content)
{
    std::ranges::copy(content, room(content.size()));
    m_end += content.size();
}

/// Not all writers state the size correctly.
void BlfStream::addDeflated(Bytes content, std::size_t statedSize)
{
    for (const std::size_t capacity : {statedSize + 1, largestContainer}) {
        std::size_t size = 0;
        const libdeflate_result result = lateLibrary<Libdeflate>().unpack(
            m_decompressor.get(), content.data(), content.size(), room(capacity), capacity, &size);
        if (result == LIBDEFLATE_SUCCESS) {
            m_end += size;
            return;
        }
        if (result != LIBDEFLATE_INSUFFICIENT_SPACE)
            fail("the deflated data are damaged");
    }
    fail(containerTooLarge);
}

/// libdeflate is the quicker, but only zlib gives the beginning of a stream that has no end.
void BlfStream::addCutDeflated(Bytes content, std::size_t statedSize)
{
    z_stream stream{};
    stream.next_in = const_cast<Bytef *>(content.data());
    stream.avail_in = uInt(content.size());
    stream.next_out = room(statedSize + 1);
    stream.avail_out = uInt(statedSize);
    if (inflateInit(&stream) != Z_OK)
        throw std::bad_alloc();
    const int status = inflate(&stream, Z_SYNC_FLUSH);
    inflateEnd(&stream);
    if (status != Z_OK && status != Z_BUF_ERROR)
        fail("the container is longer than the file, and is damaged");
    m_end += stream.total_out;
}

Diagnostics BlfStream::remarks() const
{
    if (!m_isCut)
        return {};
    const QString message = fill("the file is cut short at offset %1; the whole frames were read", m_file.size());
    return {{Severity::Warning, message, {}, m_file.fileName()}};
}

} // namespace pinwatch::can
