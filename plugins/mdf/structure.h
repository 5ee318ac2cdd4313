// What an MDF file says about its groups and channels. No samples are read here.

#pragma once

#include "core/diagnostic.h"
#include "mdf/conversion.h"

namespace pinwatch::mdf {

/// The numbers of these three are those of the format.
enum class ChannelType : quint8 { Fixed, VariableLength, Master, VirtualMaster, Sync, MaximumLength, Virtual };
enum class SyncType : quint8 { None, Time, Angle, Distance, Index };
enum class DataType : quint8 {
    UnsignedLittle,
    UnsignedBig,
    SignedLittle,
    SignedBig,
    FloatLittle,
    FloatBig,
    Latin1,
    Utf8,
    Utf16Little,
    Utf16Big,
    Bytes,
    MimeSample,
    MimeStream,
    CanOpenDate,
    CanOpenTime,
    ComplexLittle,
    ComplexBig,
};

struct Channel {
    Block block;
    QString name;
    QString unit;
    ChannelType type = ChannelType::Fixed;
    SyncType sync = SyncType::None;
    DataType dataType = DataType::UnsignedLittle;
    quint32 byteOffset = 0;
    quint32 bitOffset = 0;
    quint32 bitCount = 0;
    bool isAllInvalid = false;
    std::optional<quint32> invalidationBit;
    SharedConversion conversion;
    /// Where values of variable length are, or the channel that has the lengths of values with a maximum length.
    Offset dataLink = 0;
    /// What it needs that this reader lacks, such as "an array"; empty if it can be read.
    QString unsupported;

    bool isMaster() const { return type == ChannelType::Master || type == ChannelType::VirtualMaster; }
    bool isVirtual() const { return type == ChannelType::Virtual || type == ChannelType::VirtualMaster; }
    bool holdsNumbers() const { return isVirtual() || dataType <= DataType::FloatBig; }
    quint64 byteCount() const { return (quint64(bitOffset) + bitCount + 7) / 8; }
};

/// A channel group: records of one layout.
struct Group {
    Offset offset = 0;
    std::size_t dataGroup = 0; ///< Index in Structure::dataGroups
    int number = 0;            ///< From 1, among the groups that have channels
    QString name;
    quint64 recordId = 0;
    quint64 recordCount = 0;
    quint64 dataBytes = 0;
    quint64 invalidationBytes = 0;
    /// Its records are the values of another group's channel, each with its length in front.
    bool hasVariableLength = false;
    /// The group whose records have the times: itself, unless the file stores columns apart.
    Offset timeGroup = 0;
    std::vector<Channel> channels;

    /// The master channel, preferably one of time; null if there is none.
    const Channel *master() const;
    const Channel *channelAt(Offset link) const;
    /// group 2 ("10 ms")
    QString title() const;
};

struct DataGroup {
    Block block;
    Offset dataLink = 0;
    /// If not 0, each record begins with the id of its group, and those of several groups may be mixed.
    quint8 recordIdSize = 0;
};

struct Structure {
    quint64 startTime = 0; ///< In nanoseconds since 1970; 0 if the writer did not know it
    std::vector<DataGroup> dataGroups;
    std::vector<Group> groups;
    QHash<Offset, std::size_t> groupIndices;
    Diagnostics remarks;

    const Group *groupAt(Offset link) const;
    std::optional<double> dateOfZero() const
    {
        return startTime == 0 ? std::nullopt : std::optional(double(startTime) / 1e9);
    }
};

/// What all versions ask of a channel. The first two throw Unsupported.
void checkKind(const Channel &channel);
void checkConversion(const Channel &channel);
void checkPlace(const File &file, const Group &group, const Channel &channel);

/// With `keepsNumbers`, tables that name values are not applied.
Structure readStructure(File &file, bool keepsNumbers);

} // namespace pinwatch::mdf
