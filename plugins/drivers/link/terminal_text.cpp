#include "link/terminal_text.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace pinwatch::devices {
namespace {

constexpr uchar escapeByte = 0x1B;

/// How many bytes at the end begin a character without finishing it. Qt's decoder holds back up to three bytes after
/// any that could begin one, even if they cannot be part of it. That would hide the end of a prompt after line noise.
qsizetype unfinishedCharacterIn(QByteArrayView bytes)
{
    for (qsizetype size = 1; size <= 3 && size <= bytes.size(); ++size) {
        const int leadingOnes = std::countl_one(uchar(bytes[bytes.size() - size]));
        if (leadingOnes != 1)
            return leadingOnes > size && leadingOnes <= 4 ? size : 0;
    }
    return 0;
}

} // namespace

QString TerminalText::decode(QByteArrayView bytes)
{
    QByteArray plain = std::exchange(m_unfinished, {});
    const qsizetype kept = plain.size();
    plain.resize(kept + bytes.size());
    char *next = plain.data() + kept;
    for (const char byte : bytes) {
        if ((m_state != State::Text || byte == escapeByte) && takeAsCode(uchar(byte)))
            continue;
        const bool wasAfterReturn = m_isAfterReturn;
        m_isAfterReturn = m_returnEndsLine && byte == '\r';
        if (m_isAfterReturn)
            *next++ = '\n';
        else if (byte != '\r' && byte != '\0' && byte != '\a' && !(byte == '\n' && wasAfterReturn))
            *next++ = byte;
    }
    plain.truncate(next - plain.constData());
    m_unfinished = plain.last(unfinishedCharacterIn(plain));
    return QString::fromUtf8(plain.constData(), plain.size() - m_unfinished.size());
}

bool TerminalText::takeAsCode(uchar byte)
{
    // Noise may look like the start of a code. It must not swallow what follows.
    constexpr qsizetype longestCode = 512;
    if (byte == escapeByte) {
        m_state = State::Escape;
        m_codeSize = 0;
        return true;
    }
    const bool isPrintable = byte >= ' ' && (byte < 0x7F || m_state == State::String);
    if (!isPrintable || ++m_codeSize > longestCode) {
        m_state = State::Text;
        return false;
    }
    if (m_state == State::Escape && m_codeSize == 1 && (byte == '[' || byte == ']'))
        m_state = byte == '[' ? State::Sequence : State::String;
    else if (m_state != State::String && byte >= (m_state == State::Escape ? '0' : '@'))
        m_state = State::Text;
    return true;
}

} // namespace pinwatch::devices
