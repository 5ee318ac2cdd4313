#include "suite/suite_file.h"

#include "core/files.h"
#include "core/tr.h"
#include "core/value_text.h"
#include "suite/requirements.h"
#include "suite/suite_reader.h"
#include "suite/text_hazards.h"
#include "suite/validation.h"
#include "suite/yaml/comments.h"

#include <QFile>

namespace pinwatch {
namespace {

/// The place of the last key on the path that the file has.
yaml::Position positionAt(const yaml::Node &root, const QStringList &path)
{
    const yaml::Node *node = &root;
    yaml::Position position = root.start;
    for (const QString &key : path) {
        if (const yaml::Node::Entry *entry = node->entry(key)) {
            position = entry->key->start;
            node = entry->value;
        } else if (key.toULongLong() < node->items.size()) {
            node = node->items[key.toULongLong()];
            position = node->start;
        } else {
            break;
        }
    }
    return position;
}

QString versionProblem(const yaml::Node &root)
{
    const yaml::Node::Entry *entry = root.entry("pinwatch");
    if (!entry)
        return Tr::tr("this is not a Pinwatch suite: it lacks the line \"pinwatch: 1\"");
    const Value version = entry->value->toValue();
    if (version.isInteger() && version.integer() > suiteFormatVersion)
        return fill(Tr::tr("the suite has format %1, but this Pinwatch reads formats up to %2; use a newer one"),
                    version.integer(), suiteFormatVersion);
    if (!version.isInteger() || version.integer() < 1)
        return fill(Tr::tr("\"pinwatch\" must be the number of the format, such as 1, not %1"), briefText(version));
    return {};
}

/// Completes what was read, and answers what is wrong with it.
using Completion = std::function<Diagnostics(Suite &)>;

std::optional<Suite> readAndComplete(const QByteArray &bytes, const Catalog &catalog, const Completion &complete,
                                     Diagnostics &found)
{
    const QStringList lines = yaml::linesOf(bytes);
    found = findConflictMarkers(lines);
    if (!found.isEmpty())
        return std::nullopt;
    const yaml::Parsed parsed = yaml::parse(bytes);
    found = parsed.errors;
    if (!parsed.root) {
        if (found.isEmpty())
            found.append(
                {.message = Tr::tr("the file is empty; a suite starts with \"pinwatch: 1\""), .line = 1, .column = 1});
        return std::nullopt;
    }
    const auto addAtPath = [&](Diagnostic diagnostic) {
        if (diagnostic.file.isEmpty() && !diagnostic.path.isEmpty())
            placeAt(diagnostic, *parsed.root, diagnostic.path);
        found.append(diagnostic);
    };
    if (const QString problem = versionProblem(*parsed.root); !problem.isEmpty()) {
        addAtPath({.message = problem, .path = {"pinwatch"}});
        return std::nullopt;
    }

    Suite suite = readSuite(*parsed.root, catalog, found);
    found += findTextCutShort(*parsed.root, lines, catalog);
    const bool isWhole = !hasErrors(found);
    std::ranges::for_each(complete(suite), addAtPath);
    return isWhole ? std::optional(suite) : std::nullopt;
}

/// An earlier backup may hold comments that are nowhere else, so none is overwritten.
QString freeBackupPath(const QString &path)
{
    QString backup = path + ".bak";
    for (int number = 2; QFile::exists(backup); ++number)
        backup = fill("%1.%2.bak", path, number);
    return backup;
}

LoadedSuite parseAndComplete(const QByteArray &bytes, const QString &fileName, const Catalog &catalog,
                             const Completion &complete)
{
    LoadedSuite loaded{.bytes = bytes};
    if (bytes.size() > yaml::largestSize)
        loaded.diagnostics.append({.message = Tr::tr("the suite is larger than the limit of 32 MiB")});
    else
        loaded.suite = readAndComplete(bytes, catalog, complete, loaded.diagnostics);
    for (Diagnostic &diagnostic : loaded.diagnostics)
        diagnostic.file = diagnostic.file.isEmpty() ? fileName : diagnostic.file;
    // What is wrong in a library comes first, since errors in the suite may only follow from it.
    std::ranges::stable_sort(loaded.diagnostics, {}, [&](const Diagnostic &each) {
        return std::tuple(each.file == fileName, each.file, each.line, each.column);
    });
    return loaded;
}

} // namespace

void placeAt(Diagnostic &diagnostic, const yaml::Node &root, const QStringList &keys)
{
    const yaml::Position position = positionAt(root, keys);
    diagnostic.line = position.line;
    diagnostic.column = position.column;
}

LoadedSuite parseWithoutLinks(const QByteArray &bytes, const QString &fileName, const Catalog &catalog)
{
    return parseAndComplete(bytes, fileName, catalog, [](Suite &) { return Diagnostics(); });
}

LoadedSuite parseSuite(const QByteArray &bytes, const QString &fileName, const Catalog &catalog, const Linking &linking)
{
    return parseAndComplete(bytes, fileName, catalog, [&](Suite &suite) {
        linkFiles(suite, fileName, catalog, linking);
        return validateSuite(suite, catalog) + requirementsOf(suite, catalog, fileName).problems;
    });
}

LoadedSuite loadSuite(const QString &path, const Catalog &catalog, const Linking &linking)
{
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(yaml::largestSize + 1) : QByteArray();
    if (file.error() != QFile::NoError)
        return {
            .diagnostics = {{.message = fill(Tr::tr("cannot read the suite: %1"), file.errorString()), .file = path}}};
    return parseSuite(QByteArray(bytes.constData(), bytes.size()), path, catalog, linking);
}

QString saveSuite(const Suite &suite, const QString &path, const Catalog &catalog, const QByteArray &previous,
                  const QString &source)
{
    const yaml::Commented commented = yaml::carryComments(previous, suiteText(suite, catalog));
    // Better to refuse now than to replace a good file with one that will not open.
    const LoadedSuite reloaded = parseWithoutLinks(commented.text, path, catalog);
    if (!reloaded.suite)
        throw Error(Tr::tr("the suite was not saved, because it could not be opened again: %1"),
                    std::ranges::find(reloaded.diagnostics, Severity::Error, &Diagnostic::severity)->message);
    QString backup;
    if (commented.lostSome) {
        backup = freeBackupPath(path);
        writeFile(backup, previous, QFile::exists(path) ? path : source);
    }
    writeFile(path, commented.text, source);
    return backup;
}

} // namespace pinwatch
