// The immutable value that crosses pins, probes and expressions, and that settings are made of.
//
// It is sixteen bytes. Nil, Booleans, 64-bit integers, floats and characters live inside it, so a number is copied
// with no allocation and no lock; the other kinds share one counted cell, which threads may read together.

#pragma once

#include "core/ordered_map.h"

#include <atomic>
#include <bit>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <utility>
#include <vector>

namespace pinwatch {

class Value;
using Array = std::vector<Value>;
using Dictionary = OrderedMap<Value>;
/// The keys of a step, probe or plan item.
using Settings = Dictionary;

/// The shared part of a value that does not fit in eight bytes.
class Cell {
public:
    Cell() = default;
    virtual ~Cell() = default;
    Q_DISABLE_COPY_MOVE(Cell)

private:
    friend class Value;
    mutable std::atomic<std::int32_t> m_references{1};
};

class Value {
public:
    enum class Kind : std::uint8_t {
        Nil,
        Boolean,
        Integer,
        Float,
        Character, ///< Only within Smalltalk
        Rational,  ///< A fraction, or an integer beyond 64 bits; see rational.h
        Text,
        Array,
        Dictionary,
        Object, ///< Only within Smalltalk, which defines the cell
    };

    Value() = default;
    // Templates, so that no pointer becomes a Boolean and no integer a float.
    Value(std::same_as<bool> auto flag) : m_bits(flag), m_kind(Kind::Boolean) {}
    template <std::integral Whole>
    requires(!std::same_as<Whole, bool>) Value(Whole number) : m_bits(std::int64_t(number)), m_kind(Kind::Integer) {}
    Value(std::floating_point auto number) : m_bits(std::bit_cast<std::int64_t>(double(number))), m_kind(Kind::Float) {}
    Value(QString text);
    Value(const char *text) : Value(QString(text)) {}
    Value(Array items);
    Value(Dictionary entries);
    /// Takes over a new cell of a Rational or an Object.
    Value(Kind kind, Cell *cell) : m_bits(std::bit_cast<std::int64_t>(cell)), m_kind(kind) {}
    static Value fromCharacter(char32_t codePoint) { return fromBits(Kind::Character, codePoint); }
    static Value fromTexts(const QStringList &texts);

    Value(const Value &other) noexcept : m_bits(other.m_bits), m_kind(other.m_kind)
    {
        if (hasCell()) [[unlikely]]
            cell()->m_references.fetch_add(1, std::memory_order_relaxed);
    }
    Value(Value &&other) noexcept : m_bits(other.m_bits), m_kind(std::exchange(other.m_kind, Kind::Nil)) {}
    [[gnu::always_inline]] Value &operator=(Value other) noexcept
    {
        std::swap(m_bits, other.m_bits);
        std::swap(m_kind, other.m_kind);
        return *this;
    }
    [[gnu::always_inline]] ~Value()
    {
        if (hasCell()) [[unlikely]]
            release(cell());
    }

    Kind kind() const { return m_kind; }
    bool isNil() const { return m_kind == Kind::Nil; }
    bool isBoolean() const { return m_kind == Kind::Boolean; }
    bool isInteger() const { return m_kind == Kind::Integer; }
    bool isFloat() const { return m_kind == Kind::Float; }
    bool isRational() const { return m_kind == Kind::Rational; }
    bool isNumber() const { return isFloat() || isInteger() || isRational(); }
    bool isText() const { return m_kind == Kind::Text; }
    bool isArray() const { return m_kind == Kind::Array; }
    bool isDictionary() const { return m_kind == Kind::Dictionary; }
    bool isTrue() const { return isBoolean() && m_bits != 0; }
    /// NaN or an infinity.
    bool isNonFinite() const { return isFloat() && !std::isfinite(floating()); }

    /// These three are for a value that is known to be of that kind.
    std::int64_t integer() const { return m_bits; }
    double floating() const { return std::bit_cast<double>(m_bits); }
    char32_t character() const { return char32_t(m_bits); }

    /// The nearest float to any number; NaN for what is no number.
    double toDouble() const { return isFloat() ? floating() : isInteger() ? double(m_bits) : slowToDouble(); }

    /// These three are empty for a value of another kind.
    const QString &text() const;
    const Array &array() const;
    const Dictionary &dictionary() const;
    /// The texts of an array, or a single text as a list of one.
    QStringList texts() const;

    /// Makes this array one longer. It is copied only if another value shares it, so none sees a change.
    void append(Value item);

    bool hasCell() const { return m_kind >= Kind::Rational; }
    const Cell *cell() const { return std::bit_cast<const Cell *>(m_bits); }

    /// For compact storage of values that have no cell.
    std::int64_t bits() const { return m_bits; }
    static Value fromBits(Kind kind, std::int64_t bits)
    {
        Value value;
        value.m_bits = bits;
        value.m_kind = kind;
        return value;
    }

    /// The same in every way, as when asking whether a document changed: 1 is not 1.0, and NaN is NaN. Checks use
    /// equal() from value_order.h.
    bool operator==(const Value &other) const;

private:
    static void release(const Cell *cell) noexcept;
    double slowToDouble() const;

    std::int64_t m_bits = 0;
    Kind m_kind = Kind::Nil;
};

/// A value with its time stamp in seconds.
struct Sample {
    double time = 0;
    Value value;
};

} // namespace pinwatch
