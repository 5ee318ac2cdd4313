#include "tdms/tdms_reader.h"

#include "tdms/track.h"

#include <map>
#include <queue>

namespace pinwatch::tdms {
namespace {

constexpr std::size_t valuesAtHand = 1 << 18;

/// Merges the selected channels by time. Samples that have the same time share a row.
class TdmsReader : public ColumnReader {
public:
    TdmsReader(const QString &path, const Settings &options, const Checkpoint &checkpoint)
        : m_file(path, checkpoint), m_contents(readContents(m_file, options["group"])), m_remarks(m_contents.remarks)
    {
        for (const Channel &channel : m_contents.channels) {
            if (!channel.isTime)
                m_signals.push_back(&channel);
        }
    }

    QList<SignalInfo> signals() const override
    {
        QList<SignalInfo> infos;
        for (const Channel *channel : m_signals)
            infos.append({channel->name, channel->samples == Samples::Timestamps ? "s" : channel->unit});
        return infos;
    }

    void select(const std::vector<int> &indices) override
    {
        const auto feed = std::make_shared<Feed>(Segments(m_file, m_contents.objects));
        std::map<std::pair<Timing, quint64>, Track *> tracks;
        QSet<QString> told;
        for (const int index : indices) {
            const Channel &channel = *m_signals.at(index);
            for (const Diagnostic &remark : channel.remarks) {
                if (!told.contains(remark.message))
                    m_remarks.append(remark);
                told.insert(remark.message);
            }
            if (channel.count > 0) {
                Track *&track = tracks[{channel.timing, channel.count}];
                if (!track)
                    track = &m_tracks.emplace_back(m_file, feed, m_contents, channel, m_remarks);
                track->add(channel, m_width);
            }
            ++m_width;
        }
    }

    bool readColumns(Batch &batch) override
    {
        m_file.checkpoint();
        batch.reset(m_width);
        const std::size_t most = std::clamp<std::size_t>(valuesAtHand / (m_width + 1), 16, Lane::mostAtOnce);
        std::vector<Track *> open;
        for (Track &track : m_tracks) {
            if (track.load(most))
                open.push_back(&track);
        }
        if (open.size() == 1) {
            batch.times.assign(open.front()->times().begin(), open.front()->times().end());
            open.front()->place(0, batch.times.size());
        } else if (!open.empty()) {
            merge(open, batch);
        }
        for (Track *track : open)
            track->writeTo(batch);
        return !open.empty();
    }

    Diagnostics remarks() const override
    {
        Diagnostics all = m_remarks;
        for (Diagnostic &remark : all)
            remark.file = m_file.path();
        return all;
    }

    std::optional<double> dateOfZero() const override
    {
        return m_contents.origin ? std::optional(m_contents.origin->since(unixEpoch)) : std::nullopt;
    }

    std::optional<double> shareRead() const override
    {
        double sum = 0;
        for (const Track &track : m_tracks)
            sum += track.shareRead();
        return m_tracks.empty() ? 0 : sum / double(m_tracks.size());
    }

private:
    /// Until one of them has no more samples at hand, as its next may be the earliest.
    static void merge(const std::vector<Track *> &tracks, Batch &batch)
    {
        using Waiting = std::pair<double, Track *>;
        std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting;
        for (std::vector<Track *> due = tracks;;) {
            for (Track *track : due) {
                if (track->times().empty())
                    return;
                waiting.emplace(track->times().front(), track);
            }
            batch.addRow(waiting.top().first);
            for (due.clear(); !waiting.empty() && waiting.top().first == batch.times.back(); waiting.pop()) {
                due.push_back(waiting.top().second);
                due.back()->place(batch.times.size() - 1, 1);
            }
        }
    }

    File m_file;
    Contents m_contents;
    Diagnostics m_remarks;
    std::vector<const Channel *> m_signals;
    std::size_t m_width = 0;
    std::deque<Track> m_tracks;
};

} // namespace

std::unique_ptr<Reader> openTdms(const QString &path, const Settings &options, const Checkpoint &checkpoint)
{
    return std::make_unique<TdmsReader>(path, options, checkpoint);
}

} // namespace pinwatch::tdms
