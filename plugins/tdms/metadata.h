// What the metadata of a segment say: which objects there are, their properties, and the shape of their data.

#pragma once

#include "core/value.h"
#include "tdms/file.h"

#include <optional>

namespace pinwatch::tdms {

/// The numbers are those of the format.
enum class DataType : quint32 {
    Void,
    Int8,
    Int16,
    Int32,
    Int64,
    UInt8,
    UInt16,
    UInt32,
    UInt64,
    Float,
    Double,
    String = 0x20,
    Boolean = 0x21,
    Timestamp = 0x44,
    ComplexFloat = 0x08000c,
    ComplexDouble = 0x10000d,
};

/// In bytes; 0 for a string.
quint32 sizeOf(DataType type);

struct Timestamp {
    qint64 seconds = 0; ///< Since 1904
    quint64 fraction = 0;

    static Timestamp at(const char *bytes, bool isBigEndian);
    bool isNone() const { return seconds == 0 && fraction == 0; }
    /// To the nanosecond, below which writers leave noise.
    double since(const Timestamp &origin) const;
    auto operator<=>(const Timestamp &) const = default;
};

constexpr Timestamp unixEpoch{2'082'844'800};

/// Of any type with a fixed size. A timestamp becomes seconds since 1970, and a complex number nil.
Value valueAt(const char *bytes, DataType type, bool isBigEndian);

/// As the input of a scale, or the id of a lane: the channel's own data.
constexpr quint32 rawData = 0xFFFFFFFF;

/// One series of stored values. A plain channel has one; a DAQmx channel has one for each of its scalers.
struct LaneFormat {
    quint32 id = rawData;
    DataType type = DataType::Void;
    quint32 buffer = 0;
    quint32 byteOffset = 0; ///< Within a row of that buffer
    int bit = -1;           ///< Of a digital line
};

/// What an object has in each chunk of a segment.
struct DataIndex {
    quint64 count = 0;
    quint64 bytes = 0; ///< Not for DAQmx
    std::vector<LaneFormat> lanes;
    bool isDaqmx = false;
    bool holdsCounts = false;    ///< Of a converter, which mean nothing without a scale
    std::vector<quint32> widths; ///< Of a row in each DAQmx buffer
};

/// The file itself, a group or a channel.
struct Object {
    QStringList names; ///< None, the group's, or the group's and its own
    QHash<QString, Value> properties;
    std::optional<Timestamp> startTime;
    /// Each tells of a property that replaced another. Whoever looks at it clears it.
    bool hasNewIncrement = false;
    bool hasNewStart = false;
    bool hasNewScale = false; ///< Or unit. Also if it is that of its group or the file
};

struct Objects {
    std::vector<Object> all;
    QHash<QByteArray, std::size_t> byPath;
    /// The first pass over the file has ended, and later ones must not bring old properties back.
    bool isComplete = false;
};

/// The objects of a segment, in order. Each segment's metadata only tell what differs from the one before.
class ObjectList {
public:
    struct Entry {
        std::size_t object = 0;
        bool hasData = false;
    };

    /// `offset` is where `metadata` lie in the file.
    void update(const File &file, quint64 offset, QByteArrayView metadata, bool isBigEndian, Objects &objects);
    void clear();

    const std::vector<Entry> &entries() const { return m_entries; }
    const DataIndex &indexOf(const Entry &entry) const { return m_states[entry.object].index; }

private:
    struct State {
        DataIndex index; ///< The latest; without lanes if there has been none
        std::optional<std::size_t> place;
    };

    std::vector<Entry> m_entries;
    std::vector<State> m_states; ///< Of each object
};

} // namespace pinwatch::tdms
