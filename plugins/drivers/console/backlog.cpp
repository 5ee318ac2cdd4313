#include "console/backlog.h"

#include "core/error.h"

#include <algorithm>

namespace pinwatch::devices {

void Backlog::add(const QByteArray &bytes)
{
    constexpr qsizetype mostInMemory = 1 << 20;
    m_added += bytes.size();
    if (!m_loss.isEmpty())
        return;
    if (m_file || m_oldest.size() > mostInMemory)
        spill(bytes);
    else
        m_oldest += bytes;
}

void Backlog::spill(const QByteArray &bytes)
{
    constexpr qint64 mostInFile = 1 << 30;
    if (!m_file) {
        m_file = std::make_unique<QTemporaryFile>();
        m_fileSize = m_takenFromFile = 0;
    }
    if (m_fileSize > mostInFile)
        m_loss = "it is more than 1 GB";
    else if ((!m_file->isOpen() && !m_file->open()) || !m_file->seek(m_fileSize) ||
             m_file->write(bytes) != bytes.size() || !m_file->flush())
        m_loss = "the temporary folder does not take it: " + m_file->errorString();
    m_fileSize += bytes.size();
}

QByteArray Backlog::take(qint64 most)
{
    QByteArray bytes = m_oldest.left(most);
    m_oldest.remove(0, bytes.size());
    if (bytes.isEmpty() && most > 0 && m_file && m_loss.isEmpty()) {
        m_file->seek(m_takenFromFile);
        bytes = m_file->read(most);
        m_takenFromFile += bytes.size();
        if (bytes.isEmpty())
            m_loss = "its temporary file cannot be read";
        if (m_takenFromFile == m_fileSize)
            m_file.reset();
    }
    if (const QString loss = m_loss; !loss.isEmpty()) {
        clear();
        throw Error("what it sent while no step was reading is lost, as %1", loss);
    }
    m_taken += bytes.size();
    return bytes;
}

void Backlog::clear()
{
    m_oldest.clear();
    m_file.reset();
    m_loss.clear();
    m_taken = m_added;
}

} // namespace pinwatch::devices
