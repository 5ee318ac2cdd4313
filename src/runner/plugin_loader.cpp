#include "runner/plugin_loader.h"

#include "core/library_folder.h"
#include "core/message_of.h"
#include "core/tr.h"
#include "engine/block.h"
#include "probes/check.h"
#include "recordings/by_content.h"
#include "recordings/recording.h"
#include "runner/plugin.h"

#include <QDir>
#include <QPluginLoader>

namespace pinwatch {
namespace {

QStringList pluginFolders(Diagnostics &problems)
{
    QStringList folders{inLibraryFolder("plugins")};
    const QString path = qEnvironmentVariable("PINWATCH_PLUGIN_PATH");
    for (const QString &folder : path.split(QDir::listSeparator(), Qt::SkipEmptyParts)) {
        // A relative one would run whatever code lies in the folder where the user happens to be.
        const bool isAbsolute = QDir::isAbsolutePath(folder);
        if (const QFileInfo info(folder); isAbsolute && info.isDir() && info.isReadable()) {
            folders.append(folder);
            continue;
        }
        const QString cause = isAbsolute ? Tr::tr("\"%1\" in PINWATCH_PLUGIN_PATH is no folder that can be read")
                                         : Tr::tr("\"%1\" in PINWATCH_PLUGIN_PATH is not an absolute path");
        problems.append({Severity::Warning, fill(cause, folder)});
    }
    return folders;
}

QStringList pluginFiles(Diagnostics &problems)
{
    QStringList files;
    for (const QString &folder : pluginFolders(problems)) {
        // QDir::System brings broken links, which deserve a message too.
        for (const QFileInfo &file : QDir(folder).entryInfoList({"*.so"}, QDir::Files | QDir::System, QDir::Name))
            files.append(file.exists() ? file.canonicalFilePath() : file.filePath());
    }
    files.removeDuplicates();
    return files;
}

/// The library is never unloaded: descriptions, makers and exceptions all point into its code.
Catalog catalogOfPlugin(const QString &file)
{
    QPluginLoader loader(file);
    const QString interface = loader.metaData().value("IID").toString();
    if (!interface.isEmpty() && interface != PINWATCH_PLUGIN_IID) {
        throw Error(Tr::tr("it was built for the interface %1, and this Pinwatch has %2"), interface,
                    PINWATCH_PLUGIN_IID);
    }
    QObject *instance = loader.instance();
    if (!instance)
        throw Error(loader.errorString());
    const auto *plugin = qobject_cast<Plugin *>(instance);
    if (!plugin)
        throw Error(Tr::tr("its class lacks Q_INTERFACES(pinwatch::Plugin)"));
    Catalog catalog;
    plugin->addTo(catalog);
    return catalog;
}

bool canMake(const ProbeMaker &maker)
{
    return maker.check != nullptr;
}

template <class Function> bool canMake(const std::function<Function> &maker)
{
    return maker != nullptr;
}

template <class Described, class Maker> void copyEntries(const Catalog &from, Catalog &to, const QString &makerType)
{
    for (const Described *description : from.all<Described>()) {
        if (description->name.isEmpty())
            throw Error(Tr::tr("it adds something without a name"));
        const auto *maker = from.maker<Maker>(Described::family, description->name);
        if (!maker || !canMake(*maker))
            throw Error(Tr::tr("\"%1\" was added without a %2"), description->name, makerType);
        to.add(*description, *maker);
    }
}

/// Readers share the files' extensions, and their options become keys of the one reading block.
void checkReader(const ReaderDescription &reader, const Catalog &others)
{
    for (const ReaderDescription *other : others.all<ReaderDescription>()) {
        for (const QString &extension : reader.extensions) {
            if (other->extensions.contains(extension))
                throw Error(Tr::tr("the reader \"%1\" already takes .%2 files"), other->name, extension);
        }
    }
    if (reader.extensions.isEmpty())
        throw Error(Tr::tr("the reader \"%1\" names no file extension"), reader.name);
    // Suites have relied on these for as long as there have been plugins.
    const Parameters ofMdf{{"group", Type::Ordered}, {"raw", Type::Boolean}, {"skip-unsupported", Type::Boolean}};
    const Parameters taken = readerOptions(others) + ofMdf;
    for (const Parameter &option : reader.parameters) {
        const Parameter *same = findParameter(taken, option.name);
        if (option.name == "file" || option.name == "signals" || (same && same->type != option.type))
            throw Error(Tr::tr("the reader option \"%1\" already has another meaning"), option.name);
    }
}

/// Leaves out the readers that go by content.
void copyPlugin(const Catalog &from, Catalog &to)
{
    for (const Family family : {Family::Block, Family::Probe, Family::TraceStep, Family::Device})
        copyFamily(family, from, to);
    Catalog readers;
    copyFamily(Family::Reader, from, readers);
    for (const ReaderDescription *reader : readers.all<ReaderDescription>()) {
        if (!byContentOf(readers, reader->name))
            to.add(*reader, *readers.maker<ReaderMaker>(Family::Reader, reader->name));
    }
}

/// Those are the shipped ones, and each release may bring more. So they come last and give way: a user's plugin keeps
/// its name, its extensions and the meaning of its options.
void copyReadersByContent(const Catalog &from, Catalog &to)
{
    for (const ReaderDescription *found : from.all<ReaderDescription>()) {
        if (!byContentOf(from, found->name))
            continue;
        ReaderDescription reader = *found;
        while (to.find<ReaderDescription>(reader.name))
            reader.name.prepend("pinwatch.");
        to.add(std::move(reader), *from.maker<ReaderMaker>(Family::Reader, found->name));
    }
}

} // namespace

void copyFamily(Family family, const Catalog &from, Catalog &to)
{
    switch (family) {
    case Family::Block: return copyEntries<BlockDescription, BlockMaker>(from, to, "BlockMaker");
    case Family::Probe: return copyEntries<ProbeDescription, ProbeMaker>(from, to, "ProbeMaker");
    case Family::Reader: return copyEntries<ReaderDescription, ReaderMaker>(from, to, "ReaderMaker");
    case Family::Device: return copyEntries<DeviceDescription, DeviceMaker>(from, to, "DeviceMaker");
    case Family::TraceStep:
        if (!from.names(family).isEmpty())
            throw Error(Tr::tr("a plugin cannot add trace steps"));
    }
}

Catalog loadPlugins(const Catalog &builtIn, Diagnostics &problems)
{
    Catalog everything = builtIn;
    Catalog added;
    std::vector<Catalog> usable;
    for (const QString &file : pluginFiles(problems)) {
        const auto leaveOut = [&](const QString &cause) {
            problems.append({Severity::Warning, fill(Tr::tr("this plugin is left out: %1"), cause), {}, file});
        };
        try {
            const Catalog plugin = catalogOfPlugin(file);
            Catalog trial = everything;
            copyPlugin(plugin, trial);
            for (const ReaderDescription *reader : plugin.all<ReaderDescription>()) {
                if (!byContentOf(plugin, reader->name))
                    checkReader(*reader, everything);
            }
            everything = std::move(trial);
            copyPlugin(plugin, added);
            usable.push_back(plugin);
        } catch (const std::exception &error) {
            leaveOut(messageOf(error));
        } catch (...) {
            leaveOut(Tr::tr("it threw something that is no std::exception"));
        }
    }
    for (const Catalog &plugin : usable)
        copyReadersByContent(plugin, added);
    return added;
}

} // namespace pinwatch
