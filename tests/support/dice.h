#pragma once

#include <QRandomGenerator>

#include <initializer_list>

namespace pinwatch::test {

/// The same throws for the same seed, on any machine.
class Dice {
public:
    explicit Dice(int seed) : m_random(quint32(seed)) {}

    int below(int limit) { return m_random.bounded(limit); }
    bool oneIn(int count) { return below(count) == 0; }
    double between(double low, double high) { return low + m_random.bounded(high - low); }
    template <class Item> Item oneOf(std::initializer_list<Item> items)
    {
        return items.begin()[below(int(items.size()))];
    }

private:
    QRandomGenerator m_random;
};

} // namespace pinwatch::test
