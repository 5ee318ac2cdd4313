#include "reports/output_files.h"

#include <QFileInfo>
#include <QTemporaryFile>

#include <climits>
#include <filesystem>

namespace pinwatch {
namespace {

QString whyNotWritable(const QString &path)
{
    // A file is first written under its name and a suffix.
    constexpr qsizetype longestName = NAME_MAX - 8;
    const QFileInfo file(path);
    if (file.isDir() || file.fileName().isEmpty())
        return "it names a folder, not a file";
    if (file.exists() && !file.isWritable())
        return "it is write-protected";
    if (isStream(path))
        return {};
    if (std::ranges::any_of(path.split('/'), [](const QString &name) { return name.toUtf8().size() > longestName; }))
        return "the name is too long";
    QFileInfo folder(file.exists() ? file.canonicalPath() : file.absolutePath());
    while (!folder.exists() && !folder.isSymLink())
        folder = QFileInfo(folder.path());
    if (!folder.isDir())
        return fill("%1 is not a folder", folder.filePath());
    QTemporaryFile trial(folder.filePath() + "/.pinwatch-XXXXXX");
    return trial.open() && trial.putChar(0) && trial.flush() ? QString() : trial.errorString();
}

} // namespace

bool isStream(const QString &path)
{
    const QFileInfo file(path);
    return file.exists() && !file.isFile() && !file.isDir();
}

void checkWritable(const QString &path)
{
    if (const QString why = whyNotWritable(path); !why.isEmpty())
        throw WriteError("cannot write %1: %2", path, why);
}

void makeFolderOf(const QString &path)
{
    std::error_code failure;
    std::filesystem::create_directories(QFileInfo(path).filesystemAbsoluteFilePath().parent_path(), failure);
    if (failure)
        throw WriteError("cannot write %1: %2", path, failure.message().c_str());
}

} // namespace pinwatch
