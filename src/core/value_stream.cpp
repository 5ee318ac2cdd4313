#include "core/value_stream.h"

#include "core/rational.h"

namespace pinwatch {
namespace {

Value corrupt(QDataStream &stream)
{
    stream.setStatus(QDataStream::ReadCorruptData);
    return {};
}

template <class Plain> Plain take(QDataStream &stream)
{
    Plain plain{};
    stream >> plain;
    return plain;
}

Value takeRational(QDataStream &stream)
{
    mpq_class number;
    if (number.set_str(take<QByteArray>(stream).constData(), 16) != 0 || number.get_den() == 0)
        return corrupt(stream);
    number.canonicalize();
    return exactValue(number);
}

Value takeValue(QDataStream &stream, int depth)
{
    constexpr int deepest = 2000;
    if (depth > deepest)
        return corrupt(stream);
    Array items;
    Dictionary entries;
    switch (take<quint8>(stream)) {
    case 'n': return {};
    case 'b': return take<bool>(stream);
    case 'i': return take<qint64>(stream);
    case 'f': return std::bit_cast<double>(take<qint64>(stream));
    case 'r': return takeRational(stream);
    case 't': return take<QString>(stream);
    case 'a':
        for (auto left = take<qint64>(stream); left > 0 && stream.status() == QDataStream::Ok; --left)
            items.push_back(takeValue(stream, depth + 1));
        return items;
    case 'd':
        for (auto left = take<qint64>(stream); left > 0 && stream.status() == QDataStream::Ok; --left) {
            const auto name = take<QString>(stream);
            entries.append(name, takeValue(stream, depth + 1));
        }
        return entries;
    default: return corrupt(stream);
    }
}

} // namespace

QDataStream &operator<<(QDataStream &stream, const Value &value)
{
    switch (value.kind()) {
    case Value::Kind::Boolean: return stream << quint8('b') << value.isTrue();
    case Value::Kind::Integer: return stream << quint8('i') << qint64(value.integer());
    case Value::Kind::Float: return stream << quint8('f') << qint64(value.bits());
    case Value::Kind::Rational:
        return stream << quint8('r') << QByteArray::fromStdString(rationalOf(value).get_str(16));
    case Value::Kind::Text: return stream << quint8('t') << value.text();
    case Value::Kind::Array:
        stream << quint8('a') << qint64(value.array().size());
        for (const Value &item : value.array())
            stream << item;
        return stream;
    case Value::Kind::Dictionary:
        stream << quint8('d') << qint64(value.dictionary().size());
        for (const auto &[name, item] : value.dictionary())
            stream << name << item;
        return stream;
    default: return stream << quint8('n');
    }
}

QDataStream &operator>>(QDataStream &stream, Value &value)
{
    value = takeValue(stream, 0);
    return stream;
}

} // namespace pinwatch
