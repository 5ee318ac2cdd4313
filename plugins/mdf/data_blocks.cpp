#include "mdf/data_blocks.h"

namespace pinwatch::mdf {
namespace {

/// The format allows 4 MiB, but not all writers keep to that.
constexpr quint64 largestInflatedBlock = 256 << 20;
constexpr quint64 bestDeflateRatio = 1032;

class DataFinder {
public:
    /// `plainTypes` are the blocks that may hold the bytes.
    DataFinder(File &file, Spool &spool, QByteArray plainTypes, RecordSize size = {})
        : m_file(file), m_plainTypes(std::move(plainTypes)), m_size(size), m_data{{file, spool}, {file, spool}}
    {}

    StoredData find(const Block &from, Offset link)
    {
        if (link == 0)
            return m_data;
        const QByteArray lists = m_plainTypes.contains("DV") ? "DL LD" : "DL";
        Block block = m_file.unseenBlock(m_seen, from, link, QByteArray(m_plainTypes + " DZ HL " + lists));
        if (block.type == "HL") {
            block = m_file.block(from, link, "HL", 1);
            if (block.links[0] == 0)
                return m_data;
            block = m_file.unseenBlock(m_seen, block, block.links[0], lists);
        }
        if (block.type == "DL" || block.type == "LD")
            addLists(block);
        else
            m_data.values.append(fragmentOf(block, m_plainTypes));
        return m_data;
    }

private:
    void addLists(Block list)
    {
        for (;; list = m_file.unseenBlock(m_seen, list, list.links[0], list.type)) {
            Fields fields(m_file, list);
            const auto flags = fields.next<quint32>();
            const std::size_t statedCount = fields.next<quint32>();
            const bool isOpen = m_file.isLeftUndone(Undone::LastList) && list.type == "DL" && !list.links.empty();
            const std::size_t count = isOpen ? list.links.size() - 1 : statedCount;
            constexpr quint32 equalLengthFlag = 1;
            constexpr quint32 invalidationFlag = 1U << 31;
            const bool hasInvalidation = list.type == "LD" && (flags & invalidationFlag);
            if (list.links.size() < 1 + (hasInvalidation ? 2 : 1) * count)
                m_file.fail(list.offset, fill("the list has too few links for its %1 blocks", count));
            for (std::size_t index = 1; index <= count; ++index) {
                if (list.type == "LD")
                    addColumnBlock(list, list.links[index], hasInvalidation ? list.links[count + index] : 0);
                else if (isOpen || (flags & equalLengthFlag))
                    addListed(list, list.links[index], m_data.values.size());
                else
                    addListed(list, list.links[index], fields.next<quint64>());
            }
            if (list.links[0] == 0)
                return;
        }
    }

    void addListed(const Block &list, Offset link, quint64 statedStart)
    {
        if (link == 0)
            return;
        if (statedStart != m_data.values.size()) {
            m_file.fail(list.offset, fill("the list puts the block at %1 after %2 bytes of data, but there are %3",
                                          link, statedStart, m_data.values.size()));
        }
        m_data.values.append(listedFragment(list, link, m_plainTypes));
    }

    void addColumnBlock(const Block &list, Offset valuesLink, Offset invalidationLink)
    {
        const Fragment values = listedFragment(list, valuesLink, "DV");
        m_data.values.append(values);
        const quint64 needed = m_size.data == 0 ? 0 : values.size / m_size.data * m_size.invalidation;
        const Fragment bits = invalidationLink ? listedFragment(list, invalidationLink, "DI")
                                               : Fragment{Fragment::Kind::Zeros, list.offset, 0, needed};
        if (bits.size != needed)
            m_file.fail(bits.block, fill("there are %1 invalidation bytes where %2 belong", bits.size, needed));
        m_data.invalidation.append(bits);
    }

    Fragment listedFragment(const Block &list, Offset link, const QByteArray &types)
    {
        return fragmentOf(m_file.unseenBlock(m_seen, list, link, QByteArray(types + " DZ")), types);
    }

    Fragment fragmentOf(const Block &block, const QByteArray &types)
    {
        if (block.type != "DZ") {
            m_data.isColumn |= block.type == "DV";
            return {Fragment::Kind::Plain, block.offset, block.dataOffset, block.dataSize};
        }
        constexpr quint64 fieldsSize = 24;
        Fields fields(m_file, block);
        const QByteArray original{std::array{fields.next<char>(), fields.next<char>()}.data(), 2};
        if (!types.split(' ').contains(original))
            m_file.fail(block.offset, "the deflated block holds another kind of data than belongs here");
        m_data.isColumn |= original == "DV";
        const auto method = fields.next<quint8>();
        if (method > 1)
            m_file.fail(block.offset, fill("compression method %1 is not supported, only deflate is", method));
        fields.skip(1);
        const auto columns = fields.next<quint32>();
        if (method == 1 && columns == 0)
            m_file.fail(block.offset, "the block is transposed, but has no columns");
        const auto size = fields.next<quint64>();
        const auto deflatedSize = fields.next<quint64>();
        if (deflatedSize > block.dataSize - fieldsSize || size / bestDeflateRatio > deflatedSize)
            m_file.fail(block.offset, fill("the block cannot hold %1 bytes that inflate to %2", deflatedSize, size));
        if (std::max(size, deflatedSize) > largestInflatedBlock)
            m_file.fail(block.offset, "a deflated block of more than 256 MiB is not supported");
        return {Fragment::Kind::Deflated, block.offset, block.dataOffset + fieldsSize, size, deflatedSize,
                method == 1 ? columns : 0};
    }

    File &m_file;
    QByteArray m_plainTypes;
    RecordSize m_size;
    StoredData m_data;
    QSet<Offset> m_seen;
};

} // namespace

StoredData findRecords(File &file, Spool &spool, const Block &from, Offset link, RecordSize size)
{
    if (file.isOld()) {
        StoredData data{{file, spool}, {file, spool}};
        data.values.append({Fragment::Kind::Plain, link, from.dataOffset, from.dataSize});
        return data;
    }
    StoredData data = DataFinder(file, spool, "DT DV", size).find(from, link);
    data.values.truncate(file.endOfRecords(from));
    return data;
}

DataStream findSignalData(File &file, Spool &spool, const Block &from, Offset link)
{
    return DataFinder(file, spool, "SD").find(from, link).values;
}

} // namespace pinwatch::mdf
