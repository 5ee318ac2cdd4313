// A stretch of a recording, signal by signal. It says exactly what Rows would, but a signal's numbers lie side by
// side, and a signal without a sample in a row costs nothing there.

#pragma once

#include "recordings/reader.h"

namespace pinwatch {

/// The samples that one signal has in a Batch.
class SignalColumn {
public:
    /// What all of its samples are.
    enum class Content : std::uint8_t { Floats, Integers, Mixed };

    std::size_t size() const { return m_numbers.size(); }
    Content content() const { return m_content; }
    /// The nearest float to each sample; NaN for what is no number.
    const std::vector<double> &numbers() const { return m_numbers; }
    /// The row of each sample, rising.
    const std::vector<std::uint32_t> &rows() const { return m_rows; }
    Value value(std::size_t index) const;

    /// A row takes one sample of a signal at most. Nil is no sample.
    void add(std::uint32_t row, const Value &value);
    void clear();

private:
    std::vector<std::uint32_t> m_rows;
    std::vector<double> m_numbers;
    std::vector<Value> m_values; ///< Only if Mixed
    Content m_content = Content::Floats;
};

struct Batch {
    std::vector<double> times;         ///< Of each row
    std::vector<SignalColumn> columns; ///< Of each selected signal

    /// Empties it, and keeps its memory.
    void reset(std::size_t columnCount);
    void addRow(double time) { times.push_back(time); }
    /// Gives a signal its sample in the latest row.
    void set(std::size_t column, const Value &value) { columns[column].add(std::uint32_t(times.size() - 1), value); }
};

/// A Reader that hands over columns. Whoever asks it for rows gets them made from those.
class ColumnReader : public Reader {
public:
    /// Replaces `batch` with the next rows, at least one; false at the end.
    virtual bool readColumns(Batch &batch) = 0;
    bool read(Rows &rows) override;

private:
    Batch m_batch;
    std::size_t m_row = 0;            ///< The next of m_batch to hand over
    std::vector<std::size_t> m_taken; ///< How many samples of each column have been handed over
};

} // namespace pinwatch
