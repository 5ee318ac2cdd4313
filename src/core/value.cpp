#include "core/value.h"

#include "core/rational.h"
#include "core/value_depth.h"

#include <limits>

namespace pinwatch {
namespace {

int depthWithin(const QString &)
{
    return 0;
}

template <class Items> int depthWithin(const Items &items)
{
    int deepest = 0;
    for (const auto &item : items) {
        if constexpr (std::is_same_v<Items, Dictionary>)
            deepest = std::max(deepest, depthOf(item.value));
        else if (item.hasCell())
            deepest = std::max(deepest, depthOf(item));
    }
    return deepest + 1;
}

struct NestingCell : Cell {
    mutable int depth = 0;
};

template <class Content> struct CellOf final : NestingCell {
    explicit CellOf(Content initial) : content(std::move(initial)) { depth = depthWithin(content); }
    Content content;
};

template <class Content> const Content &contentOf(const Value &value, Value::Kind kind)
{
    static const Content empty;
    return value.kind() == kind ? static_cast<const CellOf<Content> *>(value.cell())->content : empty;
}

} // namespace

int depthOf(const Value &value)
{
    return value.isArray() || value.isDictionary() ? static_cast<const NestingCell *>(value.cell())->depth : 0;
}

Value::Value(QString text) : Value(Kind::Text, new CellOf<QString>(std::move(text))) {}
Value::Value(Array items) : Value(Kind::Array, new CellOf<Array>(std::move(items))) {}
Value::Value(Dictionary entries) : Value(Kind::Dictionary, new CellOf<Dictionary>(std::move(entries))) {}

Value Value::fromTexts(const QStringList &texts)
{
    return Array(texts.begin(), texts.end());
}

void Value::release(const Cell *cell) noexcept
{
    if (cell->m_references.fetch_sub(1, std::memory_order_acq_rel) == 1)
        delete cell;
}

double Value::slowToDouble() const
{
    return isRational() ? nearestDouble(rationalOf(*this)) : std::numeric_limits<double>::quiet_NaN();
}

const QString &Value::text() const
{
    return contentOf<QString>(*this, Kind::Text);
}

const Array &Value::array() const
{
    return contentOf<Array>(*this, Kind::Array);
}

const Dictionary &Value::dictionary() const
{
    return contentOf<Dictionary>(*this, Kind::Dictionary);
}

QStringList Value::texts() const
{
    if (isText())
        return {text()};
    QStringList all;
    for (const Value &item : array()) {
        if (item.isText())
            all.append(item.text());
    }
    return all;
}

void Value::append(Value item)
{
    if (!isArray() || cell()->m_references.load(std::memory_order_acquire) != 1)
        *this = Value(array());
    static_cast<const NestingCell *>(cell())->depth = std::max(depthOf(*this), depthOf(item) + 1);
    const_cast<Array &>(array()).push_back(std::move(item));
}

bool Value::operator==(const Value &other) const
{
    if (m_kind != other.m_kind)
        return false;
    if (m_bits == other.m_bits)
        return true;
    switch (m_kind) {
    case Kind::Nil: return true;
    case Kind::Float: return std::isnan(floating()) && std::isnan(other.floating());
    case Kind::Rational: return rationalOf(*this) == rationalOf(other);
    case Kind::Text: return text() == other.text();
    case Kind::Array: return array() == other.array();
    case Kind::Dictionary: return dictionary() == other.dictionary();
    default: return false;
    }
}

} // namespace pinwatch
