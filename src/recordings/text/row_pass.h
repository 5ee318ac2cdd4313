#pragma once

#include "recordings/text/piece_pool.h"
#include "recordings/text/time_format.h"
#include "recordings/text/warnings.h"

#include <set>

namespace pinwatch::delimited {

/// Where the samples of a signal stand.
struct Place {
    int column = 0;
    int part = 0; ///< Of a cell that holds a pair
};

/// One way through the rows of a table, for signals that share a time. Whatever the sweep does not take is cut into
/// cells and judged here: a row, something to pass over, or a fault.
class RowPass {
public:
    /// With `isOneOfSeveral`, other signals have other times, and so a row may have nothing for these.
    RowPass(const TimeContext &context, const TimeAxis &time, std::vector<Place> selected, bool isOneOfSeveral);
    Q_DISABLE_COPY_MOVE(RowPass)

    /// As Reader::read().
    bool read(Rows &rows);
    /// The same rows. Those that are plain come a piece of the file at a time, from all cores.
    bool readColumns(Batch &batch);
    /// Whether most of the rows come that way, or it is too early to tell.
    bool goesByPieces() const;
    Diagnostics remarks() const;
    const TimeAxis &time() const { return m_time; }
    double shareRead() const { return m_file.shareRead(); }

private:
    /// A line that is no row. It is a fault if rows follow, and a footer or the cut-off end if none do.
    struct Stray {
        qint64 line = 0;
        QString cause;
        qint64 count = 1;
        std::set<std::string> labels; ///< Of those that have the numbers of a row
    };

    qint64 pieceCount() const;
    bool takePiece(Batch &batch);
    bool countTimes(std::vector<double> &times) const;
    std::size_t bytesBeforePiece() const;
    void fillChunk(Rows &rows);
    std::size_t sweep(std::string_view lines, Rows &rows);
    void addRow(Rows &rows, double time);
    void takeRecord(Rows &rows);
    bool passesOver();
    QString wrongShape() const;
    bool namesOtherColumns() const;
    bool hasNumbersOfRow() const;
    QString unreadableTime() const;
    void takeStray(const QString &cause);
    bool isFooterOfNumbers();
    [[noreturn]] void refuse(const Stray &stray) const;
    void reportFooter();
    Value valueAt(const Place &place);
    std::optional<Value> numberAt(const Place &place);

    const Source &m_source;
    const Options &m_options;
    const Table &m_table;
    DecimalMarks &m_marks;
    TextFile m_file{m_source};
    TimeAxis m_time;
    const std::vector<Place> m_selected;
    const bool m_isOneOfSeveral;
    int m_fewestCells;
    std::optional<RowSweep> m_sweep;

    Record m_record;
    RowSweep::Progress m_progress;
    std::optional<Stray> m_stray;
    std::optional<QString> m_failure;
    Warnings m_warnings;

    Rows m_rows;
    std::optional<PiecePool> m_pieces;
    qint64 m_nextPiece = 0; ///< The first that has not been tried; 0 unless columns are read
    qint64 m_bytesInPieces = 0;
};

} // namespace pinwatch::delimited
