#pragma once

#include <memory>
#include <new>

namespace pinwatch {

/// Room that is set aside for when memory has run out. It is never touched, so it costs only addresses.
class MemoryReserve {
public:
    static constexpr std::size_t forTeardown = 8 << 20;

    /// Stays empty if there is no such room.
    explicit MemoryReserve(std::size_t bytes) : m_room(bytes > 0 ? ::operator new(bytes, std::nothrow) : nullptr) {}

    void release() { m_room.reset(); }

private:
    struct Free {
        void operator()(void *room) const { ::operator delete(room); }
    };

    std::unique_ptr<void, Free> m_room;
};

} // namespace pinwatch
