#include "recordings/recording.h"

#include "core/file_guard.h"
#include "core/paths.h"
#include "core/tr.h"
#include "recordings/bus_log.h"
#include "recordings/columns.h"
#include "recordings/read_ahead.h"
#include "recordings/reader_choice.h"
#include "recordings/text/delimited_reader.h"
#include "recordings/text/options.h"
#include "recordings/value_tables.h"

#include <QDir>

namespace pinwatch {
namespace {

Settings settingsFor(const ReaderDescription &reader, const Settings &options, const QString &path)
{
    Settings settings;
    for (const Parameter &parameter : reader.parameters) {
        const Value value = settingOrDefault(options, reader.parameters, parameter.name);
        if (const QString problem = typeProblem(parameter, value); !problem.isEmpty())
            throw Error("%1: %2", path, problem);
        if (!value.isNil())
            settings.append(parameter.name, value);
    }
    if (const QString conflict = reader.conflict ? reader.conflict(settings) : QString(); !conflict.isEmpty())
        throw Error("%1: %2", path, conflict);
    return settings;
}

/// No error, because one step may run over files of several kinds.
Diagnostics optionsWithoutEffect(const Catalog &catalog, const ReaderDescription &reader, const Settings &options,
                                 const QString &path)
{
    Diagnostics warnings;
    for (const Parameter &option : readerOptions(catalog)) {
        const Value &value = options[option.name];
        if (value.isNil() || value == Value(false) || findParameter(reader.parameters, option.name))
            continue;
        const QString message =
            fill("the option \"%1\" has no effect, as the reader \"%2\" does not know it", option.name, reader.name);
        warnings.append({Severity::Warning, message, {}, path});
    }
    return warnings;
}

void announceReading(const QString &path)
{
    FileGuard::announce(path, FileGuard::Use::ReadAsRecording);
    if (openingListener())
        openingListener()(path);
}

/// A database decides what the signals are no less than the log does.
void announceFilesAmong(const Settings &settings, const Parameters &parameters)
{
    for (const Parameter &parameter : parameters) {
        for (const QString &path : parameter.type == Type::Path ? settings[parameter.name].texts() : QStringList()) {
            if (QFileInfo(path).isFile())
                announceReading(path);
        }
    }
}

class RemarkedReader : public ColumnReader, public BusLog, public ValueTables {
public:
    RemarkedReader(std::unique_ptr<Reader> reader, Diagnostics remarks)
        : m_reader(std::move(reader)), m_remarks(std::move(remarks))
    {}

    QList<SignalInfo> signals() const override { return m_reader->signals(); }
    void select(const std::vector<int> &indices) override { m_reader->select(indices); }
    bool read(Rows &rows) override { return m_reader->read(rows); }
    bool readColumns(Batch &batch) override { return readBatch(*m_reader, batch, m_spareRows); }
    bool isWorkingAhead() const override { return pinwatch::isWorkingAhead(*m_reader); }
    Diagnostics remarks() const override { return m_remarks + m_reader->remarks(); }
    std::optional<double> dateOfZero() const override { return pinwatch::dateOfZero(*m_reader); }
    std::optional<double> shareRead() const override { return pinwatch::shareRead(*m_reader); }
    QList<SignalPlace> places() const override { return placesOf(*m_reader); }
    QSet<QString> silentMessages() const override { return silentMessagesOf(*m_reader); }
    ValueTable valueTable(int signal) const override { return valueTableOf(*m_reader, signal); }
    void leaveOutIdleRows() override { leaveOutIdleRowsOf(*m_reader); }

private:
    const std::unique_ptr<Reader> m_reader;
    const Diagnostics m_remarks;
    Rows m_spareRows;
};

} // namespace

void addReaders(Catalog &catalog)
{
    ReaderDescription text;
    text.name = "text";
    text.title = Tr::tr("Delimited text");
    text.help = Tr::tr("Tables as instruments, loggers and spreadsheets save them: CSV and its relatives.");
    text.parameters = delimited::Options::parameters();
    catalog.add(std::move(text), ReaderMaker(delimited::openText));
}

Parameters readerOptions(const Catalog &catalog)
{
    Parameters options;
    for (const ReaderDescription *reader : catalog.all<ReaderDescription>()) {
        for (Parameter option : reader->parameters) {
            option.required = false;
            option.fallback = {};
            if (!findParameter(options, option.name))
                options.append(option);
        }
    }
    return options;
}

Settings withAbsolutePaths(const Settings &options, const Catalog &catalog, const QString &folder)
{
    return withEachPath(options, readerOptions(catalog), [&](const Value &path) {
        return path.text().isEmpty() ? path : Value(QDir::cleanPath(QDir(folder).absoluteFilePath(path.text())));
    });
}

std::unique_ptr<Reader> openRecording(const Catalog &catalog, const QString &path, const Settings &options,
                                      const Checkpoint &checkpoint)
{
    const QFileInfo file(path);
    if (path.isEmpty())
        throw Error("no file is named for the recording");
    if (!file.exists())
        throw Error("%1: there is no such file", path);
    // A pipe cannot be read twice, and may block for ever.
    if (!file.isFile())
        throw Error(file.isDir() ? "%1: this is a folder, not a file" : "%1: this is not a regular file", path);
    announceReading(path);
    const ReaderDescription &reader = readerFor(catalog, file);
    announceFilesAmong(options, reader.parameters);
    const auto *make = catalog.maker<ReaderMaker>(Family::Reader, reader.name);
    if (!make)
        throw Error("%1: the reader \"%2\" was registered without a ReaderMaker", path, reader.name);
    auto opened = (*make)(path, settingsFor(reader, options, path), safeForReadingAhead(checkpoint));
    if (Diagnostics warnings = optionsWithoutEffect(catalog, reader, options, path); !warnings.isEmpty())
        return std::make_unique<RemarkedReader>(std::move(opened), std::move(warnings));
    return opened;
}

OpeningListener &openingListener()
{
    thread_local OpeningListener listener;
    return listener;
}

} // namespace pinwatch
