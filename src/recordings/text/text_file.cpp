#include "recordings/text/text_file.h"

#include <QBuffer>

namespace pinwatch::delimited {
namespace {

constexpr qsizetype blockSize = 256 * 1024;
constexpr std::size_t longestLine = std::size_t(16) * 1024 * 1024;
constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";
/// Fewer within a line are no trace of a power cut, but of another encoding.
constexpr std::size_t fewestLostBytes = 8;

std::unique_ptr<QIODevice> deviceOf(const Source &source)
{
    if (!source.content)
        return std::make_unique<QFile>(source.converted ? source.converted->fileName() : source.path);
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(*source.content);
    return buffer;
}

/// What to tell of a file that begins like one of a binary format; null for any other.
const char *adviceOnBinary(const QByteArray &head)
{
    static constexpr std::array<std::pair<const char *, const char *>, 8> formats{{
        {"PK\3\4", "a ZIP archive or a workbook such as ods; save or unpack the table as xlsx or CSV"},
        {"\xD0\xCF\x11\xE0", "an Excel workbook (xls), or one with a password; save the table as xlsx or CSV"},
        {"\x1F\x8B", "compressed with gzip; unpack it first"},
        {"ULog\1", "a PX4 log; export it as CSV"},
        {"#ROSBAG V", "a ROS bag; export it as CSV"},
        {"\x89MCAP", "an MCAP file; export it as CSV"},
        {"\x89HDF", "an HDF5 file; export it as CSV"},
        {"SQLite format 3", "an SQLite database; export the table as CSV"},
    }};
    const auto *found = std::ranges::find_if(formats, [&](const auto &each) { return head.startsWith(each.first); });
    return found == formats.end() ? nullptr : found->second;
}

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

TextFile::TextFile(const Source &source)
    : m_source(source), m_device(deviceOf(source)), m_bytes(blockSize, Qt::Uninitialized)
{
    if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw source.error(0, fill("cannot be read: %1", m_file.errorString()));
    const QByteArray head = m_file.read(16);
    if (const char *advice = adviceOnBinary(head))
        throw source.error(0, fill("this is no text, but %1", QString(advice)));
    const auto marked = QStringConverter::encodingForData(head);
    m_decoder = marked || source.encoding.isEmpty() ? QStringDecoder(marked.value_or(QStringConverter::Utf8))
                                                    : QStringDecoder(qPrintable(source.encoding));
    if (!m_decoder.isValid())
        throw source.error(0, fill("the \"encoding\" %1 is not known; try windows-1252 or UTF-16LE", source.encoding));
    m_isUtf8 = qstrcmp(m_decoder.name(), "UTF-8") == 0;
    m_size = m_file.size();
    m_start = m_loadedTo = head.startsWith(utf8Mark) ? qint64(utf8Mark.size()) : 0;
}

void TextFile::skipTo(qint64 offset, qint64 lineCount)
{
    m_line += lineCount;
    if (const qint64 length = offset - this->offset(); length <= qint64(m_linesEnd - m_position)) {
        m_position += length;
        return;
    }
    m_text.clear();
    m_position = m_linesEnd = 0;
    m_decoder.resetState();
    m_loadedTo = offset;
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

/// Takes out each run of zero bytes, and with it the start of a line that it cuts short.
void TextFile::removeZeros(std::size_t from)
{
    std::size_t zero = m_text.find('\0', from);
    m_zerosCostText = m_zerosCostText || (m_firstZeroLine > 0 && zero != from);
    if (zero == std::string::npos)
        return;
    const std::string rest = m_text.substr(zero);
    m_text.resize(zero);
    for (zero = 0; zero < rest.size();) {
        const std::size_t end = std::min(rest.find_first_not_of('\0', zero), rest.size());
        const std::size_t lineStart = m_text.find_last_of("\r\n") + 1;
        const bool cutsLine = lineStart < m_text.size();
        if (cutsLine && end < rest.size() && end - zero < fewestLostBytes)
            throw m_source.error(lineAtEnd(), "a zero byte: the file is binary or damaged, or it needs the option "
                                              "\"encoding\", such as UTF-16LE");
        m_firstZeroLine = m_firstZeroLine > 0 ? m_firstZeroLine : lineAtEnd();
        m_zerosCostText = m_zerosCostText || cutsLine || end < rest.size();
        m_text.resize(lineStart);
        zero = std::min(rest.find('\0', end), rest.size());
        m_text.append(rest, end, zero - end);
    }
}

std::optional<Diagnostic> TextFile::remarkOnZeros() const
{
    if (m_firstZeroLine == 0)
        return std::nullopt;
    return Diagnostic{.severity = m_zerosCostText ? Severity::Warning : Severity::Notice,
                      .message = m_zerosCostText ? "zero bytes, as after a power cut, were left out with any line "
                                                   "that they cut short; rows may be missing"
                                                 : "the file ends in zero bytes, which were left out",
                      .line = m_firstZeroLine};
}

void TextFile::readMore()
{
    if (m_source.checkpoint)
        m_source.checkpoint();
    m_text.erase(0, m_position);
    m_linesEnd -= std::exchange(m_position, 0);

    // Blocks end at the same places whatever was skipped, so the same fault is met first.
    const qint64 wanted = blockSize - (m_loadedTo - m_start) % blockSize;
    const qint64 size = m_file.seek(m_loadedTo) ? m_file.read(m_bytes.data(), wanted) : -1;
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

    m_loadedTo += size;
    const std::size_t oldSize = m_text.size();
    appendDecoded(QByteArrayView(m_bytes).first(size));
    removeZeros(oldSize);

    // A CR at the very end may be half of a CR LF, so it waits for the next block.
    const std::size_t from = m_firstZeroLine > 0 ? m_linesEnd : std::max(m_linesEnd, oldSize - (oldSize > 0));
    std::string_view fresh = std::string_view(m_text).substr(from);
    fresh.remove_suffix(fresh.ends_with('\r'));
    if (from + std::min(fresh.find_first_of("\r\n"), fresh.size()) - m_linesEnd > longestLine)
        throw m_source.error(lineAtEnd() - countLineEnds(fresh), "the line is longer than the limit of 16 MiB");
    if (const std::size_t last = fresh.find_last_of("\r\n"); last != std::string::npos)
        m_linesEnd = from + last + 1;
}

} // namespace pinwatch::delimited
