#include "recordings/text/piece_pool.h"

#include <QThread>

namespace pinwatch::delimited {
namespace {

/// More would only wait for the thread that checks the values.
constexpr int mostHelpers = 7;
constexpr int slotsPerThread = 4;

std::atomic<int> &spareCores()
{
    static std::atomic<int> count = QThread::idealThreadCount() - 1;
    return count;
}

int borrowCores()
{
    int spare = spareCores();
    while (!spareCores().compare_exchange_weak(spare, spare - std::min(spare, mostHelpers))) {
    }
    return std::min(spare, mostHelpers);
}

} // namespace

PiecePool::PiecePool(PieceParser parser, qint64 first, qint64 end)
    : m_parser(std::move(parser)), m_end(end), m_coreCount(borrowCores()),
      m_slots(m_coreCount == 0 ? 1 : slotsPerThread * (m_coreCount + 1)), m_taken(first), m_next(first)
{
    try {
        while (std::ssize(m_helpers) < m_coreCount)
            m_helpers.emplace_back(&PiecePool::help, this, m_parser);
    } catch (const std::exception &) {
        // The system refuses a thread or its memory. Reading is then only slower.
    }
}

PiecePool::~PiecePool()
{
    {
        const std::lock_guard lock(m_mutex);
        m_isClosing = true;
    }
    m_hasRoom.notify_all();
    for (std::thread &helper : m_helpers)
        helper.join();
    spareCores() += m_coreCount;
}

Piece &PiecePool::take(qint64 number)
{
    std::unique_lock lock(m_mutex);
    m_taken = number;
    m_next = std::max(m_next, number);
    // Waking a thread takes long, so it is put off until there is work for a while.
    if (2 * (m_next - m_taken) <= std::ssize(m_slots))
        m_hasRoom.notify_all();
    Slot &slot = m_slots[number % std::ssize(m_slots)];
    while (slot.number != number) {
        if (canParseNext())
            parseNext(m_parser, lock);
        else
            m_parsed.wait(lock);
    }
    return slot.piece;
}

void PiecePool::help(PieceParser parser)
{
    for (std::unique_lock lock(m_mutex);;) {
        m_hasRoom.wait(lock, [&] { return m_isClosing || canParseNext(); });
        if (m_isClosing)
            return;
        parseNext(parser, lock);
        m_parsed.notify_one();
    }
}

bool PiecePool::canParseNext() const
{
    // A slot may still be busy with a piece that was skipped.
    return m_next < std::min(m_end, m_taken + std::ssize(m_slots)) && !m_slots[m_next % std::ssize(m_slots)].isBusy;
}

void PiecePool::parseNext(PieceParser &parser, std::unique_lock<std::mutex> &lock)
{
    const qint64 number = m_next++;
    Slot &slot = m_slots[number % std::ssize(m_slots)];
    slot.isBusy = true;
    lock.unlock();
    try {
        parser.parse(number, slot.piece);
    } catch (const std::exception &) {
        // Its lines are then read one by one, where a fault has its place.
        slot.piece.batch.times.clear();
    }
    lock.lock();
    slot.isBusy = false;
    slot.number = number;
}

} // namespace pinwatch::delimited
