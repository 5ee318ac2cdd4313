#pragma once

#include "core/binary_file.h"
#include "core/diagnostic.h"

namespace pinwatch::wav {

/// A WAV file as libsndfile gets to see it: its format and its samples under a sound header. The library stumbles over
/// a chunk that lacks its padding, and says nothing of samples that are missing or that the header does not count.
class WavBytes : public BinaryFile {
public:
    WavBytes(const QString &path, const Checkpoint &checkpoint);

    qint64 shownSize() const { return m_header.size() + m_dataSize; }
    /// From `position`, which moves on. Returns how many bytes there were.
    qint64 read(char *into, qint64 count);
    const Diagnostics &remarks() const { return m_remarks; }

    qint64 position = 0;

private:
    QByteArray bytesAt(qint64 offset, qint64 count);
    quint32 numberAt(qint64 offset);
    bool hasChunkAt(qint64 offset);
    qint64 chunkAfter(qint64 end);
    void requireSoundAlignment(qint64 format);
    void settleDataSize(quint64 stated);
    void makeHeader(const QByteArray &format);

    bool m_isBigEndian = false;
    QByteArray m_header;
    qint64 m_dataOffset = 0;
    qint64 m_dataSize = 0;
    Diagnostics m_remarks;
};

} // namespace pinwatch::wav
