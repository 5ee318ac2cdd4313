// Checked access to the bytes of a TDMS file. Nothing else reads from it, so no offset or length is trusted.

#pragma once

#include "core/binary_file.h"

#include <QHash>
#include <QtEndian>

#include <vector>

namespace pinwatch::tdms {

/// It keeps the blocks that were read last, as channels lie between each other.
class File : public BinaryFile {
public:
    /// No number or lead-in is longer.
    static constexpr quint64 longestView = 32;

    File(const QString &path, Checkpoint checkpoint);

    /// At least `length` bytes, which is at most longestView, and as many more as are at hand. They last until the
    /// next call.
    QByteArrayView view(quint64 offset, quint64 length);
    void read(quint64 offset, quint64 length, QByteArray &bytes);

private:
    struct Block {
        quint64 number = ~quint64(0);
        QByteArray bytes;
    };

    std::size_t load(quint64 number);

    std::vector<Block> m_blocks;
    QHash<quint64, std::size_t> m_places;
    std::size_t m_latest = 0;
    std::size_t m_oldest = 0;
};

template <class Number> Number numberAt(const char *bytes, bool isBigEndian)
{
    return isBigEndian ? qFromBigEndian<Number>(bytes) : qFromLittleEndian<Number>(bytes);
}

} // namespace pinwatch::tdms
