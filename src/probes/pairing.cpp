#include "probes/pairing.h"

namespace pinwatch {

void Pairing::add(const std::shared_ptr<const Cause> &cause, const Value &value, qint64 index, qint64 violations,
                  KeptSamples keep)
{
    // More than can queue up between two steps.
    constexpr std::size_t mostOpen = 4096;
    if (std::exchange(m_lastIndex, index) == index)
        return; // The probe was switched off, and has not seen the value
    m_keepsAll = keep == KeptSamples::Samples;
    const bool violates = violations > std::exchange(m_violations, violations);
    m_open.push_back({cause->hasReachedPin ? nullptr : cause, cause->latest, value, index, violates});
    const auto isSettled = [](const Open &open) { return open.cause.use_count() <= 1 || open.cause->hasReachedPin; };
    while (!m_open.empty() && (isSettled(m_open.front()) || m_open.size() > mostOpen))
        closeFirst();
}

void Pairing::closeFirst()
{
    const Open open = std::move(m_open.front());
    m_open.pop_front();
    const double place = (open.cause ? open.cause->first : open.place).toDouble();
    if (!std::isfinite(place)) {
        ++m_pairs.unpaired;
        return;
    }
    if (open.violates && m_pairs.violating.size() < PinPairs::violatingKept)
        m_pairs.violating.append(place, open.value);
    if (open.violates && m_pairs.firstBad.size() < ProbeResult::violationsKept)
        m_pairs.firstBad.append({open.index, place, open.value, {}});
    if (m_paired++ % m_stride == 0)
        m_pairs.points.append(place, open.value);
    constexpr qint64 mostWithoutSamples = 8192;
    if (!m_keepsAll && m_pairs.points.size() > mostWithoutSamples)
        thinOut();
}

void Pairing::thinOut()
{
    qint64 count = 0;
    std::exchange(m_pairs.points, {}).forEach([&](const Sample &sample) {
        if (count++ % 2 == 0)
            m_pairs.points.append(sample.time, sample.value);
    });
    m_stride *= 2;
    m_pairs.areThinned = true;
}

PinPairs Pairing::result(const QString &pin) const
{
    Pairing closed = *this;
    while (!closed.m_open.empty())
        closed.closeFirst();
    closed.m_pairs.pin = pin;
    return closed.m_pairs;
}

} // namespace pinwatch
