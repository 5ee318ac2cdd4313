// The objects of Vector's binary logs that are CAN frames.

#include "can/blf_stream.h"
#include "can/logs.h"
#include "core/text.h"

namespace pinwatch::can {
namespace {

/// The numbers are those of the format.
enum class ObjectType : quint32 {
    Message = 1,
    Error = 2,
    ExtendedError = 73,
    Message2 = 86,
    FdMessage = 100,
    FdMessage64 = 101,
    FdError64 = 104,
};

/// How many bytes follow the header at least; 0 for an object that is no frame.
std::size_t fieldsSizeOf(ObjectType type)
{
    switch (type) {
    case ObjectType::Message:
    case ObjectType::Message2: return 16;
    case ObjectType::FdMessage: return 20;
    case ObjectType::FdMessage64: return 40;
    case ObjectType::Error:
    case ObjectType::ExtendedError:
    case ObjectType::FdError64: return 2;
    }
    return 0;
}

/// Within an object.
constexpr std::size_t timeEnd = 32;

double timeOfObject(const quint8 *object)
{
    constexpr quint32 tenMicroseconds = 1;
    const auto ticks = double(qFromLittleEndian<quint64>(object + 24));
    return ticks / (qFromLittleEndian<quint32>(object + 16) == tenMicroseconds ? 1e5 : 1e9);
}

class BlfLog : public FrameSource {
public:
    BlfLog(const QString &path, const Checkpoint &checkpoint) : m_stream(path, checkpoint) {}

    bool next(Frame &frame) override
    {
        while (findObject()) {
            const ObjectHead head(m_stream.bytes());
            if (!head.isSound())
                m_stream.fail(fill("an object in this container cannot have %1 bytes", head.objectSize));
            m_objectSize = head.objectSize;
            const std::size_t fieldsSize = fieldsSizeOf(ObjectType(head.type));
            if (fieldsSize == 0) {
                if (readOtherEvent(head, frame))
                    return true;
                continue;
            }
            constexpr std::size_t largestFrame = 4096;
            if (head.headerSize < timeEnd || m_objectSize < head.headerSize + fieldsSize || m_objectSize > largestFrame)
                m_stream.fail(fill("a frame in this container cannot have %1 bytes", m_objectSize));
            if (m_stream.has(m_objectSize)) {
                if (!readFrame(head, frame))
                    frame.kind = Frame::Kind::NoFrame;
                return true;
            }
        }
        return false;
    }

    std::optional<double> dateOfZero() const override { return m_stream.dateOfZero(); }
    std::optional<double> shareRead() const override { return m_stream.shareRead(); }
    Diagnostics remarks() const override { return m_stream.remarks(); }

private:
    /// Moves past the last object and its padding.
    bool findObject()
    {
        if (!m_stream.skip(std::exchange(m_objectSize, 0))) {
            m_stream.noteCut();
            return false;
        }
        for (std::size_t padding = 0; m_stream.has(ObjectHead::size); ++padding, m_stream.skip(1)) {
            if (ObjectHead::isAt(m_stream.bytes())) [[likely]]
                return true;
            if (padding == ObjectHead::mostPadding)
                m_stream.fail("in this container, an object is not followed by another; the file is damaged");
        }
        if (std::ranges::count(Bytes(m_stream.bytes(), m_stream.bytesAtHand()), 'L') > 0)
            m_stream.noteCut();
        return false;
    }

    /// False for what describes the file and did not happen: its index, and the notes on the setup at its beginning.
    bool readOtherEvent(const ObjectHead &head, Frame &frame)
    {
        constexpr std::array<quint32, 2> noteTypes{65, 128};
        constexpr quint32 indexType = 115;
        if (head.type == indexType || head.headerSize < timeEnd || !m_stream.has(timeEnd))
            return false;
        frame = {.time = timeOfObject(m_stream.bytes()), .kind = Frame::Kind::NoFrame};
        return frame.time > 0 || std::ranges::count(noteTypes, head.type) == 0;
    }

    /// False for a request to send, which the frame itself follows.
    bool readFrame(const ObjectHead &head, Frame &frame)
    {
        constexpr quint8 sendRequest = 2;
        constexpr quint8 remoteFlag = 0x80;
        const quint8 *object = m_stream.bytes();
        frame.time = timeOfObject(object);
        const Bytes fields(object + head.headerSize, head.objectSize - head.headerSize);
        const auto type = ObjectType(head.type);
        const bool hasShortBus = type == ObjectType::FdMessage64 || type == ObjectType::FdError64;
        frame.bus = hasShortBus ? fields[0] : qFromLittleEndian<quint16>(fields.data());
        if (type == ObjectType::Error || type == ObjectType::ExtendedError || type == ObjectType::FdError64) {
            frame.kind = Frame::Kind::Error;
            return true;
        }
        frame.id = idOf(qFromLittleEndian<quint32>(&fields[4]));
        if (type == ObjectType::FdMessage64) {
            readFlexible64(head, fields, frame);
            return fields[34] != sendRequest;
        }
        frame.kind = fields[2] & remoteFlag ? Frame::Kind::Remote : Frame::Kind::Data;
        if (type == ObjectType::FdMessage)
            frame.data = filledUp(fields.subspan(20), fields[14]);
        else
            frame.data = fields.subspan(8, std::min<std::size_t>(fields[3], 8));
        return (fields[2] & 0x0F) != sendRequest;
    }

    void readFlexible64(const ObjectHead &head, Bytes fields, Frame &frame)
    {
        constexpr quint32 remoteFlag = 0x10;
        constexpr std::size_t dataStart = 40;
        frame.kind = qFromLittleEndian<quint32>(&fields[12]) & remoteFlag ? Frame::Kind::Remote : Frame::Kind::Data;
        // More fields may follow the data, at an offset from the start of the object.
        if (const std::size_t more = fields[35]; more >= head.headerSize + dataStart && more < head.objectSize)
            fields = fields.first(more - head.headerSize);
        frame.data = filledUp(fields.subspan(dataStart), fields[2]);
    }

    /// Some writers store fewer bytes than they claim, and Vector's tools show zeros for the rest.
    Bytes filledUp(Bytes stored, std::size_t length)
    {
        length = std::min(length, m_filled.size());
        if (length <= stored.size())
            return stored.first(length);
        m_filled.fill(0);
        std::ranges::copy(stored, m_filled.begin());
        return Bytes(m_filled).first(length);
    }

    BlfStream m_stream;
    std::size_t m_objectSize = 0;
    std::array<quint8, 64> m_filled{};
};

} // namespace

bool isBlf(const QString &head)
{
    // A table may begin with "LOGGER", but has no zero byte where the size of the header ends.
    return head.startsWith("LOGG") && head.left(8).contains(QChar::Null);
}

std::unique_ptr<FrameSource> openBlf(const QString &path, const Checkpoint &checkpoint)
{
    return std::make_unique<BlfLog>(path, checkpoint);
}

} // namespace pinwatch::can
