// Builds small MDF 4 files block by block. A block is written after those that it links to.

#pragma once

#include <QByteArray>
#include <QList>
#include <QtEndian>

namespace pinwatch::test {

using Link = quint64;

/// The numbers one after the other, each as wide as its type, with the low byte first.
template <class... Numbers> QByteArray packed(Numbers... numbers)
{
    QByteArray bytes;
    const auto add = [&](auto number) {
        bytes.resize(bytes.size() + sizeof number);
        qToLittleEndian(number, bytes.data() + bytes.size() - sizeof number);
    };
    (add(numbers), ...);
    return bytes;
}

struct MdfChannel {
    QByteArray name = "v";
    quint8 type = 0;
    quint8 sync = 0;
    quint8 dataType = 0;
    quint32 byte = 0;
    quint8 bit = 0;
    quint32 bits = 8;
    quint32 flags = 0;
    quint32 invalidationBit = 0;
    Link conversion = 0;
    Link data = 0;
    Link unit = 0;
    Link composition = 0;
};

/// A virtual master: the time is the record's number.
inline const MdfChannel countedTime{.name = "t", .type = 3, .sync = 1, .bits = 0};
/// The time is the first byte of the record.
inline const MdfChannel byteTime{.name = "t", .type = 2, .sync = 1};

struct MdfGroup {
    Link channels = 0;
    quint64 count = 0;
    quint32 bytes = 0;
    quint32 invalidationBytes = 0;
    quint64 id = 0;
    quint16 flags = 0;
    QByteArray name;
    Link next = 0;
    Link timeGroup = 0;
};

class MdfWriter {
public:
    MdfWriter()
    {
        m_bytes = QByteArray("MDF     4.20    pinwatch").leftJustified(28, 0) + packed(quint16(420));
        m_bytes = m_bytes.leftJustified(64, 0);
        m_lastInChain = block("HD", {0, 0, 0, 0, 0, 0}, QByteArray(32, 0));
    }

    const QByteArray &bytes() const { return m_bytes; }
    void patch(Link offset, const QByteArray &bytes) { m_bytes.replace(offset, bytes.size(), bytes); }
    void setLink(Link from, int index, Link to) { patch(from + 24 + 8 * index, packed(to)); }

    Link block(const QByteArray &type, const QList<Link> &links, const QByteArray &data)
    {
        m_bytes.append(-m_bytes.size() & 7, 0);
        const Link offset = m_bytes.size();
        m_bytes +=
            "##" + type + packed(quint32(0), quint64(24 + 8 * links.size() + data.size()), quint64(links.size()));
        for (const Link link : links)
            m_bytes += packed(link);
        m_bytes += data;
        return offset;
    }

    Link text(const QByteArray &text) { return block("TX", {}, text + '\0'); }
    Link data(const QByteArray &bytes, const QByteArray &type = "DT") { return block(type, {}, bytes); }

    /// Transposed unless `columns` is 0.
    Link deflated(const QByteArray &bytes, quint32 columns = 0, const QByteArray &type = "DT")
    {
        QByteArray turned = bytes;
        const qsizetype rows = columns ? bytes.size() / columns : 0;
        for (qsizetype index = 0; index < rows * columns; ++index)
            turned[index] = bytes[index % rows * columns + index / rows];
        const QByteArray stream = qCompress(turned, 1).mid(4);
        return block("DZ", {}, type + packed(quint16(columns > 0), columns, bytes.size(), stream.size()) + stream);
    }

    Link list(const QList<Link> &blocks, const QList<quint64> &starts, Link next = 0)
    {
        QByteArray fields = packed(quint32(0), quint32(blocks.size()));
        for (const quint64 start : starts)
            fields += packed(start);
        return block("DL", QList<Link>{next} + blocks, fields);
    }

    Link conversion(quint8 type, const QList<double> &values, const QList<Link> &references = {}, Link unit = 0)
    {
        QByteArray fields = packed(quint32(type), quint16(references.size()), quint16(values.size()), 0.0, 0.0);
        for (const double value : values)
            fields += packed(value);
        return block("CC", QList<Link>{0, unit, 0, 0} + references, fields);
    }

    /// Returns the first.
    Link channels(const QList<MdfChannel> &channels, Link next = 0)
    {
        for (auto each = channels.rbegin(); each != channels.rend(); ++each) {
            next =
                block("CN", {next, each->composition, text(each->name), 0, each->conversion, each->data, each->unit, 0},
                      packed(each->type, each->sync, each->dataType, each->bit, each->byte, each->bits, each->flags,
                             each->invalidationBit)
                          .leftJustified(72, 0));
        }
        return next;
    }

    Link group(const MdfGroup &group)
    {
        QList<Link> links{group.next, group.channels, text(group.name), 0, 0, 0};
        if (group.timeGroup)
            links.append(group.timeGroup);
        return block("CG", links,
                     packed(group.id, group.count, quint64(group.flags), group.bytes, group.invalidationBytes));
    }

    Link dataGroup(Link groups, Link data, quint8 idSize = 0)
    {
        const Link added = block("DG", {0, groups, data, 0}, packed(quint64(idSize)));
        setLink(std::exchange(m_lastInChain, added), 0, added);
        return added;
    }

    /// A sorted group of these records. Returns its channel group.
    Link table(const QList<MdfChannel> &columns, quint32 bytes, const QByteArray &records, const QByteArray &name = {})
    {
        const Link added = group({channels(columns), quint64(records.size()) / bytes, bytes, 0, 0, 0, name});
        dataGroup(added, records.isEmpty() ? 0 : data(records));
        return added;
    }

private:
    QByteArray m_bytes;
    Link m_lastInChain = 0;
};

} // namespace pinwatch::test
