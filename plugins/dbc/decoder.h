#pragma once

#include "core/value.h"
#include "dbc/database.h"
#include "recordings/value_tables.h"

namespace pinwatch::can {

/// Where the bits of a signal lie in a frame.
class BitField {
public:
    explicit BitField(const Signal &signal);

    bool isIn(Bytes data) const { return data.size() >= m_endByte; }
    quint64 bitsIn(Bytes data) const;
    quint64 allOnes() const { return m_mask; }

private:
    std::size_t m_firstByte;
    std::size_t m_endByte;
    unsigned m_shift; ///< How many bits of the lowest byte lie below it
    quint64 m_mask;
    bool m_isBigEndian;
};

/// Gets one signal, which has no flaw, out of the frames of its message.
class Decoder {
public:
    /// With `keepsNumbers`, the value table is not applied.
    Decoder(const Message &message, const Signal &signal, bool keepsNumbers);

    /// Nothing if the frame is too short, or is another page of a multiplexed message.
    std::optional<quint64> bitsIn(Bytes data) const;
    /// Whether the frame ends before the signal or its multiplexer does, and is not known to be another page.
    bool isCutOffIn(Bytes data) const;
    /// Whether these bits are how J1939 says that there is no value.
    bool meansNotAvailable(quint64 bits) const { return m_knowsNotAvailable && bits == m_field.allOnes(); }
    Value valueOf(quint64 bits) const;
    /// With the texts that a sample can have.
    ValueTable table() const;

private:
    struct Condition {
        BitField field;
        std::vector<std::pair<quint64, quint64>> pages;

        /// `data` has to hold the field.
        bool isMetBy(Bytes data) const;
    };

    void findDecimalScale();
    Value numberOf(quint64 bits) const;
    Value scaled(qint64 raw) const;

    const Signal &m_signal;
    BitField m_field;
    std::vector<Condition> m_conditions;
    std::map<quint64, Value> m_texts; ///< By bits
    bool m_knowsNotAvailable;
    /// If not 0, factor and offset are these whole numbers over it.
    double m_divisor = 0;
    qint64 m_wholeFactor = 1;
    qint64 m_wholeOffset = 0;
};

} // namespace pinwatch::can
