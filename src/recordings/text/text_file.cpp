#include "recordings/text/text_file.h"

#include "core/diagnostic.h"

namespace pinwatch::delimited {
namespace {

constexpr qsizetype blockSize = 256 * 1024;
constexpr std::size_t longestLine = std::size_t(16) * 1024 * 1024;
constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";

} // namespace

Error Source::error(qint64 line, const QString &cause) const
{
    return Error(Diagnostic{.message = cause, .file = path, .line = line}.toString());
}

qint64 countLineEnds(std::string_view text)
{
    qint64 count = 0;
    char before = 0;
    for (const char each : text) {
        count += each == '\r' || (each == '\n' && before != '\r');
        before = each;
    }
    return count;
}

TextFile::TextFile(const Source &source) : m_source(source), m_file(source.path), m_bytes(blockSize, Qt::Uninitialized)
{
    if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw source.error(0, fill("cannot be read: %1", m_file.errorString()));
    const QByteArray head = m_file.read(4);
    const auto marked = QStringConverter::encodingForData(head);
    m_decoder = marked || source.encoding.isEmpty() ? QStringDecoder(marked.value_or(QStringConverter::Utf8))
                                                    : QStringDecoder(qPrintable(source.encoding));
    if (!m_decoder.isValid())
        throw source.error(0, fill("the \"encoding\" %1 is not known; try windows-1252 or UTF-16LE", source.encoding));
    m_isUtf8 = qstrcmp(m_decoder.name(), "UTF-8") == 0;
    m_file.seek(head.startsWith(utf8Mark) ? qint64(utf8Mark.size()) : 0);
}

qint64 TextFile::lineAtEnd() const
{
    return m_line + countLineEnds(std::string_view(m_text).substr(m_position));
}

void TextFile::appendDecoded(QByteArrayView bytes)
{
    m_decoded.resize(m_decoder.requiredSpace(bytes.size()));
    const QStringView decoded(m_decoded.constData(), m_decoder.appendToBuffer(m_decoded.data(), bytes));
    if (m_decoder.hasError()) {
        m_text += decoded.left(decoded.indexOf(QChar::ReplacementCharacter)).toUtf8().toStdString();
        throw m_source.error(lineAtEnd(), fill("this is not %1 text; set the option \"encoding\" to what the file was "
                                               "saved in, such as windows-1252",
                                               QString(m_decoder.name())));
    }
    if (m_isUtf8)
        m_text.append(bytes.data(), bytes.size());
    else
        m_text += QByteArray(m_encoder.encode(decoded)).toStdString();
}

void TextFile::readMore()
{
    if (m_source.checkpoint)
        m_source.checkpoint();
    m_text.erase(0, m_position);
    m_linesEnd -= std::exchange(m_position, 0);

    const qint64 size = m_file.read(m_bytes.data(), m_bytes.size());
    if (size < 0)
        throw m_source.error(lineAtEnd(), fill("cannot be read: %1", m_file.errorString()));
    if (size == 0) {
        m_exhausted = true;
        m_abrupt = m_text.size() > m_linesEnd && !m_text.ends_with('\r');
        if (m_text.size() > m_linesEnd)
            m_text += '\n';
        m_linesEnd = m_text.size();
        return;
    }

    const std::size_t oldSize = m_text.size();
    appendDecoded(QByteArrayView(m_bytes).first(size));
    if (const std::size_t zero = m_text.find('\0', oldSize); zero != std::string::npos) {
        m_text.resize(zero);
        throw m_source.error(lineAtEnd(), "a zero byte: the file is binary or damaged, or it needs the option "
                                          "\"encoding\", such as UTF-16LE");
    }

    // A CR at the very end may be half of a CR LF, so it waits for the next block.
    const std::size_t from = std::max(m_linesEnd, oldSize - (oldSize > 0));
    std::string_view fresh = std::string_view(m_text).substr(from);
    fresh.remove_suffix(fresh.ends_with('\r'));
    if (from + std::min(fresh.find_first_of("\r\n"), fresh.size()) - m_linesEnd > longestLine)
        throw m_source.error(lineAtEnd() - countLineEnds(fresh), "the line is longer than the limit of 16 MiB");
    if (const std::size_t last = fresh.find_last_of("\r\n"); last != std::string::npos)
        m_linesEnd = from + last + 1;
}

} // namespace pinwatch::delimited
