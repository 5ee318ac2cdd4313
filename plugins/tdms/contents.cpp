#include "tdms/contents.h"

#include "core/value_text.h"
#include "recordings/text/headings.h"
#include "tdms/segments.h"
#include "tdms/timing.h"

#include <map>

namespace pinwatch::tdms {
namespace {

/// When a waveform begins.
struct Start {
    Timestamp time;
    double offset = 0;

    bool operator==(const Start &) const = default;
};

Start startOf(const Object &object)
{
    const double offset = object.properties.value("wf_start_offset").toDouble();
    return {object.startTime.value_or(Timestamp()), std::isfinite(offset) ? offset : 0};
}

/// What an object has in all segments together.
struct Holdings {
    std::map<quint32, quint64> counts; ///< By lane
    std::optional<Samples> samples;
    bool holdsCounts = false;
    bool changesRate = false;
    bool changesScale = false;
    bool pauses = false;
    Start firstStart; ///< As they stood when there were data
    Start lastStart;
    std::optional<Timestamp> firstStamp;
    QString unsupported;
};

Samples samplesOf(DataType type)
{
    switch (type) {
    case DataType::Float:
    case DataType::Double: return Samples::Floats;
    case DataType::Int64:
    case DataType::UInt64: return Samples::LargeIntegers;
    case DataType::Boolean: return Samples::Booleans;
    case DataType::String: return Samples::Texts;
    case DataType::Timestamp: return Samples::Timestamps;
    default: return Samples::SmallIntegers;
    }
}

/// Some writers give each segment the time of its own first sample, which is no pause.
void noteNewStart(const Object &object, quint64 samplesBefore, Holdings &holdings)
{
    holdings.lastStart = startOf(object);
    const Start &first = holdings.firstStart;
    const double increment = object.properties.value("wf_increment").toDouble();
    const double later = holdings.lastStart.time.since(first.time) + holdings.lastStart.offset - first.offset;
    if (increment > 0 && std::abs(later - double(samplesBefore) * increment) > increment / 2)
        holdings.pauses = true;
}

/// Only what is replaced between data is a change. After the last data it is a correction.
void noteChanges(const Piece &piece, Object &object, Holdings &holdings)
{
    const bool hasNewIncrement = std::exchange(object.hasNewIncrement, false);
    const bool hasNewScale = std::exchange(object.hasNewScale, false);
    const bool hasNewStart = std::exchange(object.hasNewStart, false);
    if (!holdings.samples) {
        holdings.firstStart = holdings.lastStart = startOf(object);
        return;
    }
    holdings.changesRate |= hasNewIncrement;
    holdings.changesScale |= hasNewScale;
    if (hasNewStart)
        noteNewStart(object, holdings.counts[piece.format.id], holdings);
}

/// The start of a later segment is not that of the first sample.
void keepFirstStart(Object &object, const Holdings &holdings)
{
    if (holdings.lastStart == holdings.firstStart || holdings.lastStart != startOf(object))
        return;
    object.startTime = holdings.firstStart.time;
    object.properties["wf_start_offset"] = holdings.firstStart.offset;
}

void addPiece(File &file, const Piece &piece, Object &object, Holdings &holdings)
{
    const Samples samples = samplesOf(piece.format.type);
    const Samples before = holdings.samples.value_or(samples);
    noteChanges(piece, object, holdings);
    if (piece.format.type == DataType::ComplexFloat || piece.format.type == DataType::ComplexDouble)
        holdings.unsupported = "complex numbers";
    if (samples != before && std::max(samples, before) > Samples::LargeIntegers)
        holdings.unsupported = "values of several kinds";
    if (samples == Samples::Timestamps && !holdings.firstStamp)
        holdings.firstStamp = Timestamp::at(file.view(piece.offset, 16).data(), piece.isBigEndian);
    holdings.samples = samples == before ? samples : Samples::Floats;
    holdings.holdsCounts = holdings.holdsCounts || piece.holdsCounts;
    holdings.counts[piece.format.id] += piece.count;
}

std::vector<Holdings> survey(File &file, Contents &contents)
{
    std::vector<Holdings> holdings;
    Segments segments(file, contents.objects);
    while (segments.next()) {
        holdings.resize(contents.objects.all.size());
        for (const Piece &piece : segments.pieces())
            addPiece(file, piece, contents.objects.all[piece.object], holdings[piece.object]);
    }
    for (std::size_t index = 0; index < holdings.size(); ++index)
        keepFirstStart(contents.objects.all[index], holdings[index]);
    contents.objects.isComplete = true;
    contents.isCut = segments.cutAt().has_value();
    if (contents.isCut) {
        contents.remarks.append({Severity::Warning, fill("the segment at offset %1 was not written to its end; the "
                                                         "values that are whole were read, and later ones are missing",
                                                         *segments.cutAt())});
    }
    return holdings;
}

/// Those with channels.
QStringList groupsOf(const Objects &objects)
{
    QStringList groups;
    for (const Object &object : objects.all) {
        if (object.names.size() == 2)
            groups.append(object.names.first());
    }
    groups.removeDuplicates();
    return groups;
}

QString listOfGroups(const QStringList &groups)
{
    constexpr qsizetype most = 20;
    return '"' + groups.mid(0, most).join("\", \"") + (groups.size() > most ? "\", ..." : "\"");
}

QString groupMeant(const File &file, const QStringList &groups, const QString &wanted)
{
    if (groups.contains(wanted))
        return wanted;
    if (const int number = wanted.toInt(); number >= 1 && number <= groups.size())
        return groups[number - 1];
    throw Error("%1: there is no group \"%2\"; set the option \"group\" to one of %3", file.path(), wanted,
                listOfGroups(groups));
}

std::vector<const Object *> ownersOf(const Objects &objects, const Object &channel)
{
    std::vector owners{&channel};
    const QByteArray group = "/'" + channel.names.first().toUtf8().replace('\'', "''") + '\'';
    for (const QByteArray &path : {group, QByteArray("/")}) {
        if (objects.byPath.contains(path))
            owners.push_back(&objects.all[objects.byPath[path]]);
    }
    return owners;
}

/// DAQmx spells its units out.
QString unitOf(const Object &object)
{
    static const QHash<QString, QString> symbols{{"Volts", "V"},   {"Amps", "A"},     {"Ohms", "Ω"},
                                                 {"Deg C", "°C"},  {"Deg F", "°F"},   {"Kelvins", "K"},
                                                 {"Newtons", "N"}, {"Pascals", "Pa"}, {"Seconds", "s"}};
    const QString unit = object.properties.value("unit_string").text().trimmed();
    return unit.isEmpty() ? delimited::unitInHeading(object.names.last()) : symbols.value(unit, unit);
}

/// Throws Unsupported.
Channel channelOf(const Objects &objects, std::size_t index, const Holdings &holdings)
{
    const Object &object = objects.all[index];
    Channel channel{index, object.names.first(), object.names.last(), unitOf(object)};
    if (!holdings.unsupported.isEmpty())
        throw Unsupported(holdings.unsupported);
    if (!holdings.samples)
        return channel;
    std::vector<quint32> laneIds;
    channel.count = holdings.counts.begin()->second;
    for (const auto &[id, count] : holdings.counts) {
        laneIds.push_back(id);
        channel.count = std::min(channel.count, count);
    }
    // A cut may lie between two scalers of a row.
    if (std::ranges::any_of(holdings.counts, [&](const auto &lane) { return lane.second > channel.count + 1; }) ||
        (laneIds.size() > 1 && laneIds.back() == rawData))
        throw Unsupported("DAQmx scalers that change within the file");
    const bool holdsNumbers = *holdings.samples <= Samples::LargeIntegers;
    channel.scaling = holdsNumbers ? scalingOf(ownersOf(objects, object), laneIds, holdings.holdsCounts)
                                   : Scaling{{{.lane = laneIds.front()}}};
    channel.samples = channel.scaling.changesValues() ? Samples::Floats : *holdings.samples;
    channel.holdsCounts = holdings.holdsCounts;
    channel.firstStamp = holdings.firstStamp;
    const auto warn = [&](const QString &text) {
        channel.remarks.append({Severity::Warning, fill(text, channel.name)});
    };
    if (holdings.changesRate)
        warn("the increment of \"%1\" changes within the file, and the last one was taken for all its times");
    if (holdings.pauses)
        warn("the start time of \"%1\" changes within the file, as after a pause, which its times do not show");
    if (holdings.changesScale)
        warn("the scale or unit of \"%1\" changes within the file, and the last one was taken for all its values");
    return channel;
}

/// None of several keeps the plain name, so that asking for it cannot give the wrong one.
void tellNamesakesApart(Contents &contents, const QHash<QString, int> &uses, const QStringList &groups)
{
    bool hasNamesakes = false;
    for (Channel &channel : contents.channels) {
        if (uses[channel.name] > 1 && !channel.isTime) {
            channel.name = fill("%1 (%2)", channel.name, channel.group);
            hasNamesakes = true;
        }
    }
    if (hasNamesakes) {
        contents.remarks.append({Severity::Notice, "groups have channels of the same name; to read only one, set the "
                                                   "option \"group\" to one of " +
                                                       listOfGroups(groups)});
    }
}

} // namespace

Contents readContents(File &file, const Value &chosenGroup)
{
    Contents contents;
    const std::vector<Holdings> holdings = survey(file, contents);
    const QStringList groups = groupsOf(contents.objects);
    if (groups.isEmpty())
        throw Error(contents.isCut ? "%1: the file ends before its first channel" : "%1: there is no channel in it",
                    file.path());
    const QString group = chosenGroup.isNil() ? QString() : groupMeant(file, groups, displayString(chosenGroup));
    QHash<QString, int> uses;
    for (std::size_t index = 0; index < holdings.size(); ++index) {
        const QStringList &names = contents.objects.all[index].names;
        if (names.size() < 2 || (!chosenGroup.isNil() && names.first() != group))
            continue;
        ++uses[names.last()];
        try {
            contents.channels.push_back(channelOf(contents.objects, index, holdings[index]));
        } catch (const Unsupported &lack) {
            const QString cause = fill("channel \"%1\" has %2, which is not supported", names.last(), lack.message());
            contents.remarks.append({Severity::Warning, cause + "; it is left out"});
        }
    }
    if (contents.channels.empty())
        throw Error("%1: %2", file.path(), contents.remarks.last().message);
    settleTimes(contents);
    tellNamesakesApart(contents, uses, groups);
    return contents;
}

} // namespace pinwatch::tdms
