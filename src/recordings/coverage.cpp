#include "recordings/coverage.h"

namespace pinwatch {

void Coverage::Column::endSilence(qint64 row, double time)
{
    const qint64 length = row - lastRow - 1;
    ++lengths[std::bit_width(quint64(length))];
    if (length > longest) {
        longest = length;
        longestSilence = {lastTime, time};
    }
    lastRow = row;
    lastTime = time;
}

/// In rows, rounded up to a power of two: three quarters of the spacings other than the longest are no wider.
qint64 Coverage::Column::usualSpacing() const
{
    qint64 rank = (sampleCount - 1) * 3 / 4;
    std::size_t bits = 0;
    for (; rank >= lengths[bits]; ++bits)
        rank -= lengths[bits];
    return qint64(1) << bits;
}

void Coverage::see(const Batch &batch)
{
    if (isEmpty()) {
        m_firstTime = batch.times.front();
        for (Column &column : m_columns)
            column.lastTime = m_firstTime;
    }
    for (std::size_t index = 0; index < m_columns.size(); ++index) {
        Column &column = m_columns[index];
        const Strip samples = batch.columns[index].strip();
        const auto count = qint64(samples.size);
        for (qint64 sample = 0; sample < (samples.rows ? count : std::min<qint64>(count, 1)); ++sample)
            column.endSilence(m_rowCount + qint64(samples.rowAt(sample)), batch.times[samples.rowAt(sample)]);
        column.sampleCount += count;
        if (!samples.rows && count > 0) {
            column.lengths[0] += count - 1;
            column.lastRow += count - 1;
            column.lastTime = batch.times[count - 1];
        }
    }
    m_rowCount += qint64(batch.times.size());
    m_lastTime = batch.times.back();
}

QString Coverage::complaint(std::size_t column, const QString &name) const
{
    constexpr qint64 manySpacings = 5;
    constexpr qint64 veryManySpacings = 100;
    constexpr qint64 noticeableShare = 20; // One part in this many
    Column whole = m_columns[column];
    whole.endSilence(m_rowCount, m_lastTime);
    if (whole.sampleCount == 1 && m_rowCount > manySpacings)
        return fill("\"%1\" has only one sample in %2 rows", name, m_rowCount);
    if (whole.sampleCount <= 1)
        return {};
    const qint64 spacings = whole.longest / whole.usualSpacing();
    const bool isManyRows =
        spacings >= (whole.longest * noticeableShare >= m_rowCount ? manySpacings : veryManySpacings);
    // Many rows may also come from a burst of another signal.
    const auto [from, to] = whole.longestSilence;
    const double usualInterval = (m_lastTime - m_firstTime - (to - from)) / double(whole.sampleCount);
    if (!isManyRows || to - from < manySpacings * usualInterval)
        return {};
    return fill("\"%1\" has no sample between %2 s and %3 s, while the recording goes on for %4 rows", name, from, to,
                whole.longest);
}

} // namespace pinwatch
