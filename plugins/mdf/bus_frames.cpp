#include "mdf/bus_frames.h"

#include "dbc/bus_reader.h"
#include "mdf/records.h"
#include "recordings/text/headings.h"

#include <deque>
#include <queue>

namespace pinwatch::mdf {
namespace {

using can::Frame;

/// Nothing for a group that holds something else.
std::optional<Frame::Kind> kindOfFrames(const Group &group)
{
    for (const Channel &channel : group.channels) {
        const QStringList parts = channel.name.split('.');
        if (parts.contains(u"CAN_DataFrame"))
            return Frame::Kind::Data;
        if (parts.contains(u"CAN_RemoteFrame"))
            return Frame::Kind::Remote;
        if (parts.contains(u"CAN_ErrorFrame"))
            return Frame::Kind::Error;
    }
    return {};
}

bool isInSeconds(const Channel &master)
{
    const auto unit = delimited::timeUnitNamed(master.unit);
    return master.sync <= SyncType::Time && (unit ? unit->seconds(1) == 1 : master.unit.isEmpty());
}

/// The frames of one group. Its layout changes with the logger's firmware, so members are found by name.
class FrameTrack {
public:
    FrameTrack(File &file, Storage &storage, const Structure &structure, const Group &group, Frame::Kind kind)
        : m_file(file), m_group(group), m_records(file, storage, group), m_kind(kind), m_time(group.master()),
          m_bus(member("BusChannel"))
    {
        if (!m_time || !isInSeconds(*m_time) || !m_time->unsupported.isEmpty() ||
            structure.groupAt(group.timeGroup) != &group)
            file.fail(group.offset, fill("%1 has CAN frames, but no time in seconds of its own", group.title()));
        if (kind != Frame::Kind::Data)
            return;
        m_id = member("ID");
        m_isExtended = member("IDE");
        m_length = member("DataLength");
        m_code = member("DLC");
        m_isFlexible = member("EDL");
        m_bytes = member("DataBytes");
        if (!m_id || !m_bytes || !(m_length || m_code))
            file.fail(group.offset,
                      fill("%1 has CAN frames, but lacks their ID, DataLength or DataBytes", group.title()));
        const bool isRowOfBytes = m_bytes->dataType == DataType::UnsignedLittle && m_bytes->bitOffset == 0;
        if (m_bytes->isVirtual() || (m_bytes->holdsNumbers() && !isRowOfBytes))
            file.fail(m_bytes->block.offset, "the DataBytes of CAN frames are no bytes");
    }

    /// Moves to the next frame, at first to the first; false at the end.
    bool next()
    {
        if (!m_records.next())
            return false;
        m_now = m_records.value(*m_time).toDouble();
        if (!std::isfinite(m_now))
            m_records.fail("the time is invalid or no finite number");
        return true;
    }

    double time() const { return m_now; }

    Frame frame()
    {
        Frame frame{.time = m_now, .bus = quint16(number(m_bus, 1)), .kind = m_kind};
        if (m_kind != Frame::Kind::Data)
            return frame;
        frame.id = can::idOf(number(m_id, 0), number(m_isExtended, 0) != 0);
        const QByteArrayView bytes = m_records.bytes(*m_bytes);
        frame.data = {reinterpret_cast<const quint8 *>(bytes.data()), std::min<std::size_t>(bytes.size(), length())};
        return frame;
    }

private:
    const Channel *member(const QString &name) const
    {
        const auto found = std::ranges::find_if(
            m_group.channels, [&](const Channel &each) { return each.name.section('.', -1) == name; });
        if (found == m_group.channels.end())
            return nullptr;
        if (!found->unsupported.isEmpty()) {
            m_file.fail(found->block.offset,
                        fill("channel \"%1\" has %2, which is not supported", found->name, found->unsupported));
        }
        return &*found;
    }

    quint32 number(const Channel *channel, quint32 otherwise)
    {
        const Value value = channel ? m_records.value(*channel) : Value();
        if (value.isNil() && channel != m_id)
            return otherwise;
        const double number = value.toDouble();
        if (!(std::abs(number) < 0x1p32))
            m_records.fail(fill("\"%1\" is no fitting number", channel ? channel->name : QString()));
        return quint32(qint64(number));
    }

    std::size_t length()
    {
        if (m_length)
            return number(m_length, 0);
        const quint32 code = number(m_code, 0);
        return number(m_isFlexible, 1) != 0 ? can::lengthOfCode(code) : std::min(code, 8U);
    }

    File &m_file;
    const Group &m_group;
    Records m_records;
    Frame::Kind m_kind;
    const Channel *m_time;
    const Channel *m_bus;
    const Channel *m_id = nullptr;
    const Channel *m_isExtended = nullptr;
    const Channel *m_length = nullptr;
    const Channel *m_code = nullptr;
    const Channel *m_isFlexible = nullptr;
    const Channel *m_bytes = nullptr;
    double m_now = 0;
};

/// Merges the groups of frames by time.
class MdfFrames : public can::FrameSource {
public:
    MdfFrames(const QString &path, const Checkpoint &checkpoint)
        : m_file(path, checkpoint), m_structure(readStructure(m_file, true))
    {}

    bool isBusLog() const
    {
        return std::ranges::any_of(m_structure.groups,
                                   [](const Group &each) { return kindOfFrames(each).has_value(); });
    }

    bool next(Frame &frame) override
    {
        if (!m_storage)
            start();
        // Only now, as the last frame's data lay in that track's record.
        if (m_current)
            advance(*std::exchange(m_current, nullptr));
        if (m_waiting.empty())
            return false;
        m_current = m_waiting.top().second;
        m_waiting.pop();
        frame = m_current->frame();
        ++m_framesRead;
        return true;
    }

    std::optional<double> dateOfZero() const override { return m_structure.dateOfZero(); }

    std::optional<double> shareRead() const override { return double(m_framesRead) / std::max(m_frameCount, 1.0); }

    Diagnostics remarks() const override
    {
        Diagnostics remarks = m_structure.remarks;
        const auto others = std::ranges::count_if(m_structure.groups, [](const Group &each) {
            return each.number > 0 && each.recordCount > 0 && !kindOfFrames(each);
        });
        if (others > 0) {
            const QString message =
                fill("groups that hold no CAN frames, and are read only without a database: %1", others);
            remarks.append({Severity::Notice, message, {}, m_file.path()});
        }
        return remarks;
    }

private:
    void start()
    {
        std::vector<const Group *> groups;
        QSet<Offset> wanted;
        for (const Group &group : m_structure.groups) {
            if (group.recordCount == 0 || !kindOfFrames(group))
                continue;
            groups.push_back(&group);
            m_frameCount += double(group.recordCount);
            wanted << group.offset;
            for (const Channel &channel : group.channels)
                wanted << channel.dataLink;
        }
        m_storage.emplace(m_file, m_structure, wanted);
        for (const Group *group : groups)
            advance(m_tracks.emplace_back(m_file, *m_storage, m_structure, *group, *kindOfFrames(*group)));
    }

    void advance(FrameTrack &track)
    {
        if (track.next())
            m_waiting.emplace(track.time(), &track);
    }

    using WaitingTrack = std::pair<double, FrameTrack *>;

    File m_file;
    const Structure m_structure;
    std::optional<Storage> m_storage;
    std::deque<FrameTrack> m_tracks;
    std::priority_queue<WaitingTrack, std::vector<WaitingTrack>, std::greater<>> m_waiting;
    FrameTrack *m_current = nullptr;
    double m_frameCount = 0;
    qint64 m_framesRead = 0;
};

} // namespace

std::unique_ptr<Reader> openFramesOfMdf(const QString &path, const Settings &options, const Checkpoint &checkpoint)
{
    if (options["database"].isNil())
        return nullptr;
    auto frames = std::make_unique<MdfFrames>(path, checkpoint);
    if (!frames->isBusLog())
        return nullptr;
    return can::openBusLog(path, options, checkpoint, [&](const can::Database &) { return std::move(frames); });
}

Diagnostics adviceOnFrames(const File &file, const Structure &structure)
{
    const auto hasFrames = [](const Group &each) {
        return each.recordCount > 0 && kindOfFrames(each) == Frame::Kind::Data;
    };
    if (std::ranges::none_of(structure.groups, hasFrames))
        return {};
    return {{Severity::Notice,
             "it holds CAN frames, whose signals need a database; " + can::adviceOnDatabase,
             {},
             file.path()}};
}

} // namespace pinwatch::mdf
