// Whatever the sweep does not take is cut into cells and judged here: a row, something to pass over, or a fault.

#include "recordings/text/delimited_reader.h"

#include "recordings/text/cell_value.h"
#include "recordings/text/profiles.h"
#include "recordings/text/row_sweep.h"
#include "recordings/text/time_choice.h"
#include "recordings/text/warnings.h"

namespace pinwatch::delimited {
namespace {

constexpr std::size_t cellsPerChunk = 16'384;
/// Bounds the text that one chunk holds, and the time that it takes.
constexpr std::size_t bytesPerChunk = std::size_t(1024) * 1024;

class DelimitedReader : public Reader {
public:
    DelimitedReader(Source source, const Settings &settings) : m_source(std::move(source)), m_options(settings)
    {
        const FileHead head(m_source, m_options);
        m_table = findTable(head, m_source, m_options);
        applyProfiles(m_table);
        m_marks.emplace(m_source, m_table, m_options.decimal);
        m_time = chooseTime({m_source, m_options, m_table, *m_marks});
        warnOfUnusedNames();
        m_table.preamble = m_table.body = {};
        listSignals();
        while (m_file.line() < m_table.firstLine && readRecord(m_file, m_table.separator, m_record)) {
        }
    }

    QList<SignalInfo> signals() const override { return m_signals; }

    void select(const std::vector<int> &indices) override
    {
        for (const int index : indices)
            m_selected.push_back(m_signalColumns.at(index));
        m_sweep.emplace(m_table, m_time, m_selected);
    }

    bool read(Rows &rows) override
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

    Diagnostics remarks() const override
    {
        Diagnostics all = m_table.remarks + m_warnings.all();
        for (Diagnostic &remark : all)
            remark.file = m_source.path;
        return all;
    }

private:
    /// A line that is no row. It is a fault if rows follow, and a footer or the cut-off end if none do.
    struct Stray {
        qint64 line = 0;
        QString cause;
        qint64 count = 1;
    };

    /// A separator within a name would shift all the names after it.
    void warnOfUnusedNames()
    {
        const int widest = std::ranges::max_element(m_table.body, {}, &Record::width)->width();
        for (int column = widest; column < m_table.width(); ++column) {
            if (m_table.columns[column].isSignal && m_table.columns[column].kind == CellKind::Empty)
                return m_table.warn(
                    m_table.firstLine,
                    fill("there are more names than cells; nothing stands under \"%1\"", m_table.title(column)));
        }
    }

    void listSignals()
    {
        QHash<QString, int> counts;
        for (int column = 0; column < m_table.width(); ++column) {
            if (m_table.columns[column].isSignal) {
                m_signalColumns.push_back(column);
                m_signals.append({m_table.title(column), m_table.columns[column].unit});
                ++counts[m_signals.last().name];
            }
        }
        // None of several keeps the plain name, so that asking for it cannot give the wrong one.
        QHash<QString, int> seen;
        for (SignalInfo &signal : m_signals) {
            if (counts[signal.name] > 1)
                signal.name = fill("%1 #%2", signal.name, ++seen[signal.name]);
        }
    }

    void fillChunk(Rows &rows)
    {
        for (std::size_t bytes = 0;
             m_progress.count < rows.times.size() && (bytes < bytesPerChunk || m_progress.count == 0);) {
            const std::string_view lines = m_file.lines();
            if (lines.empty() || m_file.line() > m_table.lastLine) {
                reportFooter();
                return;
            }
            if (const std::size_t swept = sweep(lines, rows); swept > 0) {
                bytes += swept;
            } else {
                readRecord(m_file, m_table.separator, m_record);
                takeRecord(rows);
                bytes += m_record.text.size();
            }
        }
    }

    /// Returns the count of bytes taken. The end of the file is not swept, as that is where sums and cut lines are.
    std::size_t sweep(std::string_view lines, Rows &rows)
    {
        constexpr std::size_t tail = 4096;
        if (!m_sweep || m_stray || lines.size() <= tail)
            return 0;
        lines.remove_suffix(tail);
        const std::size_t before = m_progress.count;
        const auto room = std::min<std::size_t>(rows.times.size() - before, m_table.lastLine - m_file.line() + 1);
        const char *const next = m_sweep->run(lines, *m_marks, m_time, rows, m_progress, before + room);
        m_file.pass(next, qint64(m_progress.count - before));
        return next - lines.data();
    }

    void addRow(Rows &rows, double time)
    {
        if (time < m_progress.lastTime) {
            m_warnings.add(QStringLiteral("backwards"), m_record.line,
                           [&] { return fill("time runs backwards, from %1 s to %2 s", m_progress.lastTime, time); });
        }
        for (std::size_t slot = 0; slot < m_selected.size(); ++slot)
            rows.cells[m_progress.count * m_selected.size() + slot] = valueAt(m_selected[slot]);
        rows.times[m_progress.count++] = m_progress.lastTime = time;
    }

    void takeRecord(Rows &rows)
    {
        const Record &record = m_record;
        if (record.width() > mostColumns)
            throw m_source.error(record.line, "there are more columns than the limit of 100,000");
        if (record.filledWidth() == 0 || record.isComment())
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
        const auto time = m_time.of(record, *m_marks);
        if (!time)
            return takeStray(unreadableTime());
        if (m_stray)
            refuse(*m_stray);
        if (m_time.midnights > midnights)
            m_warnings.add("the clock starts again, which is taken for midnight", record.line);
        if (record.lineCount > 1)
            m_warnings.add("a quoted cell goes on over several lines", record.line);
        addRow(rows, *time);
    }

    QString wrongShape() const
    {
        const int cells = m_record.width();
        if (cells < m_table.fewestCells || (cells < m_table.usualCells && m_file.endedAbruptly()))
            return fill("\"%1\" has only %2 of %3 cells", shortened(toText(m_record.text), 40), cells,
                        m_table.usualCells);
        if (m_record.filledWidth() > m_table.width())
            return fill("the line has %1 cells, but the table has %2 columns", m_record.filledWidth(), m_table.width());
        if (!m_record[m_table.labelColumn].empty())
            return fill("the setting \"%1\" interrupts the table", shortened(m_record.textAt(m_table.labelColumn)));
        if (m_time.column < 0 && namesOtherColumns())
            return fill("\"%1\" looks like the names of another table", shortened(toText(m_record.text), 40));
        return {};
    }

    /// Different words in all columns of numbers. With a time column, its cell gives such a line away.
    bool namesOtherColumns() const
    {
        std::string_view first;
        bool differ = false;
        for (int column = 0; column < m_table.width(); ++column) {
            if (m_table.columns[column].kind != CellKind::Number)
                continue;
            if (kindOf(m_record[column]) != CellKind::Word)
                return false;
            first = first.empty() ? m_record[column] : first;
            differ = differ || m_record[column] != first;
        }
        return differ;
    }

    QString unreadableTime() const
    {
        const QString text = (m_record.textAt(m_time.dateColumn) + ' ' + m_record.textAt(m_time.column)).trimmed();
        const QString column = m_table.title(m_time.column);
        return text.isEmpty() ? fill("the time in \"%1\" is missing", column)
                              : fill("\"%1\" in \"%2\" cannot be read as a time (see the options \"time\", "
                                     "\"time-format\" and \"decimal\")",
                                     shortened(text), column);
    }

    void takeStray(const QString &cause)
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
        if ((likeData && (!cutShort || m_stray->count > 1)) || (m_progress.lastTime == -HUGE_VAL && !cutShort))
            refuse(*m_stray);
    }

    [[noreturn]] void refuse(const Stray &stray) const
    {
        throw m_source.error(stray.line, stray.cause + "; the option \"skip-bad-lines\" leaves such lines out, and "
                                                       "\"header-line\" and \"last-line\" pick one of several tables");
    }

    void reportFooter()
    {
        if (!m_stray)
            return;
        m_warnings.add(m_stray->cause + (m_stray->count == 1
                                             ? QString("; this last line was left out")
                                             : fill("; these last %1 lines were left out", m_stray->count)),
                       m_stray->line);
        m_stray.reset();
    }

    Value valueAt(int column)
    {
        const std::string_view cell = m_record[column];
        if (auto number = m_marks->number(cell, column))
            return std::move(*number);
        if (isNoSample(cell))
            return {};
        if (const auto flag = booleanIn(cell))
            return *flag;
        const QString text = m_record.textAt(column);
        if (const QString &unit = m_table.columns[column].unit; !unit.isEmpty() && text.endsWith(unit)) {
            const std::string bare = text.chopped(unit.size()).trimmed().toStdString();
            if (auto number = m_marks->number(bare, column))
                return std::move(*number);
        }
        if (m_table.columns[column].kind == CellKind::Number) {
            m_warnings.add("word in " + m_table.title(column), m_record.line, [&] {
                return fill("\"%1\" in \"%2\" is no number and is read as text", shortened(text),
                            m_table.title(column));
            });
        }
        return text;
    }

    const Source m_source;
    const Options m_options;
    TextFile m_file{m_source};
    Table m_table;
    std::optional<DecimalMarks> m_marks;
    TimeAxis m_time;
    QList<SignalInfo> m_signals;
    std::vector<int> m_signalColumns;

    std::vector<int> m_selected; ///< Columns
    std::optional<RowSweep> m_sweep;

    Record m_record;
    RowSweep::Progress m_progress;
    std::optional<Stray> m_stray;
    std::optional<QString> m_failure;
    Warnings m_warnings;
};

} // namespace

std::unique_ptr<Reader> openText(const QString &path, const Settings &options, const Checkpoint &checkpoint)
{
    return std::make_unique<DelimitedReader>(Source{path, options["encoding"].text(), checkpoint}, options);
}

} // namespace pinwatch::delimited
