// Writing files so that a full disk, a size limit or a kill never leaves one empty or cut short.

#pragma once

#include <QSaveFile>

namespace pinwatch {

/// Replaces the file at once or, with an Error that names it and the true cause, not at all. A symbolic link is
/// followed, and the new file is as private as the old one. If there was none, it is as private as `model`.
void writeFile(const QString &path, const QByteArray &content, const QString &model = {});

/// The same for content that comes in pieces. Every function may throw, and without commit() nothing changes.
class WholeFile {
public:
    explicit WholeFile(const QString &path, const QString &model = {});

    /// Not buffered.
    void write(QByteArrayView bytes);
    void commit();

private:
    [[noreturn]] void fail(const QString &cause);

    QSaveFile m_file;
};

/// Writes to a file descriptor, and answers 0 or the errno that stopped it. After a short write, QFile knows no cause.
int writeAll(int descriptor, QByteArrayView bytes);

/// Lets nobody at the open file who may not use `model`. Does nothing if there is no such file.
void copyAccessRights(const QString &model, int descriptor);

} // namespace pinwatch
