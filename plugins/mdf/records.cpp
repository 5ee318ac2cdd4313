#include "mdf/records.h"

#include "core/value_text.h"

#include <QFloat16>
#include <QScopedValueRollback>
#include <QStringDecoder>

namespace pinwatch::mdf {
namespace {

constexpr quint64 longestValue = 16 << 20;

/// The bytes that a channel touches are one number in its byte order, and the bit offset counts from the low end of
/// that. With an offset, 64 bits touch nine bytes.
quint64 bitsOf(const Channel &channel, const char *record, bool isBigEndian)
{
    const char *bytes = record + channel.byteOffset;
    const quint64 count = channel.byteCount();
    __uint128_t whole = 0;
    for (quint64 index = 0; index < count; ++index)
        whole = whole << 8 | quint8(bytes[isBigEndian ? index : count - 1 - index]);
    return quint64(whole >> channel.bitOffset) & (~quint64(0) >> (64 - channel.bitCount));
}

Value numberOf(const Channel &channel, const char *record)
{
    using enum DataType;
    const DataType type = channel.dataType;
    const quint64 bits = bitsOf(channel, record, type == UnsignedBig || type == SignedBig || type == FloatBig);
    if (type == UnsignedLittle || type == UnsignedBig)
        return qint64(bits) >= 0 ? Value(bits) : *parseNumber(QString::number(bits));
    if (type == SignedLittle || type == SignedBig) {
        const quint32 unused = 64 - channel.bitCount;
        return qint64(bits << unused) >> unused;
    }
    if (channel.bitCount == 16)
        return float(std::bit_cast<qfloat16>(quint16(bits)));
    return channel.bitCount == 32 ? std::bit_cast<float>(quint32(bits)) : std::bit_cast<double>(bits);
}

using Gather = void (*)(const char *first, std::size_t stride, std::span<double> numbers);

template <class Number, bool isBigEndian>
void gatherAs(const char *first, std::size_t stride, std::span<double> numbers)
{
    for (double &number : numbers) {
        number = double(isBigEndian ? qFromBigEndian<Number>(first) : qFromLittleEndian<Number>(first));
        first += stride;
    }
}

/// Null unless the channel is whole bytes of which a double holds every value.
template <bool isBigEndian> Gather gatherFor(const Channel &channel)
{
    using enum DataType;
    const bool isSigned = channel.dataType == SignedLittle || channel.dataType == SignedBig;
    if (channel.bitOffset != 0)
        return nullptr;
    if (channel.dataType >= FloatLittle)
        return channel.bitCount == 64   ? gatherAs<double, isBigEndian>
               : channel.bitCount == 32 ? gatherAs<float, isBigEndian>
                                        : nullptr;
    switch (channel.bitCount) {
    case 8: return isSigned ? gatherAs<qint8, isBigEndian> : gatherAs<quint8, isBigEndian>;
    case 16: return isSigned ? gatherAs<qint16, isBigEndian> : gatherAs<quint16, isBigEndian>;
    case 32: return isSigned ? gatherAs<qint32, isBigEndian> : gatherAs<quint32, isBigEndian>;
    default: return nullptr;
    }
}

QStringConverter::Encoding encodingOf(DataType type)
{
    switch (type) {
    case DataType::Latin1: return QStringConverter::Latin1;
    case DataType::Utf16Little: return QStringConverter::Utf16LE;
    case DataType::Utf16Big: return QStringConverter::Utf16BE;
    default: return QStringConverter::Utf8;
    }
}

Value textOrBytes(DataType type, QByteArrayView bytes)
{
    if (type == DataType::Bytes) {
        Array numbers;
        numbers.reserve(bytes.size());
        for (const char byte : bytes)
            numbers.emplace_back(quint8(byte));
        return numbers;
    }
    QString text = QStringDecoder(encodingOf(type), QStringConverter::Flag::Stateless)(bytes);
    if (const qsizetype end = text.indexOf(QChar::Null); end >= 0)
        text.truncate(end);
    return text;
}

} // namespace

Records::Records(File &file, Storage &storage, const Group &group)
    : m_file(file), m_storage(storage), m_group(group), m_data(storage.records(group)),
      m_recordSize(group.dataBytes + (m_data.isColumn ? 0 : group.invalidationBytes))
{}

bool Records::next()
{
    if (m_read == m_group.recordCount)
        return false;
    m_record = m_data.values.view(m_read * m_recordSize, m_recordSize);
    if (!m_data.isColumn)
        m_invalidation = m_record + m_group.dataBytes;
    else if (m_data.invalidation.size() > 0)
        m_invalidation = m_data.invalidation.view(m_read * m_group.invalidationBytes, m_group.invalidationBytes);
    ++m_read;
    return true;
}

Value Records::value(const Channel &channel)
{
    return isInvalid(channel) ? Value() : (*channel.conversion)(rawValue(channel));
}

quint64 Records::countAhead()
{
    m_data.values.widenWindow(m_recordSize);
    const QByteArrayView loaded = m_data.values.loadedFrom(index() * m_recordSize);
    if (quint64(loaded.size()) < m_recordSize)
        return 0;
    m_record = loaded.data();
    skip(0);
    return std::min(loaded.size() / m_recordSize - 1, m_group.recordCount - m_read);
}

void Records::skip(quint64 count)
{
    m_read += count;
    m_record += count * m_recordSize;
    if (!m_data.isColumn)
        m_invalidation = m_record + m_group.dataBytes;
}

void Records::decode(const Channel &channel, std::size_t count, SignalColumn &column)
{
    if (decodePlain(channel, count, column))
        return;
    const QScopedValueRollback read(m_read);
    const QScopedValueRollback record(m_record);
    const QScopedValueRollback invalidation(m_invalidation);
    column.clear();
    for (std::uint32_t row = 0; row < count; ++row) {
        skip(row == 0 ? 0 : 1);
        column.add(row, value(channel));
    }
}

bool Records::decodePlain(const Channel &channel, std::size_t count, SignalColumn &column) const
{
    using enum DataType;
    const DataType type = channel.dataType;
    const bool isBigEndian = type == UnsignedBig || type == SignedBig || type == FloatBig;
    const Gather gather = channel.isVirtual() ? nullptr
                          : isBigEndian       ? gatherFor<true>(channel)
                                              : gatherFor<false>(channel);
    const Conversion &conversion = *channel.conversion;
    const auto *linear = conversion.convert.target<Linear>();
    if (!gather || channel.isAllInvalid || (conversion.convert && !linear))
        return false;
    const SignalColumn::Room room = column.open(count);
    gather(m_record + channel.byteOffset, m_recordSize, {room.numbers, count});
    if (linear)
        std::transform(room.numbers, room.numbers + count, room.numbers, *linear);
    else if (type < FloatLittle)
        std::fill_n(room.kinds, count, SignalColumn::Whole);
    if (const std::optional<quint32> bit = channel.invalidationBit; bit && m_invalidation) {
        for (std::size_t row = 0; row < count; ++row) {
            if ((m_invalidation[row * m_recordSize + *bit / 8] >> (*bit % 8) & 1) != 0)
                room.kinds[row] = SignalColumn::NoSample;
        }
    }
    column.close(count);
    return true;
}

void Records::fail(const QString &cause) const
{
    const Offset block = m_data.values.blockAt(index() * m_recordSize);
    m_file.fail(block ? block : m_group.offset, fill("in record %1 of %2, %3", m_read, m_group.title(), cause));
}

bool Records::isInvalid(const Channel &channel) const
{
    const std::optional<quint32> &bit = channel.invalidationBit;
    return channel.isAllInvalid || (bit && m_invalidation && (m_invalidation[*bit / 8] >> (*bit % 8) & 1));
}

Value Records::rawValue(const Channel &channel)
{
    if (channel.isVirtual())
        return index();
    if (channel.holdsNumbers())
        return numberOf(channel, m_record);
    return textOrBytes(channel.dataType, bytes(channel));
}

QByteArrayView Records::bytes(const Channel &channel)
{
    if (channel.type == ChannelType::VariableLength)
        return bytesOfVariableLength(channel);
    if (channel.type == ChannelType::MaximumLength)
        return bytesUpToMaximum(channel);
    return {m_record + channel.byteOffset, qsizetype(channel.byteCount())};
}

QByteArrayView Records::bytesOfVariableLength(const Channel &channel)
{
    auto found = m_signalData.find(&channel);
    if (found == m_signalData.end())
        found = m_signalData.emplace(&channel, m_storage.signalData(channel)).first;
    DataStream &stream = found->second;
    const auto need = [&](quint64 position, quint64 length) {
        if (position > stream.size() || length > stream.size() - position)
            fail(fill("the value of \"%1\" lies outside its %2 bytes of data", channel.name, stream.size()));
        if (length > longestValue)
            fail(fill("the value of \"%1\" has more than 16 MiB, which is not supported", channel.name));
        return stream.view(position, length);
    };
    const quint64 position = bitsOf(channel, m_record, false);
    const auto length = qFromLittleEndian<quint32>(need(position, sizeof(quint32)));
    return {need(position + sizeof(quint32), length), qsizetype(length)};
}

QByteArrayView Records::bytesUpToMaximum(const Channel &channel)
{
    const double length = value(*m_group.channelAt(channel.dataLink)).toDouble();
    if (!(length >= 0 && length <= double(channel.byteCount())))
        fail(fill("\"%1\" has room for %2 bytes, but its length is %3", channel.name, channel.byteCount(), length));
    return {m_record + channel.byteOffset, qsizetype(length)};
}

} // namespace pinwatch::mdf
