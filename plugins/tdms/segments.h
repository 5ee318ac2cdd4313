#pragma once

#include "tdms/metadata.h"

namespace pinwatch::tdms {

/// Where the values of one lane lie in one segment.
struct Piece {
    std::size_t object = 0;
    LaneFormat format;
    bool isBigEndian = false;
    bool holdsCounts = false;
    quint64 offset = 0; ///< Of the first value
    quint64 stride = 0; ///< From value to value. For strings, the bytes that all of a chunk take.
    quint64 perChunk = 0;
    quint64 chunkSize = 0;
    quint64 count = 0;
};

/// Goes through the file segment by segment. A copy goes on from the same place.
class Segments {
public:
    Segments(File &file, Objects &objects) : m_file(&file), m_objects(&objects) {}

    /// Moves to the next segment, at first to the first; false at the end.
    bool next();
    /// Of the current segment; none is empty.
    const std::vector<Piece> &pieces() const { return m_pieces; }
    /// Where the segment begins that its writer did not finish, once next() has come to it.
    std::optional<quint64> cutAt() const { return m_cutAt; }

private:
    bool hasLeadIn();
    void readMetadata(quint64 offset, quint64 size);
    void findPieces(quint64 offset, quint64 size);
    quint64 layOutChunk();
    quint64 layOutRows();
    quint64 layOutBuffers();
    void addPiece(const ObjectList::Entry &entry, const LaneFormat &format, quint64 offset, quint64 stride);
    quint64 wholeValues(const Piece &piece, quint64 chunk, quint64 bytes) const;
    void addShortChunk(quint64 offset, quint64 size, quint64 chunkSize);
    [[noreturn]] void fail(const QString &cause) const { m_file->fail(m_start, cause); }

    File *m_file;
    Objects *m_objects;
    ObjectList m_list;
    quint64 m_start = 0;
    quint64 m_end = 0;
    quint32 m_flags = 0;
    QByteArray m_metadata;
    std::vector<ObjectList::Entry> m_withData;
    std::vector<Piece> m_pieces;
    std::optional<quint64> m_cutAt;
};

} // namespace pinwatch::tdms
