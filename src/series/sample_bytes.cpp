// Samples as bytes, for saved runs and for pages that spill.

#include "core/error.h"
#include "core/value_stream.h"
#include "series/page.h"

#include <QIODevice>
#include <QtEndian>

namespace pinwatch {
namespace {

// An encoded sample is its time, a tag and eight bytes. Values that need more follow all of those, in order.
constexpr qsizetype encodedSampleSize = 17;
constexpr char tagFloat = 'f';
constexpr char tagInteger = 'i';
constexpr char tagOther = '+';

} // namespace

QByteArray encodeSamples(const Samples &samples)
{
    QByteArray bytes(4 + encodedSampleSize * qsizetype(samples.size()), Qt::Uninitialized);
    QByteArray others;
    QDataStream stream(&others, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_4);
    qToLittleEndian(quint32(samples.size()), bytes.data());
    char *at = bytes.data() + 4;
    for (const auto &[time, value] : samples) {
        at[8] = value.isFloat() ? tagFloat : value.isInteger() ? tagInteger : tagOther;
        qToLittleEndian(time, at);
        qToLittleEndian(qint64(at[8] == tagOther ? 0 : value.bits()), at + 9);
        if (at[8] == tagOther)
            stream << value;
        at += encodedSampleSize;
    }
    return bytes.append(others);
}

Samples decodeSamples(const QByteArray &bytes)
{
    const qsizetype count = bytes.size() < 4 ? 0 : qFromLittleEndian<quint32>(bytes.data());
    if (bytes.size() < 4 + encodedSampleSize * count)
        throw Error("stored samples are cut short");
    QDataStream stream(bytes.mid(4 + encodedSampleSize * count));
    stream.setVersion(QDataStream::Qt_6_4);
    Samples samples(count);
    const char *at = bytes.data() + 4;
    for (auto &[time, value] : samples) {
        time = qFromLittleEndian<double>(at);
        if (at[8] == tagOther)
            stream >> value;
        else
            value = Value::fromBits(at[8] == tagFloat ? Value::Kind::Float : Value::Kind::Integer,
                                    qFromLittleEndian<qint64>(at + 9));
        at += encodedSampleSize;
    }
    if (stream.status() != QDataStream::Ok)
        throw Error("stored samples are damaged");
    return samples;
}

} // namespace pinwatch
