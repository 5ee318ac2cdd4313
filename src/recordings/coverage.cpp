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

void Coverage::see(const Rows &rows)
{
    const auto count = qint64(rows.times.size());
    if (isEmpty()) {
        m_firstTime = rows.times.front();
        for (Column &column : m_columns)
            column.lastTime = m_firstTime;
    }
    const bool isFull = std::ranges::none_of(rows.cells, &Value::isNil);
    for (std::size_t index = 0; index < m_columns.size(); ++index) {
        Column &column = m_columns[index];
        for (qint64 row = 0; row < (isFull ? 1 : count); ++row) {
            if (!rows.cells[row * m_columns.size() + index].isNil()) {
                column.endSilence(m_rowCount + row, rows.times[row]);
                ++column.sampleCount;
            }
        }
        if (isFull) {
            column.lengths[0] += count - 1;
            column.sampleCount += count - 1;
            column.lastRow += count - 1;
            column.lastTime = rows.times.back();
        }
    }
    m_rowCount += count;
    m_lastTime = rows.times.back();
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
