#include "analysis/look_ahead.h"

#include <cstring>

namespace pinwatch::analysis {

using smalltalk::StripKind;

void LookAhead::fill(SignalCursor &cursor, std::size_t most, double time)
{
    const Strip samples = cursor.lookAhead(most, time);
    if (samples.values)
        return copyValues(samples);
    m_strip = {samples.size, samples.times, samples.numbers, samples.isWhole};
    if (!cursor.seesOnlyFinite()) {
        const auto isFinite = [](double number) { return std::isfinite(number); };
        m_strip.size = std::find_if_not(samples.numbers, samples.numbers + samples.size, isFinite) - samples.numbers;
    }
    const bool hasWholes = samples.isWhole && std::memchr(samples.isWhole, 1, m_strip.size);
    m_kind = hasWholes ? StripKind::Numbers : StripKind::Floats;
}

void LookAhead::copyValues(const Strip &samples)
{
    const bool areTruths = samples.size > 0 && samples.values[0].isBoolean();
    bool hasWholes = false;
    std::size_t size = 0;
    for (; size < samples.size; ++size) {
        const Value &value = samples.values[size];
        if (areTruths ? !value.isBoolean() : !fitsDouble(value) || value.isNonFinite())
            break;
        m_numbers[size] = heightOf(value);
        m_isWhole[size] = std::uint8_t(!value.isFloat());
        hasWholes = hasWholes || !value.isFloat();
    }
    m_strip = {size, samples.times, m_numbers.data(), m_isWhole.data()};
    m_kind = areTruths ? StripKind::Truths : hasWholes ? StripKind::Numbers : StripKind::Floats;
}

void LookAhead::fill(const Value &held, std::size_t count)
{
    m_strip = {.numbers = m_numbers.data()};
    m_kind = held.isBoolean()                          ? StripKind::Truths
             : !fitsDouble(held) || held.isNonFinite() ? StripKind::Unknown
             : held.isFloat()                          ? StripKind::Floats
                                                       : StripKind::Numbers;
    std::fill_n(m_numbers.begin(), count, heightOf(held));
}

Value LookAhead::valueAt(std::size_t index) const
{
    return m_kind == StripKind::Truths ? Value(m_numbers[index] != 0) : m_strip.valueAt(index);
}

} // namespace pinwatch::analysis
