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
        m_file = std::make_unique<ScratchFile>("it needs a temporary file");
        m_takenFromFile = 0;
    }
    try {
        if (m_file->appended() > mostInFile)
            throw Error("it is more than 1 GB");
        m_file->append(bytes);
    } catch (const Error &error) {
        m_loss = error.message();
    }
}

QByteArray Backlog::take(qint64 most)
{
    QByteArray bytes = m_oldest.left(most);
    m_oldest.remove(0, bytes.size());
    if (bytes.isEmpty() && most > 0 && m_file && m_loss.isEmpty()) {
        try {
            bytes = m_file->readAt(m_takenFromFile, std::min(most, m_file->appended() - m_takenFromFile));
        } catch (const Error &error) {
            m_loss = error.message();
        }
        m_takenFromFile += bytes.size();
        if (m_takenFromFile == m_file->appended())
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
