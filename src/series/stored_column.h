#pragma once

#include "core/value.h"

#include <QtGlobal>

#include <memory>
#include <vector>

namespace pinwatch {

template <class Item> using SharedColumn = std::shared_ptr<const std::vector<Item>>;

/// Doubles, bytes or Values that no longer change. They stay in memory while the process is within its budget, and go
/// to a temporary file beyond it.
template <class Item> class StoredColumn {
public:
    /// Null stands for no items. Throws if they have to spill and the disk is full.
    explicit StoredColumn(SharedColumn<Item> items);
    ~StoredColumn();
    Q_DISABLE_COPY_MOVE(StoredColumn)

    SharedColumn<Item> items() const
    {
        return hasSpilled() ? readBack() : std::static_pointer_cast<const std::vector<Item>>(m_holder);
    }

private:
    bool hasSpilled() const { return m_offset >= 0; }
    SharedColumn<Item> readBack() const;

    std::shared_ptr<const void> m_holder; ///< The items, or the file that they have spilled to
    qint64 m_offset = -1;
    qint64 m_bytes = 0;
};

} // namespace pinwatch
