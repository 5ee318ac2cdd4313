#pragma once

#include "core/binary_file.h"
#include "dbc/frames.h"

#include <QtEndian>

#include <memory>
#include <vector>

struct libdeflate_decompressor;

namespace pinwatch::can {

/// What each object of a BLF file begins with, in a container or outside.
struct ObjectHead {
    static constexpr std::size_t size = 16;
    /// Between objects. How much there is depends on their type and their writer.
    static constexpr std::size_t mostPadding = 7;

    explicit ObjectHead(const quint8 *bytes)
        : headerSize(qFromLittleEndian<quint16>(bytes + 4)), objectSize(qFromLittleEndian<quint32>(bytes + 8)),
          type(qFromLittleEndian<quint32>(bytes + 12))
    {}

    static bool isAt(const quint8 *bytes) { return std::memcmp(bytes, "LOBJ", 4) == 0; }
    bool isSound() const { return headerSize >= size && objectSize >= headerSize; }

    std::size_t headerSize;
    std::size_t objectSize;
    quint32 type;
};

/// The contents of the containers of a BLF file, as the one stream that they are.
class BlfStream : private BinaryFile {
public:
    BlfStream(const QString &path, Checkpoint checkpoint);

    /// Whether so many bytes are left. They are then at bytes().
    bool has(std::size_t count) { return m_end - m_position >= count || fetch(count); }
    const quint8 *bytes() const { return m_buffer.data() + m_position; }
    std::size_t bytesAtHand() const { return m_end - m_position; }
    /// False if there are fewer. They need not fit in memory.
    bool skip(std::size_t count);

    void noteCut() { m_isCut = true; }
    /// Names the container that was last read.
    [[noreturn]] void fail(const QString &cause) const { BinaryFile::fail(m_offset, cause); }
    Diagnostics remarks() const;
    std::optional<double> dateOfZero() const { return m_dateOfZero; }
    double shareRead() const { return double(m_nextOffset) / double(m_file.size()); }

private:
    void readFileHeader();
    Bytes readAt(qint64 offset, std::size_t count);
    bool fetch(std::size_t count);
    bool addContainer();
    quint8 *room(std::size_t count);
    void addStored(Bytes content);
    void addDeflated(Bytes content, std::size_t statedSize);
    void addCutDeflated(Bytes content, std::size_t statedSize);

    std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor *)> m_decompressor;
    std::optional<double> m_dateOfZero;
    qint64 m_offset = 0;
    qint64 m_nextOffset = 0;
    bool m_isCut = false;
    std::vector<quint8> m_stored;
    std::vector<quint8> m_buffer;
    std::size_t m_position = 0;
    std::size_t m_end = 0;
};

} // namespace pinwatch::can
