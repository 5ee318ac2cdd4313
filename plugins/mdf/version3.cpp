#include "mdf/version3.h"

#include "mdf/version3_conversion.h"

#include <QDateTime>
#include <QStringDecoder>

#include <set>
#include <span>

namespace pinwatch::mdf {
namespace {

/// Throws Unsupported.
DataType oldDataType(quint16 type, bool defaultsToBigEndian)
{
    using enum DataType;
    if (type == 7 || type == 8)
        return type == 7 ? Latin1 : Bytes;
    if (type >= 4 && type <= 6)
        throw Unsupported("floats in a format of VAX");
    if (type > 16)
        throw Unsupported("the data type %1", type);
    constexpr std::array little{UnsignedLittle, SignedLittle, FloatLittle, FloatLittle};
    constexpr std::array big{UnsignedBig, SignedBig, FloatBig, FloatBig};
    const bool isBigEndian = type < 4 ? defaultsToBigEndian : type < 13;
    return (isBigEndian ? big : little)[type < 4 ? type : (type - 9) % 4];
}

class OldStructureReader {
public:
    OldStructureReader(File &file, bool keepsNumbers) : m_file(file), m_old(file), m_keepsNumbers(keepsNumbers) {}

    Structure read()
    {
        const OldBlock header = m_old.block(0, 64, "HD", 36);
        m_structure.startTime = startTimeIn(header);
        for (const OldBlock &block : chain(header, 4, "DG", 24))
            readDataGroup(block);
        for (std::size_t index = 0; index < m_structure.dataGroups.size(); ++index)
            findData(index);
        return std::move(m_structure);
    }

private:
    /// Before 3.20 the zone is not known, and the time is taken as written.
    quint64 startTimeIn(const OldBlock &header) const
    {
        constexpr quint64 nanosecondsPerSecond = 1'000'000'000;
        if (const auto local = header.at<quint64>(164); local != 0)
            return local - quint64(header.at<qint16>(172)) * 3600 * nanosecondsPerSecond;
        const QDateTime start(QDate::fromString(m_old.text(header, 18, 10), "dd:MM:yyyy"),
                              QTime::fromString(m_old.text(header, 28, 8), "HH:mm:ss"), Qt::UTC);
        return start.isValid() ? std::max<qint64>(0, start.toSecsSinceEpoch()) * nanosecondsPerSecond : 0;
    }

    /// Blocks of which each links to the next. The link to the first is at `position`.
    std::vector<OldBlock> chain(const OldBlock &from, qsizetype position, QByteArrayView type, qsizetype size)
    {
        std::vector<OldBlock> blocks;
        for (Offset link = from.link(position); link != 0; link = blocks.back().link(4)) {
            const Offset linking = blocks.empty() ? from.offset : blocks.back().offset;
            if (!m_starts.insert(link).second)
                m_file.fail(linking, fill("a link leads to the block at %1 for the second time", link));
            blocks.push_back(m_old.block(linking, link, type, size));
        }
        return blocks;
    }

    void readDataGroup(const OldBlock &block)
    {
        const auto idCount = block.at<quint16>(22);
        if (idCount > 2)
            m_file.fail(block.offset, fill("a record cannot have %1 ids", idCount));
        const std::vector<OldBlock> groups = chain(block, 8, "CG", 26);
        if (groups.size() > 1 && idCount == 0)
            m_file.fail(block.offset, "several groups share their data, but records have no id");
        QSet<quint64> ids;
        for (const OldBlock &each : groups) {
            Group group = readGroup(each);
            if (ids.contains(group.recordId))
                m_file.fail(each.offset, fill("the record id %1 is used twice", group.recordId));
            ids.insert(group.recordId);
            // The id after a record is passed over as a byte that no channel uses.
            group.dataBytes += idCount == 2;
            m_structure.groupIndices.insert(each.offset, m_structure.groups.size());
            m_structure.groups.push_back(std::move(group));
        }
        DataGroup dataGroup{
            .block = Block{block.offset, "DG"}, .dataLink = block.link(16), .recordIdSize = idCount > 0};
        m_structure.dataGroups.push_back(std::move(dataGroup));
    }

    Group readGroup(const OldBlock &block)
    {
        Group group{.offset = block.offset, .dataGroup = m_structure.dataGroups.size(), .timeGroup = block.offset};
        group.name = m_old.linkedText(block, 12).section('\n', 0, 0).trimmed();
        group.recordId = block.at<quint16>(16);
        group.dataBytes = block.at<quint16>(20);
        group.recordCount = block.at<quint32>(22);
        for (const OldBlock &each : chain(block, 8, "CN", 192))
            group.channels.push_back(readChannel(group, each));
        if (!group.channels.empty())
            group.number = ++m_groupsWithChannels;
        return group;
    }

    Channel readChannel(const Group &group, const OldBlock &block)
    {
        Channel channel{.block = Block{block.offset, "CN"}, .name = m_old.linkedText(block, 218)};
        if (channel.name.isEmpty())
            channel.name = m_old.text(block, 26, 32);
        if (channel.name.isEmpty())
            channel.name = fill("channel %1", group.channels.size() + 1);
        const auto start = block.at<quint16>(186);
        channel.byteOffset = start / 8 + block.at<quint16>(226);
        channel.bitOffset = start % 8;
        channel.bitCount = block.at<quint16>(188);
        if (block.at<quint16>(24) == 1) {
            channel.type = channel.bitCount == 0 ? ChannelType::VirtualMaster : ChannelType::Master;
            channel.sync = SyncType::Time;
        }
        try {
            channel.isVirtual() ? settleVirtualTime(block, channel) : settleValues(group, block, channel);
        } catch (const Unsupported &lack) {
            channel.unsupported = lack.message();
        }
        return channel;
    }

    static void settleVirtualTime(const OldBlock &block, Channel &channel)
    {
        const auto interval = block.at<double>(210);
        if (!(interval > 0))
            throw Unsupported("neither values nor a sampling interval");
        Conversion conversion{.input = Conversion::Input::Number};
        conversion.convert = [interval](const Value &index) { return Value(index.toDouble() * interval); };
        channel.conversion = std::make_shared<const Conversion>(std::move(conversion));
    }

    void settleValues(const Group &group, const OldBlock &block, Channel &channel)
    {
        if (block.link(16) != 0 && m_old.block(block.offset, block.link(16), "CD", 6).at<quint16>(4) != 0)
            throw Unsupported("an array");
        channel.dataType = oldDataType(block.at<quint16>(190), m_old.hasBigEndianData());
        // Only version 4 has floats of half precision.
        const bool isFloat = channel.dataType == DataType::FloatLittle || channel.dataType == DataType::FloatBig;
        if (isFloat && channel.bitCount == 16)
            throw Unsupported("floats of %1 bits", channel.bitCount);
        checkKind(channel);
        checkPlace(m_file, group, channel);
        const Offset link = block.link(8);
        if (!m_conversions.contains(link)) {
            m_conversions.insert(
                link, std::make_shared<const Conversion>(readOldConversion(m_old, block.offset, link, m_keepsNumbers)));
        }
        channel.conversion = m_conversions[link];
        channel.unit = channel.conversion->unit;
        checkConversion(channel);
        if (channel.dataType == DataType::Latin1)
            channel.conversion = fromCodePage();
    }

    /// Latin-1 keeps each byte as it is.
    SharedConversion fromCodePage() const
    {
        Conversion conversion{.input = Conversion::Input::Text};
        conversion.convert = [encoding = m_old.encoding()](const Value &raw) {
            return Value(QString(QStringDecoder(encoding.constData())(raw.text().toLatin1())));
        };
        return std::make_shared<const Conversion>(std::move(conversion));
    }

    void findData(std::size_t index)
    {
        DataGroup &dataGroup = m_structure.dataGroups[index];
        const std::span<Group> groups = std::ranges::equal_range(m_structure.groups, index, {}, &Group::dataGroup);
        Block &data = dataGroup.block;
        data.dataOffset = dataGroup.dataLink;
        for (const Group &group : groups)
            data.dataSize += group.recordCount * (group.dataBytes + dataGroup.recordIdSize);
        if (data.dataSize == 0)
            return;
        // Nothing marks the end of data, so a count that is too high would make samples of whatever follows them.
        if (m_dataStarts.empty()) {
            for (const DataGroup &each : m_structure.dataGroups)
                m_dataStarts.insert(hasRecords(each) ? each.dataLink : 0);
        }
        for (const std::set<Offset> *starts : {&m_starts, &m_dataStarts}) {
            const auto next = starts->upper_bound(data.dataOffset);
            const bool isBlocked = next != starts->end() && *next < data.dataOffset + data.dataSize;
            if (isBlocked || data.dataOffset <= 64 || m_starts.contains(data.dataOffset))
                m_file.fail(data.offset, fill("the records should take %1 bytes from offset %2, where there is no room "
                                              "for that many",
                                              data.dataSize, data.dataOffset));
        }
        if (data.dataOffset + data.dataSize > m_file.size())
            keepWholeRecords(dataGroup, groups);
        else if (data.dataOffset >= std::max(*m_starts.rbegin(), *m_dataStarts.rbegin()))
            warnOfUncounted(data.dataOffset + data.dataSize);
    }

    /// A logger that dies has written more records than it has counted. `end` is that of the last data in the file.
    void warnOfUncounted(Offset end)
    {
        const QByteArray next = m_file.read(end, std::min<quint64>(m_file.size() - end, 64));
        const QByteArrayList laterBlocks{"TX", "CC", "CE", "CD", "TR", "SR", "PR"};
        const auto first = std::ranges::find_if(next, [](char each) { return each != 0; });
        if (first == next.end() || laterBlocks.contains(next.mid(first - next.begin(), 2)))
            return;
        const QString message = fill("the %1 bytes from offset %2 on were left out; they may be records that the file "
                                     "does not count",
                                     m_file.size() - end, end);
        m_structure.remarks.append({Severity::Warning, message, {}, m_file.path()});
    }

    bool hasRecords(const DataGroup &dataGroup) const
    {
        const std::size_t index = &dataGroup - m_structure.dataGroups.data();
        return std::ranges::any_of(std::ranges::equal_range(m_structure.groups, index, {}, &Group::dataGroup),
                                   [](const Group &group) { return group.recordCount > 0; });
    }

    void keepWholeRecords(DataGroup &dataGroup, std::span<Group> groups)
    {
        Block &data = dataGroup.block;
        const quint64 room = m_file.size() - std::min(m_file.size(), data.dataOffset);
        std::vector<quint64> counts(groups.size());
        if (dataGroup.recordIdSize == 0) {
            counts.front() = room / groups.front().dataBytes;
            data.dataSize = counts.front() * groups.front().dataBytes;
        } else {
            data.dataSize = countMixedRecords(data.dataOffset, room, groups, counts);
        }
        for (std::size_t index = 0; index < groups.size(); ++index) {
            Group &group = groups[index];
            if (counts[index] >= group.recordCount)
                continue;
            const QString message = fill("the file ends at offset %1, after %2 of the %3 records of %4", m_file.size(),
                                         counts[index], group.recordCount, group.title());
            m_structure.remarks.append({Severity::Warning, message, {}, m_file.path()});
            group.recordCount = counts[index];
        }
    }

    /// Returns how many bytes the whole ones take.
    quint64 countMixedRecords(Offset start, quint64 room, std::span<const Group> groups, std::vector<quint64> &counts)
    {
        quint64 size = 0;
        QByteArray window;
        for (quint64 windowStart = 0; size < room;) {
            if (size >= windowStart + window.size()) {
                windowStart = size;
                window = m_file.read(start + size, std::min<quint64>(room - size, 64 << 10));
            }
            const quint64 id = quint8(window.at(size - windowStart));
            const auto group = std::ranges::find(groups, id, &Group::recordId);
            if (group == groups.end())
                m_file.fail(start + size, fill("a record has the id %1, which no group has", id));
            if (1 + group->dataBytes > room - size)
                break;
            size += 1 + group->dataBytes;
            ++counts[group - groups.begin()];
        }
        return size;
    }

    File &m_file;
    OldFile m_old;
    bool m_keepsNumbers;
    std::set<Offset> m_starts; ///< Of the blocks of groups and channels
    std::set<Offset> m_dataStarts;
    QHash<Offset, SharedConversion> m_conversions{{0, std::make_shared<const Conversion>()}};
    Structure m_structure;
    int m_groupsWithChannels = 0;
};

} // namespace

Structure readOldStructure(File &file, bool keepsNumbers)
{
    return OldStructureReader(file, keepsNumbers).read();
}

} // namespace pinwatch::mdf
