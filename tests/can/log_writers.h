// Builds small binary logs.

#pragma once

#include "mdf/mdf_writer.h"

namespace pinwatch::test {

/// `ticks` are of 10 microseconds, unless `flags` is 2.
inline QByteArray blfObject(quint32 type, quint64 ticks, const QByteArray &fields, quint32 flags = 1,
                            quint16 headerSize = 32)
{
    const QByteArray header =
        "LOBJ" + packed(headerSize, quint16(1), quint32(headerSize + fields.size()), type, flags, quint32(0), ticks);
    return header.leftJustified(headerSize, 0) + fields + QByteArray(fields.size() % 4, 0);
}

inline QByteArray blfFrame(quint64 ticks, quint32 id, const char *hexData, quint8 flags = 0, quint16 bus = 1)
{
    const QByteArray data = QByteArray::fromHex(hexData);
    return blfObject(1, ticks, packed(bus, flags, quint8(data.size()), id) + data.leftJustified(8, 0));
}

inline QByteArray blfContainer(const QByteArray &content, bool isDeflated, std::optional<quint32> statedSize = {})
{
    const QByteArray stored = isDeflated ? qCompress(content).mid(4) : content;
    return "LOBJ" +
           packed(quint16(16), quint16(1), quint32(32 + stored.size()), quint32(10), quint64(isDeflated ? 2 : 0),
                  quint64(statedSize.value_or(content.size()))) +
           stored + QByteArray(stored.size() % 4, 0);
}

inline QByteArray blfHeader()
{
    return QByteArray("LOGG" + packed(quint32(144))).leftJustified(144, 0);
}

inline QByteArray blfFile(const QByteArray &objects, qsizetype containerSize, bool isDeflated)
{
    QByteArray file = blfHeader();
    for (qsizetype start = 0; start < objects.size(); start += containerSize)
        file += blfContainer(objects.mid(start, containerSize), isDeflated);
    return file;
}

/// As a logger leaves it: no counts, and the last data block empty, with `records` after it.
inline QByteArray unfinalised(MdfWriter writer, Link dataGroup, const QByteArray &records)
{
    writer.setLink(dataGroup, 2, writer.data({}));
    writer.patch(0, "UnFinMF ");
    writer.patch(60, packed(quint16(0x25)));
    return writer.bytes() + records;
}

/// Engine at 1 s, an error frame at 2 s, and EEC1 at 3 s, on the bus 9. The data are in a group of their own.
inline QByteArray unfinalisedBusLog(const QByteArray &timeUnit = "s")
{
    MdfWriter writer;
    MdfChannel time = byteTime;
    time.unit = writer.text(timeUnit);
    const Link payloads = writer.group({.id = 2, .flags = 1});
    const Link errors =
        writer.group({.channels = writer.channels({time, {.name = "CAN_ErrorFrame.BusChannel", .byte = 1}}),
                      .bytes = 2,
                      .id = 3,
                      .next = payloads});
    const Link members = writer.channels(
        {{.name = "CAN_DataFrame.BusChannel", .type = 6, .bits = 0, .conversion = writer.conversion(1, {9, 0})},
         {.name = "CAN_DataFrame.ID", .byte = 1, .bits = 32},
         {.name = "CAN_DataFrame.DataLength", .byte = 5},
         {.name = "CAN_DataFrame.DataBytes", .type = 1, .dataType = 10, .byte = 6, .bits = 32, .data = payloads}});
    const Link frames = writer.group(
        {.channels = writer.channels(
             {time, {.name = "CAN_DataFrame", .dataType = 10, .byte = 1, .bits = 72, .composition = members}}),
         .bytes = 10,
         .id = 1,
         .next = errors});
    const Link dataGroup = writer.dataGroup(frames, 0, 1);
    return unfinalised(writer, dataGroup,
                       QByteArray::fromHex("01 01 00010000 02 00000000  02 02000000 0641  03 02 09"
                                           "02 05000000 FFFFFF6813  01 03 0004F08C 05 06000000"));
}

} // namespace pinwatch::test
