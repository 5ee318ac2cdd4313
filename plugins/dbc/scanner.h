#pragma once

#include <QString>

#include <optional>
#include <string_view>

namespace pinwatch::can {

/// The words, numbers and strings of a DBC file. Each function passes over the white space before its part.
class Scanner {
public:
    Scanner(std::string_view text, QString path) : m_text(text), m_path(std::move(path)) {}

    bool atEnd();
    /// Whether the text ends with neither a semicolon nor a line break.
    bool endsAbruptly() const;
    /// The next character; 0 at the end.
    char peek();
    bool isAtDigit();
    bool accept(char sign);
    void expect(char sign);
    /// Letters, digits and underscores. Empty if there are none.
    std::string_view word();
    std::string_view peekWord();
    /// Whether nothing follows on the line of a word that was read.
    bool wasAloneOnItsLine(std::string_view word) const;
    std::string_view name(const char *what);
    quint64 wholeNumber(const char *what);
    /// One beyond the signed range keeps its bits.
    qint64 signedNumber(const char *what);
    double number(const char *what);
    /// What is between the quotes, with its escapes undone.
    QByteArray quoted(const char *what);

    /// Up to and with `sign`, which must be on this line.
    void skipPast(char sign);
    /// To the end of the line, or past a semicolon before it.
    void skipStatement();
    /// The same, but past the string of a comment, which may hold line breaks, semicolons and stray quotes.
    void skipComment();

    /// Past the names that end a message or a signal, and up to a statement that follows on their line.
    void skipNodes();

    /// Of what was last read.
    [[noreturn]] void fail(const QString &cause) const;

private:
    void skipSpace();
    bool endsComment(std::size_t quote) const;
    [[noreturn]] void failToFind(const QString &what) const;

    std::string_view m_text;
    QString m_path;
    std::size_t m_position = 0;
};

} // namespace pinwatch::can
