// Builds TDMS files segment by segment.

#pragma once

#include <QByteArrayList>
#include <QtEndian>

namespace pinwatch::test {

struct TdmsWriter {
    enum Flag : quint32 { Metadata = 0x2, NewList = 0x4, Data = 0x8, Interleaved = 0x20, Daqmx = 0x80 };
    enum Type : quint32 { Int16 = 2, Int32 = 3, UInt8 = 5, UInt64 = 8, Double = 10, Text = 0x20, Flags, Stamp = 0x44 };
    static constexpr quint32 usual = Metadata | NewList | Data;

    bool isBigEndian = false;

    template <class... Numbers> QByteArray of(Numbers... numbers) const
    {
        QByteArray bytes;
        const auto add = [&](auto number) {
            bytes.resize(bytes.size() + sizeof number);
            char *place = bytes.data() + bytes.size() - sizeof number;
            isBigEndian ? qToBigEndian(number, place) : qToLittleEndian(number, place);
        };
        (add(numbers), ...);
        return bytes;
    }

    QByteArray text(const QByteArray &bytes) const { return of(quint32(bytes.size())) + bytes; }
    QByteArray stamp(qint64 seconds, quint64 fraction = 0) const
    {
        return isBigEndian ? of(seconds, fraction) : of(fraction, seconds);
    }

    QByteArray number(const QByteArray &name, double value) const { return text(name) + of(quint32(Double), value); }
    QByteArray word(const QByteArray &name, const QByteArray &value) const
    {
        return text(name) + of(quint32(Text)) + text(value);
    }
    QByteArray start(qint64 seconds, quint64 fraction = 0) const
    {
        return text("wf_start_time") + of(quint32(Stamp)) + stamp(seconds, fraction);
    }
    QByteArray increment(double seconds) const { return number("wf_increment", seconds); }

    QByteArrayList scale(int index, const QByteArray &type, const QList<std::pair<QByteArray, double>> &numbers) const
    {
        const QByteArray prefix = "NI_Scale[" + QByteArray::number(index) + "]_";
        QByteArrayList properties{word(prefix + "Scale_Type", type)};
        for (const auto &[name, value] : numbers)
            properties.append(number(prefix + type + '_' + name, value));
        return properties;
    }

    QByteArray index(quint32 type, quint64 count) const { return of(20, type, 1, count); }
    QByteArray textIndex(quint64 count, quint64 bytes) const { return of(28, quint32(Text), 1, count, bytes); }
    QByteArray asBefore() const { return of(0); }
    QByteArray noData() const { return of(-1); }

    QByteArray object(const QByteArray &path, const QByteArray &index, const QByteArrayList &properties = {}) const
    {
        return text(path) + index + of(quint32(properties.size())) + properties.join();
    }
    /// In the group g.
    QByteArray channel(const QByteArray &name, const QByteArray &index, const QByteArrayList &properties = {}) const
    {
        return object("/'g'/'" + name + '\'', index, properties);
    }

    QByteArray segment(const QByteArrayList &objects, const QByteArray &data, quint32 flags = usual) const
    {
        const QByteArray metadata = flags & Metadata ? of(quint32(objects.size())) + objects.join() : QByteArray();
        return "TDSm" + TdmsWriter().of(flags | (isBigEndian ? 0x40 : 0)) +
               of(4713, quint64(metadata.size() + data.size()), quint64(metadata.size())) + metadata + data;
    }
};

} // namespace pinwatch::test
