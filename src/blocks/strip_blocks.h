// What blocks need in order to take strips; see engine/strip_block.h.

#pragma once

#include "engine/strip_block.h"

namespace pinwatch::blocks {

/// As makerOf(fire), for a block whose `onStrips` does what StripBlock::calculate() does.
template <class Fire, class OnStrips> BlockMaker stripMakerOf(Fire fire, OnStrips onStrips)
{
    class Stateless final : public Block, public StripBlock {
    public:
        Stateless(Fire single, OnStrips many) : m_fire(std::move(single)), m_onStrips(std::move(many)) {}
        void fire(Firing &firing) override { m_fire(firing); }
        bool startAfresh() override { return true; }
        std::size_t calculate(std::span<const Strip> inputs, StripResults &results) override
        {
            return m_onStrips(inputs, results);
        }

    private:
        Fire m_fire;
        OnStrips m_onStrips;
    };
    return [fire, onStrips](const BlockSetup &) { return std::make_unique<Stateless>(fire, onStrips); };
}

/// The base of a block that makes a float of each sample, and remembers something. Single values and strips go
/// through the same `Memory::next(time, number)`, which answers nothing if there is nothing to write, and may throw.
template <class Memory> class Remembering : public Block, public StripBlock {
public:
    explicit Remembering(const BlockSetup &setup) : m_memory(setup) {}

    void fire(Firing &firing) override
    {
        if (const std::optional<double> result = m_memory.next(firing.time(), firing.input(0).toDouble()))
            firing.write(0, *result);
    }

    std::size_t calculate(std::span<const Strip> inputs, StripResults &results) override
    {
        const Strip in = inputs.front();
        double *const out = results.numbers.data();
        Memory &ahead = *(m_ahead = m_memory);
        std::size_t count = 0;
        try {
            for (; count < in.size; ++count) {
                const std::optional<double> result = ahead.next(in.times[count], in.numbers[count]);
                if (!result)
                    break;
                out[count] = *result;
            }
        } catch (const Error &) {
            // It comes again when that sample arrives singly.
            return count;
        }
        return count;
    }

    void keepCalculated() override { std::swap(m_memory, *m_ahead); }

protected:
    const Memory &memory() const { return m_memory; }

private:
    Memory m_memory;
    std::optional<Memory> m_ahead;
};

} // namespace pinwatch::blocks
