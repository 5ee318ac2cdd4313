#include "recordings/text/delimited_reader.h"

#include "core/namesakes.h"
#include "recordings/text/cell_forms.h"
#include "recordings/text/profiles.h"
#include "recordings/text/row_pass.h"
#include "recordings/text/time_choice.h"

#include <deque>

namespace pinwatch::delimited {
namespace {

/// The selected signals that go by one time column, and how far they have been merged with the others.
struct Strand {
    Strand(const TimeContext &context, const TimeAxis &time, std::vector<Place> places, std::vector<std::size_t> slots,
           bool isOneOfSeveral)
        : pass(context, time, std::move(places), isOneOfSeveral), slots(std::move(slots))
    {}

    /// False at the end.
    bool hasRow()
    {
        if (next == rows.times.size() && !hasEnded) {
            next = 0;
            hasEnded = !pass.read(rows);
        }
        return !hasEnded;
    }

    RowPass pass;
    std::vector<std::size_t> slots; ///< Of its signals, among all that are selected
    Rows rows;
    std::size_t next = 0;
    bool hasEnded = false;
};

class DelimitedReader : public ColumnReader {
public:
    DelimitedReader(Source source, const Settings &settings, const Diagnostics &remarks = {})
        : m_source(std::move(source)), m_options(settings)
    {
        const FileHead head(m_source, m_options);
        m_table = findTable(head, m_source, withMakersDefaults(m_options, head.rows));
        m_table.remarks = remarks + m_table.remarks;
        applyProfiles(m_table);
        settleCellForms(m_table);
        m_marks.emplace(m_source, m_table, m_options.decimal);
        m_times = chooseTimes(context());
        warnOfUnusedNames();
        listSignals();
        m_table.preamble = m_table.body = {};
    }

    QList<SignalInfo> signals() const override { return m_signals; }

    void select(const std::vector<int> &indices) override
    {
        m_width = indices.size();
        std::vector<std::vector<Place>> places(m_times.size());
        std::vector<std::vector<std::size_t>> slots(m_times.size());
        for (std::size_t slot = 0; slot < indices.size(); ++slot) {
            const Place &place = m_places.at(indices[slot]);
            const auto after = std::ranges::upper_bound(m_times, place.column, {}, &TimeAxis::column);
            const auto axis = std::max<std::ptrdiff_t>(after - m_times.begin() - 1, 0);
            places[axis].push_back(place);
            slots[axis].push_back(slot);
        }
        for (std::size_t axis = 0; axis < m_times.size(); ++axis) {
            if (!slots[axis].empty() || (axis == 0 && indices.empty()))
                m_strands.emplace_back(context(), m_times[axis], places[axis], slots[axis], m_times.size() > 1);
        }
    }

    bool read(Rows &rows) override
    {
        if (m_strands.empty())
            select({});
        if (m_strands.size() == 1)
            return m_strands.front().pass.read(rows);
        constexpr std::size_t mostCells = 16'384;
        rows.times.clear();
        rows.cells.clear();
        while (rows.cells.size() < mostCells && mergeRow(rows)) {
        }
        return !rows.times.empty();
    }

    bool readColumns(Batch &batch) override
    {
        if (m_strands.size() == 1)
            return m_strands.front().pass.readColumns(batch);
        return batch.readFrom(*this, m_merged);
    }

    bool isWorkingAhead() const override { return m_strands.size() == 1 && m_strands.front().pass.goesByPieces(); }

    Diagnostics remarks() const override
    {
        Diagnostics all = m_table.remarks;
        for (const Strand &strand : m_strands) {
            for (const Diagnostic &remark : strand.pass.remarks()) {
                const auto isSame = [&](const Diagnostic &each) {
                    return each.line == remark.line && each.message == remark.message;
                };
                if (m_strands.size() == 1 || std::ranges::none_of(all, isSame))
                    all.append(remark);
            }
        }
        for (Diagnostic &remark : all)
            remark.file = m_source.path;
        return all;
    }

    std::optional<double> dateOfZero() const override
    {
        // With the option "start", the user has placed the file in time.
        if (m_strands.empty() || m_options.start || !m_strands.front().pass.time().hasDates)
            return std::nullopt;
        const auto [seconds, nanoseconds] = *m_strands.front().pass.time().origin;
        return double(seconds) + double(nanoseconds) / 1e9;
    }

    std::optional<double> shareRead() const override
    {
        double least = m_strands.empty() ? 0 : 1;
        for (const Strand &strand : m_strands)
            least = std::min(least, strand.pass.shareRead());
        return least;
    }

private:
    TimeContext context() { return {m_source, m_options, m_table, *m_marks}; }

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
        for (int column = 0; column < m_table.width(); ++column) {
            if (m_table.columns[column].isSignal && m_table.columns[column].form == CellForm::Pair) {
                listPair(column);
            } else if (m_table.columns[column].isSignal) {
                m_places.push_back({column});
                m_signals.append({m_table.title(column), m_table.columns[column].unit});
            }
        }
        numberNamesakes(m_signals, [](SignalInfo &signal) -> QString & { return signal.name; });
    }

    void listPair(int column)
    {
        const auto hasPair = [&](const SampleRow &row) { return pairIn(row[column]).has_value(); };
        const auto pair = *pairIn((*std::ranges::find_if(m_table.body, hasPair))[column]);
        const bool isPolar = pair[1].unit == "°";
        for (const int part : {0, 1}) {
            m_places.push_back({column, part});
            const char *ending = !isPolar ? "" : part == 0 ? " gain" : " phase";
            m_signals.append({m_table.title(column) + ending,
                              pair[part].unit.empty() ? m_table.columns[column].unit : toText(pair[part].unit)});
        }
    }

    /// Adds the earliest row of any strand. Those that have the same time share it. False at the end.
    bool mergeRow(Rows &rows)
    {
        double time = HUGE_VAL;
        for (Strand &strand : m_strands)
            time = strand.hasRow() ? std::min(time, strand.rows.times[strand.next]) : time;
        if (std::ranges::all_of(m_strands, &Strand::hasEnded))
            return false;
        const std::size_t first = rows.cells.size();
        rows.times.push_back(time);
        rows.cells.resize(first + m_width);
        for (Strand &strand : m_strands) {
            if (strand.hasEnded || strand.rows.times[strand.next] != time)
                continue;
            const Value *cell = &strand.rows.cells[strand.next++ * strand.slots.size()];
            for (const std::size_t slot : strand.slots)
                rows.cells[first + slot] = *cell++;
        }
        return true;
    }

    const Source m_source;
    const Options m_options;
    Table m_table;
    std::optional<DecimalMarks> m_marks;
    std::vector<TimeAxis> m_times;
    QList<SignalInfo> m_signals;
    std::vector<Place> m_places; ///< Of each signal

    std::size_t m_width = 0;
    std::deque<Strand> m_strands;
    Rows m_merged;
};

} // namespace

std::unique_ptr<Reader> openText(const QString &path, const Settings &options, const Checkpoint &checkpoint)
{
    return std::make_unique<DelimitedReader>(Source{path, options["encoding"].text(), checkpoint}, options);
}

std::unique_ptr<Reader> openConverted(const Source &source, const Settings &options, const Diagnostics &remarks)
{
    return std::make_unique<DelimitedReader>(source, options, remarks);
}

} // namespace pinwatch::delimited
