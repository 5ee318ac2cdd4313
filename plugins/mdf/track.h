#pragma once

#include "core/diagnostic.h"
#include "mdf/records.h"

namespace pinwatch::mdf {

struct Column {
    const Channel *channel = nullptr;
    std::size_t index = 0; ///< Among the cells of a row
    quint64 invalidCount = 0;
    double firstInvalidTime = 0;
};

/// The selected channels of one group, with their times in seconds.
class Track {
public:
    /// Adds to `remarks` whatever is doubtful about the times and values, now and while reading.
    Track(File &file, Storage &storage, const Structure &structure, const Group &group, std::vector<Column> columns,
          Diagnostics &remarks);

    /// Moves to the next record, at first to the first; false at the end.
    bool next();
    double time() const { return m_time; }
    /// Returns roughly how many bytes the values hold outside the cells.
    std::size_t writeTo(Value *row);

    /// Whether the next two work.
    bool canWriteMany() const;
    /// The times of the current record and of some after it, none of which needs a word to be said.
    const std::vector<double> &timesAhead();
    /// Replaces its columns with the first `count` of those records, and moves to the last of them. `rows` has the
    /// row of each, or is null if there are no others.
    void writeMany(std::size_t count, const std::vector<std::uint32_t> *rows, Batch &batch);

    quint64 recordsRead() const { return m_records.index() + 1; }

private:
    void examineMaster();
    void reportInvalidValues();
    void warn(const QString &message);

    QString m_path;
    const Group &m_group;
    std::vector<Column> m_columns;
    Diagnostics &m_remarks;
    Records m_records;
    std::optional<Records> m_remoteTimes;
    const Channel *m_master = nullptr;
    double m_unitsPerSecond = 1;
    double m_time = -HUGE_VAL;
    bool m_hasRunBackwards = false;
    SignalColumn m_masterValues;
    std::vector<double> m_timesAhead;
};

} // namespace pinwatch::mdf
