#pragma once

#include "mdf/storage.h"
#include "recordings/columns.h"

namespace pinwatch::mdf {

/// Goes through the records of one group and decodes their channels.
class Records {
public:
    Records(File &file, Storage &storage, const Group &group);

    /// Moves to the next record, at first to the first; false at the end.
    bool next();
    quint64 index() const { return m_read - 1; }

    /// The physical value in the current record; nil if it is marked as invalid.
    Value value(const Channel &channel);
    /// Of a channel that is not virtual, as they are stored. They last until the next call or record.
    QByteArrayView bytes(const Channel &channel);

    /// Whether a record is some bytes with all that belongs to them. Only then do the next three work.
    bool areInOnePlace() const { return m_recordSize > 0 && !(m_data.isColumn && m_data.invalidation.size() > 0); }
    /// How many records after the current one are in memory, and so can be decoded together.
    quint64 countAhead();
    /// The values of the current record and of those after it, `count` in all, for a channel that holds numbers.
    void decode(const Channel &channel, std::size_t count, SignalColumn &column);
    /// Moves on by at most countAhead().
    void skip(quint64 count);

    /// Names the current record.
    [[noreturn]] void fail(const QString &cause) const;

private:
    bool decodePlain(const Channel &channel, std::size_t count, SignalColumn &column) const;
    bool isInvalid(const Channel &channel) const;
    Value rawValue(const Channel &channel);
    QByteArrayView bytesOfVariableLength(const Channel &channel);
    QByteArrayView bytesUpToMaximum(const Channel &channel);

    File &m_file;
    Storage &m_storage;
    const Group &m_group;
    StoredData m_data;
    quint64 m_recordSize;
    std::map<const Channel *, DataStream> m_signalData;
    quint64 m_read = 0;
    const char *m_record = nullptr;
    const char *m_invalidation = nullptr; ///< Null if all values are valid
};

} // namespace pinwatch::mdf
