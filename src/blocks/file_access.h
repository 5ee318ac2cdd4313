// What the blocks for files share. Nothing here waits for a pipe or a device, which Stop could not interrupt.

#pragma once

#include "blocks/line_buffer.h"

#include <QFile>
#include <QTextStream>

namespace pinwatch::blocks {

/// Adds to the end of a file, which is created if need be. Throws with the path and the cause, and has then added
/// nothing.
void appendToFile(const QString &path, const QByteArray &bytes);

/// Throws if something is there that is no ordinary file. `verb` says what was to be done with it.
void refuseSpecialFile(const QString &path, const QString &verb);

/// An ordinary file in UTF-8, or in what its byte order mark says. Every function throws if it cannot be read.
class TextInput {
public:
    explicit TextInput(const QString &path);

    /// Empty at the end.
    QString readPiece();
    /// Nothing at the end. Not to be mixed with readPiece().
    std::optional<QString> readLine();

private:
    [[noreturn]] void fail() const;

    QFile m_file;
    QTextStream m_stream{&m_file};
    LineBuffer m_lines;
};

} // namespace pinwatch::blocks
