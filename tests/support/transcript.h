// All that a reader hands over, in a form in which its rows and its columns can be compared to the last bit.

#pragma once

#include "recordings/read_ahead.h"
#include "support/values.h"

namespace pinwatch::test {

struct Transcript {
    Rows rows;
    QString error;
    QStringList remarks;

    static Transcript ofRows(std::unique_ptr<Reader> reader)
    {
        Transcript all;
        all.error = errorOf([&] {
            for (Rows more; reader->read(more);) {
                all.rows.times.insert(all.rows.times.end(), more.times.begin(), more.times.end());
                all.rows.cells.insert(all.rows.cells.end(), more.cells.begin(), more.cells.end());
            }
        });
        all.addRemarks(*reader);
        return all;
    }

    static Transcript ofColumns(std::unique_ptr<Reader> opened)
    {
        Transcript all;
        const auto reader = readingColumnsAhead(std::move(opened));
        all.error = errorOf([&] {
            for (Batch batch; reader->readColumns(batch);)
                all.add(batch);
        });
        all.addRemarks(*reader);
        return all;
    }

    /// Empty if there is none. A fault that is met while reading ahead may keep back some of the rows before it.
    QString differenceFrom(const Transcript &other, bool mayEndEarlier = false) const
    {
        if (error != other.error || remarks != other.remarks)
            return (QStringList{error} + remarks + QStringList{"against", other.error} + other.remarks).join('\n');
        if (rows.times.size() != other.rows.times.size() && !mayEndEarlier)
            return fill("%1 rows against %2", rows.times.size(), other.rows.times.size());
        for (std::size_t row = 0; row < std::min(rows.times.size(), other.rows.times.size()); ++row) {
            if (rows.times[row] != other.rows.times[row])
                return fill("row %1 is at %2 against %3", row, rows.times[row], other.rows.times[row]);
        }
        for (std::size_t cell = 0; cell < std::min(rows.cells.size(), other.rows.cells.size()); ++cell) {
            const Value &own = rows.cells[cell];
            const Value &theirs = other.rows.cells[cell];
            if (own.kind() != theirs.kind() || (own.hasCell() ? own != theirs : own.bits() != theirs.bits()))
                return fill("cell %1 is %2 against %3", cell, printString(own), printString(theirs));
        }
        return {};
    }

private:
    void add(const Batch &batch)
    {
        const std::size_t width = batch.columns.size();
        const std::size_t first = rows.cells.size();
        rows.times.insert(rows.times.end(), batch.times.begin(), batch.times.end());
        rows.cells.resize(rows.times.size() * width);
        for (std::size_t column = 0; column < width; ++column) {
            const Strip samples = batch.columns[column].strip();
            for (std::size_t index = 0; index < samples.size; ++index)
                rows.cells[first + samples.rowAt(index) * width + column] = samples.valueAt(index);
        }
    }

    void addRemarks(const Reader &reader)
    {
        for (const Diagnostic &remark : error.isEmpty() ? reader.remarks() : Diagnostics())
            remarks.append(remark.toString());
    }
};

} // namespace pinwatch::test
