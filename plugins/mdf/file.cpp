#include "mdf/file.h"

#include <QXmlStreamReader>

namespace pinwatch::mdf {
namespace {

constexpr quint64 identificationSize = 64;
constexpr quint64 blockHeaderSize = 24;
constexpr quint64 longestText = 1 << 20;
constexpr quint64 mostLinks = 1 << 24;

QString textElementOf(const QByteArray &xml)
{
    QXmlStreamReader reader(xml);
    if (reader.readNextStartElement()) {
        for (; reader.readNextStartElement(); reader.skipCurrentElement()) {
            if (reader.name() == u"TX")
                return reader.readElementText(QXmlStreamReader::IncludeChildElements);
        }
    }
    return {};
}

} // namespace

File::File(const QString &path, Checkpoint checkpoint) : BinaryFile(path, std::move(checkpoint))
{
    checkIdentification();
}

void File::checkIdentification()
{
    const QByteArray head = read(0, std::min(m_size, identificationSize));
    const bool isMarkedUnfinished = head.startsWith("UnFinMF");
    if (!isMarkedUnfinished && !head.startsWith("MDF "))
        fail(0, "this is no ASAM MDF file, as it does not begin with \"MDF\"");
    if (m_size < identificationSize)
        fail(m_size, "the file ends within its identification");
    const auto version = qFromLittleEndian<quint16>(head.constData() + 28);
    m_isOld = head.mid(8, 2) == "2." || head.mid(8, 2) == "3.";
    if (m_isOld && isMarkedUnfinished)
        fail(0, "unfinalised MDF 3 files are not supported; finalise it with the logger's software");
    if (m_isOld)
        return;
    if (version / 100 != 4)
        fail(28, fill("MDF %1 is not supported", QString::number(version / 100.0, 'f', 2)));
    constexpr quint32 standardSteps = 0x7F;
    const auto stepsLeftToFinalise = qFromLittleEndian<quint32>(head.constData() + 60);
    if (stepsLeftToFinalise & ~standardSteps)
        fail(60, "the file is unfinalised in a way that only the logger's software knows; finalise it with that");
    m_undone = quint16(stepsLeftToFinalise);
    // Whatever the flags say, counts that were written before the last records must not hide those.
    if (isMarkedUnfinished || m_undone != 0)
        m_undone |= quint16(Undone::RecordCounts);
}

/// Unless a block follows its stated end, it reaches to the next one that is known, or to the end of the file.
quint64 File::lengthOfOpenBlock(Offset offset, quint64 statedLength)
{
    const auto next = m_linked.upper_bound(offset);
    const quint64 room = std::min(m_size, next == m_linked.end() ? m_size : *next) - offset;
    const quint64 aligned = (std::min(statedLength, room) + 7) / 8 * 8;
    if (statedLength < blockHeaderSize || statedLength > room || offset + aligned + 8 > m_size)
        return room;
    const QByteArray following = read(offset + aligned, 8);
    const bool isBlock = following.startsWith("##") && following.count('\0') == 4 && following.indexOf('\0') == 4;
    return isBlock ? statedLength : room;
}

QByteArray File::read(Offset offset, quint64 length)
{
    checkpoint();
    need(offset, length);
    QByteArray bytes = m_file.seek(offset) ? m_file.read(length) : QByteArray();
    if (quint64(bytes.size()) != length)
        fail(offset, m_file.error() == QFile::NoError ? "the file has shrunk while it was read" : m_file.errorString());
    return bytes;
}

Block File::block(const Block &from, Offset link, QByteArrayView types, std::size_t links)
{
    const auto wanted = [&] { return QString::fromLatin1(types).replace(' ', " or "); };
    if (link < identificationSize)
        fail(from.offset, fill("the link to a %1 block is missing", wanted()));
    if (link > m_size - blockHeaderSize)
        fail(from.offset, fill("a link leads to %1, but the file ends at %2; it may be cut short", link, m_size));
    const QByteArray header = read(link, blockHeaderSize);
    Block block{link, header.mid(2, 2)};
    const auto isCapital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    if (!header.startsWith("##") || !std::ranges::all_of(std::as_const(block.type), isCapital))
        fail(link, fill("no block begins here, where offset %1 links to a %2 block", from.offset, wanted()));
    const QString type = QString::fromLatin1(block.type);
    if (!types.contains(block.type))
        fail(link, fill("a %1 block is not supported here, where a %2 block belongs", type, wanted()));

    auto length = qFromLittleEndian<quint64>(header.constData() + 8);
    if (block.type == "DT" && isLeftUndone(Undone::LastDataLength))
        length = lengthOfOpenBlock(link, length);
    const auto linkCount = qFromLittleEndian<quint64>(header.constData() + 16);
    if (length > m_size - link) {
        fail(link,
             fill("the %1 block is %2 bytes long, but the file ends at %3; it may be cut short", type, length, m_size));
    }
    if (linkCount < links || linkCount > mostLinks || length < blockHeaderSize + 8 * linkCount)
        fail(link, fill("a %1 block of %2 bytes cannot have %3 links", type, length, linkCount));
    if (linkCount > 0) {
        block.links.resize(linkCount);
        qFromLittleEndian<Offset>(read(link + blockHeaderSize, 8 * linkCount).constData(), linkCount,
                                  block.links.data());
    }
    if (isLeftUndone(Undone::LastDataLength))
        m_linked.insert(block.links.begin(), block.links.end());
    block.dataOffset = link + blockHeaderSize + 8 * linkCount;
    block.dataSize = link + length - block.dataOffset;
    return block;
}

Block File::unseenBlock(QSet<Offset> &seen, const Block &from, Offset link, QByteArrayView types, std::size_t links)
{
    if (seen.contains(link))
        fail(from.offset, fill("a link leads to the block at %1 for the second time", link));
    seen.insert(link);
    return block(from, link, types, links);
}

QString File::text(const Block &from, Offset link)
{
    if (link == 0)
        return {};
    const Block found = block(from, link, "TX MD");
    if (found.dataSize > longestText)
        fail(link, fill("a text of %1 bytes is too long for a name or a unit", found.dataSize));
    QByteArray bytes = read(found.dataOffset, found.dataSize);
    bytes.truncate(qstrlen(bytes.constData()));
    return found.type == "MD" ? textElementOf(bytes) : QString::fromUtf8(bytes);
}

const char *Fields::take(qsizetype bytes)
{
    constexpr quint64 readAhead = 4096;
    const quint64 left = m_block.dataSize - m_position;
    if (quint64(bytes) > left)
        m_file.fail(m_block.offset,
                    fill("the %1 block is too short for its fields", QString::fromLatin1(m_block.type)));
    if (bytes > m_ahead.size() - m_used) {
        m_ahead = m_file.read(m_block.dataOffset + m_position, std::min(left, readAhead));
        m_used = 0;
    }
    m_position += bytes;
    m_used += bytes;
    return m_ahead.constData() + m_used - bytes;
}

} // namespace pinwatch::mdf
