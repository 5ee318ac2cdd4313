#include "dbc/bus_reader.h"

#include "core/error.h"
#include "core/tr.h"
#include "core/value_text.h"
#include "dbc/decoder.h"
#include "dbc/j1939.h"
#include "dbc/routes.h"
#include "dbc/signal_names.h"
#include "recordings/columns.h"
#include "recordings/value_tables.h"

#include <QFileInfo>

#include <map>
#include <set>

namespace pinwatch::can {
namespace {

constexpr std::size_t rowsPerBatch = 4096;
constexpr std::size_t samplesPerBatch = 1 << 15;
/// Frames that give no sample get a row this often, in seconds. One for each would cost more than the decoding.
constexpr double idleRowInterval = 0.01;
constexpr std::size_t unknownIdsNamed = 5;
constexpr qsizetype cutOffSignalsNamed = 3;

/// The frames that end before a signal does.
struct ShortFrames {
    qint64 count = 0;
    double firstTime = 0;
    std::size_t firstSize = 0;

    auto operator<=>(const ShortFrames &) const = default;
};

struct SelectedSignal {
    const Listed *listed;
    std::size_t column;
    Decoder decoder;
    qint64 available = 0;
    qint64 notAvailable = 0;
    double firstNotAvailable = 0;
    ShortFrames shortFrames = {};
};

/// What is wanted of one message, and what has been seen of it.
struct Traffic {
    bool isSelected = false;
    bool isHeard = false;
    std::vector<std::size_t> ownColumns;
    std::vector<SelectedSignal> signals;
    qint64 frameCount = 0;
    quint16 bus = 0;
    std::optional<quint16> secondBus;
    double lastTime = -HUGE_VAL;
};

QString idText(quint32 id)
{
    return QString::number(id & extendedIdMask, 16).toUpper().rightJustified(id & extendedFlag ? 8 : 3, '0');
}

class BusReader : public ColumnReader, public BusLog, public ValueTables {
public:
    BusReader(QString path, const Settings &options, Database database, const FrameSourceMaker &makeSource,
              Checkpoint checkpoint)
        : m_path(std::move(path)), m_checkpoint(std::move(checkpoint)), m_keepsNumbers(options["raw"].isTrue()),
          m_chosenBus(options["bus"].isNil() ? QString() : displayString(options["bus"])),
          m_database(std::move(database)), m_listed(listSignals(m_database)), m_routes(m_database),
          m_traffic(m_database.size()), m_source(makeSource(m_database))
    {}

    QList<SignalInfo> signals() const override
    {
        QList<SignalInfo> infos;
        std::ranges::transform(m_listed, std::back_inserter(infos), &Listed::info);
        return infos;
    }

    QList<SignalPlace> places() const override
    {
        QList<SignalPlace> places;
        std::ranges::transform(m_listed, std::back_inserter(places), &Listed::place);
        return places;
    }

    QSet<QString> silentMessages() const override
    {
        QSet<QString> names;
        for (const Listed &each : m_listed) {
            if (each.place.isMessage() && !m_traffic[each.message - m_database.data()].isHeard)
                names.insert(each.info.name);
        }
        return names;
    }

    ValueTable valueTable(int index) const override
    {
        const Listed &listed = m_listed.at(index);
        const Signal *signal = listed.signal;
        if (!signal || signal->texts.empty() || !signal->flaw.isEmpty())
            return {};
        // It has no samples, and a warning says why.
        if (!m_keepsNumbers && (signal->hasGarbledTexts || signal->hasRivalTables))
            return {};
        return Decoder(*listed.message, *signal, m_keepsNumbers).table();
    }

    void leaveOutIdleRows() override { m_hasIdleRows = false; }

    void select(const std::vector<int> &indices) override
    {
        for (const int index : indices)
            select(m_listed.at(index), m_width++);
    }

    bool readColumns(Batch &batch) override
    {
        constexpr qint64 framesPerCheckpoint = 1 << 14;
        batch.reset(m_width);
        m_sampleCount = 0;
        for (Frame frame; !m_hasEnded && batch.times.size() < rowsPerBatch && m_sampleCount < samplesPerBatch;) {
            if (m_eventCount % framesPerCheckpoint == 0 && m_checkpoint)
                m_checkpoint();
            if (m_source->next(frame))
                take(frame, batch);
            else
                end(batch);
        }
        return !batch.times.empty();
    }

    Diagnostics remarks() const override { return m_source->remarks() + m_remarks; }
    std::optional<double> dateOfZero() const override { return m_source->dateOfZero(); }
    std::optional<double> shareRead() const override { return m_source->shareRead(); }

private:
    enum class BusUse : quint8 { Unseen, Taken, Passed };

    void select(const Listed &listed, std::size_t column)
    {
        if (!listed.message)
            return m_errorColumns.push_back(column);
        Traffic &traffic = m_traffic[listed.message - m_database.data()];
        traffic.isSelected = true;
        if (!listed.signal)
            traffic.ownColumns.push_back(column);
        else if (canDecode(listed))
            traffic.signals.push_back({&listed, column, Decoder(*listed.message, *listed.signal, m_keepsNumbers)});
    }

    /// What is wrong with a signal is told only to those who ask for it.
    bool canDecode(const Listed &listed)
    {
        const Signal &signal = *listed.signal;
        const auto warnOfDatabase = [&](const QString &message) {
            m_remarks.append({Severity::Warning, message, {}, listed.message->file});
        };
        const QString advice = "set the option \"encoding\" to that of the database, such as windows-1252";
        if (!signal.flaw.isEmpty()) {
            warnOfDatabase(fill("\"%1\" has no samples: %2", listed.info.name, signal.flaw));
            return false;
        }
        // A garbled text would slip past a check that forbids the right one.
        if (signal.hasGarbledTexts && !m_keepsNumbers) {
            warnOfDatabase(fill("\"%1\" has no samples, as its texts cannot be read; %2", listed.info.name, advice));
            return false;
        }
        if (signal.hasRivalTables && !m_keepsNumbers) {
            warnOfDatabase(fill("\"%1\" has no samples, as it has two value tables that differ; remove one, or set "
                                "the option \"raw\"",
                                listed.info.name));
            return false;
        }
        if (signal.hasGarbledUnit && !std::exchange(m_hasToldOfUnit, true))
            warnOfDatabase(fill("the unit of \"%1\" cannot be read; %2", listed.info.name, advice));
        return true;
    }

    bool takesBus(quint16 bus)
    {
        if (bus >= m_buses.size())
            m_buses.resize(bus + 1);
        if (m_buses[bus] == BusUse::Unseen) [[unlikely]]
            m_buses[bus] =
                m_chosenBus.isEmpty() || m_source->busName(bus) == m_chosenBus ? BusUse::Taken : BusUse::Passed;
        return m_buses[bus] == BusUse::Taken;
    }

    void take(const Frame &frame, Batch &batch)
    {
        ++m_eventCount;
        m_endTime = std::max(m_endTime, frame.time);
        if (frame.kind != Frame::Kind::NoFrame && takesBus(frame.bus)) {
            if (frame.kind == Frame::Kind::Data)
                takeData(frame, batch);
            else if (frame.kind == Frame::Kind::Error)
                takeError(frame, batch);
        }
        if (m_hasIdleRows && frame.time >= m_lastRowTime + idleRowInterval)
            addRow(frame.time, batch);
    }

    void addRow(double time, Batch &batch)
    {
        batch.addRow(time);
        m_lastRowTime = std::max(m_lastRowTime, time);
    }

    void takeError(const Frame &frame, Batch &batch)
    {
        ++m_errorCount;
        if (!m_errorColumns.empty())
            addRow(frame.time, batch);
        for (const std::size_t column : m_errorColumns)
            batch.set(column, 1);
    }

    void takeData(const Frame &frame, Batch &batch)
    {
        ++m_dataCount;
        const bool isKnown = decode(frame, batch);
        if (m_routes.hasJ1939() && Transport::carries(frame.id)) {
            if (const std::optional<Frame> whole = m_transport.take(frame); whole && !decode(*whole, batch))
                noteUnknown(whole->id);
        } else if (!isKnown) {
            noteUnknown(frame.id);
        }
    }

    void noteUnknown(quint32 id)
    {
        ++m_unknownCount;
        if (m_unknownIds.size() <= unknownIdsNamed && id != unknownId)
            m_unknownIds.insert(id);
    }

    /// False if the database does not know the frame.
    bool decode(const Frame &frame, Batch &batch)
    {
        const Routes::Messages &messages = m_routes.of(frame.id);
        bool hasRow = false;
        for (const std::size_t message : messages) {
            Traffic &traffic = m_traffic[message];
            if (!std::exchange(traffic.isHeard, true))
                traffic.bus = frame.bus;
            if (!traffic.isSelected)
                continue;
            if (!std::exchange(hasRow, true))
                addRow(frame.time, batch);
            watch(traffic, message, frame);
            writeSamples(traffic, frame, batch);
        }
        return !messages.empty();
    }

    /// Loggers write the frames of different messages slightly out of order, but never those of one.
    void watch(Traffic &traffic, std::size_t message, const Frame &frame)
    {
        if (frame.bus != traffic.bus) [[unlikely]]
            traffic.secondBus = frame.bus;
        if (frame.time < traffic.lastTime && !std::exchange(m_hasRunBackwards, true)) [[unlikely]] {
            warn(fill("time runs backwards, from %1 s to %2 s, in the message \"%3\"", traffic.lastTime, frame.time,
                      m_database[message].name));
        }
        traffic.lastTime = frame.time;
        ++traffic.frameCount;
    }

    void writeSamples(Traffic &traffic, const Frame &frame, Batch &batch)
    {
        for (const std::size_t column : traffic.ownColumns)
            batch.set(column, frame.data.size());
        for (SelectedSignal &signal : traffic.signals) {
            const std::optional<quint64> bits = signal.decoder.bitsIn(frame.data);
            if (!bits) {
                if (signal.decoder.isCutOffIn(frame.data) && signal.shortFrames.count++ == 0)
                    signal.shortFrames = {1, frame.time, frame.data.size()};
                continue;
            }
            if (!signal.decoder.meansNotAvailable(*bits)) {
                batch.set(signal.column, signal.decoder.valueOf(*bits));
                ++signal.available;
                ++m_sampleCount;
            } else if (signal.notAvailable++ == 0) {
                signal.firstNotAvailable = frame.time;
            }
        }
    }

    void end(Batch &batch)
    {
        m_hasEnded = true;
        if (m_hasIdleRows && m_endTime > m_lastRowTime)
            addRow(m_endTime, batch);
        if (m_buses.empty())
            return warn("there is no CAN frame in it");
        requireChosenBus();
        tellOfUnknownFrames();
        tellOfSharedIds();
        tellOfTraffic();
        tellOfLostTransfers();
        if (m_errorCount > 0)
            m_remarks.append({Severity::Notice, fill("error frames: %1", m_errorCount), {}, m_path});
    }

    void requireChosenBus() const
    {
        if (std::ranges::count(m_buses, BusUse::Taken) > 0)
            return;
        QStringList names;
        for (std::size_t bus = 0; bus < m_buses.size(); ++bus) {
            if (m_buses[bus] != BusUse::Unseen)
                names.append(m_source->busName(quint16(bus)));
        }
        throw Error("%1: the option \"bus\" is \"%2\", but there are frames only of: %3", m_path, m_chosenBus,
                    shortened(names.join(", "), 200));
    }

    void tellOfUnknownFrames()
    {
        if (m_unknownCount == 0)
            return;
        QStringList ids;
        for (const quint32 id : m_unknownIds)
            ids.append(std::size_t(ids.size()) < unknownIdsNamed ? idText(id) : "...");
        const QString named = ids.isEmpty() ? QString() : fill(" (ids in hex: %1)", ids.join(", "));
        if (std::ranges::none_of(m_traffic, &Traffic::isHeard))
            return warn(
                fill("none of the %1 frames is known%2; is the option \"database\" right?", m_dataCount, named));
        m_remarks.append({Severity::Notice,
                          fill("the database does not know %1 of %2 frames%3", m_unknownCount, m_dataCount, named),
                          {},
                          m_path});
    }

    /// The frames are those of one message at most, and the others are made up of its bits.
    void tellOfSharedIds()
    {
        std::set<quint32> ids;
        for (std::size_t message = 0; message < m_traffic.size(); ++message) {
            const quint32 id = m_database[message].id;
            if (m_traffic[message].isSelected && m_traffic[message].isHeard && m_routes.of(id).size() > 1)
                ids.insert(id);
        }
        if (ids.empty())
            return;
        QStringList meanings;
        for (const std::size_t message : m_routes.of(*ids.begin()))
            meanings.append(
                fill("\"%1\" in %2", m_database[message].name, QFileInfo(m_database[message].file).fileName()));
        warn(fill("the id %1 is defined as %2, and its frames were decoded as each%3; name only the database of one "
                  "bus, and set the option \"bus\"",
                  idText(*ids.begin()), meanings.join(" and as "),
                  ids.size() > 1 ? fill(" (%1 ids are shared in all)", ids.size()) : QString()));
    }

    void tellOfTraffic()
    {
        bool hasToldOfBuses = false;
        for (std::size_t message = 0; message < m_traffic.size(); ++message) {
            const Traffic &traffic = m_traffic[message];
            if (traffic.secondBus && !std::exchange(hasToldOfBuses, true)) {
                warn(fill(
                    "\"%1\" is on more than one bus, and its frames are mixed; set the option \"bus\" to %2 or %3",
                    m_database[message].name, m_source->busName(traffic.bus), m_source->busName(*traffic.secondBus)));
            }
            // A sensor that fails is marked this way, and the values that are left may all look good.
            for (const SelectedSignal &signal : traffic.signals) {
                if (signal.notAvailable > 0 && signal.available > 0) {
                    warn(fill("%1 of %2 values of \"%3\" are \"not available\" and were left out, the first at %4 s",
                              signal.notAvailable, signal.notAvailable + signal.available, signal.listed->info.name,
                              signal.firstNotAvailable));
                }
            }
            tellOfShortFrames(traffic, m_database[message].name);
        }
    }

    /// Signals that miss the same frames share a warning, since a message can have hundreds.
    void tellOfShortFrames(const Traffic &traffic, const QString &message)
    {
        std::map<ShortFrames, QStringList> signalsByLoss;
        for (const SelectedSignal &signal : traffic.signals) {
            if (signal.shortFrames.count > 0)
                signalsByLoss[signal.shortFrames].append('"' + signal.listed->info.name + '"');
        }
        for (const auto &[frames, names] : signalsByLoss) {
            const qsizetype unnamed = names.size() - cutOffSignalsNamed;
            const QString named =
                names.mid(0, cutOffSignalsNamed).join(", ") + (unnamed > 0 ? fill(" and %1 more", unnamed) : QString());
            warn(fill("%1 of %2 frames of \"%3\" are too short for %4; the first, at %5 s, has %6 %7", frames.count,
                      traffic.frameCount, message, named, frames.firstTime, frames.firstSize,
                      QString(frames.firstSize == 1 ? "byte" : "bytes")));
        }
    }

    void tellOfLostTransfers()
    {
        QList<quint32> ids = m_transport.losses().keys();
        std::ranges::sort(ids);
        for (const quint32 id : std::as_const(ids)) {
            const Transport::Loss loss = m_transport.losses()[id];
            for (const std::size_t message : m_routes.of(id)) {
                if (m_traffic[message].isSelected) {
                    warn(fill("transfers of \"%1\" that broke off and were left out: %2, the first at %3 s",
                              m_database[message].name, loss.count, loss.firstTime));
                }
            }
        }
    }

    void warn(const QString &message) { m_remarks.append({Severity::Warning, message, {}, m_path}); }

    const QString m_path;
    const Checkpoint m_checkpoint;
    const bool m_keepsNumbers;
    const QString m_chosenBus;
    const Database m_database;
    const std::vector<Listed> m_listed;
    const Routes m_routes;
    std::vector<Traffic> m_traffic; ///< Of each message
    const std::unique_ptr<FrameSource> m_source;
    Transport m_transport;

    std::size_t m_width = 0;
    std::vector<std::size_t> m_errorColumns;
    bool m_hasIdleRows = true;

    std::vector<BusUse> m_buses;
    std::size_t m_sampleCount = 0; ///< In the batch
    double m_lastRowTime = -HUGE_VAL;
    double m_endTime = -HUGE_VAL;
    bool m_hasEnded = false;

    qint64 m_eventCount = 0;
    qint64 m_dataCount = 0;
    qint64 m_errorCount = 0;
    qint64 m_unknownCount = 0;
    std::set<quint32> m_unknownIds;
    bool m_hasRunBackwards = false;
    bool m_hasToldOfUnit = false;
    Diagnostics m_remarks;
};

} // namespace

Parameters busOptions()
{
    return {{.name = "database",
             .type = Type::Path,
             .title = Tr::tr("CAN database"),
             .help = Tr::tr("The DBC file that describes the frames of a bus log, or a list of such files."),
             .maximum = 100},
            {.name = "bus",
             .type = Type::Ordered,
             .title = Tr::tr("CAN bus"),
             .help = Tr::tr("Takes only the frames of this bus: its number from 1, or its name in a candump log.")},
            {.name = "raw",
             .type = Type::Boolean,
             .title = Tr::tr("Numbers for named values"),
             .help = Tr::tr("Gives the numbers of a channel whose value table would turn them into texts."),
             .fallback = false},
            {.name = "encoding",
             .type = Type::Text,
             .title = Tr::tr("Encoding"),
             .help = Tr::tr("Such as windows-1252, for a file that is not UTF-8 and has no byte order mark."),
             .advanced = true}};
}

std::unique_ptr<Reader> openBusLog(const QString &path, const Settings &options, const Checkpoint &checkpoint,
                                   const FrameSourceMaker &makeSource)
{
    QStringList databases = options["database"].texts();
    databases.removeAll(QString());
    if (databases.isEmpty())
        throw Error("%1: this is a log of CAN frames, which needs a database; %2", path, adviceOnDatabase);
    return std::make_unique<BusReader>(path, options, readDatabases(databases, options["encoding"].text(), checkpoint),
                                       makeSource, checkpoint);
}

} // namespace pinwatch::can
