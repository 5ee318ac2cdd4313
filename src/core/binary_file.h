// What the readers of binary formats share that follow the offsets in a file, none of which can be trusted.

#pragma once

#include "core/error.h"
#include "core/interrupt.h"

#include <QFile>

namespace pinwatch {

/// What one channel needs and its reader lacks; the other channels can still be read.
struct Unsupported : Error {
    using Error::Error;
};

class BinaryFile {
public:
    BinaryFile(const QString &path, Checkpoint checkpoint) : m_file(path), m_checkpoint(std::move(checkpoint))
    {
        if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            throw Error("%1: %2", path, m_file.errorString());
        m_size = m_file.size();
    }

    QString path() const { return m_file.fileName(); }
    /// When it was opened.
    quint64 size() const { return m_size; }

    void checkpoint() const
    {
        if (m_checkpoint)
            m_checkpoint();
    }

    [[noreturn]] void fail(quint64 offset, const QString &cause) const
    {
        throw Error("%1: at offset %2: %3", path(), offset, cause);
    }

protected:
    void need(quint64 offset, quint64 length) const
    {
        if (offset > m_size || length > m_size - offset)
            fail(offset, fill("%1 bytes are needed, but the file ends at %2", length, m_size));
    }

    QFile m_file;
    quint64 m_size = 0;

private:
    Checkpoint m_checkpoint;
};

} // namespace pinwatch
