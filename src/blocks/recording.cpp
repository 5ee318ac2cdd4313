#include "recordings/recording.h"
#include "blocks/blocks.h"

#include "blocks/families.h"
#include "engine/origins.h"
#include "engine/step_watcher.h"
#include "engine/strip_block.h"
#include "recordings/coverage.h"
#include "recordings/read_ahead.h"
#include "suite/keys.h"

namespace pinwatch::blocks {
namespace {

class ReadRecording : public Block, public TableSource {
public:
    explicit ReadRecording(const BlockSetup &setup)
        : m_step(setup.step), m_options(setup.settings), m_host(setup.host), m_usedOutputs(setup.usedOutputs)
    {
        for (const OutputPin &output : setup.signature.outputs)
            m_signals.append(output.name);
    }

    void fire(Firing &firing) override
    {
        const QString &path = firing.input(0).text();
        std::unique_ptr<Reader> reader = openRecording(m_host.catalog(), path, m_options, m_host.checkpoint());
        // Two spellings may mean the same signal, which is then read once.
        std::vector<int> selected;
        m_columns.clear();
        SignalFinder finder(*reader, path);
        for (const QString &name : std::as_const(m_signals)) {
            const int index = finder.find(name);
            if (tellOfTable)
                tellOfTable(name, valueTableOf(*reader, index));
            m_columns.push_back(std::ranges::find(selected, index) - selected.begin());
            if (m_columns.back() == selected.size())
                selected.push_back(index);
        }
        m_units.clear();
        for (const QList<SignalInfo> available = reader->signals(); const std::size_t column : m_columns)
            m_units.append(available[selected[column]].unit);
        announceOrigins(firing, std::nullopt);
        m_coverage = Coverage(selected.size());
        reader->select(selected);
        m_reader = readingColumnsAhead(std::move(reader), m_host.checkpoint());
        readMore(firing);
    }

    void resume(Firing &firing) override
    {
        if (!writeManyRows(firing))
            writeRow(firing);
        if (m_row < m_batch.times.size())
            firing.continueAt(m_batch.times[m_row]);
        else
            readMore(firing);
    }

    void cancel() override { m_reader.reset(); }

private:
    void writeRow(Firing &firing)
    {
        for (std::size_t pin = 0; pin < m_strips.size(); ++pin) {
            const Strip &strip = m_strips[pin];
            if (std::size_t &written = m_written[pin]; written < strip.size && strip.rowAt(written) == m_row)
                firing.write(int(pin), strip[written++]);
        }
        ++m_row;
    }

    bool writeManyRows(Firing &firing)
    {
        // The end of the file, or a fault in it, is met before the steps below have fired for the row before it.
        const std::size_t lastRow = m_batch.times.size() - 1;
        if (m_row == lastRow || !m_hasFiniteTimes || !m_pace.isDue())
            return false;
        const std::size_t endRow = std::min(lastRow, m_row + m_pace.length());
        const std::size_t rowCount = writeStrips(firing, m_strips, m_row, endRow);
        m_row += rowCount;
        m_pace.note(rowCount, m_row == endRow);
        for (std::size_t pin = 0; pin < m_strips.size() && rowCount > 0; ++pin)
            m_written[pin] = m_strips[pin].countBefore(m_row);
        return rowCount > 0;
    }

    void beginBatch()
    {
        m_coverage.see(m_batch);
        m_hasFiniteTimes = std::ranges::all_of(m_batch.times, [](double time) { return std::isfinite(time); });
        m_written.assign(m_columns.size(), 0);
        m_ownTimes.resize(m_columns.size());
        m_strips.resize(m_columns.size());
        for (std::size_t pin = 0; pin < m_columns.size(); ++pin)
            m_strips[pin] = m_batch.strip(m_columns[pin], m_ownTimes[pin]);
    }

    void readMore(Firing &firing)
    {
        m_row = 0;
        if (m_reader->readColumns(m_batch)) {
            beginBatch();
            return firing.continueAt(m_batch.times.front());
        }
        if (!m_coverage.isEmpty())
            announceOrigins(firing, TimeSpan{m_coverage.firstTime(), m_coverage.lastTime()});
        warnOfSilences(firing.input(0).text());
        for (Diagnostic remark : m_reader->remarks()) {
            const bool isWarning = std::exchange(remark.severity, Severity::Notice) != Severity::Notice;
            m_host.log({m_host.clock().now(), m_step, remark.toString(), isWarning});
        }
        m_reader.reset();
    }

    void announceOrigins(Firing &firing, const std::optional<TimeSpan> &span) const
    {
        for (int pin = 0; pin < m_units.size(); ++pin) {
            SignalOrigin origin = SignalOrigin::recordedIn(m_units[pin]);
            origin.span = span;
            announceOrigin(firing, pin, origin);
        }
    }

    void warnOfSilences(const QString &path) const
    {
        const QStringList sporadic = m_options["sporadic"].texts();
        for (qsizetype pin = 0; pin < m_signals.size(); ++pin) {
            const QString &name = m_signals[pin];
            const QString complaint = m_coverage.complaint(m_columns[pin], name);
            if (!complaint.isEmpty() && m_usedOutputs.contains(name) && !sporadic.contains(name))
                m_host.log({m_host.clock().now(), m_step,
                            fill("%1: %2; if that is normal, list it under \"sporadic\"", path, complaint), true});
        }
    }

    QString m_step;
    Settings m_options;
    BlockHost &m_host;
    QStringList m_usedOutputs;
    QStringList m_signals;
    QStringList m_units; ///< Of each pin
    Coverage m_coverage;
    std::unique_ptr<ColumnReader> m_reader;
    std::vector<std::size_t> m_columns; ///< Of each pin, among the selected signals
    StripPace m_pace{StripResults::capacity};

    Batch m_batch;
    bool m_hasFiniteTimes = false;
    std::size_t m_row = 0;
    // Of each pin.
    std::vector<Strip> m_strips;
    std::vector<std::vector<double>> m_ownTimes;
    std::vector<std::size_t> m_written;
};

void addSignalPins(Signature &signature, const Settings &settings, const QStringList &)
{
    QStringList names = settings["signals"].texts();
    names.removeDuplicates();
    for (const QString &name : std::as_const(names))
        signature.outputs.append({name, Tr::tr("The signal's samples, with the recording's times.")});
}

} // namespace

void addReadingBlock(Catalog &catalog)
{
    Parameters parameters{
        input("file", Type::Path, Tr::tr("File"),
              Tr::tr("The recording. Take it from a variable to check other files with the same diagram.")),
        requiredKey("signals", Type::Texts, Tr::tr("Signals"),
                    Tr::tr("The signals to read. Each becomes an output pin.")),
        {.name = "sporadic",
         .type = Type::Texts,
         .title = Tr::tr("Sporadic signals"),
         .help = Tr::tr("Signals that may be silent for long, such as those logged only when they change. For the "
                        "others, that is a warning."),
         .advanced = true}};
    for (Parameter option : readerOptions(catalog)) {
        option.advanced = true;
        parameters.append(option);
    }
    const Section section{catalog, Tr::tr("Sources")};
    section.add(
        {{.name = readingBlock,
          .title = Tr::tr("Read a recording"),
          .help = Tr::tr("Plays the signals of a measurement file, row by row, as fast as they can be checked."),
          .parameters = parameters},
         {},
         Effect::None,
         addSignalPins},
        makerOf<ReadRecording>());
}

} // namespace pinwatch::blocks
