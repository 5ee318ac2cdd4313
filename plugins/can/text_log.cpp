#include "can/text_log.h"

#include "core/error.h"

namespace pinwatch::can {

TextLog::TextLog(const QString &path, Checkpoint checkpoint) : m_file(path), m_checkpoint(std::move(checkpoint))
{
    if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw Error("%1: %2", path, m_file.errorString());
    if (readMore() && m_buffer.startsWith("\xEF\xBB\xBF"))
        m_used = 3;
    m_breaksLinesWithCr = !m_buffer.contains('\n') && m_buffer.contains('\r');
    if (m_breaksLinesWithCr)
        m_buffer.replace('\r', '\n');
}

bool TextLog::readMore()
{
    constexpr qsizetype blockSize = 128 << 10;
    if (m_checkpoint)
        m_checkpoint();
    const qsizetype kept = m_buffer.size() - m_used;
    std::memmove(m_buffer.data(), m_buffer.data() + m_used, kept);
    m_used = 0;
    m_buffer.resize(kept + blockSize);
    const qint64 count = m_file.read(m_buffer.data() + kept, blockSize);
    if (count < 0)
        fail(m_file.errorString());
    m_buffer.resize(kept + count);
    if (m_breaksLinesWithCr)
        m_buffer.replace('\r', '\n');
    return count > 0;
}

bool TextLog::nextLine(std::string_view &line)
{
    constexpr std::size_t longestLine = 4 << 20;
    ++m_line;
    for (bool hasMore = true;; hasMore = readMore()) {
        const std::string_view rest(m_buffer.constData() + m_used, m_buffer.size() - m_used);
        const std::size_t end = rest.find('\n');
        if (end != std::string_view::npos || !hasMore) {
            line = rest.substr(0, end);
            m_isLineOpen = !hasMore;
            m_used += qsizetype(line.size()) + hasMore;
            return !rest.empty();
        }
        if (rest.size() > longestLine)
            fail("a line of more than 4 MiB is not supported");
    }
}

bool TextLog::next(Frame &frame)
{
    try {
        for (std::string_view line; nextLine(line);) {
            frame = {};
            if (!parse(Words(line), frame))
                continue;
            // The beginning of a frame can look like any other event.
            if (m_isLineOpen && frame.kind == Frame::Kind::NoFrame) [[unlikely]]
                warnOfOpenEnd();
            return true;
        }
    } catch (const Error &) {
        if (!m_isLineOpen)
            throw;
        m_isCut = true;
        warnOnce("the file is cut short, and its last line is left out");
    }
    if (awaitsEnd() && !std::exchange(m_isCut, true))
        m_remarks.append({Severity::Warning,
                          "the line that closes the log is missing; the file may be cut short",
                          {},
                          m_file.fileName()});
    return false;
}

void TextLog::warnOfOpenEnd()
{
    m_isCut = true;
    warnOnce("the last line has no end; the file may be cut short within it");
}

void TextLog::refuseSecondEvent() const
{
    fail("a second event begins within this line; the file is damaged");
}

std::optional<double> TextLog::shareRead() const
{
    return double(m_file.pos()) / double(std::max<qint64>(m_file.size(), 1));
}

Bytes TextLog::bytesOf(Words &words, std::size_t count, unsigned base)
{
    for (quint8 &byte : dataBuffer().first(count)) {
        if (base == 16 && words.takePlainByte(byte)) [[likely]]
            continue;
        const std::string_view word = words.next();
        byte = quint8(numberOf(word, base, 255, "a data byte"));
        if (endsAfter(words) && word.size() < (base == 16 ? 2 : 3))
            fail("a byte may lack digits");
    }
    return dataBuffer().first(count);
}

void TextLog::fail(const QString &cause) const
{
    throw Error("%1:%2: %3", m_file.fileName(), m_line, cause);
}

void TextLog::refuse(std::string_view word, const char *what) const
{
    if (word.empty())
        fail(fill("the line ends where %1 belongs", QString(what)));
    fail(fill("%1 belongs here, not \"%2\"", QString(what), shortened(QString::fromUtf8(word), 40)));
}

void TextLog::warnOnce(const QString &message)
{
    if (std::ranges::count(m_remarks, message, &Diagnostic::message) == 0)
        m_remarks.append({Severity::Warning, message, {}, m_file.fileName(), m_line});
}

} // namespace pinwatch::can
