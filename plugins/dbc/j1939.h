#pragma once

#include "dbc/frames.h"

#include <QHash>

#include <vector>

namespace pinwatch::can {

/// The parameter group number of an extended id. Below 240, the byte after the format is a destination instead.
constexpr quint32 pgnOf(quint32 id)
{
    const quint32 bits = id >> 8 & 0x3'FFFF;
    return (bits >> 8 & 0xFF) < 240 ? bits & ~0xFFU : bits;
}

/// Puts together the long messages of J1939, whether they are broadcast or sent to one address.
class Transport {
public:
    struct Loss {
        qint64 count = 0;
        double firstTime = 0;
    };

    static bool carries(quint32 id);

    /// The message that this frame completes, if any. Its data last until the next call.
    std::optional<Frame> take(const Frame &frame);
    /// The transfers that broke off, by the id of their message. One that the end of the log cuts is not among them.
    const QHash<quint32, Loss> &losses() const { return m_losses; }

private:
    struct Transfer {
        quint32 id = 0;
        std::size_t size = 0;
        double lastTime = 0;
        std::vector<quint8> data;
    };

    void control(const Frame &frame);
    std::optional<Frame> addPacket(const Frame &frame);
    void giveUp(quint32 key);

    QHash<quint32, Transfer> m_transfers; ///< By bus, destination and source
    QHash<quint32, Loss> m_losses;
    std::vector<quint8> m_whole;
};

} // namespace pinwatch::can
