#pragma once

#include "can/words.h"
#include "core/interrupt.h"

#include <QFile>

namespace pinwatch::can {

/// A log with an event on each line. A last line that is cut short is left out with a warning.
class TextLog : public FrameSource {
public:
    TextLog(const QString &path, Checkpoint checkpoint);

    bool next(Frame &frame) final;
    std::optional<double> shareRead() const override;
    Diagnostics remarks() const override { return m_remarks; }

protected:
    /// False if the line is no event, and so has no time.
    virtual bool parse(Words words, Frame &frame) = 0;
    /// Whether a line that closes the log is still to come.
    virtual bool awaitsEnd() const { return false; }

    /// Whether the file ends within the current line, with not even a blank after `words` so far.
    bool endsAfter(const Words &words) const { return m_isLineOpen && words.rest().empty(); }
    /// For a last line that can be read, but may have been longer.
    void warnOfOpenEnd();
    [[noreturn]] void refuseSecondEvent() const;

    [[noreturn]] void fail(const QString &cause) const;
    /// `word` stands where `what` belongs.
    [[noreturn]] void refuse(std::string_view word, const char *what) const;
    /// About the current line, and only for the first line that gives the same message.
    void warnOnce(const QString &message);

    quint32 numberOf(std::string_view word, unsigned base, quint32 largest, const char *what) const
    {
        const std::optional<quint32> number = numberIn(word, base);
        if (!number || *number > largest) [[unlikely]]
            refuse(word, what);
        return *number;
    }

    /// One to a word.
    Bytes bytesOf(Words &words, std::size_t count, unsigned base);
    std::span<quint8> dataBuffer() { return m_data; }

private:
    bool nextLine(std::string_view &line);
    bool readMore();

    QFile m_file;
    Checkpoint m_checkpoint;
    QByteArray m_buffer;
    qsizetype m_used = 0;
    qint64 m_line = 0;
    bool m_isLineOpen = false; ///< The file ends without a line break
    bool m_isCut = false;
    bool m_breaksLinesWithCr = false;
    std::array<quint8, longestMessage> m_data{};
    Diagnostics m_remarks;
};

} // namespace pinwatch::can
