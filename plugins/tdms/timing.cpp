#include "tdms/timing.h"

namespace pinwatch::tdms {
namespace {

class Timer {
public:
    explicit Timer(Contents &contents) : m_contents(contents), m_channels(contents.channels) {}

    void settle()
    {
        for (std::size_t index = 0; index < m_channels.size(); ++index) {
            const Channel &channel = m_channels[index];
            if (canBeTime(channel))
                m_timeChannels[channel.group].push_back(index);
            else if (channel.count > 0 && isNamedAsTime(channel))
                m_passedOver.insert(channel.group, &channel);
        }
        for (std::size_t index = 0; index < m_channels.size(); ++index) {
            if (m_channels[index].count > 0 && !incrementOf(m_channels[index]))
                chooseTimeChannel(index);
        }
        findOrigins();
        for (Channel &channel : m_channels) {
            channel.origin = originFor(channel.firstStamp.value_or(Timestamp()));
            if (const auto increment = incrementOf(channel))
                timeWaveform(channel, *increment);
        }
    }

private:
    const Object &objectOf(const Channel &channel) const { return m_contents.objects.all[channel.object]; }

    std::optional<double> incrementOf(const Channel &channel) const
    {
        const double increment = objectOf(channel).properties.value("wf_increment").toDouble();
        return increment > 0 && increment < 1e15 ? std::optional(increment) : std::nullopt;
    }

    static bool isNamedAsTime(const Channel &channel)
    {
        return channel.samples <= Samples::LargeIntegers &&
               delimited::timeNameOf(channel.name) == delimited::TimeName::Wholly;
    }

    static bool canBeTime(const Channel &channel)
    {
        const bool hasOtherUnit = !delimited::timeUnitNamed(channel.unit) && delimited::isUnit(channel.unit);
        return channel.count > 0 &&
               (channel.samples == Samples::Timestamps || (isNamedAsTime(channel) && !hasOtherUnit));
    }

    /// Of several, it is the last before the channel that fits best. Of neighbours, such as a date and the seconds
    /// since the start, the first counts.
    std::optional<std::size_t> timeChannelFor(std::size_t index) const
    {
        const std::vector<std::size_t> candidates = m_timeChannels.value(m_channels[index].group);
        const auto fitOf = [&](std::size_t each) {
            const quint64 count = m_channels[each].count;
            const bool followsAnother = each > 0 && std::ranges::binary_search(candidates, each - 1);
            return std::tuple(count == m_channels[index].count, count > m_channels[index].count, !followsAnother,
                              each <= index, each <= index ? qint64(each) : -qint64(each));
        };
        const auto best = std::ranges::max_element(candidates, {}, fitOf);
        return best == candidates.end() ? std::nullopt : std::optional(*best);
    }

    /// DAQmx writes the increment and the unit last, when it closes the file. If it dies between two segments, their
    /// lack is the only sign of the cut.
    Diagnostic remarkOnCounting(const Channel &channel) const
    {
        const QString counted = fill("channels of the group \"%1\" have neither an increment nor a time channel, so "
                                     "their samples are counted from 0",
                                     channel.group);
        if (const Channel *time = m_passedOver.value(channel.group)) {
            return {Severity::Warning, fill("%1; \"%2\" is in \"%3\", which is no known unit of time", counted,
                                            time->name, shortened(time->unit))};
        }
        if (!m_contents.isCut && !channel.holdsCounts)
            return {Severity::Notice, counted};
        return {Severity::Warning, counted + "; their times are sample numbers, not seconds, and the increment and "
                                             "units may have been lost with the end of the file"};
    }

    static Diagnostics remarksOnUnit(const Channel &time)
    {
        if (time.samples == Samples::Timestamps || time.unit.isEmpty() || delimited::timeUnitNamed(time.unit))
            return {};
        return {{Severity::Warning,
                 fill("\"%1\" is in \"%2\", which is no known unit of time; a step of 1 is taken as %3 s", time.name,
                      shortened(time.unit), timeUnitOf(time).seconds(1))}};
    }

    void chooseTimeChannel(std::size_t index)
    {
        Channel &channel = m_channels[index];
        const auto found = timeChannelFor(index);
        if (found)
            channel.remarks += remarksOnUnit(m_channels[*found]);
        if (found == index) {
            channel.timing.channel = index;
            return;
        }
        const auto remark = [&](Severity severity, const QString &text) { channel.remarks.append({severity, text}); };
        if (!found)
            return channel.remarks.append(remarkOnCounting(channel));
        Channel &time = m_channels[*found];
        const QString mismatch =
            fill("\"%1\" has %2 values, but \"%3\" has %4", channel.name, channel.count, time.name, time.count);
        if (channel.count > time.count && !m_contents.isCut)
            return remark(Severity::Warning, mismatch + "; so its samples are counted from 0");
        if (channel.count != time.count)
            remark(Severity::Warning, mismatch + "; they are paired from the start");
        channel.count = std::min(channel.count, time.count);
        channel.timing.channel = found;
        time.isTime = true;
    }

    /// LabVIEW writes a time without a date as one soon after 1904 began, or soon before.
    static bool isDate(const Timestamp &stamp) { return stamp > unixEpoch; }

    void findOrigins()
    {
        for (std::size_t index = 0; index < m_channels.size(); ++index) {
            const Channel &channel = m_channels[index];
            const bool goesByStamps = channel.isTime || channel.timing.channel == index;
            const auto start = goesByStamps           ? channel.firstStamp
                               : incrementOf(channel) ? objectOf(channel).startTime
                                                      : std::nullopt;
            if (!start || channel.count == 0 || (start->isNone() && !goesByStamps))
                continue;
            std::optional<Timestamp> &origin = isDate(*start) ? m_contents.origin : m_originOfSpans;
            origin = std::min(*start, origin.value_or(*start));
        }
    }

    Timestamp originFor(const Timestamp &start) const
    {
        return (isDate(start) ? m_contents.origin : m_originOfSpans).value_or(start);
    }

    /// Some writers leave the unit out, and only name the axis: "Time (ms)" or "Frequency".
    static QString horizontalUnitOf(const Object &object)
    {
        if (const QString unit = object.properties.value("wf_xunit_string").text().trimmed(); !unit.isEmpty())
            return unit;
        const delimited::Heading axis = delimited::splitHeading(object.properties.value("wf_xname").text().trimmed());
        return axis.unit.isEmpty() && axis.name.compare(u"frequency", Qt::CaseInsensitive) == 0 ? axis.name : axis.unit;
    }

    void timeWaveform(Channel &channel, double increment) const
    {
        const Object &object = objectOf(channel);
        const QString unitName = horizontalUnitOf(object);
        const auto stated = delimited::timeUnitNamed(unitName);
        if (!stated && !unitName.isEmpty()) {
            channel.remarks.append({Severity::Warning, fill("\"%1\" is recorded over %2, which is no time; it is taken "
                                                            "as seconds",
                                                            channel.name, shortened(unitName))});
        }
        const delimited::TimeUnit unit = stated.value_or(delimited::TimeUnit());
        const double offset = object.properties.value("wf_start_offset").toDouble();
        const Timestamp start = object.startTime.value_or(Timestamp());
        channel.timing = {(std::isfinite(offset) ? unit.seconds(offset) : 0) +
                              (start.isNone() ? 0 : start.since(originFor(start))),
                          unit.seconds(increment)};
    }

    Contents &m_contents;
    std::vector<Channel> &m_channels;
    QHash<QString, std::vector<std::size_t>> m_timeChannels; ///< By group
    /// By group, a channel that is named as a time but has another unit.
    QHash<QString, const Channel *> m_passedOver;
    std::optional<Timestamp> m_originOfSpans;
};

} // namespace

void settleTimes(Contents &contents)
{
    Timer(contents).settle();
}

delimited::TimeUnit timeUnitOf(const Channel &time)
{
    const auto stated = delimited::timeUnitNamed(time.unit);
    return stated ? *stated : delimited::timeUnitWithin(time.name).value_or(delimited::TimeUnit());
}

} // namespace pinwatch::tdms
