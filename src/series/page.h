#pragma once

#include "series/extremes.h"

#include <QByteArray>

#include <memory>
#include <mutex>

namespace pinwatch {

using Samples = std::vector<Sample>;

/// Samples as bytes, losing nothing. Saved runs hold these bytes, so the layout may only be added to.
QByteArray encodeSamples(const Samples &samples);
/// Throws if the bytes are damaged.
Samples decodeSamples(const QByteArray &bytes);

struct PageColumns;

/// A finished stretch of a series, which threads may read together. Its samples stay in memory while the process is
/// within its budget and go to a temporary file beyond it; its extremes always stay.
class Page {
public:
    static constexpr std::size_t capacity = 4096;
    static constexpr std::size_t samplesPerBlock = 64;

    /// Throws if the samples have to spill and the disk is full.
    explicit Page(Samples samples);
    explicit Page(const PageColumns &columns);
    ~Page();
    Q_DISABLE_COPY_MOVE(Page)

    PageColumns columns() const;
    /// A copy, made at each call.
    std::shared_ptr<const Samples> samples() const;
    std::size_t size() const { return m_size; }
    const Extremes &extremes() const { return m_extremes; }
    /// The extremes of each block of samples. Only plots need them, so they are found at first use.
    const std::vector<Extremes> &blocks() const;

private:
    struct Stored;

    // Plugins have the places of these two compiled in.
    std::size_t m_size;
    Extremes m_extremes;

    mutable std::vector<Extremes> m_blocks;
    mutable std::once_flag m_blocksFound;
    std::unique_ptr<const Stored> m_stored;
    bool m_isPlain = false;
};

/// How many bytes of samples the process keeps in memory before new pages spill. Answers the budget until now.
qint64 setSampleMemoryBudget(qint64 bytes);

} // namespace pinwatch
