#include "recordings/columns.h"

#include <cstring>

namespace pinwatch {
namespace {

/// Bounds the memory of rows, which have a cell for each signal however few have samples.
constexpr std::size_t cellsPerRead = 1 << 14;

} // namespace

Strip SignalColumn::strip() const
{
    Strip samples = m_cells.strip();
    samples.rows = m_rows.empty() ? nullptr : m_rows.data();
    return samples;
}

void SignalColumn::add(std::uint32_t row, const Value &value)
{
    if (value.isNil())
        return;
    if (!m_rows.empty() || row != size()) {
        while (m_rows.size() < size())
            m_rows.push_back(std::uint32_t(m_rows.size()));
        m_rows.push_back(row);
    }
    m_cells.add(value);
}

void SignalColumn::clear()
{
    m_cells.numbers.clear();
    m_cells.isWhole.clear();
    m_cells.values.clear();
    m_rows.clear();
}

SignalColumn::Room SignalColumn::open(std::size_t rowCount)
{
    m_cells.values.clear();
    m_rows.clear();
    m_cells.numbers.resize(rowCount);
    m_cells.isWhole.assign(rowCount, Float);
    return {m_cells.numbers.data(), m_cells.isWhole.data()};
}

void SignalColumn::close(std::size_t rowCount)
{
    m_cells.numbers.resize(rowCount);
    m_cells.isWhole.resize(rowCount);
    const auto has = [&](Kind kind) { return rowCount > 0 && std::memchr(m_cells.isWhole.data(), kind, rowCount); };
    const bool hasWholes = has(Whole);
    if (has(NoSample))
        dropEmptyCells();
    if (!hasWholes)
        m_cells.isWhole.clear();
}

void SignalColumn::spreadTo(const std::vector<std::uint32_t> &rows)
{
    if (m_rows.empty())
        m_rows.assign(rows.begin(), rows.begin() + qsizetype(size()));
    else
        std::ranges::transform(m_rows, m_rows.begin(), [&](std::uint32_t row) { return rows[row]; });
}

void SignalColumn::dropEmptyCells()
{
    m_rows.resize(size());
    std::size_t count = 0;
    for (std::size_t row = 0; row < size(); ++row) {
        const std::uint8_t kind = m_cells.isWhole[row];
        m_cells.numbers[count] = m_cells.numbers[row];
        m_cells.isWhole[count] = kind;
        m_rows[count] = std::uint32_t(row);
        count += std::size_t(kind != NoSample);
    }
    m_cells.numbers.resize(count);
    m_cells.isWhole.resize(count);
    m_rows.resize(count);
}

void Batch::reset(std::size_t columnCount)
{
    times.clear();
    columns.resize(columnCount);
    for (SignalColumn &column : columns)
        column.clear();
}

void Batch::assign(const Rows &rows)
{
    times = rows.times;
    const std::size_t width = rows.cells.size() / times.size();
    columns.resize(width);
    for (std::size_t index = 0; index < width; ++index) {
        SignalColumn &column = columns[index];
        const SignalColumn::Room room = column.open(times.size());
        std::size_t row = 0;
        for (; row < times.size(); ++row) {
            const Value &cell = rows.cells[row * width + index];
            if (cell.isNil())
                room.kinds[row] = SignalColumn::NoSample;
            else if (!fitsDouble(cell))
                break;
            else if (cell.isInteger())
                room.kinds[row] = SignalColumn::Whole;
            room.numbers[row] = cell.isNil() ? 0 : cell.toDouble();
        }
        column.close(row);
        for (; row < times.size(); ++row)
            column.add(std::uint32_t(row), rows.cells[row * width + index]);
    }
}

Strip Batch::strip(std::size_t column, std::vector<double> &ownTimes) const
{
    Strip samples = columns[column].strip();
    ownTimes.resize(samples.rows ? samples.size : 0);
    for (std::size_t index = 0; index < ownTimes.size(); ++index)
        ownTimes[index] = times[samples.rows[index]];
    samples.times = samples.rows ? ownTimes.data() : times.data();
    return samples;
}

bool ColumnReader::read(Rows &rows)
{
    if (m_row == m_batch.times.size()) {
        m_row = 0;
        if (!readColumns(m_batch)) {
            m_batch.reset(0);
            return false;
        }
    }
    const std::size_t width = m_batch.columns.size();
    const std::size_t end = std::min(m_batch.times.size(), m_row + 1 + cellsPerRead / (width + 1));
    rows.times.assign(m_batch.times.begin() + qsizetype(m_row), m_batch.times.begin() + qsizetype(end));
    rows.cells.assign(rows.times.size() * width, Value());
    for (std::size_t column = 0; column < width; ++column) {
        const Strip samples = m_batch.columns[column].strip().inRows(m_row, end);
        for (std::size_t index = 0; index < samples.size; ++index)
            rows.cells[(samples.rowAt(index) - m_row) * width + column] = samples.valueAt(index);
    }
    m_row = end;
    return true;
}

bool readBatch(Reader &reader, Batch &batch, Rows &spare)
{
    if (auto *columnReader = dynamic_cast<ColumnReader *>(&reader); columnReader && areStripsAllowed())
        return columnReader->readColumns(batch);
    return batch.readFrom(reader, spare);
}

bool isWorkingAhead(const Reader &reader)
{
    const auto *columnReader = dynamic_cast<const ColumnReader *>(&reader);
    return columnReader && areStripsAllowed() && columnReader->isWorkingAhead();
}

std::optional<double> dateOfZero(const Reader &reader)
{
    const auto *columnReader = dynamic_cast<const ColumnReader *>(&reader);
    return columnReader ? columnReader->dateOfZero() : std::nullopt;
}

std::optional<double> shareRead(const Reader &reader)
{
    const auto *columnReader = dynamic_cast<const ColumnReader *>(&reader);
    return columnReader ? columnReader->shareRead() : std::nullopt;
}

} // namespace pinwatch
