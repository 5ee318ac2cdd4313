#pragma once

#include "core/diagnostic.h"

#include <array>
#include <optional>
#include <span>

namespace pinwatch::can {

/// In an id, as DBC files write it. Standard 0x123 and extended 0x123 are different messages.
constexpr quint32 extendedFlag = 1U << 31;
constexpr quint32 extendedIdMask = 0x1FFF'FFFF;
constexpr quint32 highestStandardId = 0x7FF;
/// Of a frame that a log gives by a name that no database has.
constexpr quint32 unknownId = ~0U;
/// What the transport protocol of J1939 can carry.
constexpr std::size_t longestMessage = 1785;

using Bytes = std::span<const quint8>;

/// A number that does not fit a standard id is an extended one, whether or not its writer says so.
constexpr quint32 idOf(quint32 number, bool isExtended = false)
{
    const quint32 bits = number & extendedIdMask;
    return isExtended || (number & extendedFlag) || bits > highestStandardId ? bits | extendedFlag : bits;
}

/// How many bytes a length code of CAN FD stands for.
constexpr std::size_t lengthOfCode(unsigned code)
{
    constexpr std::array<quint8, 16> lengths{0, 1, 2, 3, 4, 5, 6, 7, 8, 12, 16, 20, 24, 32, 48, 64};
    return lengths[code & 15];
}

struct Frame {
    /// NoFrame is any other event, such as a statistic. Its time shows that the log goes on while the bus is dead.
    enum class Kind : quint8 { Data, Remote, Error, NoFrame };

    double time = 0;
    quint32 id = 0;
    quint16 bus = 0;
    Kind kind = Kind::Data;
    Bytes data; ///< Lasts until the next frame is read
};

/// The frames of one log. Whatever is wrong with the file is thrown as an Error that names the place.
class FrameSource {
public:
    virtual ~FrameSource() = default;

    /// False at the end.
    virtual bool next(Frame &frame) = 0;
    /// As the option `bus` names it.
    virtual QString busName(quint16 bus) const { return QString::number(bus); }
    virtual std::optional<double> dateOfZero() const { return {}; }
    virtual std::optional<double> shareRead() const { return {}; }
    virtual Diagnostics remarks() const = 0;
};

} // namespace pinwatch::can
