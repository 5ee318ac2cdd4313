#include "core/file_guard.h"

#include "core/error.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <filesystem>
#include <sys/stat.h>

namespace pinwatch {
namespace {

thread_local FileGuard *guardInForce = nullptr;

/// Empty for a pipe or the like, which might block.
QByteArray beginningOfFile(const QString &path, qint64 size)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(size) : QByteArray();
}

[[noreturn]] void refuseToWrite(const QString &path, const QString &what)
{
    throw Error("cannot write %1: it is %2", path, what);
}

void refuseOwnFile(const QString &path, FileKind written)
{
    const FileKind found = kindOfFile(placeOfFile(path));
    if (found == FileKind::History)
        refuseToWrite(path, "a history");
    if (found != written && (found == FileKind::Suite || found == FileKind::SavedRun))
        refuseToWrite(path, found == FileKind::Suite ? "a suite" : "a saved run");
}

} // namespace

QString placeOfFile(const QString &path)
{
    namespace fs = std::filesystem;
    constexpr int mostLinks = 40;
    std::error_code ignored;
    const fs::path given = fs::absolute(QFile::encodeName(path).toStdString(), ignored);
    fs::path place = fs::weakly_canonical(given, ignored);
    for (int links = 0; links < mostLinks && fs::is_symlink(place, ignored); ++links)
        place = fs::weakly_canonical(place.parent_path() / fs::read_symlink(place, ignored), ignored);
    return QFile::decodeName((place.empty() ? given : place).c_str());
}

FileKind kindOfDatabase(const QByteArray &header)
{
    constexpr qsizetype applicationIdOffset = 68;
    const QByteArray id = header.startsWith("SQLite format 3") ? header.mid(applicationIdOffset, 4) : QByteArray();
    return id == "PWRN" ? FileKind::SavedRun : id == "PWHS" ? FileKind::History : FileKind::Other;
}

FileKind kindOfFile(const QString &path)
{
    constexpr qint64 enough = 1 << 16;
    static const QRegularExpression report(R"(\A(\{\s*"pinwatch": \d+,\s*"verdict":)"
                                           R"(|<\?xml.*<property name="pinwatch\.version")"
                                           R"(|\x{feff}?case,check,verdict,measured,low,high,unit\r?\n)"
                                           R"(|\x{feff}?serial,started,case,check,verdict,measured,low,high,unit,run,)"
                                           R"(|<!DOCTYPE html>.*>Pinwatch test report<))",
                                           QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression suite(R"((^|\A\x{feff}|\A\s*\{\s*)["']?pinwatch["']? *: *\d+ *(,|#|\r?$))",
                                          QRegularExpression::MultilineOption);
    const QByteArray bytes = beginningOfFile(path, enough);
    if (const FileKind kind = kindOfDatabase(bytes); kind != FileKind::Other)
        return kind;
    const QString text = QString::fromUtf8(bytes);
    if (text.contains(report))
        return FileKind::Report;
    const bool hasSuiteName = !bytes.isEmpty() && placeOfFile(path).endsWith(".pinwatch.yaml");
    return hasSuiteName || text.contains(suite) ? FileKind::Suite : FileKind::Other;
}

QString identityOfFile(const QString &path)
{
    // Folders that are missing will be made, and then "new/../file" is the file.
    struct stat found {};
    if (::stat(QFile::encodeName(path), &found) != 0) {
        if (QString place = placeOfFile(path); ::stat(QFile::encodeName(place), &found) != 0)
            return place;
    }
    return QString::number(found.st_dev) + ':' + QString::number(found.st_ino);
}

bool isSameFile(const QString &one, const QString &other)
{
    return identityOfFile(one) == identityOfFile(other);
}

FileGuard::FileGuard(const Catalog &catalog, const QStringList &used) : m_usedPaths(used.begin(), used.end())
{
    for (const ReaderDescription *reader : catalog.all<ReaderDescription>())
        m_recordingSuffixes += reader->extensions;
    for (const QString &path : used)
        m_named.insert(identityOfFile(path));
}

void FileGuard::protect(const QString &path, const QString &what)
{
    if (!path.isEmpty())
        m_protected.append({path, what});
}

void FileGuard::refuseProtected(const QString &path) const
{
    // A file gets a new identity whenever it is replaced, so these are not worked out beforehand.
    for (const auto &[other, what] : m_protected) {
        if (isSameFile(path, other))
            refuseToWrite(path, what);
    }
}

void FileGuard::checkResult(const QString &path, FileKind kind) const
{
    refuseProtected(path);
    const QFileInfo file(placeOfFile(path));
    if (kind != FileKind::Suite && path.endsWith(".pinwatch.yaml"))
        refuseToWrite(path, "a suite by its name");
    refuseOwnFile(path, kind);
    if (m_named.contains(identityOfFile(path)))
        refuseToWrite(path, "an input, or a file that a step writes");
    if (file.size() > 0 && m_recordingSuffixes.contains(file.suffix().toLower()) &&
        kindOfFile(file.filePath()) == FileKind::Other)
        refuseToWrite(path, "a recording by its name; remove it first if it is none");
}

QStringList FileGuard::usedFiles() const
{
    const std::lock_guard lock(m_mutex);
    QStringList paths = m_usedPaths.values();
    paths.sort();
    return paths;
}

FileGuard::InForce::InForce(FileGuard &guard) : QScopedValueRollback(guardInForce, &guard) {}

void FileGuard::announce(const QString &path, Use use)
{
    if (!guardInForce || path.isEmpty())
        return;
    const std::lock_guard lock(guardInForce->m_mutex);
    guardInForce->checkStep(path, use);
    guardInForce->m_usedPaths.insert(path);
}

void FileGuard::announceExport(const QString &path, const QByteArray &header)
{
    if (FileGuard *guard = guardInForce) {
        const std::lock_guard lock(guard->m_mutex);
        const QByteArray found = beginningOfFile(placeOfFile(path), header.size());
        if (guard->m_named.contains(identityOfFile(path)) && !guard->m_own.contains(placeOfFile(path)) &&
            !guard->m_recordings.contains(identityOfFile(path)) && !found.isEmpty() && found != header)
            refuseToWrite(path, "a file that the suite uses, and no earlier export of these signals");
    }
    announce(path, Use::Replace);
}

void FileGuard::checkStep(const QString &path, Use use)
{
    if (use == Use::ReadAsRecording)
        m_recordings.insert(identityOfFile(path));
    // A line may be appended for each value, so that is looked into only once.
    if (use == Use::Read || use == Use::ReadAsRecording || (use == Use::Append && m_appendedTo.contains(path)))
        return;
    refuseProtected(path);
    const QString place = placeOfFile(path);
    if (use != Use::Remove && !m_own.contains(place)) {
        refuseOwnFile(path, FileKind::Other);
        if (use == Use::Replace && m_recordings.contains(identityOfFile(path)))
            throw Error("cannot write %1: signals are read from it", path);
    }
    if (use == Use::Append)
        m_appendedTo.insert(path);
    else if (use == Use::Replace || !QFileInfo(path).isSymLink())
        m_own.insert(place);
}

} // namespace pinwatch
