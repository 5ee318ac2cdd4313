#include "suite/linking.h"

#include "core/file_guard.h"
#include "core/files.h"
#include "core/tr.h"
#include "suite/libraries.h"
#include "suite/path.h"
#include "suite/station.h"
#include "suite/suite_file.h"
#include "suite/yaml/comments.h"
#include "suite/yaml/node.h"

#include <QDir>

namespace pinwatch {
namespace {

/// The suite or one of its libraries, while what it names is read.
struct Owner {
    QString library;
    QString path;
    QString name; ///< As in a LinkedFile
    QByteArray text;
};

/// Two defaults may be spelled alike, and still name two files.
bool namesOtherFiles(const Value &value, const QString &oneFile, const QString &otherFile)
{
    if (!value.isText())
        return false;
    const QString one = QDir(folderOfFile(oneFile)).filePath(value.text());
    const QString other = QDir(folderOfFile(otherFile)).filePath(value.text());
    return (QFileInfo(one).isFile() || QFileInfo(other).isFile()) && !isSameFile(one, other);
}

/// A library that is used twice may have had probes changed under both of its names at once, as by a recording.
void keepEditedProbes(Suite &content, const Suite &twin, const Suite &original)
{
    for (const Diagram &diagram : twin.diagrams) {
        const Diagram *before = named(original.diagrams, diagram.name);
        Diagram *own = named(content.diagrams, diagram.name);
        for (const Probe &probe : before &&own ? diagram.probes : QList<Probe>()) {
            if (Probe *same = named(own->probes, probe.name); same && !before->probes.contains(probe))
                *same = probe;
        }
    }
}

class FileLinker {
public:
    FileLinker(const Catalog &catalog, const Linking &linking) : m_catalog(catalog), m_linking(linking) {}

    Linked linkAll(const Suite &suite, const QString &suitePath)
    {
        m_openPaths = QStringList{suitePath.isEmpty() ? QString() : linkedPath(suitePath)};
        m_linked.defaults = readNamedBy(suite, {.path = suitePath});
        readStation();
        return m_linked;
    }

private:
    /// Answers the defaults that the owner's libraries have for it.
    Provisions readNamedBy(const Suite &content, const Owner &owner)
    {
        if (const Value &file = content.limits["file"]; file.isText())
            readTable(file.text(), content.limits, owner);
        Provisions defaults;
        for (const auto &[name, file] : content.uses) {
            try {
                addDefaults(defaults, readLibrary(name, file, owner), content, owner);
            } catch (const Error &error) {
                m_linked.problems.append(problemOf(owner, {"use", name}, error.message()));
            }
        }
        return defaults;
    }

    Provisions readLibrary(const QString &name, const QString &written, const Owner &owner)
    {
        constexpr qsizetype mostLibraries = 1000;
        if (!isIdentifier(name))
            throw Error(Tr::tr("\"%1\" cannot be a name: use letters A to Z, digits and _, and no digit first"), name);
        if (m_linked.libraries.size() >= mostLibraries || m_openPaths.size() > yaml::deepestNesting)
            throw Error(Tr::tr("there are more libraries than the limit of %1"), mostLibraries);
        refuseCircle(m_linking.saved ? QString() : linkedPath(written, owner.path));
        const LinkedFile file = read(LinkedFile::library, written, owner);
        const LoadedSuite loaded = parseWithoutLinks(file.text, file.path, m_catalog);
        m_linked.problems += loaded.diagnostics;
        if (!loaded.suite)
            throw Error(Tr::tr("the library %1 cannot be used until its errors are mended"), written);

        const QString library = inLibrary(owner.library, name);
        m_linked.libraries.append(
            {library, file.path, *loaded.suite, diagramsAsUsed(loaded.suite->diagrams, library, file.path, m_catalog)});
        m_openPaths.append(file.path);
        Provisions provisions = readNamedBy(*loaded.suite, {library, file.path, file.name, file.text});
        m_openPaths.removeLast();
        for (const auto &[variable, value] : loaded.suite->variables) {
            provisions.variables.set(variable, value);
            provisions.fileOfVariable.insert(variable, file.path);
        }
        for (const Device &device : loaded.suite->devices) {
            provisions.devices.removeIf([&](const Device &each) { return each.name == device.name; });
            provisions.devices.append(device);
            provisions.fileOfDevice.insert(device.name, file.path);
        }
        return provisions;
    }

    void refuseCircle(const QString &path) const
    {
        const qsizetype start = path.isEmpty() ? -1 : m_openPaths.indexOf(path);
        if (start < 0)
            return;
        QStringList names;
        for (const QString &each : m_openPaths.mid(start) + QStringList{path})
            names.append(QFileInfo(each).fileName());
        throw Error(Tr::tr("these files use each other in a circle: %1"), names.join(" > "));
    }

    /// There is one variable of a name, so a library would otherwise run with the default of another.
    void addDefaults(Provisions &all, const Provisions &more, const Suite &content, const Owner &owner)
    {
        const auto dispute = [&](PartKind kind, const QString &name, const QString &one, const QString &other) {
            const QString text =
                Tr::tr("%1 and %2 have different defaults for \"%3\"; declare it here to settle which");
            m_linked.disputes.insert((listPath(kind) / name).keys(),
                                     problemOf(owner, {"use"}, fill(text, one, other, name)));
        };
        for (const auto &[name, value] : more.variables) {
            const QString file = more.fileOfVariable[name];
            if (!all.variables.contains(name)) {
                all.variables.append(name, value);
                all.fileOfVariable.insert(name, file);
            } else if (all.variables[name] != value || namesOtherFiles(value, all.fileOfVariable[name], file)) {
                dispute(PartKind::Variable, name, all.fileOfVariable[name], file);
            }
        }
        for (const Device &device : more.devices) {
            if (const Device *known = named(all.devices, device.name); !known) {
                all.devices.append(device);
                all.fileOfDevice.insert(device.name, more.fileOfDevice[device.name]);
            } else if (known->type != device.type || !std::ranges::is_permutation(known->settings, device.settings)) {
                dispute(PartKind::Device, device.name, all.fileOfDevice[device.name], more.fileOfDevice[device.name]);
            }
        }
        // The suite's own may change without its files being read again, so validation looks at those.
        if (owner.library.isEmpty())
            return;
        for (const QString &name : content.variables.names())
            m_linked.disputes.remove((listPath(PartKind::Variable) / name).keys());
        for (const QString &name : namesOf(content.devices))
            m_linked.disputes.remove((listPath(PartKind::Device) / name).keys());
    }

    void readTable(const QString &written, const Settings &keys, const Owner &owner)
    {
        try {
            const LinkedFile file = read(LinkedFile::limits, written, owner);
            m_linked.tables.append({owner.library, parseTextTable(file.text, file.path, {"probe"},
                                                                  keys["encoding"].text(), keys["sheet"].text())});
        } catch (const Error &error) {
            m_linked.problems.append(problemOf(owner, {"limits", "file"}, error.message()));
        }
    }

    void readStation()
    {
        QString written = m_linking.station;
        for (const LinkedFile &file : m_linking.saved.value_or(QList<LinkedFile>()))
            written = file.role == LinkedFile::station ? file.name : written;
        if (written.isEmpty())
            return;
        m_linked.stationPath = linkedPath(written);
        try {
            const LinkedFile file = read(LinkedFile::station, written, {});
            const LoadedStation loaded = parseStation(file.text, file.path, m_catalog);
            m_linked.problems += loaded.diagnostics;
            m_linked.station = {loaded.content.variables, loaded.content.devices};
            m_linked.stationAsTyped = loaded.variablesAsTyped;
        } catch (const Error &error) {
            m_linked.problems.append({.message = error.message()});
        }
    }

    LinkedFile read(const QString &role, const QString &written, const Owner &owner)
    {
        LinkedFile file{role, linkedPath(written, owner.path),
                        QDir::cleanPath(QFileInfo(owner.name).dir().filePath(written))};
        const auto isThis = [&](const LinkedFile &each) { return each.name == file.name && each.role == role; };
        if (m_linking.saved) {
            const auto found = std::ranges::find_if(*m_linking.saved, isThis);
            if (found == m_linking.saved->end())
                throw Error(Tr::tr("the saved run does not hold %1"), written);
            file = *found;
        } else if (const LinkedFile *known = m_linked.fileAt(file.path)) {
            file.text = known->text;
        } else {
            file.text = textAt(file.path, written);
        }
        if (std::ranges::none_of(m_linked.files, isThis))
            m_linked.files.append(file);
        return file;
    }

    QByteArray textAt(const QString &path, const QString &written)
    {
        try {
            return m_linking.texts.contains(path) ? m_linking.texts[path] : readLinkedFile(path);
        } catch (const Error &error) {
            m_linked.unreadable.append(path);
            throw Error(Tr::tr("cannot read %1: %2"), written, error.message());
        }
    }

    /// One in the suite's own file gets its line as all others do.
    static Diagnostic problemOf(const Owner &owner, const QStringList &path, const QString &message)
    {
        if (owner.library.isEmpty())
            return {.message = message, .path = path};
        Diagnostic problem{.message = message, .file = owner.path};
        if (const yaml::Root root = yaml::parse(owner.text).root)
            placeAt(problem, *root, path);
        return problem;
    }

    const Catalog &m_catalog;
    const Linking &m_linking;
    Linked m_linked;
    QStringList m_openPaths; ///< From the suite to the library that is being read
};

} // namespace

void linkFiles(Suite &suite, const QString &suitePath, const Catalog &catalog, const Linking &linking)
{
    suite.diagrams.removeIf([](const Diagram &diagram) { return !diagram.library.isEmpty(); });
    suite.linked.reset();
    const bool hasSavedFiles = linking.saved && !linking.saved->isEmpty();
    if (suite.uses.isEmpty() && suite.limits.isEmpty() && linking.station.isEmpty() && !hasSavedFiles)
        return;
    suite.linked = std::make_shared<const Linked>(FileLinker(catalog, linking).linkAll(suite, suitePath));
    for (const Library &library : suite.linked->libraries)
        suite.diagrams += library.diagrams;
}

QList<LinkedFile> linkedFilesNow(const Suite &suite, const Catalog &catalog)
{
    QList<LinkedFile> files = linkedOf(suite).files;
    QHash<QString, Suite> edited;
    for (const Library &library : linkedOf(suite).libraries) {
        if (diagramsOfLibrary(suite, library.name) == library.diagrams)
            continue;
        Suite content = libraryContent(suite, library, catalog);
        keepEditedProbes(content, edited.value(library.path), library.content);
        edited.insert(library.path, content);
        const QByteArray fresh = suiteText(content, catalog);
        const QByteArray text = yaml::carryComments(linkedOf(suite).fileAt(library.path)->text, fresh).text;
        for (LinkedFile &file : files)
            file.text = file.path == library.path ? text : file.text;
    }
    return files;
}

Linking linkingOf(const Suite &suite, const Catalog &catalog)
{
    Linking linking{linkedOf(suite).stationPath};
    for (const LinkedFile &file : linkedFilesNow(suite, catalog))
        linking.texts.insert(file.path, file.text);
    return linking;
}

QString linkedPath(const QString &name, const QString &ownerPath)
{
    const QString path = QDir(folderOfFile(ownerPath)).absoluteFilePath(name);
    // A file among the program's resources has no place on disk.
    return path.startsWith(':') ? QDir::cleanPath(path) : placeOfFile(path);
}

QByteArray readLinkedFile(const QString &path)
{
    const QFileInfo info(path);
    if (info.exists() && !info.isFile())
        throw Error(Tr::tr("it is no plain file"));
    if (info.size() > yaml::largestSize)
        throw Error(Tr::tr("it is larger than the limit of 32 MiB"));
    QFile file(path);
    QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        throw Error(file.errorString());
    return text;
}

QString saveLinkedFile(const LinkedFile &file, const Catalog &catalog, const QByteArray &previous)
{
    QDir().mkpath(folderOfFile(file.path));
    if (file.role != LinkedFile::library) {
        writeFile(file.path, file.text);
        return {};
    }
    const LoadedSuite loaded = parseWithoutLinks(file.text, file.path, catalog);
    if (!loaded.suite)
        throw Error(Tr::tr("the suite was not saved, because it could not be opened again: %1"),
                    loaded.diagnostics.value(0).toString());
    return saveSuite(*loaded.suite, file.path, catalog, previous);
}

} // namespace pinwatch
