// Follows a link to data through header lists, data lists and deflated blocks.

#pragma once

#include "mdf/data_stream.h"

namespace pinwatch::mdf {

struct StoredData {
    DataStream values;
    /// In the column storage of MDF 4.20, records lack their invalidation bytes. They are here instead, if anywhere.
    DataStream invalidation;
    bool isColumn = false;
};

struct RecordSize {
    quint64 data = 0;
    quint64 invalidation = 0;
};

/// Both give no bytes for a nil link.
StoredData findRecords(File &file, Spool &spool, const Block &from, Offset link, RecordSize size);
DataStream findSignalData(File &file, Spool &spool, const Block &from, Offset link);

} // namespace pinwatch::mdf
