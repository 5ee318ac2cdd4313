// A stretch of a recording, signal by signal. It says exactly what Rows would, but a signal's numbers lie side by
// side, and a signal without a sample in a row costs nothing there.

#pragma once

#include "core/strip.h"
#include "recordings/reader.h"

#include <optional>

namespace pinwatch {

/// The samples that one signal has in a Batch.
class SignalColumn {
public:
    /// What a cell of a Room holds.
    enum Kind : std::uint8_t { Float, Whole, NoSample };

    /// A cell for each row, for a reader that decodes a column at a time.
    struct Room {
        double *numbers = nullptr;
        std::uint8_t *kinds = nullptr; ///< All Float at first
    };

    std::size_t size() const { return m_cells.numbers.size(); }
    /// Its samples, without their times.
    Strip strip() const;
    Value value(std::size_t index) const { return strip().valueAt(index); }

    /// A row takes one sample of a signal at most. Nil is no sample.
    void add(std::uint32_t row, const Value &value);
    void clear();

    /// In place of add(): drops the samples, and makes room for so many rows. close() keeps the first of them.
    Room open(std::size_t rowCount);
    void close(std::size_t rowCount);
    /// Moves the sample of each row n to `rows[n]`, as when rows of other signals come between.
    void spreadTo(const std::vector<std::uint32_t> &rows);

private:
    void dropEmptyCells();

    StripValues m_cells;
    std::vector<std::uint32_t> m_rows; ///< Empty until it is needed; see Strip
};

struct Batch {
    std::vector<double> times;         ///< Of each row
    std::vector<SignalColumn> columns; ///< Of each selected signal

    /// Empties it, and keeps its memory.
    void reset(std::size_t columnCount);
    void addRow(double time) { times.push_back(time); }
    /// Gives a signal its sample in the latest row.
    void set(std::size_t column, const Value &value) { columns[column].add(std::uint32_t(times.size() - 1), value); }
    /// `rows` must have at least one.
    void assign(const Rows &rows);
    /// Takes what `source.read(spare)` gives; false at the end.
    bool readFrom(auto &source, Rows &spare)
    {
        if (!source.read(spare))
            return false;
        assign(spare);
        return true;
    }

    /// The samples of a signal with their times, which are put into `ownTimes` if the signal skips rows.
    Strip strip(std::size_t column, std::vector<double> &ownTimes) const;
};

/// A Reader that hands over columns. Whoever asks it for rows gets them made from those. It is asked for one or the
/// other, never for both.
class ColumnReader : public Reader {
public:
    /// Replaces `batch` with the next rows, at least one; false at the end.
    virtual bool readColumns(Batch &batch) = 0;
    bool read(Rows &rows) override;
    /// Whether threads of its own are preparing the next batches, so that one more would only be in their way.
    virtual bool isWorkingAhead() const { return false; }
    /// When the time 0 was, in seconds since 1970, if the file states that. Known once read() has returned false.
    virtual std::optional<double> dateOfZero() const { return {}; }
    /// How far it has come, from 0 to 1, if it can tell.
    virtual std::optional<double> shareRead() const { return {}; }

private:
    Batch m_batch;
    std::size_t m_row = 0; ///< The next of m_batch to hand over
};

/// The next batch of any reader. One that has only rows puts them into `spare` first.
bool readBatch(Reader &reader, Batch &batch, Rows &spare);
bool isWorkingAhead(const Reader &reader);
std::optional<double> dateOfZero(const Reader &reader);
std::optional<double> shareRead(const Reader &reader);

} // namespace pinwatch
