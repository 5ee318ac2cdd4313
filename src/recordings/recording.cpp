#include "recordings/recording.h"

#include "core/file_guard.h"
#include "core/tr.h"
#include "recordings/read_ahead.h"
#include "recordings/text/delimited_reader.h"
#include "recordings/text/headings.h"
#include "recordings/text/options.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace pinwatch {
namespace {

const ReaderDescription &readerFor(const Catalog &catalog, const QFileInfo &file)
{
    const ReaderDescription *fallback = nullptr;
    for (const ReaderDescription *reader : catalog.all<ReaderDescription>()) {
        if (reader->extensions.contains(file.suffix().toLower()))
            return *reader;
        if (!fallback && reader->extensions.isEmpty())
            fallback = reader;
    }
    if (!fallback)
        throw Error("%1: there is no reader for this kind of file", file.filePath());
    return *fallback;
}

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

/// The signal's name, and what is left of it as the number of a duplicate and then units are taken off.
QStringList spellingsOf(const SignalInfo &signal)
{
    static const QRegularExpression duplicate(" #\\d+$");
    const QString plain = signal.name.normalized(QString::NormalizationForm_C).remove(duplicate);
    const QString bare = delimited::splitHeading(plain).name;
    return {signal.name.normalized(QString::NormalizationForm_C), plain, bare, delimited::splitHeading(bare).name};
}

QString quotedList(const QStringList &names)
{
    constexpr qsizetype mostNames = 20;
    const QString list = '"' + names.mid(0, mostNames).join("\", \"") + '"';
    return names.size() > mostNames ? fill("%1 and %2 more", list, names.size() - mostNames) : list;
}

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
    FileGuard::announce(path, FileGuard::Use::ReadAsRecording);
    const ReaderDescription &reader = readerFor(catalog, file);
    const auto *make = catalog.maker<ReaderMaker>(Family::Reader, reader.name);
    if (!make)
        throw Error("%1: the reader \"%2\" was registered without a ReaderMaker", path, reader.name);
    return (*make)(path, settingsFor(reader, options, path), safeForReadingAhead(checkpoint));
}

int findSignal(const QList<SignalInfo> &signals, const QString &name, const QString &path)
{
    const QString wanted = name.trimmed().normalized(QString::NormalizationForm_C);
    const std::array<std::function<bool(const SignalInfo &)>, 3> fromStrictToLoose{
        [&](const SignalInfo &signal) { return signal.name == name; },
        [&](const SignalInfo &signal) { return spellingsOf(signal).contains(wanted); },
        [&](const SignalInfo &signal) { return spellingsOf(signal).contains(wanted, Qt::CaseInsensitive); }};
    for (const auto &fits : fromStrictToLoose) {
        QStringList fitting;
        int found = 0;
        for (int index = 0; index < signals.size(); ++index) {
            if (fits(signals[index])) {
                fitting.append(signals[index].name);
                found = index;
            }
        }
        if (fitting.size() == 1)
            return found;
        if (!fitting.isEmpty())
            throw Error("%1: \"%2\" fits several signals: %3", path, name, quotedList(fitting));
    }
    QStringList names;
    for (const SignalInfo &signal : signals)
        names.append(signal.name);
    if (names.isEmpty())
        throw Error("%1: there is no signal \"%2\", nor any other", path, name);
    throw Error("%1: there is no signal \"%2\" among %3%4", path, name, quotedList(names), suggestion(name, names));
}

} // namespace pinwatch
