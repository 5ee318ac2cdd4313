#pragma once

#include "core/scratch_file.h"
#include "mdf/file.h"

namespace pinwatch::mdf {

/// A stretch of a stream that lies in one place.
struct Fragment {
    enum class Kind { Plain, Deflated, Spooled, Zeros };

    Kind kind = Kind::Plain;
    Offset block = 0; ///< What messages name
    Offset offset = 0;
    quint64 size = 0;
    quint64 deflatedSize = 0;
    quint32 transposedColumns = 0;
    quint64 start = 0; ///< Within the stream
};

/// A temporary file for data that must be rearranged and might not fit in memory.
class Spool : public ScratchFile {
public:
    explicit Spool(const File &source) : ScratchFile(source.path() + ": reading it needs a temporary file") {}

    Fragment add(QByteArrayView bytes, Offset block)
    {
        return {Fragment::Kind::Spooled, block, Offset(append(bytes)), quint64(bytes.size())};
    }
};

/// The bytes of several data blocks as if they were one. It holds one window of them in memory; a deflated block is
/// one window.
class DataStream {
public:
    DataStream(File &file, Spool &spool) : m_file(&file), m_spool(&spool) {}

    void append(Fragment fragment);
    quint64 size() const { return m_size; }
    void truncate(quint64 size) { m_size = std::min(m_size, size); }
    /// The block that holds this position, for messages.
    Offset blockAt(quint64 position) const;

    /// `position + length` is at most size(). The bytes last until the next call.
    const char *view(quint64 position, quint64 length)
    {
        if (position >= m_windowStart && position + length <= m_windowStart + m_window.size())
            return m_window.constData() + (position - m_windowStart);
        return gather(position, length);
    }

    /// The bytes from `position` on that are in memory, side by side. They last until the next view().
    QByteArrayView loadedFrom(quint64 position) const;
    /// For one of a few streams. A window then ends where a record does, if its block begins with one.
    void widenWindow(quint64 recordSize) { m_windowSize = std::max<quint64>(1, (256 << 10) / recordSize) * recordSize; }

    quint64 largestInflatedSize() const;
    /// Inflates all blocks into the spool, after which a small window is enough.
    void inflateIntoSpool();

private:
    const Fragment &fragmentAt(quint64 position) const;
    const char *gather(quint64 position, quint64 length);
    void moveWindow(quint64 position);
    QByteArray inflated(const Fragment &fragment) const;

    File *m_file;
    Spool *m_spool;
    std::vector<Fragment> m_fragments;
    quint64 m_size = 0;
    QByteArray m_window;
    quint64 m_windowStart = 0;
    quint64 m_windowSize = 64 << 10;
    QByteArray m_joined;
};

} // namespace pinwatch::mdf
