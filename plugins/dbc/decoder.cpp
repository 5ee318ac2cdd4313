#include "dbc/decoder.h"

#include "core/value_text.h"

namespace pinwatch::can {

BitField::BitField(const Signal &signal)
    : m_firstByte(signal.startBit / 8), m_mask(~quint64(0) >> (64 - signal.bitCount)), m_isBigEndian(signal.isBigEndian)
{
    const unsigned bitsBefore = m_isBigEndian ? 7 - signal.startBit % 8 : signal.startBit % 8;
    const unsigned byteCount = (bitsBefore + signal.bitCount + 7) / 8;
    m_endByte = m_firstByte + byteCount;
    m_shift = m_isBigEndian ? 8 * byteCount - bitsBefore - signal.bitCount : bitsBefore;
}

quint64 BitField::bitsIn(Bytes data) const
{
    // 64 bits can touch nine bytes.
    __uint128_t whole = 0;
    for (std::size_t index = m_firstByte; index < m_endByte; ++index)
        whole = whole << 8 | data[m_isBigEndian ? index : m_endByte - 1 - (index - m_firstByte)];
    return quint64(whole >> m_shift) & m_mask;
}

Decoder::Decoder(const Message &message, const Signal &signal, bool keepsNumbers)
    : m_signal(signal), m_field(signal),
      // A flag has no value to spare, and -1 lies amid the range of a signed number.
      m_knowsNotAvailable(message.isJ1939 && signal.bitCount > 1 && signal.coding != Signal::Coding::Signed)
{
    for (const Signal *each = &signal; each->multiplexer >= 0; each = &message.signals[each->multiplexer])
        m_conditions.push_back({BitField(message.signals[each->multiplexer]), each->pages});
    findDecimalScale();
    if (keepsNumbers)
        return;
    for (const auto &[raw, text] : signal.texts) {
        if (signal.coding == Signal::Coding::Float) {
            m_texts[signal.bitCount == 32 ? std::bit_cast<quint32>(float(raw)) : std::bit_cast<quint64>(double(raw))] =
                text;
            continue;
        }
        // Tables name a negative value by itself or by its bits.
        const bool fits = raw >> (signal.bitCount - 1) == -1 || quint64(raw) <= m_field.allOnes();
        if (fits)
            m_texts[quint64(raw) & m_field.allOnes()] = text;
    }
}

/// Three times 0.1 is more than 0.3 in floats, and would break a limit of 0.3. Three over ten is not.
void Decoder::findDecimalScale()
{
    constexpr int mostDecimals = 15;
    constexpr double largestExact = 0x1p53;
    double divisor = 1;
    for (int decimals = 0; decimals <= mostDecimals; ++decimals, divisor *= 10) {
        const double factor = std::round(m_signal.factor * divisor);
        const double offset = std::round(m_signal.offset * divisor);
        if (std::abs(factor) > largestExact || std::abs(offset) > largestExact)
            return;
        if (factor / divisor == m_signal.factor && offset / divisor == m_signal.offset) {
            m_divisor = divisor;
            m_wholeFactor = qint64(factor);
            m_wholeOffset = qint64(offset);
            return;
        }
    }
}

bool Decoder::Condition::isMetBy(Bytes data) const
{
    const quint64 page = field.bitsIn(data);
    return std::ranges::any_of(pages, [&](auto range) { return range.first <= page && page <= range.second; });
}

std::optional<quint64> Decoder::bitsIn(Bytes data) const
{
    if (!m_field.isIn(data))
        return {};
    for (const Condition &condition : m_conditions) {
        if (!condition.field.isIn(data) || !condition.isMetBy(data))
            return {};
    }
    return m_field.bitsIn(data);
}

bool Decoder::isCutOffIn(Bytes data) const
{
    const auto isMissing = [&](const Condition &each) { return !each.field.isIn(data); };
    const auto isOtherPage = [&](const Condition &each) { return !isMissing(each) && !each.isMetBy(data); };
    return (!m_field.isIn(data) || std::ranges::any_of(m_conditions, isMissing)) &&
           std::ranges::none_of(m_conditions, isOtherPage);
}

ValueTable Decoder::table() const
{
    ValueTable table{QStringList()};
    for (const auto &[bits, text] : m_texts) {
        if (meansNotAvailable(bits))
            continue;
        table.texts->append(text.text());
        if (const double number = numberOf(bits).toDouble(); std::isfinite(number))
            table.names.insert(number, text.text());
    }
    table.texts->removeDuplicates();
    return table;
}

Value Decoder::scaled(qint64 raw) const
{
    qint64 whole = 0;
    if (m_divisor == 0 || __builtin_mul_overflow(raw, m_wholeFactor, &whole) ||
        __builtin_add_overflow(whole, m_wholeOffset, &whole))
        return double(raw) * m_signal.factor + m_signal.offset;
    return m_divisor == 1 ? Value(whole) : Value(double(whole) / m_divisor);
}

Value Decoder::valueOf(quint64 bits) const
{
    if (const auto text = m_texts.find(bits); text != m_texts.end())
        return text->second;
    return numberOf(bits);
}

Value Decoder::numberOf(quint64 bits) const
{
    if (m_signal.coding == Signal::Coding::Float) {
        const double raw = m_signal.bitCount == 32 ? std::bit_cast<float>(quint32(bits)) : std::bit_cast<double>(bits);
        return raw * m_signal.factor + m_signal.offset;
    }
    if (m_signal.coding == Signal::Coding::Signed) {
        const quint32 unused = 64 - m_signal.bitCount;
        return scaled(qint64(bits << unused) >> unused);
    }
    if (qint64(bits) >= 0) [[likely]]
        return scaled(qint64(bits));
    const bool isUnscaled = m_signal.factor == 1 && m_signal.offset == 0;
    return isUnscaled ? *parseNumber(QString::number(bits)) : Value(double(bits) * m_signal.factor + m_signal.offset);
}

} // namespace pinwatch::can
