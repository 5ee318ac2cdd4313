#include "recordings/columns.h"

namespace pinwatch {
namespace {

/// Bounds the memory of rows, which have a cell for each signal however few have samples.
constexpr std::size_t cellsPerRead = 1 << 14;

SignalColumn::Content contentOf(const Value &value)
{
    constexpr std::int64_t largestExact = std::int64_t(1) << 53;
    if (value.isFloat())
        return SignalColumn::Content::Floats;
    const bool fitsFloat = value.isInteger() && value.integer() >= -largestExact && value.integer() <= largestExact;
    return fitsFloat ? SignalColumn::Content::Integers : SignalColumn::Content::Mixed;
}

} // namespace

Value SignalColumn::value(std::size_t index) const
{
    if (m_content == Content::Mixed)
        return m_values[index];
    return m_content == Content::Floats ? Value(m_numbers[index]) : Value(std::int64_t(m_numbers[index]));
}

void SignalColumn::add(std::uint32_t row, const Value &value)
{
    if (value.isNil())
        return;
    if (m_numbers.empty()) {
        m_content = contentOf(value);
    } else if (m_content != Content::Mixed && m_content != contentOf(value)) {
        for (std::size_t index = 0; index < size(); ++index)
            m_values.push_back(this->value(index));
        m_content = Content::Mixed;
    }
    m_rows.push_back(row);
    m_numbers.push_back(value.toDouble());
    if (m_content == Content::Mixed)
        m_values.push_back(value);
}

void SignalColumn::clear()
{
    m_rows.clear();
    m_numbers.clear();
    m_values.clear();
}

void Batch::reset(std::size_t columnCount)
{
    times.clear();
    columns.resize(columnCount);
    for (SignalColumn &column : columns)
        column.clear();
}

bool ColumnReader::read(Rows &rows)
{
    if (m_row == m_batch.times.size()) {
        m_row = 0;
        if (!readColumns(m_batch)) {
            m_batch.reset(0);
            return false;
        }
        m_taken.assign(m_batch.columns.size(), 0);
    }
    const std::size_t width = m_batch.columns.size();
    const std::size_t end = std::min(m_batch.times.size(), m_row + 1 + cellsPerRead / (width + 1));
    rows.times.assign(m_batch.times.begin() + qsizetype(m_row), m_batch.times.begin() + qsizetype(end));
    rows.cells.assign(rows.times.size() * width, Value());
    for (std::size_t index = 0; index < width; ++index) {
        const SignalColumn &column = m_batch.columns[index];
        for (std::size_t &taken = m_taken[index]; taken < column.size() && column.rows()[taken] < end; ++taken)
            rows.cells[(column.rows()[taken] - m_row) * width + index] = column.value(taken);
    }
    m_row = end;
    return true;
}

} // namespace pinwatch
