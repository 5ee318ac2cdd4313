#include "wav/wav_bytes.h"

#include "wav/wav_reader.h"

#include <QtEndian>

namespace pinwatch::wav {
namespace {

constexpr qint64 chunkHeaderSize = 8;
constexpr quint32 unstated = 0xFFFFFFFF;

template <class Number> QByteArray packed(Number number, bool isBigEndian = false)
{
    const Number ordered = isBigEndian ? qToBigEndian(number) : qToLittleEndian(number);
    return {reinterpret_cast<const char *>(&ordered), sizeof ordered};
}

} // namespace

WavBytes::WavBytes(const QString &path, const Checkpoint &checkpoint) : BinaryFile(path, checkpoint)
{
    if (!isWav(bytesAt(0, 12)))
        fail(0, "this is no WAV file, as it does not begin with \"RIFF\" and \"WAVE\"");
    m_isBigEndian = bytesAt(0, 4) == "RIFX";
    QByteArray format;
    quint64 longSize = unstated;
    for (qint64 chunk = 12; format.isEmpty() || m_dataOffset == 0;) {
        this->checkpoint();
        if (!hasChunkAt(chunk))
            fail(chunk, format.isEmpty() ? "no chunk begins here, and none has given the format"
                                         : "no chunk begins here, and none has held the samples");
        const QByteArray id = bytesAt(chunk, 4);
        const qint64 body = chunk + chunkHeaderSize;
        const quint32 size = numberAt(chunk + 4);
        if (id == "ds64") {
            longSize = numberAt(body + 8) | quint64(numberAt(body + 12)) << 32;
        } else if (id == "fmt ") {
            format = bytesAt(body, std::min<quint32>(size, 1024) & ~1U);
            if (format.size() >= 16)
                requireSoundAlignment(body);
        } else if (id == "data") {
            m_dataOffset = body;
            settleDataSize(size == unstated ? longSize : size);
        }
        chunk = chunkAfter(body + size);
    }
    makeHeader(format);
}

QByteArray WavBytes::bytesAt(qint64 offset, qint64 count)
{
    return m_file.seek(offset) ? m_file.read(count) : QByteArray();
}

quint32 WavBytes::numberAt(qint64 offset)
{
    const QByteArray bytes = bytesAt(offset, 4).leftJustified(4, '\0');
    return m_isBigEndian ? qFromBigEndian<quint32>(bytes.constData()) : qFromLittleEndian<quint32>(bytes.constData());
}

/// Only that of the samples may be longer than the file.
bool WavBytes::hasChunkAt(qint64 offset)
{
    const QByteArray id = bytesAt(offset, 4);
    const qint64 room = m_file.size() - offset - chunkHeaderSize;
    return room >= 0 && std::ranges::all_of(id, [](char each) { return each >= ' ' && each <= '~'; }) &&
           (id == "data" || numberAt(offset + 4) <= room);
}

/// A chunk of odd length should be padded, but not all writers do.
qint64 WavBytes::chunkAfter(qint64 end)
{
    return !hasChunkAt(end) && hasChunkAt(end + 1) ? end + 1 : end;
}

/// libsndfile goes by the bits alone, and would cut the samples apart in the wrong places.
void WavBytes::requireSoundAlignment(qint64 format)
{
    const auto field = [&](qint64 offset) {
        const quint32 both = numberAt(format + offset);
        return m_isBigEndian ? both >> 16 : both & 0xFFFF;
    };
    constexpr quint32 integers = 1;
    constexpr quint32 floats = 3;
    constexpr quint32 extensible = 0xFFFE;
    const quint32 code = field(0) == extensible ? field(24) : field(0);
    const quint32 channels = field(2);
    const quint32 blockAlign = field(12);
    const quint32 bits = field(14);
    if ((code == integers || code == floats) && blockAlign != channels * ((bits + 7) / 8)) {
        fail(format + 12, fill("the block align of %1 bytes does not fit %2 x %3 bits; the header is damaged",
                               blockAlign, channels, bits));
    }
}

void WavBytes::settleDataSize(quint64 stated)
{
    const auto warn = [&](const QString &text) { m_remarks.append({Severity::Warning, text, {}, m_file.fileName()}); };
    const qint64 room = m_file.size() - m_dataOffset;
    m_dataSize = qint64(std::min<quint64>(stated, room));
    const qint64 end = m_dataOffset + m_dataSize;
    const bool hasTag = bytesAt(end, 4).contains("ID3") || bytesAt(end, 4).contains("TAG");
    const bool isFollowedByMore = room - m_dataSize >= chunkHeaderSize && !hasChunkAt(chunkAfter(end)) && !hasTag;
    // A recorder writes the size when it stops, and before that has one of these two.
    if ((stated == 0 && isFollowedByMore) || stated == unstated) {
        m_dataSize = room;
        warn("the header does not say how many samples there are, as when a recording is broken off; all up to the "
             "end of the file were read");
    } else if (stated > quint64(room)) {
        warn(fill("the file ends at offset %1, after %2 of %3 bytes of samples; those that are whole were read",
                  m_file.size(), room, stated));
    } else if (isFollowedByMore) {
        warn(fill("the %1 bytes from offset %2 on were left out; they may be samples that the header does not count",
                  room - m_dataSize, end));
    }
}

void WavBytes::makeHeader(const QByteArray &format)
{
    const QByteArray formatChunk = "fmt " + packed(quint32(format.size()), m_isBigEndian) + format;
    const quint64 rest = formatChunk.size() + 12 + m_dataSize;
    if (rest < unstated) {
        m_header = QByteArray(m_isBigEndian ? "RIFX" : "RIFF") + packed(quint32(rest), m_isBigEndian) + "WAVE" +
                   formatChunk + "data" + packed(quint32(m_dataSize), m_isBigEndian);
        return;
    }
    const QByteArray sizes = packed(rest + 36) + packed(m_dataSize) + QByteArray(12, '\0');
    m_header = "RF64" + packed(unstated) + "WAVEds64" + packed(quint32(sizes.size())) + sizes + formatChunk + "data" +
               packed(unstated);
}

qint64 WavBytes::read(char *into, qint64 count)
{
    count = std::clamp<qint64>(shownSize() - position, 0, count);
    const QByteArray ofHeader = m_header.mid(position, count);
    std::ranges::copy(ofHeader, into);
    qint64 done = ofHeader.size();
    if (done < count && m_file.seek(m_dataOffset + position + done - m_header.size()))
        done += std::max<qint64>(0, m_file.read(into + done, count - done));
    position += done;
    return done;
}

} // namespace pinwatch::wav
