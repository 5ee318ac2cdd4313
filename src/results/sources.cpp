#include "results/sources.h"

#include "core/file_guard.h"
#include "core/text.h"

#include <QDir>
#include <QFileInfo>

#include <nettle/sha2.h>

namespace pinwatch {
namespace {

constexpr qint64 bytesAtOnce = 1 << 20;

/// Empty if the file cannot be read.
QString sha256OfFile(const QString &path, const Checkpoint &checkpoint)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    // Nettle uses the processor's instructions for SHA. Qt's own code takes longer than checking the file does.
    sha256_ctx hash{};
    sha256_init(&hash);
    for (QByteArray bytes; !(bytes = file.read(bytesAtOnce)).isEmpty();) {
        sha256_update(&hash, bytes.size(), reinterpret_cast<const std::uint8_t *>(bytes.constData()));
        if (checkpoint)
            checkpoint();
    }
    QByteArray digest(SHA256_DIGEST_SIZE, 0);
    sha256_digest(&hash, digest.size(), reinterpret_cast<std::uint8_t *>(digest.data()));
    return file.error() == QFile::NoError ? QString(digest.toHex()) : QString();
}

} // namespace

Source sourceAt(const QString &path)
{
    const QFileInfo file(path);
    // ".." after a symbolic link does not lead back to where the link is.
    const QString clean = QDir::cleanPath(file.absoluteFilePath());
    return {.file = isSameFile(clean, path) ? clean : file.canonicalFilePath(),
            .stamp = fill("%1 %2 %3", identityOfFile(path), file.size(), file.lastModified().toMSecsSinceEpoch())};
}

bool isSmall(const Source &source)
{
    return QFileInfo(source.file).size() <= bytesAtOnce;
}

void SourceHasher::hash(Source &source, const Checkpoint &checkpoint)
{
    const auto isUnchanged = [&] { return sourceAt(source.file).stamp == source.stamp; };
    if (!source.sha256.isEmpty() || !isUnchanged())
        return;
    std::unique_lock lock(m_mutex);
    QString digest = m_byStamp.value(source.stamp);
    lock.unlock();
    if (digest.isEmpty())
        digest = sha256OfFile(source.file, checkpoint);
    if (!isUnchanged())
        return;
    source.sha256 = digest;
    lock.lock();
    // A small file can be written twice within one tick of the file system's clock.
    if (!isSmall(source))
        m_byStamp.insert(source.stamp, digest);
}

RunResult withHashedSources(RunResult run)
{
    SourceHasher hasher;
    for (CaseResult &result : run.cases) {
        for (Source &source : result.sources)
            hasher.hash(source);
    }
    return run;
}

} // namespace pinwatch
