#pragma once

#include "core/diagnostic.h"
#include "core/error.h"
#include "core/interrupt.h"

#include <QFile>
#include <QStringConverter>

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace pinwatch::delimited {

/// Where the text comes from. It can be opened any number of times.
struct Source {
    QString path;
    QString encoding; ///< Empty for UTF-8
    Checkpoint checkpoint;
    std::optional<QByteArray> content; ///< If given, the path only serves messages
    std::shared_ptr<QFile> converted;  ///< The same for text that was made of the file, and is too long for memory

    /// file:line: cause. Line 0 stands for the file as a whole.
    Error error(qint64 line, const QString &cause) const;
};

/// A file as whole lines of UTF-8, a window at a time.
class TextFile {
public:
    /// What lines() holds at least, until the file ends. A quoted cell with line breaks has to fit in it.
    static constexpr std::size_t lookAhead = std::size_t(64) * 1024;

    explicit TextFile(const Source &source);

    /// The lines that have not been passed yet, each with its line end; empty at the end of the file. Earlier views
    /// become invalid.
    std::string_view lines(std::size_t wanted = lookAhead)
    {
        while (m_linesEnd - m_position < wanted && !m_exhausted)
            readMore();
        return {m_text.data() + m_position, m_linesEnd - m_position};
    }

    void pass(const char *to, qint64 lineCount)
    {
        m_position = to - m_text.data();
        m_line += lineCount;
    }

    /// Whether its text is the bytes of a file as they are, so that others may read lines there.
    bool isVerbatim() const { return m_isUtf8 && !m_source.content && m_firstZeroLine == 0 && !m_exhausted; }
    int descriptor() const { return static_cast<const QFile &>(m_file).handle(); }
    qint64 size() const { return m_size; }
    /// Of the first of lines(), in the file. It is exact only if that is verbatim.
    qint64 offset() const { return m_loadedTo - qint64(m_text.size() - m_position); }
    /// Passes lines of ASCII that were read elsewhere.
    void skipTo(qint64 offset, qint64 lineCount);

    /// The number of the first of lines().
    qint64 line() const { return m_line; }
    double shareRead() const { return std::min(1.0, double(m_loadedTo) / double(std::max<qint64>(1, m_size))); }
    bool onlyBlanksFollow() const
    {
        return m_exhausted && m_text.find_first_not_of(" \t\r\n,;", m_position) == std::string::npos;
    }
    /// Whether the line just passed was the last and had no line end of its own.
    bool endedAbruptly() const { return m_abrupt && m_position == m_linesEnd; }
    /// What there is to say of the zero bytes so far, which a logger leaves where it lost its power.
    std::optional<Diagnostic> remarkOnZeros() const;

private:
    void readMore();
    void removeZeros(std::size_t from);
    void appendDecoded(QByteArrayView bytes);
    qint64 lineAtEnd() const;

    const Source &m_source;
    const std::unique_ptr<QIODevice> m_device;
    QIODevice &m_file = *m_device;
    QStringDecoder m_decoder;
    QStringEncoder m_encoder{QStringConverter::Utf8};
    bool m_isUtf8 = false;
    QByteArray m_bytes;
    QString m_decoded;
    qint64 m_size = 0;
    qint64 m_start = 0; ///< After the byte order mark
    qint64 m_loadedTo = 0;

    std::string m_text;
    std::size_t m_position = 0;
    std::size_t m_linesEnd = 0;
    qint64 m_line = 1;
    bool m_exhausted = false;
    bool m_abrupt = false;
    qint64 m_firstZeroLine = 0;
    bool m_zerosCostText = false; ///< They cut a line short, or more follows them
};

/// LF, CR LF and a lone CR each count once.
qint64 countLineEnds(std::string_view text);

inline QString toText(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

} // namespace pinwatch::delimited
