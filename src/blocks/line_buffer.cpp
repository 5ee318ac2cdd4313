#include "blocks/line_buffer.h"

#include "core/error.h"

namespace pinwatch::blocks {

void LineBuffer::add(const QByteArray &bytes)
{
    m_bytes.remove(0, m_start);
    m_searched -= std::exchange(m_start, 0);
    m_bytes += bytes;
}

std::optional<QString> LineBuffer::take()
{
    constexpr qsizetype longestLine = qsizetype(16) << 20;
    const qsizetype lineBreak = m_bytes.indexOf('\n', m_searched);
    m_searched = lineBreak < 0 ? m_bytes.size() : lineBreak;
    QByteArrayView line(m_bytes.constData() + m_start, m_searched - m_start);
    const bool isWhole = lineBreak >= 0 || (m_hasEnded && !line.isEmpty());
    if (line.endsWith('\r'))
        line.chop(1);
    if (line.size() > longestLine)
        throw Error("%1 has a line longer than the limit of 16 MiB", m_source);
    if (!isWhole)
        return {};
    m_start = m_searched = std::min(m_searched + 1, m_bytes.size());
    return QString::fromUtf8(line);
}

} // namespace pinwatch::blocks
