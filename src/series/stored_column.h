#pragma once

#include "core/value.h"

#include <QtGlobal>

#include <memory>
#include <vector>

namespace pinwatch {

template <class Item> using SharedColumn = std::shared_ptr<const std::vector<Item>>;

class SpillFile;

/// Doubles, bytes or Values that no longer change. They stay in memory while the process is within its budget, and go
/// to a temporary file beyond it.
template <class Item> class StoredColumn {
public:
    /// Null stands for no items. Throws if they have to spill and the disk is full.
    explicit StoredColumn(SharedColumn<Item> items);
    ~StoredColumn();
    Q_DISABLE_COPY_MOVE(StoredColumn)

    SharedColumn<Item> items() const { return m_file ? readBack() : m_resident; }

private:
    SharedColumn<Item> readBack() const;

    SharedColumn<Item> m_resident;
    std::shared_ptr<SpillFile> m_file;
    qint64 m_offset = 0;
    qint64 m_bytes = 0;
};

} // namespace pinwatch
