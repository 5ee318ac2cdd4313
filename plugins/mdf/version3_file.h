// Checked access to the blocks of versions 2 and 3, which have 32-bit links and grow with each version.

#pragma once

#include "mdf/file.h"

namespace pinwatch::mdf {

/// The bytes of one block. A field that an older version lacks reads as zero.
struct OldBlock {
    Offset offset = 0;
    QByteArray bytes;
    bool isBigEndian = false;

    template <class Number> Number at(qsizetype position) const
    {
        if (position + qsizetype(sizeof(Number)) > bytes.size())
            return 0;
        const char *field = bytes.constData() + position;
        return isBigEndian ? qFromBigEndian<Number>(field) : qFromLittleEndian<Number>(field);
    }
    Offset link(qsizetype position) const { return at<quint32>(position); }
};

class OldFile {
public:
    explicit OldFile(File &file);

    /// The byte order of the data types 0 to 3.
    bool hasBigEndianData() const { return m_hasBigEndianData; }
    QByteArray encoding() const { return m_encoding; }

    /// The block that the one at `from` links to, which must be of that type and have at least `size` bytes.
    OldBlock block(Offset from, Offset link, QByteArrayView type, qsizetype size);
    /// Up to the first zero byte.
    QString text(const OldBlock &block, qsizetype position, qsizetype length) const;
    /// Of the TX block that the link at `position` leads to. Empty for a nil link.
    QString linkedText(const OldBlock &block, qsizetype position);

private:
    File &m_file;
    bool m_hasBigEndianData = false;
    bool m_hasBigEndianFields = false;
    QByteArray m_encoding = "windows-1252";
};

} // namespace pinwatch::mdf
