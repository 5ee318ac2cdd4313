#include "recordings/recording_folders.h"

#include "core/counting_order.h"
#include "core/error.h"
#include "core/tr.h"

#include <QDir>

#include <algorithm>

namespace pinwatch {
namespace {

/// Anything doubtful counts as a recording: one that cannot be read is an error, but one that is left out is not seen.
bool isNoRecording(const QString &name)
{
    static const QStringList suffixes{"yaml", "yml", "pwrun", "html", "pdf", "md",
                                      "png",  "jpg", "jpeg",  "svg",  "dbc", "tdms_index"};
    const QFileInfo file(name.toLower());
    const bool isLockOfExcel = name.startsWith("~$");
    return suffixes.contains(file.suffix()) || isLockOfExcel || file.completeBaseName() == u"readme" ||
           file.completeBaseName() == u"license";
}

QStringList entriesOfFolder(const QDir &folder, QDir::Filters kind)
{
    QStringList names = folder.entryList(kind | QDir::NoDotAndDotDot, QDir::Unsorted);
    if (kind.testFlag(QDir::Files))
        names.removeIf(isNoRecording);
    std::ranges::sort(names, {}, countingKey);
    for (QString &name : names)
        name = folder.filePath(name);
    return names;
}

QStringList recordingsInFolder(const QString &folder, SubFolders subFolders)
{
    QStringList files = entriesOfFolder(folder, QDir::Files);
    for (const QString &inner : files.isEmpty() ? entriesOfFolder(folder, QDir::Dirs) : QStringList()) {
        const QStringList own = entriesOfFolder(inner, QDir::Files);
        if (own.isEmpty() && !entriesOfFolder(inner, QDir::Dirs).isEmpty())
            throw Error(Tr::tr("%1 holds only folders of folders. Choose one that is nearer to the recordings."),
                        folder);
        if (own.size() > 1 && subFolders == SubFolders::OneRunEach)
            throw Error(Tr::tr("%1 holds only sub-folders, such as \"%2\". Choose those whose runs are all good."),
                        folder, QDir(inner).dirName());
        files += own;
    }
    if (files.isEmpty())
        throw Error(Tr::tr("There is no recording in %1."), folder);
    return files;
}

} // namespace

QStringList recordingsAmong(const QStringList &paths, SubFolders subFolders)
{
    QStringList files;
    for (const QString &path : paths)
        files += QFileInfo(path).isDir() ? recordingsInFolder(QDir::cleanPath(path), subFolders) : QStringList{path};
    return files;
}

} // namespace pinwatch
