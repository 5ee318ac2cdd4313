#include "console/transcript.h"

#include "core/secrets.h"

#include <algorithm>

namespace pinwatch::devices {

void Transcript::advance()
{
    constexpr qint64 pieceSize = 1 << 17;
    constexpr qsizetype latestSize = 4096;
    const qint64 upToSend = m_sends.isEmpty() ? pieceSize : m_sends.first().afterBytes - m_backlog.taken();
    const QString piece = m_decoder.decode(m_backlog.take(std::clamp<qint64>(upToSend, 0, pieceSize)));
    m_text += piece;
    m_latest = (m_latest + piece.right(latestSize)).right(latestSize);
    if (!m_latest.isEmpty() && m_latest.front().isLowSurrogate())
        m_latest.remove(0, 1);
    reachSends();
    m_echoes.look(m_text, m_begin);
}

void Transcript::reachSends()
{
    while (!m_sends.isEmpty() && m_sends.first().afterBytes <= m_backlog.taken()) {
        const Send send = m_sends.takeFirst();
        m_sentAt = end();
        if (m_echoSetting.value_or(true))
            m_echoes.expect(send.line, m_sentAt, send.mayBeLate);
    }
}

QString Transcript::textOf(TextSpan span) const
{
    const qint64 from = std::max(span.from, m_begin);
    return m_text.mid(from - m_begin, std::max<qint64>(span.to - from, 0));
}

void Transcript::useUpTo(qint64 position)
{
    m_text.remove(0, position - m_begin);
    m_begin = position;
}

void Transcript::makeRoom()
{
    const qsizetype cut = std::max<qsizetype>(m_text.size() - usualRoom / 2, 0);
    useUpTo(m_begin + cut + (cut > 0 && m_text[cut].isLowSurrogate() ? 1 : 0));
}

QByteArray Transcript::takeAll()
{
    QByteArray bytes = m_text.toUtf8();
    while (!m_backlog.isEmpty())
        bytes += m_backlog.take(usualRoom);
    clear();
    return bytes;
}

void Transcript::clear()
{
    useUpTo(end());
    m_backlog.clear();
    m_decoder = TerminalText();
    m_latest.clear();
    m_sends.clear();
    m_sentAt = end();
    m_echoes.clear();
}

void Transcript::noteSent(const QString &line, bool mayBeLate)
{
    constexpr qsizetype mostRemembered = 1000;
    m_sends.append({m_backlog.added(), line, mayBeLate});
    if (m_sends.size() > mostRemembered)
        m_sends.removeFirst();
    reachSends();
}

void Transcript::expectEchoAt(const QString &line, qint64 position)
{
    if (m_echoSetting.value_or(true))
        m_echoes.expect(line, position, false);
    m_echoes.look(m_text, m_begin);
}

QString Transcript::sinceSent() const
{
    return m_sends.isEmpty() ? m_latest.right(end() - m_sentAt) : QString();
}

QString Transcript::lastWords() const
{
    constexpr qsizetype longest = 300;
    if (m_latest.isEmpty())
        return "nothing has come";
    QString words = withoutSecrets(m_latest).section('\n', -6);
    // Cut between lines, or else between words.
    for (const QChar gap : {u'\n', u' '}) {
        const qsizetype at = words.size() > longest ? words.indexOf(gap, words.size() - longest) : -1;
        if (at >= 0 && at + 1 < words.size())
            words.remove(0, at + 1);
    }
    return "the last text was " + quotedText(words.right(longest));
}

QString quotedText(QString text)
{
    return '"' + text.replace('\n', "\\n") + '"';
}

} // namespace pinwatch::devices
