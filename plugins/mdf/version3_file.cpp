#include "mdf/version3_file.h"

#include <QStringDecoder>

namespace pinwatch::mdf {

OldFile::OldFile(File &file) : m_file(file)
{
    OldBlock head{0, file.read(0, 68)};
    m_hasBigEndianData = head.at<quint16>(24) != 0;
    // Writers disagree on whether that also holds for the blocks. The header is shorter than 256 bytes.
    m_hasBigEndianFields = head.isBigEndian = m_hasBigEndianData && head.bytes.at(66) == 0;
    if (head.at<quint16>(26) != 0)
        file.fail(26, "floats in the formats of VAX are not supported");
    const auto codePage = head.at<quint16>(30);
    if (codePage != 0)
        m_encoding = codePage == 65001 ? QByteArray("UTF-8") : "cp" + QByteArray::number(codePage);
    if (codePage >= 28591 && codePage <= 28605)
        m_encoding = "ISO-8859-" + QByteArray::number(codePage - 28590);
    if (!QStringDecoder(m_encoding.constData()).isValid())
        file.fail(30, fill("the code page %1 is not supported", codePage));
}

OldBlock OldFile::block(Offset from, Offset link, QByteArrayView type, qsizetype size)
{
    const QString name = QString::fromLatin1(type);
    if (link + 4 > m_file.size())
        m_file.fail(from,
                    fill("a link leads to %1, but the file ends at %2; it may be cut short", link, m_file.size()));
    OldBlock block{link, m_file.read(link, 4), m_hasBigEndianFields};
    if (!block.bytes.startsWith(type))
        m_file.fail(link, fill("no %1 block begins here, where offset %2 links to one", name, from));
    const auto stated = block.at<quint16>(2);
    // A table can be longer than its size can say, and its reader knows better.
    if (stated < size && size <= 0xFFFF)
        m_file.fail(link, fill("the %1 block has %2 bytes, but needs %3", name, stated, size));
    block.bytes = m_file.read(link, std::max<qsizetype>(stated, size));
    return block;
}

QString OldFile::text(const OldBlock &block, qsizetype position, qsizetype length) const
{
    const QByteArray field = block.bytes.mid(position, length);
    return QString(QStringDecoder(m_encoding.constData())(QByteArrayView(field.constData()))).trimmed();
}

QString OldFile::linkedText(const OldBlock &block, qsizetype position)
{
    const Offset link = block.link(position);
    return link == 0 ? QString() : text(this->block(block.offset, link, "TX", 4), 4, -1);
}

} // namespace pinwatch::mdf
