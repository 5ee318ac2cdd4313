#include "mdf/storage.h"

namespace pinwatch::mdf {
namespace {

/// Some writers count the bytes that align the next block.
constexpr quint64 mostPadding = 7;
constexpr quint64 inflatedBudget = 128 << 20;
constexpr quint64 sortingBudget = 16 << 20;

/// Whether no more than padding follows `position`.
bool isPadding(DataStream &stream, quint64 position)
{
    const quint64 left = stream.size() - position;
    return left <= mostPadding && QByteArrayView(stream.view(position, left), left).count('\0') == qsizetype(left);
}

/// The records of one group while an unsorted data group is taken apart.
struct Pile {
    const Group *group = nullptr;
    DataStream *sorted = nullptr; ///< Null if nobody wants them
    QByteArray pending;
    quint64 count = 0;
};

class Sorter {
public:
    Sorter(File &file, Spool &spool, const DataGroup &dataGroup)
        : m_file(file), m_spool(spool), m_idSize(dataGroup.recordIdSize),
          m_mixed(findRecords(file, spool, dataGroup.block, dataGroup.dataLink, {}).values)
    {}

    void addGroup(const Group &group, DataStream *sorted)
    {
        m_piles[m_idSize > 0 ? group.recordId : 0] = {&group, sorted};
        m_incomplete += !group.hasVariableLength && group.recordCount > 0;
    }

    void sort()
    {
        const qsizetype pileSize = std::clamp<quint64>(sortingBudget / m_piles.size(), 4 << 10, 256 << 10);
        while (m_position < m_mixed.size() && !(m_incomplete == 0 && isPadding(m_mixed, m_position))) {
            Pile &pile = nextPile();
            const quint64 size = nextRecordSize(*pile.group);
            if (pile.sorted)
                copyRecord(pile, size, pileSize);
            m_position += size;
            m_incomplete -= ++pile.count == pile.group->recordCount && !pile.group->hasVariableLength;
        }
        for (auto &[id, pile] : m_piles) {
            // Values of variable length are found by their position, so their number does not matter.
            if (!pile.group->hasVariableLength && pile.count != pile.group->recordCount) {
                m_file.fail(pile.group->offset, fill("%1 should have %2 records, but has %3", pile.group->title(),
                                                     pile.group->recordCount, pile.count));
            }
            flush(pile);
        }
    }

private:
    [[noreturn]] void fail(const QString &cause) const
    {
        m_file.fail(m_mixed.blockAt(m_position), fill("%1 bytes into the data, %2", m_position, cause));
    }

    void need(quint64 bytes) const
    {
        if (bytes > m_mixed.size() - m_position)
            fail("a record is cut short");
    }

    Pile &nextPile()
    {
        need(m_idSize);
        std::array<char, 8> bytes{};
        std::copy_n(m_mixed.view(m_position, m_idSize), m_idSize, bytes.begin());
        const auto id = qFromLittleEndian<quint64>(bytes.data());
        const auto pile = m_piles.find(id);
        if (pile == m_piles.end())
            fail(fill("a record has the id %1, which no group has", id));
        m_position += m_idSize;
        return pile->second;
    }

    quint64 nextRecordSize(const Group &group)
    {
        quint64 size = group.dataBytes + group.invalidationBytes;
        if (group.hasVariableLength) {
            need(sizeof(quint32));
            size = sizeof(quint32) + qFromLittleEndian<quint32>(m_mixed.view(m_position, sizeof(quint32)));
        }
        need(size);
        return size;
    }

    /// In pieces, as a damaged length may be as large as the file.
    void copyRecord(Pile &pile, quint64 size, qsizetype pileSize)
    {
        for (quint64 done = 0; done < size; done += pileSize) {
            const quint64 piece = std::min<quint64>(pileSize, size - done);
            pile.pending.append(m_mixed.view(m_position + done, piece), piece);
            if (pile.pending.size() >= pileSize)
                flush(pile);
        }
    }

    void flush(Pile &pile)
    {
        if (!pile.pending.isEmpty())
            pile.sorted->append(m_spool.add(pile.pending, m_mixed.blockAt(m_position)));
        pile.pending.resize(0);
    }

    File &m_file;
    Spool &m_spool;
    quint64 m_idSize;
    DataStream m_mixed;
    quint64 m_position = 0;
    std::map<quint64, Pile> m_piles;
    qint64 m_incomplete = 0; ///< Groups that still lack records
};

} // namespace

Storage::Storage(File &file, const Structure &structure, QSet<Offset> wanted)
    : m_file(file), m_structure(structure), m_wanted(std::move(wanted)), m_spool(file)
{}

StoredData Storage::records(const Group &group)
{
    const DataGroup &dataGroup = m_structure.dataGroups[group.dataGroup];
    if (dataGroup.recordIdSize > 0)
        return {sorted(group), {m_file, m_spool}};

    StoredData data =
        findRecords(m_file, m_spool, dataGroup.block, dataGroup.dataLink, {group.dataBytes, group.invalidationBytes});
    const quint64 recordSize = group.dataBytes + (data.isColumn ? 0 : group.invalidationBytes);
    const quint64 size = data.values.size();
    quint64 needed = 0;
    if (__builtin_mul_overflow(recordSize, group.recordCount, &needed) || size < needed ||
        !isPadding(data.values, needed)) {
        m_file.fail(group.offset, fill("%1 should have %2 records of %3 bytes, but its data are %4 bytes long",
                                       group.title(), group.recordCount, recordSize, size));
    }
    if (const quint64 bits = data.invalidation.size(); bits > 0 && bits / group.invalidationBytes < group.recordCount)
        m_file.fail(group.offset, fill("%1 has invalidation bytes for only some of its records", group.title()));
    keepWithinBudget(data.values);
    keepWithinBudget(data.invalidation);
    return data;
}

DataStream Storage::signalData(const Channel &channel)
{
    if (const Group *group = m_structure.groupAt(channel.dataLink); group && group->hasVariableLength)
        return sorted(*group);
    DataStream stream = findSignalData(m_file, m_spool, channel.block, channel.dataLink);
    keepWithinBudget(stream);
    return stream;
}

DataStream Storage::sorted(const Group &group)
{
    if (!m_sorted.contains(group.offset))
        sortDataGroup(group.dataGroup);
    return m_sorted.at(group.offset);
}

/// One pass serves all groups. Merging them straight from the file would need either a pass for each, or memory for as
/// many records as one group is ahead of another.
void Storage::sortDataGroup(std::size_t index)
{
    Sorter sorter(m_file, m_spool, m_structure.dataGroups[index]);
    for (const Group &group : std::ranges::equal_range(m_structure.groups, index, {}, &Group::dataGroup)) {
        const bool isWanted = m_wanted.contains(group.offset);
        sorter.addGroup(group, isWanted ? &m_sorted.try_emplace(group.offset, m_file, m_spool).first->second : nullptr);
    }
    sorter.sort();
}

void Storage::keepWithinBudget(DataStream &stream)
{
    const quint64 size = stream.largestInflatedSize();
    if (m_inflatedBytes + size > inflatedBudget)
        stream.inflateIntoSpool();
    else
        m_inflatedBytes += size;
}

} // namespace pinwatch::mdf
