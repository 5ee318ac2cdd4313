#include "mdf/structure.h"

#include "mdf/unfinished.h"
#include "mdf/version3.h"

namespace pinwatch::mdf {
namespace {

constexpr Offset headerOffset = 64;
constexpr quint64 longestRecord = 64 << 20;

class StructureReader {
public:
    StructureReader(File &file, bool keepsNumbers) : m_file(file), m_conversions(file, keepsNumbers) {}

    Structure read()
    {
        const Block header = m_file.block({}, headerOffset, "HD", 1);
        m_structure.startTime = Fields(m_file, header).next<quint64>();
        for (const Block &block : chain(header, header.links[0], "DG", 3))
            readDataGroup(block);
        for (const Group &group : m_structure.groups)
            checkTimeGroup(group);
        if (m_file.isLeftUndone(Undone::RecordCounts))
            countRecords(m_file, m_structure);
        return std::move(m_structure);
    }

private:
    /// Blocks of which each links to the next.
    std::vector<Block> chain(const Block &from, Offset first, QByteArrayView type, std::size_t links)
    {
        std::vector<Block> blocks;
        for (Offset link = first; link != 0; link = blocks.back().links[0])
            blocks.push_back(m_file.unseenBlock(m_seen, blocks.empty() ? from : blocks.back(), link, type, links));
        return blocks;
    }

    void readDataGroup(const Block &block)
    {
        const auto idSize = Fields(m_file, block).next<quint8>();
        if (idSize > 8 || std::popcount(idSize) > 1)
            m_file.fail(block.offset, fill("a record id cannot have %1 bytes", idSize));
        const std::vector<Block> groups = chain(block, block.links[1], "CG", 6);
        if (groups.size() > 1 && idSize == 0)
            m_file.fail(block.offset, "several groups share their data, but records have no id");
        QSet<quint64> ids;
        for (const Block &each : groups) {
            Group group = readGroup(each);
            if (ids.contains(group.recordId))
                m_file.fail(each.offset, fill("the record id %1 is used twice", group.recordId));
            ids.insert(group.recordId);
            m_structure.groupIndices.insert(each.offset, m_structure.groups.size());
            m_structure.groups.push_back(std::move(group));
        }
        m_structure.dataGroups.push_back({block, block.links[2], idSize});
    }

    Group readGroup(const Block &block)
    {
        constexpr quint16 variableLengthFlag = 1;
        constexpr quint16 remoteMasterFlag = 8;
        Group group{.offset = block.offset, .dataGroup = m_structure.dataGroups.size(), .timeGroup = block.offset};
        Fields fields(m_file, block);
        group.recordId = fields.next<quint64>();
        group.recordCount = fields.next<quint64>();
        const auto flags = fields.next<quint16>();
        group.hasVariableLength = flags & variableLengthFlag;
        if (group.hasVariableLength)
            return group;
        fields.skip(6);
        group.dataBytes = fields.next<quint32>();
        group.invalidationBytes = fields.next<quint32>();
        if (const quint64 size = group.dataBytes + group.invalidationBytes; size > longestRecord)
            m_file.fail(block.offset, fill("records of %1 bytes are not supported", size));
        if (flags & remoteMasterFlag)
            group.timeGroup = block.links.size() > 6 ? block.links[6] : 0;
        group.name = m_file.text(block, block.links[2]).trimmed();
        readChannels(group, block, block.links[1], 0);
        if (!group.channels.empty())
            group.number = ++m_groupsWithChannels;
        for (Channel &channel : group.channels) {
            if (channel.type == ChannelType::MaximumLength)
                checkLengthChannel(group, channel);
        }
        return group;
    }

    /// The members of a structure follow it as channels like any other.
    void readChannels(Group &group, const Block &from, Offset first, int depth)
    {
        constexpr int deepest = 64;
        if (depth > deepest)
            m_file.fail(from.offset, "structures are nested too deeply");
        for (const Block &block : chain(from, first, "CN", 8)) {
            const Offset composition = block.links[1];
            const QByteArray parts = composition ? m_file.block(block, composition, "CN CA DS CL CV CU").type : "";
            group.channels.push_back(readChannel(group, block, parts));
            if (parts == "CN")
                readChannels(group, block, composition, depth + 1);
        }
    }

    Channel readChannel(const Group &group, const Block &block, const QByteArray &parts)
    {
        constexpr quint32 allInvalidFlag = 1;
        constexpr quint32 invalidationBitFlag = 2;
        Channel channel{.block = block, .dataLink = block.links[5]};
        Fields fields(m_file, block);
        channel.type = ChannelType(fields.next<quint8>());
        channel.sync = SyncType(fields.next<quint8>());
        channel.dataType = DataType(fields.next<quint8>());
        channel.bitOffset = fields.next<quint8>();
        channel.byteOffset = fields.next<quint32>();
        channel.bitCount = fields.next<quint32>();
        const auto flags = fields.next<quint32>();
        channel.isAllInvalid = flags & allInvalidFlag;
        if ((flags & invalidationBitFlag) && group.invalidationBytes > 0)
            channel.invalidationBit = fields.next<quint32>();
        channel.name = m_file.text(block, block.links[2]).trimmed();
        if (channel.name.isEmpty())
            channel.name = fill("channel %1", group.channels.size() + 1);
        channel.unit = m_file.text(block, block.links[6]).trimmed();
        try {
            if (!parts.isEmpty() && parts != "CN")
                throw Unsupported(parts == "CA" ? "an array" : "a dynamic layout");
            checkKind(channel);
            if (channel.type == ChannelType::VariableLength && m_file.isLeftUndone(Undone::ValueOffsets))
                throw Unsupported("values whose places the logger has not finalised");
            checkPlace(m_file, group, channel);
            channel.conversion = m_conversions.at(block, block.links[4]);
            checkConversion(channel);
            if (channel.unit.isEmpty())
                channel.unit = channel.conversion->unit.trimmed();
        } catch (const Unsupported &lack) {
            channel.unsupported = lack.message();
        }
        return channel;
    }

    static void checkLengthChannel(const Group &group, Channel &channel)
    {
        const Channel *length = group.channelAt(channel.dataLink);
        if (channel.unsupported.isEmpty() && !(length && length->holdsNumbers() && length->unsupported.isEmpty()))
            channel.unsupported = "a length that is no number of its own group";
    }

    void checkTimeGroup(const Group &group) const
    {
        const Group *times = m_structure.groupAt(group.timeGroup);
        if (!times || times->timeGroup != times->offset || times->hasVariableLength != group.hasVariableLength)
            m_file.fail(group.offset, "the link to the group with the times leads to no such group");
        if (times->recordCount != group.recordCount) {
            m_file.fail(group.offset, fill("%1 has %2 records, but there are %3 times for them", group.title(),
                                           group.recordCount, times->recordCount));
        }
    }

    File &m_file;
    Conversions m_conversions;
    QSet<Offset> m_seen;
    Structure m_structure;
    int m_groupsWithChannels = 0;
};

} // namespace

void checkKind(const Channel &channel)
{
    using enum DataType;
    if (channel.type > ChannelType::Virtual)
        throw Unsupported("the channel type %1", int(channel.type));
    if (channel.isVirtual())
        return;
    if (channel.dataType == MimeSample || channel.dataType == MimeStream)
        throw Unsupported("MIME data");
    if (channel.dataType == CanOpenDate || channel.dataType == CanOpenTime)
        throw Unsupported("a CANopen date or time");
    if (channel.dataType == ComplexLittle || channel.dataType == ComplexBig)
        throw Unsupported("complex numbers");
    if (channel.dataType > Bytes)
        throw Unsupported("the data type %1", int(channel.dataType));

    const quint32 bits = channel.bitCount;
    const bool isLengthVariable =
        channel.type == ChannelType::VariableLength || channel.type == ChannelType::MaximumLength;
    if (channel.holdsNumbers() && isLengthVariable)
        throw Unsupported("numbers of variable length");
    if ((channel.dataType == FloatLittle || channel.dataType == FloatBig) && bits != 16 && bits != 32 && bits != 64)
        throw Unsupported("floats of %1 bits", bits);
    if (channel.holdsNumbers() || channel.type == ChannelType::VariableLength) {
        if (bits == 0 || bits > 64)
            throw Unsupported("integers of %1 bits", bits);
    } else if (channel.bitOffset != 0 || bits % 8 != 0) {
        throw Unsupported("text or bytes that do not fill whole bytes");
    }
}

void checkConversion(const Channel &channel)
{
    using enum Conversion::Input;
    const auto given = channel.holdsNumbers() ? Number : channel.dataType == DataType::Bytes ? Any : Text;
    if (channel.conversion->convert && channel.conversion->input != given)
        throw Unsupported("a conversion that does not suit its data type");
}

void checkPlace(const File &file, const Group &group, const Channel &channel)
{
    const bool isWithin = channel.bitOffset < 8 && channel.byteOffset + channel.byteCount() <= group.dataBytes;
    if (!channel.isVirtual() && !isWithin) {
        file.fail(channel.block.offset,
                  fill("channel \"%1\" lies outside its record of %2 bytes", channel.name, group.dataBytes));
    }
    if (channel.invalidationBit && *channel.invalidationBit / 8 >= group.invalidationBytes) {
        file.fail(channel.block.offset,
                  fill("the invalidation bit of channel \"%1\" lies outside its record", channel.name));
    }
}

const Channel *Group::master() const
{
    const Channel *found = nullptr;
    for (const Channel &channel : channels) {
        if (channel.isMaster() && (!found || (channel.sync == SyncType::Time && found->sync != SyncType::Time)))
            found = &channel;
    }
    return found;
}

const Channel *Group::channelAt(Offset link) const
{
    const auto found = std::ranges::find_if(channels, [&](const Channel &each) { return each.block.offset == link; });
    return found == channels.end() ? nullptr : &*found;
}

QString Group::title() const
{
    if (number == 0)
        return fill("the group with record id %1", recordId);
    return name.isEmpty() ? fill("group %1", number) : fill("group %1 (\"%2\")", number, name);
}

const Group *Structure::groupAt(Offset link) const
{
    const auto found = groupIndices.constFind(link);
    return found == groupIndices.cend() ? nullptr : &groups[*found];
}

Structure readStructure(File &file, bool keepsNumbers)
{
    return file.isOld() ? readOldStructure(file, keepsNumbers) : StructureReader(file, keepsNumbers).read();
}

} // namespace pinwatch::mdf
