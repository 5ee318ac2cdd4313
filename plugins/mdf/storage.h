#pragma once

#include "mdf/data_blocks.h"
#include "mdf/structure.h"

#include <map>

namespace pinwatch::mdf {

/// Finds the bytes of groups and channels, checked against what the groups say about them. Its streams together keep
/// within a memory budget, and must not outlive it.
class Storage {
public:
    /// `wanted` are the offsets of all groups that will be asked for, whether for records or for signal data.
    Storage(File &file, const Structure &structure, QSet<Offset> wanted);

    /// At least the group's number of records, without ids and with no other group's between them.
    StoredData records(const Group &group);
    /// The values of a channel of variable length, each with its length in front.
    DataStream signalData(const Channel &channel);

private:
    DataStream sorted(const Group &group);
    void sortDataGroup(std::size_t index);
    void keepWithinBudget(DataStream &stream);

    File &m_file;
    const Structure &m_structure;
    QSet<Offset> m_wanted;
    Spool m_spool;
    std::map<Offset, DataStream> m_sorted;
    quint64 m_inflatedBytes = 0;
};

} // namespace pinwatch::mdf
