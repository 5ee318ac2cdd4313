#include "mdf/track.h"

#include "recordings/text/headings.h"

namespace pinwatch::mdf {

Track::Track(File &file, Storage &storage, const Structure &structure, const Group &group, std::vector<Column> columns,
             Diagnostics &remarks)
    : m_path(file.path()), m_group(group), m_columns(std::move(columns)), m_remarks(remarks),
      m_records(file, storage, group)
{
    const Group &times = *structure.groupAt(group.timeGroup);
    if (&times != &group)
        m_remoteTimes.emplace(file, storage, times);
    m_master = times.master();
    if (group.recordCount > 0)
        examineMaster();
}

void Track::examineMaster()
{
    // The format demands seconds, but a writer that states another unit means it.
    const auto unit = m_master ? delimited::timeUnitNamed(m_master->unit) : std::nullopt;
    if (!m_master) {
        warn("has no time channel, so its records are numbered from 0");
    } else if (m_master->sync > SyncType::Time) {
        warn(fill("is recorded over \"%1\", which is no time; its values are taken as seconds", m_master->name));
    } else if (unit && unit->seconds(1) != 1) {
        m_unitsPerSecond = unit->per / unit->times;
        warn(fill("has its time in %1, which is converted to seconds", m_master->unit));
    } else if (!unit && !m_master->unit.isEmpty()) {
        warn(fill("has its time in \"%1\", which is no known unit of time; its values are taken as seconds",
                  shortened(m_master->unit)));
    }
}

bool Track::next()
{
    if (!m_records.next()) {
        reportInvalidValues();
        return false;
    }
    if (m_remoteTimes)
        m_remoteTimes->next();
    Records &times = m_remoteTimes ? *m_remoteTimes : m_records;
    const double time = m_master ? times.value(*m_master).toDouble() / m_unitsPerSecond : double(times.index());
    if (!std::isfinite(time))
        times.fail("the time is invalid or no finite number");
    if (time < m_time && !std::exchange(m_hasRunBackwards, true))
        warn(fill("has a time that runs backwards in record %1, from %2 to %3", times.index() + 1, m_time, time));
    m_time = time;
    return true;
}

std::size_t Track::writeTo(Value *row)
{
    std::size_t bytes = 0;
    for (Column &column : m_columns) {
        const Value &value = row[column.index] = m_records.value(*column.channel);
        if (value.hasCell())
            bytes += value.text().size() * sizeof(QChar) + value.array().size() * sizeof(Value);
        else if (value.isNil() && column.invalidCount++ == 0)
            column.firstInvalidTime = m_time;
    }
    return bytes;
}

bool Track::canWriteMany() const
{
    const auto holdsNumbers = [](const Column &column) { return column.channel->holdsNumbers(); };
    return m_master && m_master->holdsNumbers() && !m_remoteTimes && m_records.areInOnePlace() &&
           std::ranges::all_of(m_columns, holdsNumbers);
}

const std::vector<double> &Track::timesAhead()
{
    constexpr std::size_t mostCells = 1 << 15;
    m_records.decode(*m_master, 1 + std::min<quint64>(m_records.countAhead(), mostCells / m_columns.size()),
                     m_masterValues);
    const Strip values = m_masterValues.strip();
    m_timesAhead.resize(values.size);
    const double unitsPerSecond = m_unitsPerSecond;
    std::size_t count = 0;
    for (double last = m_time; count < values.size && values.rowAt(count) == count; ++count) {
        const double time = values.numbers[count] / unitsPerSecond;
        if (!std::isfinite(time) || (time < last && !m_hasRunBackwards))
            break;
        m_timesAhead[count] = last = time;
    }
    m_timesAhead.resize(count);
    return m_timesAhead;
}

void Track::writeMany(std::size_t count, const std::vector<std::uint32_t> *rows, Batch &batch)
{
    for (Column &column : m_columns) {
        SignalColumn &samples = batch.columns[column.index];
        m_records.decode(*column.channel, count, samples);
        if (const Strip valid = samples.strip(); valid.size < count && column.invalidCount == 0) {
            std::size_t record = 0;
            while (record < valid.size && valid.rowAt(record) == record)
                ++record;
            column.firstInvalidTime = m_timesAhead[record];
        }
        column.invalidCount += count - samples.size();
        if (rows)
            samples.spreadTo(*rows);
    }
    m_records.skip(count - 1);
    m_time = m_timesAhead[count - 1];
}

/// A sensor that fails is often marked this way, and the values that are left may all look good.
void Track::reportInvalidValues()
{
    for (const Column &column : m_columns) {
        if (column.invalidCount == 0)
            continue;
        const QString message =
            fill("%1 of %2 values of \"%3\" are marked as invalid and were left out, the first at %4 s",
                 column.invalidCount, m_group.recordCount, column.channel->name, column.firstInvalidTime);
        m_remarks.append({Severity::Warning, message, {}, m_path});
    }
}

void Track::warn(const QString &message)
{
    m_remarks.append({Severity::Warning, m_group.title() + ' ' + message, {}, m_path});
}

} // namespace pinwatch::mdf
