// Checked access to the blocks of an MDF 4 file. Nothing else reads from it, so no offset or length is trusted.

#pragma once

#include "core/binary_file.h"

#include <QSet>
#include <QtEndian>

#include <set>
#include <vector>

namespace pinwatch::mdf {

using Offset = quint64;

struct Block {
    Offset offset = 0;
    QByteArray type; ///< The two letters after ##
    std::vector<Offset> links;
    Offset dataOffset = 0;
    quint64 dataSize = 0;
};

/// What the writer of an unfinalised file has left undone. The numbers are those of the format.
enum class Undone : quint16 { RecordCounts = 0x1, LastDataLength = 0x4, LastList = 0x10, ValueOffsets = 0x40 };

class File : public BinaryFile {
public:
    /// Throws unless it is a file of version 4.
    File(const QString &path, Checkpoint checkpoint);

    /// Version 2 or 3, whose blocks are read by an OldFile.
    bool isOld() const { return m_isOld; }

    QByteArray read(Offset offset, quint64 length);

    /// The block that `from` links to, which must be of one of `types` ("DT DZ") and have at least `links` links.
    Block block(const Block &from, Offset link, QByteArrayView types, std::size_t links = 0);
    /// The same for a block that only one link may lead to, which rules out cycles. It is added to `seen`.
    Block unseenBlock(QSet<Offset> &seen, const Block &from, Offset link, QByteArrayView types, std::size_t links = 0);

    /// Of a TX block, or the TX element of an MD block. Empty for a nil link.
    QString text(const Block &from, Offset link);

    bool isLeftUndone(Undone step) const { return m_undone & quint16(step); }
    /// What follows so many bytes of a data group's data is no whole record.
    void endRecordsAt(const Block &dataGroup, quint64 size) { m_recordEnds.insert(dataGroup.offset, size); }
    quint64 endOfRecords(const Block &dataGroup) const { return m_recordEnds.value(dataGroup.offset, ~quint64(0)); }

private:
    void checkIdentification();
    quint64 lengthOfOpenBlock(Offset offset, quint64 statedLength);

    bool m_isOld = false;
    quint16 m_undone = 0;
    std::set<Offset> m_linked; ///< Where blocks are known to begin, if the length of one has to be worked out
    QHash<Offset, quint64> m_recordEnds;
};

/// The numbers in a block's data section, one after the other.
class Fields {
public:
    Fields(File &file, const Block &block) : m_file(file), m_block(block) {}

    template <class Number> Number next() { return qFromLittleEndian<Number>(take(sizeof(Number))); }
    void skip(qsizetype bytes) { take(bytes); }

private:
    const char *take(qsizetype bytes);

    File &m_file;
    const Block &m_block;
    QByteArray m_ahead;
    qsizetype m_used = 0;
    quint64 m_position = 0;
};

} // namespace pinwatch::mdf
