#include "mdf/unfinished.h"

#include "mdf/data_blocks.h"

#include <span>

namespace pinwatch::mdf {
namespace {

using Groups = std::span<Group>;

/// These two return how many bytes the whole records take.
quint64 countSorted(Group &group, const StoredData &data)
{
    const quint64 size = group.dataBytes + (data.isColumn ? 0 : group.invalidationBytes);
    if (size == 0)
        return data.values.size();
    group.recordCount = data.values.size() / size;
    return group.recordCount * size;
}

quint64 countMixed(const File &file, Groups groups, quint64 idSize, DataStream &data)
{
    QHash<quint64, Group *> byId;
    for (Group &group : groups) {
        group.recordCount = 0;
        byId.insert(idSize > 0 ? group.recordId : 0, &group);
    }
    for (quint64 start = 0;;) {
        quint64 end = start + idSize;
        if (end >= data.size())
            return start;
        std::array<char, 8> bytes{};
        std::copy_n(data.view(start, idSize), idSize, bytes.begin());
        const auto id = qFromLittleEndian<quint64>(bytes.data());
        Group *group = byId.value(id);
        // Loggers reserve room ahead of their data.
        if (!group && id == 0)
            return start;
        if (!group)
            file.fail(data.blockAt(start),
                      fill("%1 bytes into the data, a record has the id %2, which no group has", start, id));
        if (group->hasVariableLength && end + sizeof(quint32) > data.size())
            return start;
        end += group->hasVariableLength ? sizeof(quint32) + qFromLittleEndian<quint32>(data.view(end, sizeof(quint32)))
                                        : group->dataBytes + group->invalidationBytes;
        if (end > data.size())
            return start;
        ++group->recordCount;
        start = end;
    }
}

bool areZerosFrom(DataStream &data, quint64 position)
{
    constexpr quint64 pieceSize = 4096;
    for (; position < data.size(); position += pieceSize) {
        const auto size = qsizetype(std::min(pieceSize, data.size() - position));
        if (QByteArrayView(data.view(position, size), size).count('\0') != size)
            return false;
    }
    return true;
}

/// Times and values that are stored apart need not have come equally far.
void requireTimes(const File &file, const Structure &structure)
{
    for (const Group &group : structure.groups) {
        if (const quint64 times = structure.groupAt(group.timeGroup)->recordCount; times < group.recordCount) {
            file.fail(group.offset, fill("%1 has %2 records, but there are %3 times for them", group.title(),
                                         group.recordCount, times));
        }
    }
}

} // namespace

void countRecords(File &file, Structure &structure)
{
    Spool spool(file);
    for (std::size_t index = 0; index < structure.dataGroups.size(); ++index) {
        const DataGroup &dataGroup = structure.dataGroups[index];
        const auto range = std::ranges::equal_range(structure.groups, index, {}, &Group::dataGroup);
        const Groups groups(range.begin(), range.end());
        if (groups.empty())
            continue;
        const bool isSorted = dataGroup.recordIdSize == 0 && !groups[0].hasVariableLength;
        const RecordSize size = isSorted ? RecordSize{groups[0].dataBytes, groups[0].invalidationBytes} : RecordSize();
        StoredData data = findRecords(file, spool, dataGroup.block, dataGroup.dataLink, size);
        const quint64 whole =
            isSorted ? countSorted(groups[0], data) : countMixed(file, groups, dataGroup.recordIdSize, data.values);
        if (!areZerosFrom(data.values, whole)) {
            const QString message = fill("at offset %1: the file is unfinalised, and its data end with %2 bytes that "
                                         "are no whole record; they are left out",
                                         data.values.blockAt(whole), data.values.size() - whole);
            structure.remarks.append({Severity::Warning, message, {}, file.path()});
        }
        file.endRecordsAt(dataGroup.block, whole);
    }
    requireTimes(file, structure);
}

} // namespace pinwatch::mdf
