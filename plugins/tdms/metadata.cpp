#include "tdms/metadata.h"

#include "core/value_text.h"

namespace pinwatch::tdms {
namespace {

/// Keeps all sums and products of sizes far from overflowing.
constexpr quint64 mostValuesInChunk = quint64(1) << 36;
constexpr quint32 widestRow = 1 << 24;
constexpr std::size_t mostObjects = 1 << 20;

class Fields {
public:
    Fields(const File &file, quint64 offset, QByteArrayView bytes, bool isBigEndian)
        : m_file(file), m_offset(offset), m_bytes(bytes), m_isBigEndian(isBigEndian)
    {}

    QByteArrayView take(quint64 length)
    {
        m_latest = m_position;
        if (length > m_bytes.size() - m_position)
            fail(fill("%1 bytes are needed, but the metadata end after %2", length, m_bytes.size() - m_position));
        return m_bytes.sliced(std::exchange(m_position, m_position + length), length);
    }

    template <class Number> Number next() { return numberAt<Number>(take(sizeof(Number)).data(), m_isBigEndian); }
    QByteArrayView string() { return take(next<quint32>()); }
    bool isBigEndian() const { return m_isBigEndian; }
    /// At the field that was read last.
    [[noreturn]] void fail(const QString &cause) const { m_file.fail(m_offset + m_latest, cause); }

private:
    const File &m_file;
    quint64 m_offset;
    QByteArrayView m_bytes;
    bool m_isBigEndian;
    quint64 m_position = 0;
    quint64 m_latest = 0;
};

/// What has no known size hides where all later data are, so it ends the reading of the whole file.
DataType typeOfCode(const Fields &fields, quint32 code)
{
    switch (code) {
    case 0x19: return DataType::Float; // These two have a unit, which is a property as for any other
    case 0x1A: return DataType::Double;
    case 0x0B:
    case 0x1B: fields.fail("floats of extended precision are not supported");
    case 0x4F: fields.fail("fixed-point numbers are not supported");
    default: break;
    }
    const auto type = DataType(code);
    if (sizeOf(type) == 0 && type != DataType::String && type != DataType::Void)
        fields.fail(fill("the data type %1 is not supported", code));
    return type;
}

/// /'it''s'/'a/b' has the names it's and a/b.
QStringList namesInPath(const Fields &fields, const QString &path)
{
    QStringList names;
    qsizetype at = path == u"/" ? 1 : 0;
    for (bool isClosed = true; at < path.size(); ++at) {
        if (isClosed && QStringView(path).sliced(at).startsWith(u"/'") && names.size() < 2) {
            names.append(QString());
            isClosed = false;
            ++at;
        } else if (isClosed) {
            break;
        } else if (path[at] != '\'' || QStringView(path).sliced(at).startsWith(u"''")) {
            names.last() += path[at];
            at += path[at] == '\'';
        } else {
            isClosed = true;
        }
    }
    if (at < path.size() || !(path.endsWith('\'') || path == u"/"))
        fields.fail(fill("\"%1\" is not the path of a group or a channel", shortened(path)));
    return names;
}

std::size_t nextObject(Fields &fields, Objects &objects)
{
    const QByteArrayView path = fields.string();
    const auto found = objects.byPath.constFind(QByteArray::fromRawData(path.data(), path.size()));
    if (found != objects.byPath.cend())
        return *found;
    if (objects.isComplete)
        fields.fail("the file has changed while it was read");
    if (objects.all.size() == mostObjects)
        fields.fail("there are more groups and channels than the limit of a million");
    objects.all.push_back({namesInPath(fields, QString::fromUtf8(path))});
    return *objects.byPath.insert(path.toByteArray(), objects.all.size() - 1);
}

LaneFormat nextScaler(Fields &fields, bool isDigital)
{
    using enum DataType;
    constexpr std::array types{UInt8, Int8, UInt16, Int16, UInt32, Int32, UInt64, Int64, Float, Double};
    const auto code = fields.next<quint32>();
    if (code >= types.size() && code != rawData)
        fields.fail(fill("the DAQmx data type %1 is not supported", code));
    LaneFormat lane{.type = code == rawData ? Timestamp : types[code]};
    lane.buffer = fields.next<quint32>();
    lane.byteOffset = fields.next<quint32>();
    if (isDigital) {
        lane.type = UInt8;
        lane.bit = int(lane.byteOffset % 8);
        lane.byteOffset /= 8;
    }
    fields.take(isDigital ? 1 : 4);
    lane.id = fields.next<quint32>();
    return lane;
}

void readScalers(Fields &fields, bool isDigital, DataIndex &index)
{
    for (auto count = fields.next<quint32>(); count > 0; --count) {
        const LaneFormat lane = nextScaler(fields, isDigital);
        if (std::ranges::count(index.lanes, lane.id, &LaneFormat::id) > 0 || index.lanes.size() == 64)
            fields.fail("the DAQmx channel has a scaler twice, or more than 64");
        index.lanes.push_back(lane);
    }
    for (auto count = fields.next<quint32>(); count > 0; --count)
        index.widths.push_back(fields.next<quint32>());
    const auto isWithin = [&](const LaneFormat &lane) {
        return lane.buffer < index.widths.size() && index.widths[lane.buffer] <= widestRow &&
               quint64(lane.byteOffset) + sizeOf(lane.type) <= index.widths[lane.buffer];
    };
    if (index.lanes.empty() || !std::ranges::all_of(index.lanes, isWithin))
        fields.fail("the DAQmx channel lies outside its rows");
}

void readIndex(Fields &fields, quint32 header, DataIndex &index)
{
    // Files have the first of these two numbers, and NI's description the second.
    const bool isDigital = header == 0x126A || header == 0x1369;
    index.isDaqmx = isDigital || header == 0x1269;
    if (!index.isDaqmx && header != 20 && header != 28)
        fields.fail(fill("a data index of the kind %1 is not supported", header));
    const auto code = fields.next<quint32>();
    const DataType type = index.isDaqmx ? DataType::Void : typeOfCode(fields, code);
    if (const auto dimensions = fields.next<quint32>(); dimensions != 1)
        fields.fail(fill("data of %1 dimensions are not supported", dimensions));
    index.count = fields.next<quint64>();
    if (index.count > mostValuesInChunk || (index.count > 0 && !index.isDaqmx && type == DataType::Void))
        fields.fail(fill("a chunk cannot have %1 such values", index.count));
    index.holdsCounts = index.isDaqmx && !isDigital && code == rawData;
    index.lanes.clear();
    index.widths.clear();
    if (index.isDaqmx)
        return readScalers(fields, isDigital, index);
    index.lanes.push_back({.type = type});
    index.bytes = type == DataType::String ? fields.next<quint64>() : index.count * sizeOf(type);
    if (type == DataType::String && (index.bytes < 4 * index.count || index.bytes > 8 * mostValuesInChunk))
        fields.fail(fill("%1 texts cannot take %2 bytes", index.count, index.bytes));
}

void noteReplacement(Object &object, const QString &key, const Value &before, const Value &now)
{
    const bool areNumbers = before.isNumber() && now.isNumber();
    if (areNumbers ? std::is_eq(std::weak_order(before.toDouble(), now.toDouble())) : before.text() == now.text())
        return;
    if (key == u"wf_increment")
        object.hasNewIncrement = true;
    else if (key == u"wf_start_time" || key == u"wf_start_offset")
        object.hasNewStart = true;
    else if (key.startsWith(u"NI_Scal") || key == u"NI_Number_Of_Scales" || key == u"unit_string")
        object.hasNewScale = true;
}

/// The scales of a group or the file serve their channels.
void handNewScaleDown(Objects &objects, Object &owner)
{
    if (owner.names.size() == 2 || !std::exchange(owner.hasNewScale, false))
        return;
    for (Object &object : objects.all) {
        if (object.names.size() == 2 && (owner.names.isEmpty() || owner.names.first() == object.names.first()))
            object.hasNewScale = true;
    }
}

/// They are passed over if `object` is null.
void readProperties(Fields &fields, Object *object)
{
    for (auto count = fields.next<quint32>(); count > 0; --count) {
        const QByteArrayView name = fields.string();
        const DataType type = typeOfCode(fields, fields.next<quint32>());
        const QByteArrayView bytes = type == DataType::String ? fields.string() : fields.take(sizeOf(type));
        // Others are of no use here, and some loggers add new ones to every segment.
        if (!object || !(name.startsWith("wf_") || name.startsWith("NI_") || name.startsWith("unit_")))
            continue;
        const QString key = QString::fromUtf8(name);
        if (key == u"wf_start_time" && type == DataType::Timestamp)
            object->startTime = Timestamp::at(bytes.data(), fields.isBigEndian());
        const Value value =
            type == DataType::String ? QString::fromUtf8(bytes) : valueAt(bytes.data(), type, fields.isBigEndian());
        Value &kept = object->properties[key];
        if (!kept.isNil())
            noteReplacement(*object, key, kept, value);
        kept = value;
    }
}

} // namespace

quint32 sizeOf(DataType type)
{
    switch (type) {
        using enum DataType;
    case Int8:
    case UInt8:
    case Boolean: return 1;
    case Int16:
    case UInt16: return 2;
    case Int32:
    case UInt32:
    case Float: return 4;
    case Int64:
    case UInt64:
    case Double:
    case ComplexFloat: return 8;
    case Timestamp:
    case ComplexDouble: return 16;
    default: return 0;
    }
}

Timestamp Timestamp::at(const char *bytes, bool isBigEndian)
{
    return {numberAt<qint64>(bytes + (isBigEndian ? 0 : 8), isBigEndian),
            numberAt<quint64>(bytes + (isBigEndian ? 8 : 0), isBigEndian)};
}

double Timestamp::since(const Timestamp &origin) const
{
    const double nanoseconds = std::round((double(fraction) - double(origin.fraction)) * 0x1p-64 * 1e9);
    return ((double(seconds) - double(origin.seconds)) * 1e9 + nanoseconds) / 1e9;
}

Value valueAt(const char *bytes, DataType type, bool isBigEndian)
{
    switch (type) {
    case DataType::Int8: return qint8(*bytes);
    case DataType::Int16: return numberAt<qint16>(bytes, isBigEndian);
    case DataType::Int32: return numberAt<qint32>(bytes, isBigEndian);
    case DataType::Int64: return numberAt<qint64>(bytes, isBigEndian);
    case DataType::UInt8: return quint8(*bytes);
    case DataType::UInt16: return numberAt<quint16>(bytes, isBigEndian);
    case DataType::UInt32: return numberAt<quint32>(bytes, isBigEndian);
    case DataType::UInt64: {
        const auto number = numberAt<quint64>(bytes, isBigEndian);
        return qint64(number) >= 0 ? Value(number) : *parseNumber(QString::number(number));
    }
    case DataType::Float: return numberAt<float>(bytes, isBigEndian);
    case DataType::Double: return numberAt<double>(bytes, isBigEndian);
    case DataType::Boolean: return *bytes != 0;
    case DataType::Timestamp: {
        const Timestamp stamp = Timestamp::at(bytes, isBigEndian);
        return stamp.isNone() ? Value() : Value(stamp.since(unixEpoch));
    }
    default: return {};
    }
}

void ObjectList::update(const File &file, quint64 offset, QByteArrayView metadata, bool isBigEndian, Objects &objects)
{
    constexpr quint32 asBefore = 0;
    constexpr quint32 noData = 0xFFFFFFFF;
    Fields fields(file, offset, metadata, isBigEndian);
    for (auto count = fields.next<quint32>(); count > 0; --count) {
        const std::size_t object = nextObject(fields, objects);
        m_states.resize(objects.all.size());
        State &state = m_states[object];
        const auto header = fields.next<quint32>();
        if (header != noData && header != asBefore)
            readIndex(fields, header, state.index);
        if (!state.place) {
            state.place = m_entries.size();
            m_entries.push_back({object});
        }
        if (header == asBefore && state.index.lanes.empty() && objects.all[object].names.size() == 2)
            fields.fail("the channel's data are said to be as before, but it has had none");
        m_entries[*state.place].hasData = header != noData && state.index.count > 0;
        readProperties(fields, objects.isComplete ? nullptr : &objects.all[object]);
        handNewScaleDown(objects, objects.all[object]);
    }
}

void ObjectList::clear()
{
    for (const Entry &entry : m_entries)
        m_states[entry.object].place.reset();
    m_entries.clear();
}

} // namespace pinwatch::tdms
