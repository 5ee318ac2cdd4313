#include "dbc/j1939.h"

namespace pinwatch::can {
namespace {

constexpr quint32 controlPgn = 0xEC00;
constexpr quint32 packetPgn = 0xEB00;
constexpr quint8 requestToSend = 16;
constexpr quint8 clearToSend = 17;
constexpr quint8 broadcastAnnouncement = 32;
constexpr quint8 abortTransfer = 255;
constexpr quint8 globalAddress = 0xFF;
constexpr std::size_t bytesPerPacket = 7;
/// The longest of the protocol's timeouts, in seconds.
constexpr double longestPause = 1.25;

quint32 keyOf(const Frame &frame)
{
    return quint32(frame.bus) << 16 | (frame.id & 0xFFFF);
}

/// Of the transfer that this frame answers.
quint32 oppositeKeyOf(const Frame &frame)
{
    return quint32(frame.bus) << 16 | (frame.id & 0xFF) << 8 | (frame.id >> 8 & 0xFF);
}

} // namespace

bool Transport::carries(quint32 id)
{
    return id != unknownId && (id & extendedFlag) && (pgnOf(id) == controlPgn || pgnOf(id) == packetPgn);
}

std::optional<Frame> Transport::take(const Frame &frame)
{
    if (pgnOf(frame.id) == packetPgn)
        return frame.data.empty() ? std::nullopt : addPacket(frame);
    if (frame.data.size() >= 8)
        control(frame);
    return {};
}

void Transport::control(const Frame &frame)
{
    const Bytes data = frame.data;
    const quint32 pgn = pgnOf(quint32(data[5] | data[6] << 8 | data[7] << 16) << 8);
    if (data[0] == requestToSend || data[0] == broadcastAnnouncement) {
        giveUp(keyOf(frame));
        const bool hasDestination = (pgn >> 8 & 0xFF) < 240;
        const quint32 id = extendedFlag | pgn << 8 | (frame.id & (hasDestination ? 0xFFFF : 0xFF));
        m_transfers.insert(keyOf(frame),
                           {id, std::min<std::size_t>(data[1] | data[2] << 8, longestMessage), frame.time});
    } else if (data[0] == clearToSend) {
        if (const auto transfer = m_transfers.find(oppositeKeyOf(frame)); transfer != m_transfers.end())
            transfer->lastTime = frame.time;
    } else if (data[0] == abortTransfer) {
        for (const quint32 key : {keyOf(frame), oppositeKeyOf(frame)}) {
            if (m_transfers.contains(key) && pgnOf(m_transfers[key].id) == pgn)
                giveUp(key);
        }
    }
}

std::optional<Frame> Transport::addPacket(const Frame &frame)
{
    const auto transfer = m_transfers.find(keyOf(frame));
    if (transfer == m_transfers.end() || frame.data[0] == 0)
        return {};
    std::vector<quint8> &data = transfer->data;
    const std::size_t place = (frame.data[0] - 1) * bytesPerPacket;
    // A receiver can ask for packets again. In a broadcast, one that is out of turn belongs to another message.
    const bool isBroadcast = (frame.id >> 8 & 0xFF) == globalAddress;
    if (frame.time - transfer->lastTime > longestPause || (isBroadcast && place != data.size())) {
        giveUp(keyOf(frame));
        return {};
    }
    transfer->lastTime = frame.time;
    if (place > data.size())
        return {};
    const Bytes packet = frame.data.subspan(1, std::min(frame.data.size() - 1, bytesPerPacket));
    data.resize(std::max(data.size(), place + packet.size()));
    std::ranges::copy(packet, data.begin() + qsizetype(place));
    if (data.size() < transfer->size)
        return {};
    m_whole = std::move(data);
    m_whole.resize(transfer->size);
    const Frame whole{frame.time, transfer->id, frame.bus, Frame::Kind::Data, m_whole};
    m_transfers.erase(transfer);
    return whole;
}

void Transport::giveUp(quint32 key)
{
    if (!m_transfers.contains(key))
        return;
    const Transfer transfer = m_transfers.take(key);
    if (Loss &loss = m_losses[transfer.id]; loss.count++ == 0)
        loss.firstTime = transfer.lastTime;
}

} // namespace pinwatch::can
