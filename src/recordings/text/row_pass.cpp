#include "recordings/text/row_pass.h"

#include "recordings/text/cell_forms.h"
#include "recordings/text/profiles.h"

namespace pinwatch::delimited {
namespace {

constexpr std::size_t cellsPerChunk = 16'384;
/// Bounds the text that one chunk holds, and the time that it takes.
constexpr std::size_t bytesPerChunk = std::size_t(1024) * 1024;

/// Whether a line after the first of a cell has a digit, so that it could be a row.
bool mayHideRows(const Record &record)
{
    return std::ranges::any_of(record.cells, [](std::string_view cell) {
        return std::any_of(std::ranges::find_if(cell, isLineEnd), cell.end(), isDigit);
    });
}

} // namespace

RowPass::RowPass(const TimeContext &context, const TimeAxis &time, std::vector<Place> selected, bool isOneOfSeveral)
    : m_source(context.source), m_options(context.options), m_table(context.table), m_marks(context.marks),
      m_time(time), m_selected(std::move(selected)), m_isOneOfSeveral(isOneOfSeveral),
      m_fewestCells(m_table.fewestCells)
{
    std::vector<int> columns;
    std::ranges::transform(m_selected, std::back_inserter(columns), &Place::column);
    m_sweep.emplace(m_table, m_time, columns);
    if (isOneOfSeveral && !columns.empty())
        m_fewestCells = std::min(m_fewestCells, std::ranges::max(columns) + 1);
    while (m_file.line() < m_table.firstLine && readRecord(m_file, m_table.separator, m_record)) {
    }
}

Diagnostics RowPass::remarks() const
{
    Diagnostics all = m_warnings.all();
    if (const auto zeros = m_file.remarkOnZeros(); zeros && zeros->line <= m_table.lastLine)
        all.append(*zeros);
    return all;
}

bool RowPass::read(Rows &rows)
{
    if (m_failure)
        throw Error(*m_failure);
    const std::size_t capacity = std::max<std::size_t>(cellsPerChunk / (m_selected.size() + 1), 1);
    rows.times.resize(capacity);
    rows.cells.resize(capacity * m_selected.size());
    m_progress.count = 0;
    try {
        fillChunk(rows);
    } catch (const Error &error) {
        // The rows before a fault are good, and are handed over first.
        m_failure = error.message();
        if (m_progress.count == 0)
            throw;
    }
    rows.times.resize(m_progress.count);
    rows.cells.resize(m_progress.count * m_selected.size());
    return m_progress.count > 0;
}

bool RowPass::readColumns(Batch &batch)
{
    m_nextPiece = std::max<qint64>(m_nextPiece, 1);
    if (!m_failure && bytesBeforePiece() == 0 && takePiece(batch))
        return true;
    return batch.readFrom(*this, m_rows);
}

bool RowPass::goesByPieces() const
{
    constexpr qint64 trial = 8 * Piece::size;
    return m_file.offset() <= 2 * m_bytesInPieces + trial;
}

/// The last ones are left out: the end of a file is where sums and cut lines are.
qint64 RowPass::pieceCount() const
{
    return m_file.size() / Piece::size - 2;
}

/// From the current line to the next piece that is worth trying.
std::size_t RowPass::bytesBeforePiece() const
{
    if (m_nextPiece == 0 || m_sweep->slots().empty() || !m_file.isVerbatim() ||
        std::max(m_nextPiece, m_file.offset() / Piece::size) >= pieceCount())
        return SIZE_MAX;
    return std::size_t(std::max<qint64>(0, m_nextPiece * Piece::size - m_file.offset()));
}

/// A piece was parsed without knowing what came before, so it only counts if it fits on to that.
bool RowPass::takePiece(Batch &batch)
{
    const qint64 offset = m_file.offset();
    const qint64 number = offset / Piece::size;
    m_nextPiece = number + 1;
    if (m_source.checkpoint)
        m_source.checkpoint();
    if (!m_pieces || !m_pieces->parser().goesBy(m_marks))
        m_pieces.emplace(PieceParser(m_file.descriptor(), *m_sweep, m_marks, m_time), number, pieceCount());
    Piece &piece = m_pieces->take(number);
    std::vector<double> &times = piece.batch.times;
    const auto rowCount = qint64(times.size());
    if (m_stray || rowCount == 0 || piece.begin != offset || rowCount - 1 > m_table.lastLine - m_file.line())
        return false;
    const bool isCounted = m_time.column < 0;
    if ((isCounted && !countTimes(times)) || times.front() < m_progress.lastTime)
        return false;
    m_time.rowCount += isCounted ? rowCount : 0;
    m_progress.lastTime = times.back();
    m_file.skipTo(piece.end, rowCount);
    m_bytesInPieces += piece.end - piece.begin;
    std::swap(batch, piece.batch);
    return true;
}

/// Gives the next rows the times of their numbers; false unless those are finite and do not fall.
bool RowPass::countTimes(std::vector<double> &times) const
{
    for (std::size_t row = 0; row < times.size(); ++row)
        times[row] = m_time.ofNumber(double(m_time.rowCount + qint64(row)));
    return std::isfinite(times.front()) && std::isfinite(times.back()) && times.front() <= times.back();
}

void RowPass::fillChunk(Rows &rows)
{
    for (std::size_t bytes = 0; m_progress.count < rows.times.size() &&
                                ((bytes < bytesPerChunk && bytesBeforePiece() > 0) || m_progress.count == 0);) {
        const std::string_view lines = m_file.lines();
        if (lines.empty() || m_file.line() > m_table.lastLine) {
            reportFooter();
            return;
        }
        if (const std::size_t swept = sweep(lines, rows); swept > 0) {
            bytes += swept;
        } else {
            m_table.read(m_file, m_record);
            takeRecord(rows);
            bytes += m_record.text.size();
        }
    }
}

/// Returns the count of bytes taken. The end of the file is not swept, as that is where sums and cut lines are.
std::size_t RowPass::sweep(std::string_view lines, Rows &rows)
{
    constexpr std::size_t tail = 4096;
    if (m_stray || lines.size() <= tail)
        return 0;
    lines.remove_suffix(tail);
    const std::size_t before = m_progress.count;
    const auto room = std::min<std::size_t>(rows.times.size() - before, m_table.lastLine - m_file.line() + 1);
    const char *const next = m_sweep->run(lines, m_marks, m_time, rows, m_progress, before + room,
                                          std::max<std::size_t>(bytesBeforePiece(), 1));
    m_file.pass(next, qint64(m_progress.count - before));
    return next - lines.data();
}

void RowPass::addRow(Rows &rows, double time)
{
    if (time < m_progress.lastTime) {
        m_warnings.add(QStringLiteral("backwards"), m_record.line,
                       [&] { return fill("time runs backwards, from %1 s to %2 s", m_progress.lastTime, time); });
    }
    for (std::size_t slot = 0; slot < m_selected.size(); ++slot)
        rows.cells[m_progress.count * m_selected.size() + slot] = valueAt(m_selected[slot]);
    rows.times[m_progress.count++] = m_progress.lastTime = time;
}

void RowPass::takeRecord(Rows &rows)
{
    const Record &record = m_record;
    if (record.width() > mostColumns)
        throw m_source.error(record.line, "there are more columns than the limit of 100,000");
    if (passesOver())
        return;
    if (isMarker(record))
        return m_warnings.add("a marker line was left out", record.line);
    if (isTotalLabel(record[0]) && m_file.onlyBlanksFollow() && !m_stray)
        return m_warnings.add(fill("the row \"%1\" was left out", record.textAt(0)), record.line);
    if (m_table.wasAbove(record))
        return m_warnings.add("a line from above the table comes again and was left out", record.line);
    if (const QString cause = wrongShape(); !cause.isEmpty())
        return takeStray(cause);
    const std::int64_t midnights = m_time.midnights;
    const auto time = m_time.of(record, m_marks);
    if (!time)
        return takeStray(unreadableTime());
    if (m_stray)
        refuse(*m_stray);
    if (m_time.midnights > midnights)
        m_warnings.add("the clock starts again, which is taken for midnight", record.line);
    if (record.lineCount > 1 && mayHideRows(record))
        m_warnings.add("a quoted cell goes on over several lines", record.line);
    addRow(rows, *time);
}

/// Whether the line has nothing to read.
bool RowPass::passesOver()
{
    if (m_record.isComment()) {
        if (hasNumbersOfRow())
            m_warnings.add("a line that starts with # was left out, though it looks like a row", m_record.line);
        return true;
    }
    // Where one signal ends before the others, some programs fill its columns up with NaN.
    const auto isEmpty = [&](const Place &place) {
        return kindOf(m_record[place.column]) == CellKind::Empty || m_record[place.column] == "NaN";
    };
    return m_record.filledWidth() <= int(m_record.isStamped && !m_table.labels) ||
           (m_isOneOfSeveral && isEmpty({m_time.column}) && std::ranges::all_of(m_selected, isEmpty));
}

QString RowPass::wrongShape() const
{
    if (m_record.isProse)
        return fill("\"%1\" is no row of values with the labels of the first rows",
                    shortened(toText(m_record.text), 40));
    const int cells = m_record.width();
    if (cells < m_fewestCells || (cells < m_table.usualCells && m_file.endedAbruptly()))
        return fill("\"%1\" has only %2 of %3 cells", shortened(toText(m_record.text), 40), cells, m_table.usualCells);
    if (m_record.filledWidth() > m_table.width())
        return fill("the line has %1 cells, but the table has %2 columns", m_record.filledWidth(), m_table.width());
    if (!m_record[m_table.labelColumn].empty())
        return fill("the setting \"%1\" interrupts the table", shortened(m_record.textAt(m_table.labelColumn)));
    if (m_time.column < 0 && !m_table.labels && namesOtherColumns())
        return fill("\"%1\" looks like the names of another table", shortened(toText(m_record.text), 40));
    return {};
}

/// Different words in all columns of numbers. With a time column, its cell gives such a line away.
bool RowPass::namesOtherColumns() const
{
    std::string_view first;
    bool differ = false;
    for (int column = 0; column < m_table.width(); ++column) {
        if (m_table.columns[column].kind != CellKind::Number)
            continue;
        if (kindOf(m_table.columns[column].withoutSuffix(m_record[column])) != CellKind::Word)
            return false;
        first = first.empty() ? m_record[column] : first;
        differ = differ || m_record[column] != first;
    }
    return differ;
}

/// Whether the line is as wide as a row, with numbers in at least half the columns that have them, the time aside.
bool RowPass::hasNumbersOfRow() const
{
    int wanted = 0;
    int found = 0;
    for (int column = 0; column < m_table.width(); ++column) {
        if (m_table.columns[column].kind == CellKind::Number && column != m_time.column) {
            ++wanted;
            found += kindOf(m_table.columns[column].withoutSuffix(m_record[column])) == CellKind::Number;
        }
    }
    return m_record.width() >= m_table.fewestCells && found > 0 && 2 * found >= wanted;
}

QString RowPass::unreadableTime() const
{
    const QString text = (m_record.textAt(m_time.dateColumn) + ' ' + m_record.textAt(m_time.column)).trimmed();
    const QString column = m_table.title(m_time.column);
    return text.isEmpty() ? fill("the time in \"%1\" is missing", column)
                          : fill("\"%1\" in \"%2\" cannot be read as a time (see the options \"time\", "
                                 "\"time-format\" and \"decimal\")",
                                 shortened(text), column);
}

void RowPass::takeStray(const QString &cause)
{
    if (m_options.skipBadLines)
        return m_warnings.add("skipped", m_record.line, [&] { return cause + "; the line was left out"; });
    // A footer starts with a label. Of lines that look like data, only the very last may be cut short.
    const std::string_view key = m_record[std::max(m_time.column, 0)];
    const bool hasValues =
        std::ranges::any_of(m_record.cells, [](std::string_view cell) { return kindOf(cell) >= CellKind::Number; });
    const bool likeData = hasValues && !key.empty() && (!isLabel(key) || kindOf(key) == CellKind::Number);
    const bool cutShort = m_record.width() < m_table.usualCells;
    if (m_stray)
        ++m_stray->count;
    else
        m_stray = {m_record.line, cause};
    if ((likeData && (!cutShort || m_stray->count > 1)) || (hasNumbersOfRow() && !isFooterOfNumbers()) ||
        (m_progress.lastTime == -HUGE_VAL && !cutShort))
        refuse(*m_stray);
}

/// Sums and extremes each have a label of their own, and one may have none. Rows that have lost their time are alike.
bool RowPass::isFooterOfNumbers()
{
    constexpr std::size_t mostLines = 20;
    const std::string_view key = m_record[std::max(m_time.column, 0)];
    const std::string_view label = key.empty() && isLabel(m_record[0]) ? m_record[0] : key;
    return m_stray->labels.emplace(label).second && m_stray->labels.size() <= mostLines;
}

void RowPass::refuse(const Stray &stray) const
{
    throw m_source.error(stray.line, stray.cause + "; the option \"skip-bad-lines\" leaves such lines out, and "
                                                   "\"header-line\" and \"last-line\" pick one of several tables");
}

void RowPass::reportFooter()
{
    if (!m_stray)
        return;
    m_warnings.add(m_stray->cause + (m_stray->count == 1 ? QString("; this last line was left out")
                                                         : fill("; these last %1 lines were left out", m_stray->count)),
                   m_stray->line);
    m_stray.reset();
}

std::optional<Value> RowPass::numberAt(const Place &place)
{
    const std::string_view cell = m_record[place.column];
    switch (m_table.columns[place.column].form) {
    case CellForm::Plain: return m_marks.number(cell, place.column);
    case CellForm::Text: break;
    case CellForm::Hexadecimal:
        return numberIn(isHexadecimal(cell) ? "0x" + std::string(cell) : std::string(cell), '.');
    case CellForm::Pair:
        if (const auto pair = pairIn(cell))
            return numberIn((*pair)[place.part].number, '.');
    }
    return std::nullopt;
}

Value RowPass::valueAt(const Place &place)
{
    if (auto number = numberAt(place))
        return std::move(*number);
    const Column &column = m_table.columns[place.column];
    const std::string_view cell = m_record[place.column];
    const bool amongWords = column.kind == CellKind::Word && column.form != CellForm::Pair;
    if (isNoSample(cell) || (isDash(cell) && !amongWords))
        return {};
    if (const auto flag = booleanIn(cell))
        return *flag;
    const QString text = m_record.textAt(place.column);
    if (column.kind == CellKind::Number || column.form == CellForm::Pair) {
        const QString title = m_table.title(place.column);
        m_warnings.add("word in " + title, m_record.line, [&] {
            return fill("\"%1\" in \"%2\" is no number and is read as text", shortened(text), title);
        });
    }
    return text;
}

} // namespace pinwatch::delimited
