#include "blocks/file_access.h"

#include "core/error.h"
#include "core/file_guard.h"
#include "core/files.h"

#include <QFileInfo>

#include <fcntl.h>
#include <unistd.h>

namespace pinwatch::blocks {
namespace {

/// The system would take the part before it for the name, and so use another file.
void refuseZeroByte(const QString &path, const QString &verb)
{
    if (path.contains(QChar(0)))
        throw Error("cannot %1 %2: its name holds a NUL character", verb, path);
}

/// Half a row would be read as a whole one with other values, so what was written of it is taken back.
int appendWholeOrNothing(int file, const QByteArray &bytes)
{
    const off_t before = ::lseek(file, 0, SEEK_END);
    const int problem = writeAll(file, bytes);
    // If the file has grown by more, another program is adding to it as well.
    if (problem != 0 && before >= 0 && ::lseek(file, 0, SEEK_END) - before < bytes.size())
        std::ignore = ::ftruncate(file, before);
    return problem;
}

} // namespace

void appendToFile(const QString &path, const QByteArray &bytes)
{
    refuseZeroByte(path, "write");
    FileGuard::announce(path, FileGuard::Use::Append);
    // QFile::open would wait for a named pipe's reader, and QFile::close hides what a network drive reports then.
    const int file =
        ::open(QFile::encodeName(path).constData(), O_WRONLY | O_APPEND | O_CREAT | O_NONBLOCK | O_CLOEXEC, 0666);
    int problem = file < 0 ? errno : appendWholeOrNothing(file, bytes);
    if (file >= 0 && ::close(file) != 0 && problem == 0)
        problem = errno;
    if (problem != 0)
        throw Error("cannot write %1: %2", path, qt_error_string(problem));
}

void refuseSpecialFile(const QString &path, const QString &verb)
{
    refuseZeroByte(path, verb);
    if (const QFileInfo found(path); found.exists() && !found.isFile())
        throw Error("cannot %1 %2: it is not an ordinary file", verb, path);
}

TextInput::TextInput(const QString &path) : m_file(path), m_lines(path)
{
    refuseSpecialFile(path, "read");
    FileGuard::announce(path, FileGuard::Use::Read);
    if (!m_file.open(QIODevice::ReadOnly))
        fail();
}

void TextInput::fail() const
{
    throw Error("cannot read %1: %2", m_file.fileName(), m_file.errorString());
}

QString TextInput::readPiece()
{
    constexpr int pieceSize = 65536;
    QString piece = m_stream.read(pieceSize);
    if (!piece.isEmpty() && piece.back().isHighSurrogate())
        piece += m_stream.read(1);
    if (m_file.error() != QFile::NoError)
        fail();
    return piece;
}

std::optional<QString> TextInput::readLine()
{
    std::optional<QString> line = m_lines.take();
    for (; !line && !m_lines.hasEnded(); line = m_lines.take()) {
        const QString piece = readPiece();
        piece.isEmpty() ? m_lines.end() : m_lines.add(piece.toUtf8());
    }
    return line;
}

} // namespace pinwatch::blocks
