#pragma once

#include "core/value.h"

#include <deque>

namespace pinwatch {

/// The values that wait at an input. The first of them are in a ring, so that the usual traffic allocates nothing;
/// a long queue goes on in a deque, which grows without doubling.
class InputQueue {
public:
    static constexpr std::size_t room = 1024;

    bool isEmpty() const { return m_inRing == 0; }
    std::size_t size() const { return m_inRing + m_inOverflow; }
    const Sample &at(std::size_t index) const { return m_ring[(m_head + index) & m_mask]; }

    void push(const Sample &sample)
    {
        if (m_inRing > m_mask) [[unlikely]] {
            if (m_inRing == room)
                return pushToOverflow(sample);
            growRing();
        }
        m_ring[(m_head + m_inRing++) & m_mask] = sample;
    }

    void popInto(Sample &target)
    {
        target = std::move(m_ring[m_head]);
        m_head = (m_head + 1) & m_mask;
        --m_inRing;
        if (m_inOverflow > 0) [[unlikely]] {
            m_ring[(m_head + m_inRing++) & m_mask] = std::move(m_overflow->front());
            m_overflow->pop_front();
            --m_inOverflow;
        }
    }

private:
    void pushToOverflow(const Sample &sample)
    {
        if (!m_overflow)
            m_overflow = std::make_unique<std::deque<Sample>>();
        m_overflow->push_back(sample);
        ++m_inOverflow;
    }

    void growRing()
    {
        std::rotate(m_ring.begin(), m_ring.begin() + std::ptrdiff_t(m_head), m_ring.end());
        m_head = 0;
        m_ring.resize(2 * m_ring.size());
        m_mask = m_ring.size() - 1;
    }

    std::vector<Sample> m_ring = std::vector<Sample>(2);
    std::size_t m_mask = 1;
    std::size_t m_head = 0;
    std::size_t m_inRing = 0;
    std::size_t m_inOverflow = 0;
    std::unique_ptr<std::deque<Sample>> m_overflow;
};

} // namespace pinwatch
