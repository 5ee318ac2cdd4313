#include "mdf/mdf_reader.h"

#include "mdf/bus_frames.h"
#include "mdf/signal_list.h"
#include "mdf/track_merge.h"

#include <deque>
#include <queue>

namespace pinwatch::mdf {
namespace {

constexpr std::size_t bytesPerChunk = 256 << 10;

/// Merges the groups of the selected signals by time. Records of several groups that have the same time share a row.
class MdfReader : public ColumnReader, public ValueTables {
public:
    MdfReader(const QString &path, const Settings &options, const Checkpoint &checkpoint)
        : m_file(path, checkpoint), m_structure(readStructure(m_file, options["raw"].isTrue())),
          m_signals(listSignals(m_file, m_structure, options["group"])),
          m_remarks(m_structure.remarks + adviceOnFrames(m_file, m_structure))
    {
        if (options["skip-unsupported"].isTrue())
            leaveOutUnsupported();
    }

    QList<SignalInfo> signals() const override
    {
        QList<SignalInfo> infos;
        for (const Signal &signal : m_signals)
            infos.append({signal.name, signal.channel->unit});
        return infos;
    }

    ValueTable valueTable(int index) const override
    {
        const Signal &signal = m_signals.at(index);
        return signal.unsupported.isEmpty() ? signal.channel->conversion->valueTable() : ValueTable();
    }

    void select(const std::vector<int> &indices) override
    {
        for (const int index : indices) {
            const Signal &signal = m_signals.at(index);
            if (!signal.unsupported.isEmpty()) {
                m_file.fail(signal.channel->block.offset,
                            signal.unsupported + "; the option skip-unsupported leaves such channels out");
            }
            m_selected[signal.group].push_back({signal.channel, m_width++});
        }
    }

    bool read(Rows &rows) override
    {
        // Sorting may take long, so it is done here, where a second thread can do it.
        if (!m_storage)
            start();
        m_file.checkpoint();
        rows.times.clear();
        rows.cells.clear();
        for (std::size_t bytes = 0; bytes < bytesPerChunk && !m_waiting.empty();)
            bytes += addRow(rows);
        return !rows.times.empty();
    }

    bool readColumns(Batch &batch) override
    {
        if (!m_storage)
            start();
        if (m_waiting.empty() || !m_goesByColumns)
            return batch.readFrom(*this, m_rows);
        m_file.checkpoint();
        m_due.clear();
        for (; !m_waiting.empty(); m_waiting.pop())
            m_due.push_back(m_waiting.top().second);
        // So that warnings come in the order in which rows give them.
        std::ranges::sort(m_due);
        // A lone track overwrites all columns, and clearing them would only have them filled with zeros first.
        if (m_tracks.size() > 1 || batch.columns.size() != m_width)
            batch.reset(m_width);
        const std::vector<bool> haveMoved = mergeIntoBatch(m_due, batch);
        for (std::size_t index = 0; index < m_due.size(); ++index) {
            if (haveMoved[index])
                advance(*m_due[index]);
            else
                m_waiting.emplace(m_due[index]->time(), m_due[index]);
        }
        return true;
    }

    std::optional<double> shareRead() const override
    {
        double read = 0;
        double all = 0;
        for (const Track &track : m_tracks)
            read += double(track.recordsRead());
        for (const auto &[group, columns] : m_selected)
            all += double(group->recordCount);
        return all > 0 ? std::optional(read / all) : std::nullopt;
    }

    Diagnostics remarks() const override { return m_remarks; }

    std::optional<double> dateOfZero() const override { return m_structure.dateOfZero(); }

private:
    void leaveOutUnsupported()
    {
        for (const Signal &signal : m_signals) {
            if (!signal.unsupported.isEmpty())
                m_remarks.append({Severity::Warning, signal.unsupported + "; it is left out", {}, m_file.path()});
        }
        std::erase_if(m_signals, [](const Signal &signal) { return !signal.unsupported.isEmpty(); });
    }

    void start()
    {
        QSet<Offset> wanted;
        for (const auto &[group, columns] : m_selected) {
            wanted << group->offset << group->timeGroup;
            for (const Column &column : columns)
                wanted << column.channel->dataLink;
        }
        m_storage.emplace(m_file, m_structure, wanted);
        for (const auto &[group, columns] : m_selected) {
            m_tracks.emplace_back(m_file, *m_storage, m_structure, *group, columns, m_remarks);
            advance(m_tracks.back());
        }
        m_goesByColumns = m_tracks.size() <= mostTracksInBatch && std::ranges::all_of(m_tracks, &Track::canWriteMany);
    }

    void advance(Track &track)
    {
        if (track.next())
            m_waiting.emplace(track.time(), &track);
    }

    /// Returns roughly how many bytes the row takes.
    std::size_t addRow(Rows &rows)
    {
        const double time = m_waiting.top().first;
        m_due.clear();
        for (; !m_waiting.empty() && m_waiting.top().first == time; m_waiting.pop())
            m_due.push_back(m_waiting.top().second);
        rows.times.push_back(time);
        rows.cells.resize(rows.cells.size() + m_width);
        std::size_t bytes = sizeof(double) + m_width * sizeof(Value);
        for (Track *track : m_due) {
            bytes += track->writeTo(&rows.cells[rows.cells.size() - m_width]);
            advance(*track);
        }
        return bytes;
    }

    using Waiting = std::pair<double, Track *>;

    File m_file;
    const Structure m_structure;
    std::vector<Signal> m_signals;
    Diagnostics m_remarks;
    std::map<const Group *, std::vector<Column>> m_selected;
    std::size_t m_width = 0;
    std::optional<Storage> m_storage;
    std::deque<Track> m_tracks;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> m_waiting;
    std::vector<Track *> m_due;
    bool m_goesByColumns = false;
    Rows m_rows;
};

} // namespace

std::unique_ptr<Reader> openMdf(const QString &path, const Settings &options, const Checkpoint &checkpoint)
{
    if (auto frames = openFramesOfMdf(path, options, checkpoint))
        return frames;
    return std::make_unique<MdfReader>(path, options, checkpoint);
}

} // namespace pinwatch::mdf
