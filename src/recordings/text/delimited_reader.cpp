// Rows of plain numbers are parsed where they lie, in one sweep. Any other line is cut into cells first and then
// judged.

#include "recordings/text/delimited_reader.h"

#include "recordings/text/cell_value.h"
#include "recordings/text/profiles.h"
#include "recordings/text/time_choice.h"

namespace pinwatch::delimited {
namespace {

constexpr std::size_t cellsPerChunk = 16'384;
/// Bounds the text that one chunk holds, and the time that it takes.
constexpr std::size_t bytesPerChunk = std::size_t(1024) * 1024;

/// Says each kind of thing once, with a count, so that a long file cannot fill memory with warnings.
class Warnings {
public:
    template <class Message> void add(const QString &kind, qint64 line, const Message &message)
    {
        const auto [entry, isNew] = m_entries.try_emplace(kind);
        if (isNew)
            entry->second.first = {.severity = Severity::Warning, .message = message(), .line = line};
        ++entry->second.second;
    }

    void add(const QString &message, qint64 line)
    {
        add(message, line, [&] { return message; });
    }

    Diagnostics about(const QString &path) const
    {
        Diagnostics all;
        for (const auto &[kind, entry] : m_entries) {
            all.append(entry.first);
            all.last().file = path;
            if (entry.second > 1)
                all.last().message += fill(" (and %1 more like it)", entry.second - 1);
        }
        std::ranges::stable_sort(all, {}, &Diagnostic::line);
        return all;
    }

private:
    std::map<QString, std::pair<Diagnostic, qint64>> m_entries;
};

class DelimitedReader : public Reader {
public:
    DelimitedReader(Source source, const Settings &settings) : m_source(std::move(source)), m_options(settings)
    {
        const FileHead head(m_source, m_options);
        m_table = findTable(head, m_source, m_options);
        applyProfiles(m_table);
        m_marks.emplace(m_source, m_table, m_options.decimal);
        m_time = chooseTime({m_source, m_options, m_table, *m_marks});
        m_table.preamble = m_table.body = {};
        listSignals();
        while (m_file.line() < m_table.firstLine && readRecord(m_file, m_table.separator, m_record)) {
        }
    }

    QList<SignalInfo> signals() const override { return m_signals; }

    void select(const std::vector<int> &indices) override
    {
        m_slots.assign(std::max(m_table.usualCells, m_table.width()), skipped);
        m_sweeps = m_table.separator != blanks && m_time.kind != TimeAxis::Kind::Stamps && m_table.labelColumn < 0;
        for (const int index : indices) {
            const int column = m_signalColumns.at(index);
            m_sweeps = m_sweeps && m_slots[column] == skipped && column != m_time.column;
            m_slots[column] = int(m_selected.size());
            m_selected.push_back(column);
        }
        if (m_time.column >= 0)
            m_slots[m_time.column] = timeSlot;
        std::fill(m_slots.begin() + m_table.width(), m_slots.end(), mustBeEmpty);
    }

    bool read(Rows &rows) override
    {
        if (m_failure)
            throw Error(*m_failure);
        const std::size_t capacity = std::max<std::size_t>(cellsPerChunk / (m_selected.size() + 1), 1);
        rows.times.resize(capacity);
        rows.cells.resize(capacity * m_selected.size());
        m_count = 0;
        try {
            fillChunk(rows);
        } catch (const Error &error) {
            // The rows before a fault are good, and are handed over first.
            m_failure = error.message();
            if (m_count == 0)
                throw;
        }
        rows.times.resize(m_count);
        rows.cells.resize(m_count * m_selected.size());
        return m_count > 0;
    }

    Diagnostics remarks() const override { return m_table.remarks + m_warnings.about(m_source.path); }

private:
    static constexpr int skipped = -1;
    static constexpr int timeSlot = -2;
    static constexpr int mustBeEmpty = -3;

    /// A line that is no row. It is a fault if rows follow, and a footer or the cut-off end if none do.
    struct Stray {
        qint64 line = 0;
        QString cause;
        qint64 count = 1;
    };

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
        for (std::size_t bytes = 0; m_count < rows.times.size() && (bytes < bytesPerChunk || m_count == 0);) {
            const std::string_view lines = m_file.lines();
            if (lines.empty() || m_file.line() > m_table.lastLine) {
                reportFooter();
                return;
            }
            if (const char *next = m_sweeps && !m_stray ? sweepRow(lines, rows) : nullptr) {
                m_file.pass(next, 1);
                bytes += next - lines.data();
            } else {
                readRecord(m_file, m_table.separator, m_record);
                takeRecord(rows);
                bytes += m_record.text.size();
            }
        }
    }

    /// Takes a row of plain numbers and returns its end. Null for any other line, which is then still unread.
    const char *sweepRow(std::string_view lines, Rows &rows)
    {
        const char separator = m_table.separator;
        const char *at = lines.data();
        Value *const cells = rows.cells.data() + m_count * m_selected.size();
        Value time;
        if (*at == '#' || (m_time.column < 0 && !isDigit(*at) && *at != '-'))
            return nullptr;
        const int width = int(m_slots.size());
        int column = 0;
        for (;; ++at) {
            const int slot = m_slots[column];
            if (slot == skipped) {
                for (; *at != separator && !isLineEnd(*at); ++at) {
                    if (*at == '"')
                        return nullptr;
                }
            } else if (slot != mustBeEmpty) {
                while (*at == ' ')
                    ++at;
                Value &value = slot == timeSlot ? time : cells[slot];
                const char mark = m_marks->of(column);
                if (*at == separator || isLineEnd(*at))
                    value = {};
                else if (!scanPlainNumber(at, mark == separator ? DecimalMarks::unknown : mark, value))
                    return nullptr;
            }
            if (++column == width || *at != separator)
                break;
        }
        if (!isLineEnd(*at) || column != m_table.usualCells || (m_time.column >= 0 && !std::isfinite(time.toDouble())))
            return nullptr;
        for (; column < width; ++column) {
            if (m_slots[column] >= 0)
                cells[m_slots[column]] = {};
        }
        addRow(rows, m_time.column < 0 ? m_time.ofNextRow() : m_time.ofNumber(time.toDouble()), m_file.line());
        return afterLineEnd(at, lines.data() + lines.size());
    }

    void addRow(Rows &rows, double time, qint64 line)
    {
        if (time < m_lastTime) [[unlikely]]
            warnOfBackwardTime(time, line);
        rows.times[m_count++] = m_lastTime = time;
    }

    void warnOfBackwardTime(double time, qint64 line)
    {
        m_warnings.add(QStringLiteral("backwards"), line,
                       [&] { return fill("time runs backwards, from %1 s to %2 s", m_lastTime, time); });
    }

    void takeRecord(Rows &rows)
    {
        const Record &record = m_record;
        if (record.width() > mostColumns)
            throw m_source.error(record.line, "there are more columns than the limit of 100,000");
        if (isEmptyOrComment())
            return;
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
        for (std::size_t slot = 0; slot < m_selected.size(); ++slot)
            rows.cells[m_count * m_selected.size() + slot] = valueAt(m_selected[slot]);
        addRow(rows, *time, record.line);
    }

    bool isEmptyOrComment() const
    {
        if (m_record.filledWidth() == 0)
            return true;
        // A row may start with a spreadsheet's #N/A or #DIV/0!, and that is no comment.
        const std::string_view first = m_record[0];
        const bool isCell =
            isNoSample(first) || first.ends_with('!') || first.ends_with('?') || first.starts_with("###");
        return m_record.isComment() && !(isCell && m_record.width() == m_table.usualCells);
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
        return {};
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
        // A footer starts with a word. Of lines that start like data, only the very last may be cut short.
        const std::string_view key = m_record[std::max(m_time.column, 0)];
        const bool likeData = !key.empty() && (isDigit(key[0]) || kindOf(key) >= CellKind::Number);
        const bool cutShort = m_record.width() < m_table.usualCells;
        if (m_stray)
            ++m_stray->count;
        else
            m_stray = {m_record.line, cause};
        if ((likeData && (!cutShort || m_stray->count > 1)) || (m_lastTime == -HUGE_VAL && !cutShort))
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
    std::vector<int> m_slots;    ///< For each column, its place in a row of the result or what else to do with it
    bool m_sweeps = false;

    Record m_record;
    std::size_t m_count = 0; ///< Of the rows in the chunk so far
    double m_lastTime = -HUGE_VAL;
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
