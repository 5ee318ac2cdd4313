// What a first pass over the metadata finds. It has to reach the end, as a scale or an increment may follow the data.

#pragma once

#include "core/diagnostic.h"
#include "tdms/scales.h"

namespace pinwatch::tdms {

/// What the samples of a channel are.
enum class Samples { Floats, SmallIntegers, LargeIntegers, Booleans, Texts, Timestamps };

/// Where the times of a channel come from: start + index × increment, or another channel.
struct Timing {
    double start = 0;
    double increment = 1;
    std::optional<std::size_t> channel; ///< Index in Contents::channels

    auto operator<=>(const Timing &) const = default;
};

struct Channel {
    std::size_t object = 0;
    QString group;
    QString name;
    QString unit;
    Samples samples = Samples::Floats;
    quint64 count = 0;
    Scaling scaling;
    bool holdsCounts = false; ///< Raw DAQmx data
    std::optional<Timestamp> firstStamp;

    Timing timing;
    bool isTime = false; ///< Of other channels, and so no signal
    Timestamp origin;    ///< What its timestamps count from
    Diagnostics remarks; ///< They only matter if it is read
};

struct Contents {
    Objects objects;
    std::vector<Channel> channels; ///< Those that can be read
    bool isCut = false;
    std::optional<Timestamp> origin; ///< The date of the time 0
    Diagnostics remarks;
};

/// `chosenGroup` is nil, or the name or number of the only group to list.
Contents readContents(File &file, const Value &chosenGroup);

} // namespace pinwatch::tdms
