#include "analysis/look_ahead.h"

namespace pinwatch::analysis {

using smalltalk::StripKind;

void LookAhead::fill(SignalCursor &cursor, std::size_t most, double time)
{
    std::size_t size = 0;
    bool hasWholes = false;
    bool areTruths = false;
    cursor.lookAhead(most, [&](const Sample &sample) {
        const Value &value = sample.value;
        if (!(sample.time < time))
            return false;
        if (value.isFloat() && !areTruths) [[likely]] {
            if (!std::isfinite(value.floating()))
                return false;
            m_numbers[size] = value.floating();
            m_isWhole[size] = 0;
        } else {
            areTruths = areTruths || (size == 0 && value.isBoolean());
            if (areTruths ? !value.isBoolean() : !fitsStrip(value))
                return false;
            m_numbers[size] = double(value.bits());
            m_isWhole[size] = 1;
            hasWholes = true;
        }
        m_times[size++] = sample.time;
        return true;
    });
    m_size = size;
    m_kind = areTruths ? StripKind::Truths : hasWholes ? StripKind::Numbers : StripKind::Floats;
}

void LookAhead::fill(const Value &held, std::size_t count)
{
    m_size = 0;
    m_kind = held.isBoolean()                         ? StripKind::Truths
             : !fitsStrip(held) || held.isNonFinite() ? StripKind::Unknown
             : held.isFloat()                         ? StripKind::Floats
                                                      : StripKind::Numbers;
    std::fill_n(m_numbers.begin(), count, heightOf(held));
}

Value LookAhead::valueAt(std::size_t index) const
{
    return m_kind == StripKind::Truths ? Value(m_numbers[index] != 0) : strip().valueAt(index);
}

} // namespace pinwatch::analysis
