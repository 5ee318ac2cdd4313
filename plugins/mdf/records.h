#pragma once

#include "mdf/storage.h"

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

    /// Names the current record.
    [[noreturn]] void fail(const QString &cause) const;

private:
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
